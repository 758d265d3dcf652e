package main

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/fraysim/fray/internal/tool/wasmflow"
)

const packageFolder = "bindings/js"

// coldPackages run only while something loads or fails. They are smaller without inlining.
var coldPackages = []string{
	"./content", "./internal/load/...", "./internal/store/snapshot", "./internal/store/wire", "./internal/store/packing",
	"go.yaml.in/...", "golang.org/x/...", "encoding/json", "regexp/...", "fmt", "time", "os", "crypto/...",
}

// npmPackage returns the package's tarball. It leaves the two files that it builds in the package's folder too.
func npmPackage(version, scratch string) (name string, data []byte, err error) {
	t := target{version: version, system: "wasip1", architecture: "wasm"}
	module, err := t.buildModule(scratch)
	if err != nil {
		return "", nil, err
	}
	manifest, err := os.ReadFile(filepath.Join(packageFolder, "package.json"))
	stage := filepath.Join(scratch, "npm")
	folder := filepath.Join(stage, "package")
	files := map[string]string{"LICENSE": "LICENSE"}
	err = errors.Join(err,
		os.WriteFile(filepath.Join(packageFolder, "fray.wasm"), module, 0o666),
		os.WriteFile(filepath.Join(packageFolder, "shapes.d.ts"), []byte(shapes()), 0o666),
		t.addLicences(files, layer))
	if err != nil {
		return "", nil, err
	}
	for _, pattern := range []string{"README.md", "fray.wasm", "shapes.d.ts", "src/*.js", "types/*.d.ts"} {
		paths, _ := filepath.Glob(filepath.Join(packageFolder, pattern)) // only a bad pattern fails
		for _, path := range paths {
			files[path[len(packageFolder)+1:]] = path
		}
	}
	manifest = bytes.Replace(manifest, []byte(`"0.0.0"`), []byte(`"`+npmVersion(version)+`"`), 1)
	var packed bytes.Buffer
	err = errors.Join(copyFiles(folder, files), os.WriteFile(filepath.Join(folder, "package.json"), manifest, 0o666), packTar(&packed, os.DirFS(stage)))
	return "fray-" + version + ".tgz", packed.Bytes(), err
}

func (t target) buildModule(scratch string) ([]byte, error) {
	built := filepath.Join(scratch, "fray.wasm")
	arguments := []string{"build", "-trimpath", "-buildmode=c-shared", "-ldflags=-s", "-o", built}
	for _, pattern := range coldPackages {
		arguments = append(arguments, "-gcflags="+pattern+"=-l")
	}
	if _, err := t.goTool(append(arguments, library)...); err != nil {
		return nil, errors.Join(errors.New("fray.wasm didn't build; it needs Go 1.24 or later"), err)
	}
	module, err := os.ReadFile(built)
	if err != nil {
		return nil, err
	}
	rewritten, err := wasmflow.Rewrite(module)
	return rewritten.Module, err
}

// npmVersion turns what git describes into a semantic version, which npm insists on.
func npmVersion(version string) string {
	if regexp.MustCompile(`^v?\d+\.\d+\.\d+(-[0-9A-Za-z.-]+)?$`).MatchString(version) {
		return strings.TrimPrefix(version, "v")
	}
	return "0.0.0-g" + regexp.MustCompile(`[^0-9A-Za-z]`).ReplaceAllString(version, "-")
}
