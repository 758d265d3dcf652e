package targeting

import (
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
)

// tagIndex has the rows of each tag. With a tag for every squad, each squad's filter then costs the
// squad, and not the battle.
type tagIndex struct {
	cache.Lazy
	rows map[string]*[]int32
}

// tagged returns the rows that have the tag that some tests require, and whether they require one.
func (x *Index) tagged(shared *rules.Shared) ([]int32, bool) {
	if shared.Tag == "" || !x.world.Caches.On(cache.Tags) {
		return nil, false
	}
	if version := x.world.Caches.Version(cache.Tags); x.tags.Begin(version) {
		x.listTags()
		x.tags.Finish(version)
	}
	if rows := x.tags.rows[shared.Tag]; rows != nil {
		return *rows, true
	}
	return nil, true
}

func (x *Index) listTags() {
	if x.tags.rows == nil {
		x.tags.rows = map[string]*[]int32{}
	}
	for tag, rows := range x.tags.rows { // The order doesn't matter: each is only emptied.
		if len(*rows) == 0 {
			delete(x.tags.rows, tag)
		}
		*rows = (*rows)[:0]
	}
	for row := range x.world.Rows {
		for _, tag := range x.world.Tags(row) {
			rows := x.tags.rows[tag]
			if rows == nil {
				rows = new([]int32)
				x.tags.rows[tag] = rows
			}
			*rows = append(*rows, row)
		}
	}
}
