package schema

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/rules/limit"
)

// Extends is the key by which an entry names the one that it is laid over.
const Extends = "extends"

// Extend returns a merged tree in which every entry that extends another is laid over it, and no longer names it.
func (s *Shape) Extend(report *Report, root *document.Node) *document.Node {
	extended, room := root.Holding(document.Mapping, slices.Clone(root.Items)...), limit.FileBytes
	for index := 0; index < len(root.Items); index += 2 {
		fields, section := s.lookup(root.Items[index].Text), root.Items[index+1]
		if fields == nil || fields[0].kind != mapKind || fields[0].item.kind != structKind || fields[0].item.lookup(Extends) == nil {
			continue
		}
		if slices.ContainsFunc(section.Items, extends) {
			report.Enter(fields[0].Key)
			extended.Items[index+1] = (&family{Report: report, shape: fields[0].item, room: &room}).extend(section)
			report.Leave()
		}
	}
	return extended
}

func extends(entry *document.Node) bool { return !entry.Get(Extends).Absent() }

// family is the entries of one section.
type family struct {
	*Report
	shape *Shape
	byID  map[string]*member
	ids   []string
	room  *int // bytes that may still be inherited, so that a small file can't stand for a huge one
}

type member struct {
	id              string
	node            *document.Node
	ancestors       int
	visited, broken bool
}

func (f *family) extend(section *document.Node) *document.Node {
	f.byID = map[string]*member{}
	var members []*member
	for key, entry := range section.Pairs() {
		members, f.ids = append(members, &member{id: key.Text, node: entry}), append(f.ids, key.Text)
		f.byID[spelling.Fold(key.Text)] = members[len(members)-1]
	}
	extended := section.Holding(document.Mapping, slices.Clone(section.Items)...)
	for index, member := range members {
		f.resolve(member)
		extended.Items[2*index+1] = member.node
	}
	return extended
}

// resolve climbs from an entry to one that is finished, and finishes those on the way.
func (f *family) resolve(child *member) {
	var line []*member
	parent := child
	for parent != nil && !parent.visited && extends(parent.node) {
		parent.visited, line = true, append(line, parent)
		parent = f.parentOf(parent)
	}
	if place := slices.Index(line, parent); place >= 0 {
		f.refuse(parent, cycle(line[place:]))
	}
	for _, child := range slices.Backward(line) {
		f.inherit(child, parent)
		parent = child
	}
}

func (f *family) parentOf(child *member) *member {
	name := child.node.Get(Extends)
	parent := f.byID[spelling.Fold(name.Text)]
	_, noun, _ := strings.Cut(f.shape.Noun, " ")
	if name.Kind != document.Scalar {
		f.refuse(child, "expected the id of one "+noun+", not "+name.Describe())
		return nil
	}
	if parent == nil {
		f.refuse(child, f.unknown(noun, name.Text, func() []string { return f.ids }))
	}
	return parent
}

func cycle(members []*member) string {
	if len(members) == 1 {
		return "an entry can't extend itself; one whose id exists already is laid over that without extends"
	}
	const mostShown = 8
	var ids []string
	for _, member := range members[:min(len(members), mostShown)] {
		ids = append(ids, spelling.Quote(member.id))
	}
	if len(members) > mostShown {
		ids = append(ids, "…")
	}
	return "makes a cycle: " + strings.Join(append(ids, ids[0]), " extends ")
}

func (f *family) refuse(entry *member, cause string) {
	f.Enter(entry.id)
	f.Enter(Extends)
	f.FailAt(entry.node.Get(Extends), "%s", cause)
	f.Leave()
	f.Leave()
	entry.broken = true
}

func (f *family) inherit(child, parent *member) {
	own := ownFields(child.node)
	switch {
	case parent == nil || parent.broken || parent.node.Kind != document.Mapping || *f.room < 0:
		child.broken = true
	case parent.ancestors == limit.Depth:
		f.refuse(child, fmt.Sprintf("makes a chain longer than the limit of %d", limit.Depth))
	default:
		if *f.room -= size(parent.node); *f.room < 0 {
			f.refuse(child, document.TooLarge+", once all that it extends is written out")
		}
	}
	f.Enter(child.id)
	if child.broken {
		child.node = own
		f.spoil("") // What it lacks, it would have inherited.
	} else {
		child.node, child.ancestors = f.shape.merge(f.Report, []*document.Node{parent.node, f.joinLists(own, parent.node)}, false), parent.ancestors+1
	}
	f.Leave()
}

// ownFields drops extends, and what the stock has under the same id: that would hide the parent.
func ownFields(entry *document.Node) *document.Node {
	own, named := entry.Holding(document.Mapping), false
	for key, value := range entry.Pairs() {
		if !named && spelling.Keyword(key.Text) == Extends {
			named = true
		} else if isUsers(key) {
			own.Items = append(own.Items, key, value)
		}
	}
	return own
}

// joinLists puts the parent's items in front of those of each list that adds to it.
func (f *family) joinLists(own, parent *document.Node) *document.Node {
	for index := 0; index < len(own.Items); index += 2 {
		if fields := f.shape.lookup(own.Items[index].Text); fields != nil && fields[0].Adds && fields[0].kind == listKind {
			before, added := fields[0].expand(parent.Get(fields[0].Key)), fields[0].expand(own.Items[index+1])
			if before.Is(document.List) && added.Is(document.List) {
				own.Items[index+1] = added.Holding(document.List, slices.Concat(before.Items, added.Items)...)
			}
		}
	}
	return own
}

// size is about the bytes that a value takes in a file.
func size(node *document.Node) int {
	total := len(node.Text) + 2
	for _, item := range node.Items {
		total += size(item)
	}
	return total
}
