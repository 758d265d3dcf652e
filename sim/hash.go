package sim

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/rules/draw"
	"github.com/fraysim/fray/internal/store/snapshot"
)

// Hash returns a hash of the battle's logical state, which is the same on every platform. Print it with
// %016x. It leaves out the content: compare [Battle.Handshake] for that. It is quick enough to
// call every tick, and allocates nothing once warm. It finds accidents, and is no defence against forgery.
func (b *Battle) Hash() uint64 { return b.hasher.Hash(b.world) }

// Handshake returns one value for peers to compare before they play. It covers the content's fingerprint, the
// present state, the name and fields of each of the game's own components, and the name, phase, events and
// order of its systems. It can't see a system's code, so put a version in the name of one that changes.
func (b *Battle) Handshake() uint64 {
	var parts []string
	for _, component := range b.settings.components {
		parts = append(parts, component.Signature())
	}
	slices.Sort(parts)
	for _, phase := range phases {
		for _, system := range b.settings.systems {
			if system.Phase == phase {
				parts = append(parts, fmt.Sprintf("%q %s %d", system.Name, phase, system.kinds))
			}
		}
	}
	return uint64(draw.Stream(draw.Named(strings.Join(parts, "\n"))).With(b.Content().Fingerprint()).With(b.Hash()))
}

// Difference is one field on which two battles differ. docs/storage.md lists the fields.
type Difference struct {
	Entity    string                 `json:"entity"`              // as in "battle", "character 3" or "engagement 3-7"
	Character components.CharacterID `json:"character,omitempty"` // whom the entity belongs to
	Field     string                 `json:"field"`               // as in "hp", "slots.2.cooldown" or "exists"
	A         string                 `json:"a"`
	B         string                 `json:"b"`
}

// String returns a line such as "character 3: hp: 90 vs 80". Control characters are escaped, so it is safe to print.
func (d Difference) String() string {
	shown := func(value string) string {
		if value == "" {
			return `""`
		}
		return value
	}
	return spelling.Printable(fmt.Sprintf("%s: %s: %s vs %s", d.Entity, d.Field, shown(d.A), shown(d.B)))
}

// Diff returns every difference between the logical states of two battles: those of the battle, then of
// each character, then of each engagement. It is empty when their hashes match.
func Diff(a, b *Battle) []Difference {
	var differences []Difference
	for _, found := range snapshot.Diff(snapshot.ExportHashed(a.world), snapshot.ExportHashed(b.world)) {
		differences = append(differences, Difference{
			Entity: found.Entity, Character: components.CharacterID(found.Character), Field: found.Field, A: found.A, B: found.B,
		})
	}
	return differences
}
