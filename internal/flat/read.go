package flat

import (
	"slices"
	"unsafe"

	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/backstage"
	"github.com/fraysim/fray/sim"
)

var outcomes = []sim.Outcome{sim.Active, sim.Victory, sim.Draw, sim.Timeout}

func read[T any](handle uint64, into buffer, size uintptr, appendAll func(*battle, []T) []T) int32 {
	return withBattle(handle, anyTime, func(b *battle) error {
		return writeRecords(into, size, &b.scratch, func(records []T) []T { return appendAll(b, records) })
	})
}

// BattleState writes how a battle stands.
//
//go:wasmexport fray_battle_state
func BattleState(handle uint64, state unsafe.Pointer, size uintptr) int32 {
	return withBattle(handle, anyTime, func(b *battle) error {
		return writeRecords(buffer{state, 1, unsafe.Pointer(&b.unwantedCount)}, size, &b.scratch, b.appendState)
	})
}

func (b *battle) appendState(records []stateRecord) []stateRecord {
	winner := b.names.number(b.Winner())
	return append(records, stateRecord{
		Seed: b.Seed(), Tick: int32(b.Tick()), Outcome: int32(slices.Index(outcomes, b.Outcome())), Winner: winner,
		Population: int32(b.Population()), Radius: int32(backstage.World(b.Battle).Grid.Terrain.Radius), NameCount: int32(len(b.names.texts)),
	})
}

// BattleCards writes the pending cards.
//
//go:wasmexport fray_battle_cards
func BattleCards(handle uint64, records unsafe.Pointer, size, capacity uintptr, count unsafe.Pointer) int32 {
	return read(handle, buffer{records, capacity, count}, size, func(b *battle, records []cardRecord) []cardRecord {
		for card := range b.Cards() {
			records = append(records, cardRecord{
				Owner: int32(card.Owner), Skill: b.names.number(card.Skill), Action: b.names.number(string(card.Action)),
				Slot: int32(card.Slot), Target: int32(card.Target), Q: int32(card.At.Q), R: int32(card.At.R),
				Due: int32(card.Due), Start: int32(card.Start), End: int32(card.End), Commanded: flag(card.Commanded),
			})
		}
		return records
	})
}

// BattleEngagements writes the engagements.
//
//go:wasmexport fray_battle_engagements
func BattleEngagements(handle uint64, records unsafe.Pointer, size, capacity uintptr, count unsafe.Pointer) int32 {
	return read(handle, buffer{records, capacity, count}, size, func(b *battle, records []engagementRecord) []engagementRecord {
		for duel := range b.Engagements() {
			records = append(records, engagementRecord{
				A: int32(duel.A), B: int32(duel.B), Range: b.names.number(string(duel.Range)), Pressure: int32(duel.Pressure), Control: int32(duel.Control),
			})
		}
		return records
	})
}

// BattleEvents writes the events of the last tick.
//
//go:wasmexport fray_battle_events
func BattleEvents(handle uint64, records unsafe.Pointer, size, capacity uintptr, count unsafe.Pointer) int32 {
	return read(handle, buffer{records, capacity, count}, size, func(b *battle, records []eventRecord) []eventRecord {
		for event := range b.Events() {
			records = b.appendEvent(records, &event)
		}
		return records
	})
}

func (b *battle) appendEvent(records []eventRecord, event *sim.Event) []eventRecord {
	names := &b.names
	return append(records, eventRecord{
		Type: names.number(string(event.Type)), Source: int32(event.Source), Target: int32(event.Target),
		Skill: names.number(event.Skill), Slot: int32(event.Slot), Beat: int32(event.Beat),
		FromQ: int32(event.From.Q), FromR: int32(event.From.R), ToQ: int32(event.To.Q), ToR: int32(event.To.R),
		Due: int32(event.Due), Chance: int32(event.Chance), Outcome: names.number(event.Outcome),
		Damage: int32(event.Damage), Healing: int32(event.Healing), Cancelled: int32(event.Cancelled),
		Range: names.number(string(event.Range)), PreviousRange: names.number(string(event.PreviousRange)),
		Condition: names.number(event.Condition), Killer: int32(event.Killer), Blow: int32(event.Blow), Wave: int32(event.Wave),
		Cause: names.number(event.Cause), Reaction: names.number(string(event.Reaction)),
		Amount: int64(event.Amount), Resource: names.number(event.Resource), Stacks: int32(event.Stacks), Ticks: int32(event.Ticks),
		Squad: names.number(event.Squad), Order: names.number(string(event.Order)), Terrain: names.number(event.Terrain),
	})
}

// BattleGround writes every hex of the board.
//
//go:wasmexport fray_battle_ground
func BattleGround(handle uint64, records unsafe.Pointer, size, capacity uintptr, count unsafe.Pointer) int32 {
	return read(handle, buffer{records, capacity, count}, size, func(b *battle, records []groundRecord) []groundRecord {
		radius := backstage.World(b.Battle).Grid.Terrain.Radius
		for r := -radius; r <= radius; r++ {
			for q := max(-radius, -radius-r); q <= min(radius, radius-r); q++ {
				if ground, inside := b.GroundAt(hex.At(q, r)); inside {
					records = append(records, b.groundRecord(ground))
				}
			}
		}
		return records
	})
}

// BattleChangedGround writes the hexes whose terrain isn't what the content gave them.
//
//go:wasmexport fray_battle_changed_ground
func BattleChangedGround(handle uint64, records unsafe.Pointer, size, capacity uintptr, count unsafe.Pointer) int32 {
	return read(handle, buffer{records, capacity, count}, size, func(b *battle, records []groundRecord) []groundRecord {
		for ground := range b.ChangedGround() {
			records = append(records, b.groundRecord(ground))
		}
		return records
	})
}

func (b *battle) groundRecord(ground sim.Ground) groundRecord {
	return groundRecord{
		Q: int32(ground.At.Q), R: int32(ground.At.R), Terrain: b.names.number(ground.Terrain),
		Wall: flag(ground.Wall), Cost: int32(ground.Cost), BlocksSight: flag(ground.BlocksSight),
	}
}
