package targeting

import "github.com/fraysim/fray/internal/rules"

// tagIndex has the rows of each tag. With a tag for every squad, each squad's filter then costs the
// squad, and not the battle.
type tagIndex struct {
	lazy
	rows map[string]*[]int32
}

// tagged returns the rows that have the first tag that some traits require, and whether they require one.
func (x *Index) tagged(traits *rules.Traits) ([]int32, bool) {
	if len(traits.Tags) == 0 {
		return nil, false
	}
	if x.tags.enter() {
		x.listTags()
		x.tags.leave()
	}
	if rows := x.tags.rows[traits.Tags[0]]; rows != nil {
		return *rows, true
	}
	return nil, true
}

func (x *Index) listTags() {
	if x.tags.rows == nil {
		x.tags.rows = map[string]*[]int32{}
	}
	for _, rows := range x.tags.rows { // The order doesn't matter: each is only emptied.
		*rows = (*rows)[:0]
	}
	for row := range x.world.Rows {
		for _, tag := range x.world.Profile(row).Tags {
			rows := x.tags.rows[tag]
			if rows == nil {
				rows = new([]int32)
				x.tags.rows[tag] = rows
			}
			*rows = append(*rows, row)
		}
	}
}
