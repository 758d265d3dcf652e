package systems

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/rules"
)

// Reason is the first check that a slot failed.
type Reason uint8

// The reasons, in the order of the checks.
const (
	Passed Reason = iota
	Disabled
	Ordered
	Prevented
	OnCooldown
	TriggerFailed
	NoStamina
	NoResource
	NoRoom
	NoTarget
	FilterFailed
	OutOfRange
	NoSight
	NoWay
	FullHealth
)

// Order is a commanded card.
type Order struct {
	Row    int32
	Slot   *rules.Slot
	Place  int        // in its list, or -1 for a spare slot
	Target int32      // or ecs.None
	At     grid.Point // or 0
	Start  int        // or -1
}

// Attempt is what came of trying one slot. Each check fills in what it finds.
type Attempt struct {
	Reason    Reason
	Card      components.Card  // whole only if it passed
	Candidate int32            // the pick, or whoever the failed test is best shown on; or ecs.None
	Trigger   int              // the one that failed, or -1 for the slot's "if"
	Test      int              // the first of that trigger's or the filter's that left nobody; -1 for none, or for its "where"
	Stamina   int32            // left before this card
	Condition *rules.Condition // that prevents it
	Resource  int              // that it lacks
	Left      components.Fixed // of that resource, before this card
	Moves     int              // how many moves a slow step takes as long as, or 0
	Stay      Stay             // why a move ends where it began, if it does
	InTheWay  grid.Point       // the hex of whoever a routed move waits for, or 0
	Projected uint8            // for a reach
	Taunter   int32            // its only enemy candidate, or ecs.None
	Hidden    bool             // there is no target because of the untargetable
	Walking   bool             // its order has it walk to its place
	Travelled bool             // there is no room because the timeline has a move or a charge
}
