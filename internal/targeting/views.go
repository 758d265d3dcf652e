package targeting

import (
	"sync"
	"sync/atomic"

	"github.com/fraysim/fray/internal/rules"
)

const (
	// freeViews is how many filters get a view at their first use in a tick. Most battles use fewer.
	freeViews = 16
	// viewRows bounds the memory of all views, in rows for each character.
	viewRows = 32
	// rareTag is the share of the battle, as one in so many, below which a tag's view costs next to nothing.
	rareTag = 32
)

// viewTable finds the view for some traits in one scope, which is a team's allies or its enemies.
//
// A view costs a scan of the battle, so thousands of filters can't each have one. Past the free ones, a
// filter searches the view of the whole scope, and gets its own only when those searches have cost as
// much as the scan would. That is never worse than twice the better choice.
type viewTable struct {
	entries []viewEntry // by traits, then scope
	scopes  int
	rows    atomic.Int64

	mutex sync.Mutex
	pool  []*view
	used  int
}

type viewEntry struct {
	view atomic.Pointer[view]
	rent atomic.Int32 // tree nodes opened for want of a view
}

func scopeOf(team uint8, allies bool) int {
	if allies {
		return 2*int(team) + 1
	}
	return 2 * int(team)
}

func (t *viewTable) reset(traits, teams int) {
	t.scopes, t.used = 2*teams, 0
	t.rows.Store(0)
	if size := traits * t.scopes; size > len(t.entries) {
		t.entries = make([]viewEntry, size)
	} else {
		clear(t.entries)
	}
}

func (t *viewTable) entry(traits *rules.Traits, team uint8, allies bool) *viewEntry {
	return &t.entries[int(traits.Index)*t.scopes+scopeOf(team, allies)]
}

// get returns a view that holds everyone in scope with the traits: their own, or that of the whole scope.
func (t *viewTable) get(s *Seeker, traits *rules.Traits, allies bool) *view {
	entry := t.entry(traits, s.Team, allies)
	found := entry.view.Load()
	if found == nil {
		if found = t.open(s, entry, traits); found == nil {
			return t.get(s, s.world.Catalog.Traits[0], allies)
		}
	}
	if found.listed.enter() {
		found.rows = s.Gather(found.rows[:0], traits, allies)
		t.rows.Add(int64(len(found.rows)))
		found.listed.leave()
	}
	return found
}

// open gives an entry a view if it has earned one.
func (t *viewTable) open(s *Seeker, entry *viewEntry, traits *rules.Traits) *view {
	rent, rows := entry.rent.Load(), s.world.Rows
	const scanPerNode = 16 // rows that can be scanned in the time of opening a node
	earned := rent >= rows/scanPerNode && t.rows.Load() < viewRows*int64(rows)
	if tagged, required := s.index.tagged(traits); required && len(tagged) <= int(rows)/rareTag {
		earned = t.rows.Load() < viewRows*int64(rows)
	}
	if traits.Index != 0 && rent > 0 && !earned {
		return nil
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if entry.view.Load() == nil && (traits.Index == 0 || earned || t.used < freeViews) {
		if t.used == len(t.pool) {
			t.pool = append(t.pool, &view{})
		}
		t.pool[t.used].reset(traits)
		entry.view.Store(t.pool[t.used])
		t.used++
	}
	return entry.view.Load()
}
