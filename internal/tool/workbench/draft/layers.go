package draft

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/include"
	"github.com/fraysim/fray/internal/tool/rewrite"
)

// layers are a scenario's files while they are being changed, with the top one last.
type layers []*layer

type layer struct{ read, wanted *node }

// listed are the sections to whose lists each file adds.
var listed = []string{"characters", "armies", "engagements", "orders"}

func (d *Document) layers() (files layers) {
	names := []string{d.top}
	if len(d.Texts) > 1 {
		names = nil
		for _, loaded := range include.FromFS(d.reader(d.Texts), d.top).Layers {
			names = append(names, loaded.Source.Name)
		}
	}
	for _, name := range names {
		root, _ := document.Read(name, []byte(d.Texts[name])) // It has loaded. Unlike the loader's, this tree has its include key.
		files = append(files, &layer{root, root})
	}
	return files
}

// texts returns some texts with the changes made.
func (l layers) texts(old Texts) (_ Texts, err error) {
	texts := maps.Clone(old)
	for _, file := range l {
		if file.wanted != file.read {
			if texts[file.read.Source.Name], err = rewrite.To(file.read, file.wanted); err != nil {
				return nil, err
			}
		}
	}
	return texts, nil
}

// within returns the files that a path can be in, and the path there: an index counts through all the files' lists.
func (l layers) within(path []string) (layers, []string) {
	if len(path) < 2 || !slices.Contains(listed, path[0]) {
		return l, path
	}
	index, err := strconv.Atoi(path[1])
	for _, file := range l {
		count := len(itemsOf(get(file.wanted, path[0])))
		if err == nil && index >= 0 && index < count {
			return layers{file}, slices.Concat([]string{path[0], strconv.Itoa(index)}, path[2:])
		}
		index -= count
	}
	return nil, path
}

// get returns what the last file to have a path says there, or nil.
func (l layers) get(path ...string) *node {
	files, path := l.within(path)
	for _, file := range slices.Backward(files) {
		if value := get(file.wanted, path...); value != nil {
			return value
		}
	}
	return nil
}

// set writes a value in the last file that has it, or else in the last that has what holds it, or else in the top one.
// A new entry of a section goes in the top file, since others may share an include.
func (l layers) set(value *node, path ...string) {
	files, path := l.within(path)
	home := files[len(files)-1]
	shortest := min(len(path), 2)
	if path[0] == "board" || path[0] == "rules" {
		shortest = 1
	}
	for length := shortest; length <= len(path); length++ {
		for _, file := range files {
			if get(file.wanted, path[:length]...) != nil {
				home = file
			}
		}
	}
	home.wanted = with(home.wanted, value, path...)
}

// remove takes a path out of every file.
func (l layers) remove(path ...string) {
	files, path := l.within(path)
	for _, file := range files {
		if get(file.wanted, path...) != nil {
			file.wanted = with(file.wanted, nil, path...)
		}
	}
}

// add puts items at the end of a listed section, in the last file that places anyone.
func (l layers) add(section string, items ...*node) {
	home := l[len(l)-1]
	for _, file := range l {
		if slices.ContainsFunc(listed, func(key string) bool { return get(file.wanted, key) != nil }) {
			home = file
		}
	}
	home.wanted = with(home.wanted, list(append(itemsOf(get(home.wanted, section)), items...)...), section)
}

// check refuses a path that is no entry: the top, a section that is a mapping, or one member of a section.
func (l layers) check(entry []string) error {
	isList := len(entry) > 0 && slices.Contains(listed, entry[0])
	if len(entry) > 2 || isList && (len(entry) == 1 || l.get(entry...) == nil) {
		return fmt.Errorf("the scenario has no entry %.100q", entry)
	}
	return nil
}
