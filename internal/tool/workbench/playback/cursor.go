package playback

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/fraysim/fray/sim"
)

// Cursor is a place in a script's battle. It goes back by rolling back to a checkpoint and playing on.
type Cursor struct {
	*Run
	// Held are the cards that were winding up as the last tick began.
	Held []sim.Card
	// Fault is why the battle stops early: a replay that no longer plays as it was recorded.
	Fault error
	// First is the tick that the battle starts at.
	First int

	end         int // the last tick, once it has been reached
	size        int // the most characters seen at once
	checkpoints checkpoints
	log         log
	coming      []sim.Event
	peeked      bool
	heard       bool // Events has every event of the last tick
}

// NewCursor returns a cursor at the start of a script.
func NewCursor(script Script) (*Cursor, error) {
	run, err := NewRun(script)
	if err != nil {
		return nil, err
	}
	cursor := &Cursor{
		Run: run, First: run.Battle.Tick(), end: math.MaxInt, size: max(run.Battle.Population(), 1),
		checkpoints: newCheckpoints(),
	}
	cursor.log.restart(cursor.First)
	return cursor, cursor.checkpoints.offer(run.Battle)
}

// Script returns what the cursor plays.
func (c *Cursor) Script() Script { return c.script }

// WithOrders returns a cursor for other orders, which are the same as the present ones before the
// given tick. The old cursor must not be used again.
func (c *Cursor) WithOrders(orders []Order, from int) (*Cursor, error) {
	c.script.Orders = orders
	if !c.checkpoints.forget(from) {
		return NewCursor(c.script)
	}
	c.end = math.MaxInt
	c.Cast.forget(from)
	c.log.forget(from)
	return c, c.rollBack(c.checkpoints.before(from))
}

// Seek goes to a tick, or to the end if that is sooner, and fills the log on the way. If the context
// ends first it returns that error, and the next call carries on from where this one stopped.
func (c *Cursor) Seek(ctx context.Context, tick int, filter Filter) error {
	tick = min(max(tick, c.First), c.end)
	if c.log.filter != filter {
		c.log.filter = filter
		c.log.restart(c.Battle.Tick())
		if filter.Character != 0 {
			c.log.restart(c.First)
		}
	}
	from := max(c.First, tick-window(c.size))
	if filter.Character != 0 {
		from = max(c.First, min(c.log.through, tick-1))
	}
	if err := c.approach(from, tick); err != nil {
		return err
	}
	for c.Battle.Tick() < tick {
		if c.Ended() {
			c.end = c.Battle.Tick()
			return c.Seek(ctx, tick, filter)
		}
		if err := c.advance(c.Battle.Tick() >= from); err != nil {
			c.Fault, c.end = err, max(c.First, min(tick, c.Battle.Tick())-1)
			return c.Seek(ctx, tick, filter)
		}
		if c.Battle.Tick() < tick && ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return nil
}

// Ended reports whether the cursor can go no further.
func (c *Cursor) Ended() bool { return c.Battle.Tick() >= c.end || c.Run.Ended() }

// approach rolls to the best checkpoint for logging the ticks between from and tick, unless playing
// on from here is as good.
func (c *Cursor) approach(from, tick int) error {
	here, checkpoint := c.Battle.Tick(), c.checkpoints.before(from)
	lacks := c.log.from > from
	if c.log.isHistory() {
		lacks = here > c.log.through || here == tick && !c.heard && tick > c.First
	}
	if here > tick || lacks || checkpoint.Tick() > here {
		return c.rollBack(checkpoint)
	}
	return nil
}

func (c *Cursor) rollBack(to *sim.Checkpoint) error {
	c.Events, c.Held, c.peeked = c.Events[:0], c.Held[:0], false
	if c.heard = false; !c.log.isHistory() {
		c.log.restart(to.Tick())
	}
	return c.Battle.Rollback(to)
}

func (c *Cursor) advance(logged bool) error {
	tick := c.Battle.Tick()
	c.Held, c.peeked = c.Held[:0], false
	if logged {
		c.Listen(sim.EventTypes()...)
		c.Held = slices.AppendSeq(c.Held, c.Battle.Cards())
		c.Held = slices.DeleteFunc(c.Held, func(card sim.Card) bool { return card.Commanded })
	} else {
		c.Listen()
	}
	if err := c.Advance(); err != nil {
		return err
	}
	if c.heard = logged; logged {
		c.log.add(tick, c.Events)
	} else if !c.log.isHistory() {
		c.log.restart(tick + 1)
	}
	c.size = max(c.size, c.Battle.Population())
	return c.checkpoints.offer(c.Battle)
}

// Coming returns the card_played events of the coming tick, by playing it on a copy.
func (c *Cursor) Coming() ([]sim.Event, error) {
	if c.Ended() {
		return nil, nil
	}
	if !c.peeked {
		fork, err := c.Battle.Fork()
		if err != nil {
			return nil, err
		}
		fork.SetEvents(sim.EventCardPlayed)
		_ = c.script.Step(fork) // Seek reports a desync when it gets there.
		c.coming, c.peeked = slices.AppendSeq(c.coming[:0], fork.Events()), true
	}
	return c.coming, nil
}

// Accounts itemises some blows of one tick. It moves the cursor.
func (c *Cursor) Accounts(ctx context.Context, blows []Blow) ([]sim.Account, error) {
	tick := blows[0].Tick
	if err := c.Seek(ctx, tick, c.log.filter); err != nil {
		return nil, err
	}
	fork, err := c.Battle.Fork()
	if err != nil {
		return nil, err
	}
	fork.SetEvents(sim.EventTypes()...) // A chain has only the types that are recorded.
	events := map[Blow]sim.Event{}
	if fork.Tick() == tick && !c.Ended() && c.script.Step(fork) == nil {
		for event := range fork.Events() {
			if blow := BlowOf(tick, event); blow != nil {
				events[*blow] = event
			}
			c.Cast.hear(fork, &event)
		}
	}
	accounts := make([]sim.Account, len(blows))
	for index, blow := range blows {
		var found bool
		if accounts[index], found = fork.Account(events[blow]); !found {
			return nil, errors.New("that blow is no longer part of the battle")
		}
	}
	return accounts, nil
}
