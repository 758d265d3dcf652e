package targeting

import (
	"sync"
	"sync/atomic"

	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
)

const (
	// freeViews is how many filters get a view at their first use in a tick. Most battles use fewer.
	freeViews = 16
	// manyFilters is so many that the first to be used are no likelier than the rest to be used again.
	manyFilters = 8 * freeViews
	// viewRows bounds the memory of all views, in rows for each character.
	viewRows = 32
	// rareTag is the share of the battle, as one in so many, below which a tag's view costs next to nothing.
	rareTag = 32
)

// viewTable finds the view for some shared tests in one scope, which is a team's allies or its enemies.
//
// A view costs a scan of the battle, so thousands of filters can't each have one. Past the free ones, a
// filter searches the view of the whole scope, and gets its own only when those searches have cost as
// much as the scan would. That is never worse than twice the better choice.
type viewTable struct {
	emptied cache.Lazy
	entries []viewEntry // by rules.Shared, then scope
	scopes  int
	rows    atomic.Int64

	mutex sync.Mutex
	pool  []*view
	used  int
}

type viewEntry struct {
	view   atomic.Pointer[view]
	opened atomic.Int32 // tree nodes opened for want of a view
}

// ScopeOf numbers the enemies and the allies of each team.
func ScopeOf(team uint8, allies bool) int {
	if allies {
		return 2*int(team) + 1
	}
	return 2 * int(team)
}

func (t *viewTable) empty(filters, teams int) {
	t.scopes, t.used = 2*teams, 0
	t.rows.Store(0)
	if size := filters * t.scopes; size > len(t.entries) {
		t.entries = make([]viewEntry, size)
	} else {
		clear(t.entries)
	}
}

func (t *viewTable) entry(shared *rules.Shared, team uint8, allies bool) *viewEntry {
	return &t.entries[int(shared.Index)*t.scopes+ScopeOf(team, allies)]
}

// get returns a view that holds everyone in scope who passes some tests: their own, or that of the whole scope.
func (t *viewTable) get(s *Seeker, shared *rules.Shared, allies bool) *view {
	return t.serving(s, shared, allies, false)
}

// serving is get, for some tests that may be only a wider stand-in for those that are asked.
func (t *viewTable) serving(s *Seeker, shared *rules.Shared, allies, wider bool) *view {
	version := s.world.Caches.Version(cache.Views)
	if t.emptied.Begin(version) {
		t.empty(len(s.world.Catalog.Shared), s.world.TeamCount)
		t.emptied.Finish(version)
	}
	entry := t.entry(shared, s.Team, allies)
	found := entry.view.Load()
	if found == nil {
		if found = t.open(s, entry, shared, wider); found == nil {
			return t.serving(s, shared.Wider, allies, true)
		}
	}
	if found.listed.Begin(version) {
		found.rows = s.Gather(found.rows[:0], shared, allies)
		t.rows.Add(int64(len(found.rows)))
		found.listed.Finish(version)
	}
	if wider && shared.Wider != nil && len(found.rows) > int(s.world.Population)/4 { // It would only repeat the whole scope's trees.
		return t.serving(s, shared.Wider, allies, true)
	}
	return found
}

// open gives an entry a view if it is worth one.
func (t *viewTable) open(s *Seeker, entry *viewEntry, shared *rules.Shared, wider bool) *view {
	opened, rows := entry.opened.Load(), s.world.Rows
	const scanPerNode = 16 // rows that can be scanned in the time of opening a node
	worthwhile := wider || opened >= rows/scanPerNode && t.rows.Load() < viewRows*int64(rows)
	if tagged, required := s.index.tagged(shared); required && len(tagged) <= int(rows)/rareTag {
		worthwhile = t.rows.Load() < viewRows*int64(rows)
	}
	if shared.Wider != nil && (opened > 0 || len(s.world.Catalog.Shared) > manyFilters) && !worthwhile {
		return nil
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if entry.view.Load() == nil && (shared.Wider == nil || worthwhile || t.used < freeViews) {
		if t.used == len(t.pool) {
			t.pool = append(t.pool, &view{})
		}
		t.pool[t.used].shared = shared
		entry.view.Store(t.pool[t.used])
		t.used++
	}
	return entry.view.Load()
}
