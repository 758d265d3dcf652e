package flat

import (
	"io/fs"
	"strings"
	"testing/fstest"
	"unsafe"

	"github.com/fraysim/fray/content"
)

// file is fray_file.
type file struct{ Name, Text, Length uintptr }

func overridesOf(at unsafe.Pointer) ([]content.Option, error) {
	text, err := optionalString(at, "overrides")
	var options []content.Option
	for _, line := range strings.Split(text, "\n") {
		if path, value, found := strings.Cut(line, "="); found {
			options = append(options, content.Override(strings.TrimSpace(path), strings.TrimSpace(value)))
		} else if strings.TrimSpace(line) != "" {
			return nil, fail(statusBadArgument, "the override %.60q is not PATH=VALUE", line)
		}
	}
	return options, err
}

// folderOf also returns the name of the first file.
func folderOf(files []file) (folder fstest.MapFS, top string, err error) {
	folder = fstest.MapFS{}
	for _, given := range files {
		name, err := inputString(pointer(given.Name), "a file's name")
		if err != nil {
			return nil, "", err
		}
		name = strings.TrimPrefix(strings.ReplaceAll(name, `\`, "/"), "./")
		text, err := input(pointer(given.Text), given.Length, "a file's text")
		switch {
		case err != nil:
			return nil, "", err
		case !fs.ValidPath(name) || name == ".":
			return nil, "", fail(statusBadArgument, "%.60q can't name a file: give a relative path, such as rules/skills.yaml", name)
		case folder[name] != nil:
			return nil, "", fail(statusBadArgument, "two files are named %.60q", name)
		case top == "":
			top = name
		}
		folder[name] = &fstest.MapFile{Data: text}
	}
	if top == "" {
		return nil, "", fail(statusBadArgument, "there are no files")
	}
	return folder, top, nil
}

func load(folder fs.FS, name string, overrides unsafe.Pointer) (*content.Set, error) {
	options, err := overridesOf(overrides)
	if err != nil {
		return nil, err
	}
	set, err := content.Load(folder, name, options...)
	return set, classify(err, statusBadContent)
}

// ContentNew loads files from memory.
//
//go:wasmexport fray_content_new
func ContentNew(files unsafe.Pointer, size, count uintptr, overrides, handle unsafe.Pointer) int32 {
	return guard(func() error {
		return create(handle, func() (*content.Set, error) {
			given, err := inputStructs[file](files, size, count, "fray_file")
			if err != nil {
				return nil, err
			}
			folder, top, err := folderOf(given)
			if err != nil {
				return nil, err
			}
			return load(folder, top, overrides)
		})
	})
}

// ContentStock loads a stock scenario.
//
//go:wasmexport fray_content_stock
func ContentStock(name, overrides, handle unsafe.Pointer) int32 {
	return guard(func() error {
		return create(handle, func() (*content.Set, error) {
			scenario, err := inputString(name, "name")
			if err != nil {
				return nil, err
			}
			return load(content.StockScenarios(), scenario+".yaml", overrides)
		})
	})
}

// ContentFree frees content. Its battles play on.
//
//go:wasmexport fray_content_free
func ContentFree(handle uint64) int32 { return free[content.Set](handle, "content set") }

// ContentFingerprint reports [content.Set.Fingerprint].
//
//go:wasmexport fray_content_fingerprint
func ContentFingerprint(handle uint64, fingerprint unsafe.Pointer) int32 {
	return with(handle, "content set", func(set *content.Set) error { return store(fingerprint, "fingerprint", set.Fingerprint()) })
}

// ContentJSON writes the whole content as one file.
//
//go:wasmexport fray_content_json
func ContentJSON(handle uint64, text unsafe.Pointer, capacity uintptr, length unsafe.Pointer) int32 {
	return with(handle, "content set", func(set *content.Set) error { return buffer{text, capacity, length}.json(set.Scenario()) })
}

// ContentWarnings writes the content's warnings.
//
//go:wasmexport fray_content_warnings
func ContentWarnings(handle uint64, text unsafe.Pointer, capacity uintptr, length unsafe.Pointer) int32 {
	return with(handle, "content set", func(set *content.Set) error {
		return buffer{text, capacity, length}.json(problemsOf(set.Warnings()))
	})
}
