// Package upgrade turns a content file of format 1 into one of format 2 that plays the same.
//
// It adds to the file's text, and so keeps its comments and layout.
package upgrade

import (
	"bytes"
	"slices"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/include"
)

// File is a content file, as it was read.
type File struct {
	Name   string
	Text   []byte
	OnDisk bool // so Name is a path, and it can include others
}

func (f File) layers() []*document.Node {
	if f.OnDisk {
		return include.FromPath(f.Name).Layers
	}
	return include.FromText(f.Name, f.Text).Layers
}

// Load loads the file with some overrides.
func (f File) Load(options ...content.Option) (*content.Set, error) {
	if f.OnDisk {
		return content.LoadFile(f.Name, options...)
	}
	return content.Parse(f.Name, f.Text, options...)
}

// ToFormat2 returns the new text, in UTF-8, of a file that loads in format 1. The files that it includes need no change.
func ToFormat2(file File) ([]byte, error) {
	root, problem := document.Read(file.Name, file.Text)
	if problem != nil {
		return nil, content.Errors{content.Problem(*problem)}
	}
	layers := file.layers()
	for _, layer := range layers[:max(len(layers)-1, 0)] {
		if said := layer.Get("format"); !said.Absent() {
			return nil, content.Errors{content.Problem(said.Problem("format",
				"a file of format 2 can't include this one; remove this key, which changes nothing, and migrate again"))}
		}
	}
	settings := needed(layers, false)
	if _, err := file.Load(overrides(settings)...); err != nil { // An unused entry of the new stock doesn't fit this file.
		settings = needed(layers, true)
		if _, err := file.Load(overrides(settings)...); err != nil {
			return nil, err
		}
	}
	text, err := rewrite(root, settings)
	if bytes.Contains(file.Text, []byte("\r")) {
		text = bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))
	}
	return text, err
}

// overrides says the same as a tree of settings, one field at a time.
func overrides(settings *document.Node) (options []content.Option) {
	set := func(path string, value *document.Node) {
		options = append(options, content.Override(path, string(value.AppendJSON(nil))))
	}
	for key, section := range settings.Pairs() {
		if section.Kind != document.Mapping {
			set(key.Text, section)
		}
		for id, entry := range section.Pairs() {
			if !slices.Contains(stockSections, key.Text) {
				set(key.Text+"."+id.Text, entry)
			}
			for field, value := range entry.Pairs() {
				set(key.Text+"."+id.Text+"."+field.Text, value)
			}
		}
	}
	return options
}
