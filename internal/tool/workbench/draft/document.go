// Package draft makes a designer's edits to the text of a scenario. The text is all there is: the battle
// that the designer sees is the one that it loads as.
package draft

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/include"
	"github.com/fraysim/fray/internal/tool/workbench/merge"
)

// Texts are the files of a scenario, by the names that the loader gives them. Nothing writes to one once it is made.
type Texts map[string]string

// Document is a scenario's texts, and the content that they load as. It never changes.
type Document struct {
	Texts Texts
	Set   *content.Set

	directory, top string
}

// Read loads a file and its includes through a function. Even if that fails, the result has the texts that were read.
func Read(files include.Through, top string) (*Document, error) {
	loaded := &Document{Texts: Texts{}, directory: files.Directory, top: top}
	var err error
	loaded.Set, err = content.Load(include.Through{Directory: files.Directory, Read: func(name string) ([]byte, error) {
		data, err := files.Read(name)
		if err == nil {
			loaded.Texts[name] = document.Normal(data)
		}
		return data, err
	}}, top)
	return loaded, err
}

// Parse loads a text that is in no file.
func Parse(name string, text []byte) (*Document, error) {
	return Read((&Document{}).reader(Texts{name: string(text)}), name)
}

// Top returns the name of the file that includes the others.
func (d *Document) Top() string { return d.top }

// With loads other texts of the same scenario. It reads no file, so a text can't reach one by including it.
func (d *Document) With(texts Texts) (*Document, error) { return Read(d.reader(texts), d.top) }

// Load loads the content again, with options.
func (d *Document) Load(options ...content.Option) (*content.Set, error) {
	return content.Load(d.reader(d.Texts), d.top, options...)
}

func (d *Document) reader(texts Texts) include.Through {
	return include.Through{Directory: d.directory, Read: func(name string) ([]byte, error) {
		if text, found := texts[name]; found {
			return []byte(text), nil
		}
		return nil, errors.New("the workbench reads only the file that sandbox serve was given, and its includes")
	}}
}

// Patch is the changes to some texts, by name.
type Patch map[string][]udiff.Edit

// To returns the patch that makes other texts of these. It is empty if they are the same.
func (t Texts) To(other Texts) Patch {
	patch := Patch{}
	for name, text := range other {
		if old, had := t[name]; !had || old != text {
			patch[name] = merge.Lines(old, text)
		}
	}
	return patch
}

// Patched returns the texts with a patch applied.
func (t Texts) Patched(patch Patch) (_ Texts, err error) {
	patched := Texts{}
	maps.Copy(patched, t)
	for name, edits := range patch {
		if patched[name], err = udiff.Apply(t[name], edits); err != nil {
			return nil, err
		}
	}
	return patched, nil
}

// Diff returns a patch of these texts as a unified diff.
func (t Texts) Diff(patch Patch) string {
	const context = 2
	var diff strings.Builder
	for _, name := range slices.Sorted(maps.Keys(patch)) {
		text, _ := udiff.ToUnified(name, name, t[name], patch[name], context) // The patch is of these texts.
		diff.WriteString(text)
	}
	return diff.String()
}
