// Package cache lists every cache and index of the engine, and is the one way that they go out of date.
//
// No cache is ever reset by hand. Whoever writes a part of the state reports it with Changed, which gives
// a new version to each cache that reads that part. A cache is good only at the version it was built at.
package cache

import (
	"sync"
	"sync/atomic"
)

// Parts is a set of the parts of a battle's state.
type Parts uint32

// The parts.
const (
	Roster Parts = 1 << iota // who is on the board, in which rows, and their teams and tags
	Positions
	Health
	Stamina
	Balance
	SkillLists // with their cooldowns
	Conditions
	Cards
	Engagements
	Added   // every other component, a game's own too
	Catalog // the numbers of lists and profiles; new entries leave them alone
	Board
	Numbering  // who has each id, and in which row; creating and removing leave it alone
	Numbers    // of the book, which only a search changes, between battles
	Everything = 1<<iota - 1
	// Characters is all that is kept for each character.
	Characters = Everything &^ (Catalog | Board | Numbering | Numbers)
)

// Kind is one cache.
type Kind uint8

// The caches.
const (
	Survey      Kind = iota // the box round each team
	TeamRows                // each team's run of rows
	Shortcuts               // the slots that can be tried without the planner
	EnemyField              // the nearest enemy from every hex
	Lockers                 // whose wind-up is locked on each character
	Tags                    // the rows of each tag
	Views                   // who passes each filter, and the trees over them
	DenseViews              // the best of a view in each run of hexes, and a look at the first rings
	Guesses                 // earlier answers, which are checked before they are used
	SlotMasks               // the slots that could pass, given where the enemy is
	Decisions               // what duellists chose in each situation
	Postures                // what the overlays and guards of those choices do to a blow
	Verdicts                // the chance and the damage of blows in each situation
	Walks                   // searches from fixed hexes
	SharedWalks             // searches from all of a filter's candidates
	Paces                   // who is under way, and who is waiting
	Names                   // the ids of each name
	Census                  // how many of each team and tag are above 0 HP
	Neighbours              // where those are
	Sweeps                  // the hexes in sight of a chooser, in place of a line to each candidate
	Patches                 // the trees that outlast commands
	Hashes                  // the hash of each list and profile
	Kinds                   // how many there are
)

// reads has the parts that each cache is derived from.
var reads = [Kinds]Parts{
	Survey: Roster | Positions, TeamRows: Numbering, Neighbours: Roster | Positions | Health, EnemyField: Roster | Positions, Lockers: Roster | Positions | Cards, Tags: Roster,
	Views: Everything, Guesses: Positions, Decisions: Catalog | Numbers, Postures: Numbers, Verdicts: Numbers, Walks: Board, SharedWalks: Everything, Paces: Everything, Names: Numbering, Census: Numbering, Hashes: Catalog,
}

// Switches has a bit for each cache that is turned off. Play is the same either way, which tests check.
type Switches uint32

// AllOff turns every cache off.
const AllOff Switches = 1<<Kinds - 1

// Registry has the version of each cache of one world.
type Registry struct {
	off      *Switches
	changed  Parts // since the versions were last brought up to date
	settled  Parts // before that, and since Reported was last called
	versions [Kinds]uint64

	journal        []Change
	journalVersion uint64
	journalRoom    int // 0 while there is no journal
}

// Change is a write to one character.
type Change struct {
	Row   int32
	Parts Parts
}

// journalled is the parts that a journal follows.
const journalled = Roster | Positions | Health | Numbering

// NewRegistry returns a registry in which nothing has been built.
func NewRegistry(off *Switches) Registry { return Registry{off: off, changed: Everything} }

// On reports whether a cache may be used.
func (r *Registry) On(kind Kind) bool { return *r.off>>kind&1 == 0 }

// Changed reports a write. Workers must not call it.
func (r *Registry) Changed(parts Parts) {
	if r.changed |= parts; parts&journalled != 0 {
		r.journalRoom = 0
	}
}

// ChangedRow is Changed for a write to one character, which a cache may catch up with in place of being built again.
func (r *Registry) ChangedRow(row int32, parts Parts) {
	if r.changed |= parts; r.journalRoom > 0 {
		r.journal, r.journalRoom = append(r.journal, Change{row, parts}), r.journalRoom-1
	}
}

// Journal returns every change to the roster, positions and health since a version began. A write that names no
// character ends the version, and so do many more changes than there are rows.
func (r *Registry) Journal(rows int) (version uint64, changes []Change) {
	if r.journalRoom == 0 {
		r.journal, r.journalVersion, r.journalRoom = r.journal[:0], r.journalVersion+1, rows+1024
	}
	return r.journalVersion, r.journal
}

// Version returns the version that a cache must have been built at.
func (r *Registry) Version(kind Kind) uint64 {
	if r.changed&reads[kind] != 0 {
		r.Settle()
	}
	return r.versions[kind]
}

// Settle brings the versions up to date, so that workers then only read.
func (r *Registry) Settle() {
	for kind, parts := range reads {
		r.versions[kind] += uint64(parts & r.changed)
	}
	r.settled, r.changed = r.settled|r.changed, 0
}

// Reported returns the parts that have been reported since it was last called. Tests compare them with what was written.
func (r *Registry) Reported() (parts Parts) {
	r.Settle()
	parts, r.settled = r.settled, 0
	return parts
}

// Lazy lets the first of several workers build something while the others wait.
type Lazy struct {
	built atomic.Uint64
	mutex sync.Mutex
}

// Fresh reports whether it has been built at a version.
func (l *Lazy) Fresh(version uint64) bool { return l.built.Load() == version }

// Begin reports whether the caller must build it, and then call Finish.
func (l *Lazy) Begin(version uint64) bool { return !l.Fresh(version) && l.claim(version) }

func (l *Lazy) claim(version uint64) bool {
	l.mutex.Lock()
	if l.Fresh(version) {
		l.mutex.Unlock()
		return false
	}
	return true
}

// Finish ends what Begin began.
func (l *Lazy) Finish(version uint64) {
	l.built.Store(version)
	l.mutex.Unlock()
}
