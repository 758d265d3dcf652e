package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
)

const (
	library = "./bindings/library"
	layer   = "./internal/flat" // all that the library links, even to a listing without cgo
)

// libraryName is what each system's loader, and C#, take "fray" to mean.
func (t target) libraryName() string {
	switch t.system {
	case "windows":
		return "fray.dll"
	case "darwin":
		return "libfray.dylib"
	}
	return "libfray.so"
}

// buildLibrary puts the C library in a folder.
func (t target) buildLibrary(folder, scratch string) error {
	t.environment = []string{"CGO_ENABLED=1"}
	flags := "-s -w"
	switch {
	case t.system == "windows" && runtime.GOOS != "windows":
		const compiler = "x86_64-w64-mingw32-gcc"
		if _, err := exec.LookPath(compiler); err != nil {
			return errors.New("the DLL needs " + compiler + ", from Debian's gcc-mingw-w64-x86-64; to do without, leave it out of LIBRARIES")
		}
		t.environment = append(t.environment, "CC="+compiler)
	case t.system == "darwin":
		flags += " -extldflags=-Wl,-install_name,@rpath/" + t.libraryName()
	case t.system == "linux":
		flags += " -extldflags=-Wl,-soname," + t.libraryName()
	}
	built := filepath.Join(scratch, t.libraryName()) // cgo writes a header of its own beside it.
	if _, err := t.goTool("build", "-trimpath", "-buildmode=c-shared", "-ldflags", flags, "-o", built, library); err != nil {
		return err
	}
	return copyFile(filepath.Join(folder, t.libraryName()), built)
}

// nativeArchive has the libraries of some platforms, and all that C and C# need with them.
func nativeArchive(version string, platforms []string, scratch string) (name string, data []byte, err error) {
	name = "fray-" + version + "-native"
	stage := filepath.Join(scratch, "native")
	folder := filepath.Join(stage, name)
	files := map[string]string{
		"include/fray.h": "bindings/c/fray.h", "example.c": "bindings/c/example.c", "Fray.cs": "bindings/csharp/Fray.cs", "LICENSE": "LICENSE",
	}
	for _, platform := range platforms {
		t := targetOf(version, platform)
		own := filepath.Join(folder, t.system+"-"+t.architecture)
		err := errors.Join(t.buildLibrary(own, scratch), t.addLicences(files, layer))
		if err == nil && t.system == "windows" {
			err = writeDefinitions(filepath.Join(own, "fray.def"))
		}
		if err != nil {
			return "", nil, fmt.Errorf("%s: %w", platform, err)
		}
	}
	if err := copyFiles(folder, files); err != nil {
		return "", nil, err
	}
	var packed bytes.Buffer
	err = packZip(&packed, os.DirFS(stage))
	return name + ".zip", packed.Bytes(), err
}

// writeDefinitions lists the DLL's functions, from which MSVC makes an import library.
func writeDefinitions(path string) error {
	header, err := os.ReadFile("bindings/c/fray.h")
	if err != nil {
		return err
	}
	text := []byte("LIBRARY fray.dll\nEXPORTS\n")
	for _, found := range regexp.MustCompile(`(?m)^int32_t (fray_\w+)\(`).FindAllSubmatch(header, -1) {
		text = fmt.Appendf(text, "    %s\n", found[1])
	}
	return os.WriteFile(path, text, 0o666)
}
