package content

import (
	"slices"
	"strings"

	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/spelling"
)

type override struct {
	path, text string
	value      *document.Node
}

// Override sets the field at a dotted path, such as skills.thrust.damage or characters.0.hp, to a value in YAML.
//
// A path picks an item of a list by its index from 0, and a character also by its name. The value null
// removes a field. Overrides apply in order, after the files are merged and before the mirror.
func Override(path, value string) Option {
	return func(load *loading) {
		load.overrides = append(load.overrides, override{path: strings.TrimSpace(path), text: value})
	}
}

func (o override) isTop(key string) bool { return spelling.Keyword(o.path) == key }

func (l *loading) refuse(refused override, cause string) {
	l.problems = append(l.problems, document.Problem{Field: refused.path, Cause: cause})
}

// parseOverrides drops those whose value can't be read.
func (l *loading) parseOverrides() {
	for index, override := range l.overrides {
		value, problem := document.ReadValue(override.text)
		switch {
		case problem != nil:
			l.refuse(override, problem.Cause)
		case override.path == "":
			l.refuse(override, "an override needs a path, such as skills.thrust.damage")
		case override.isTop("include"):
			l.refuse(override, "an override can't include a file")
		case value.Absent() && value.Text == "":
			l.refuse(override, "an override needs a value; null removes the field")
		default:
			l.overrides[index].value = value
		}
	}
	l.overrides = slices.DeleteFunc(l.overrides, func(o override) bool { return o.value == nil })
}

func (l *loading) applyOverrides() {
	for _, override := range l.overrides {
		if edited, err := format().scenario.Edit(&l.report, l.listFaction(override), override.path, override.value); err != nil {
			l.refuse(override, err.Error())
		} else {
			l.root = edited
		}
	}
}

// listFaction returns the tree with an entry for the faction that an override is about, if somebody is in it.
func (l *loading) listFaction(about override) *document.Node {
	path := strings.Split(about.path, ".")
	if len(path) != 3 || spelling.Keyword(path[0]) != "factions" {
		return l.root
	}
	isMember := func(member *document.Node) bool {
		faction := member.Get("faction")
		return faction != nil && spelling.Fold(faction.Text) == spelling.Fold(path[1])
	}
	for _, key := range []string{"characters", "armies"} {
		if members := l.root.Get(key); members.Is(document.List) && slices.ContainsFunc(members.Items, isMember) {
			if listed, err := format().scenario.Edit(&l.report, l.root, "factions."+path[1], about.value.Holding(document.Mapping)); err == nil {
				return listed
			}
		}
	}
	return l.root
}
