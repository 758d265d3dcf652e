// Dist builds the release: the sandbox's archives, the C libraries and the npm package. "make dist" and
// "make bindings" run it from the root.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

const program = "./cmd/sandbox"

func main() {
	version := flag.String("version", "devel", "what the archives are named after, and --version prints")
	output := flag.String("output", "dist", "the directory to write to")
	libraries := flag.String("libraries", "", "the platforms of the C library, with spaces between them")
	local := flag.Bool("bindings", false, "build only this machine's C library, and the npm package")
	flag.Parse()
	log.SetFlags(0)
	scratch, err := os.MkdirTemp("", "fray-dist")
	switch {
	case err != nil:
	case *local:
		err = bindings(*version, *output, scratch)
	default:
		err = release(*version, *output, scratch, flag.Args(), strings.Fields(*libraries))
	}
	if err := errors.Join(err, os.RemoveAll(scratch)); err != nil {
		log.Fatal("dist: ", err)
	}
}

func bindings(version, output, scratch string) error {
	host := targetOf(version, runtime.GOOS+"/"+runtime.GOARCH)
	if err := host.buildLibrary(output, scratch); err != nil {
		return err
	}
	fmt.Println(filepath.Join(output, host.libraryName()))
	name, tarball, err := npmPackage(version, scratch)
	if err != nil {
		return err
	}
	fmt.Println(filepath.Join(output, name))
	return os.WriteFile(filepath.Join(output, name), tarball, 0o666)
}

func release(version, output, scratch string, platforms, libraries []string) error {
	if err := os.MkdirAll(output, 0o777); err != nil {
		return err
	}
	var sums bytes.Buffer
	add := func(name string, archive []byte, err error) error {
		if err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(output, name))
		return os.WriteFile(filepath.Join(output, name), archive, 0o666)
	}
	for _, platform := range platforms {
		if err := add(targetOf(version, platform).archive(filepath.Join(scratch, platform))); err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
	}
	if err := add(nativeArchive(version, libraries, scratch)); err != nil {
		return err
	}
	if err := add(npmPackage(version, scratch)); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(output, "SHA256SUMS"), sums.Bytes(), 0o666)
}

type target struct {
	version, system, architecture string
	environment                   []string
}

func targetOf(version, platform string) target {
	system, architecture, _ := strings.Cut(platform, "/")
	return target{version: version, system: system, architecture: architecture}
}

func (t target) archive(stage string) (name string, data []byte, err error) {
	name = strings.Join([]string{"fray", t.version, t.system, t.architecture}, "-")
	if err := t.fill(filepath.Join(stage, name)); err != nil {
		return "", nil, err
	}
	var packed bytes.Buffer
	if t.system == "windows" {
		name, err = name+".zip", packZip(&packed, os.DirFS(stage))
	} else {
		name, err = name+".tar.gz", packTar(&packed, os.DirFS(stage))
	}
	return name, packed.Bytes(), err
}

// fill puts the program, the manual and every licence in a folder.
func (t target) fill(folder string) error {
	if _, err := t.goTool("build", "-trimpath", "-ldflags", "-s -w -X main.release="+t.version, "-o", folder+"/", program); err != nil {
		return err
	}
	files := map[string]string{}
	if err := t.addLicences(files, program); err != nil {
		return err
	}
	for _, pattern := range []string{"README.md", "LICENSE", "docs/*.md", "docs/images/*", "docs/recipes/*", "recipes/*", "content/stock/*.yaml", "content/stock/*/*.yaml"} {
		paths, _ := filepath.Glob(pattern) // only a bad pattern fails
		for _, path := range paths {
			files[path] = path
		}
	}
	return copyFiles(folder, files)
}

func copyFiles(folder string, files map[string]string) error {
	for to, from := range files {
		if err := copyFile(filepath.Join(folder, to), from); err != nil {
			return err
		}
	}
	return nil
}

// addLicences maps a path in the archive to each licence file of the modules that a package links.
func (t target) addLicences(files map[string]string, linked string) error {
	modules, err := t.goTool("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}\n{{end}}{{end}}", linked)
	if err != nil {
		return err
	}
	root, err := t.goTool("env", "GOROOT")
	if err != nil {
		return err
	}
	for _, line := range strings.Split(modules+"go "+root, "\n") {
		module, directory, _ := strings.Cut(line, " ")
		entries, _ := os.ReadDir(directory) // a blank line has none
		for _, entry := range entries {
			if entry.Type().IsRegular() && slices.ContainsFunc([]string{"LICEN", "COPYING", "NOTICE"}, func(prefix string) bool {
				return strings.HasPrefix(strings.ToUpper(entry.Name()), prefix)
			}) {
				files[filepath.Join("licenses", module, entry.Name())] = filepath.Join(directory, entry.Name())
			}
		}
	}
	return nil
}

func (t target) goTool(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = slices.Concat(command.Environ(), []string{"CGO_ENABLED=0", "GOOS=" + t.system, "GOARCH=" + t.architecture}, t.environment)
	command.Stderr = os.Stderr
	output, err := command.Output()
	return string(output), err
}

func copyFile(to, from string) error {
	info, err := os.Stat(from)
	if err != nil {
		return err
	}
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	// The module cache's files are read-only, and their copies shouldn't be.
	return errors.Join(os.MkdirAll(filepath.Dir(to), 0o777), os.WriteFile(to, data, info.Mode().Perm()|0o200))
}

func packZip(w io.Writer, files fs.FS) error {
	archive := zip.NewWriter(w)
	return errors.Join(archive.AddFS(files), archive.Close())
}

func packTar(w io.Writer, files fs.FS) error {
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	return errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
}
