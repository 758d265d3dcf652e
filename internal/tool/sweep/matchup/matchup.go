// Package matchup plays a round robin of archetypes, one against one.
//
// Each pairing is a set of small sweeps: one for each starting distance and each way of seating the two. They all
// have different seeds, so their runs are independent and can be pooled.
package matchup

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/tool/sweep"
)

// Plan says who meets, and how often.
type Plan struct {
	Archetypes []string // nil is all that can deal damage
	Distances  []int    // in hexes; nil is 1 to 10, as far as the board allows
	Runs       int      // of each pairing at each distance, rounded up to a multiple of 4
	Seed       *uint64  // nil takes the content's
}

const (
	maxArchetypes    = 64
	defaultDistances = 10
	// variants is two seatings, each plain and mirrored.
	variants = 4
)

var factions = [2]string{"blue", "red"}

// tournament is a round robin under way.
type tournament struct {
	Plan
	sweep.Options
	arena  content.Scenario
	played int64
}

// Play plays every pairing, each archetype against itself too, under the rules and on the board of some content.
// Whoever the content places is left out. Of the options it uses Workers and Progress.
func Play(ctx context.Context, set *content.Set, plan Plan, options sweep.Options) (*Matrix, error) {
	arena := set.Scenario()
	arena.Characters, arena.Armies, arena.Engagements, arena.Factions = nil, nil, nil, nil
	t := &tournament{Plan: plan, Options: options, arena: arena}
	if err := t.complete(set); err != nil {
		return nil, err
	}
	matrix := newMatrix(t.Plan)
	for row := range t.Archetypes {
		for column := row; column < len(t.Archetypes); column++ {
			records, err := t.playPairing(ctx, [2]string{t.Archetypes[row], t.Archetypes[column]})
			if err != nil {
				return nil, err
			}
			matrix.enter(row, column, records)
		}
	}
	return matrix, nil
}

// complete fills in the plan's defaults, and checks it before any battle is played.
func (t *tournament) complete(set *content.Set) error {
	if t.Seed == nil {
		t.Seed = t.arena.Seed
	}
	if t.Archetypes == nil {
		t.Archetypes = Fighters(set)
	}
	if t.Distances == nil {
		for distance := 1; distance <= min(defaultDistances, 2*t.arena.Board.Radius); distance++ {
			t.Distances = append(t.Distances, distance)
		}
	}
	switch most := sweep.MaxRuns / max(len(t.Distances), 1); {
	case len(t.Archetypes) == 0:
		return errors.New("no archetype can deal damage, so name those that should meet")
	case len(t.Archetypes) > maxArchetypes:
		return fmt.Errorf("%d archetypes are too many: name up to %d", len(t.Archetypes), maxArchetypes)
	case len(t.Distances) == 0:
		return errors.New("there is no distance to start from")
	case t.Runs < 1 || t.Runs > most:
		return fmt.Errorf("runs must be from 1 to %d, not %d", most, t.Runs)
	}
	t.Runs = (t.Runs + variants - 1) / variants * variants
	return errors.Join(t.checkArchetypes(set), t.checkDistances())
}

func (t *tournament) checkArchetypes(set *content.Set) error {
	for index, name := range t.Archetypes {
		if _, err := set.ResolveCharacter(content.Character{Faction: factions[0], Archetype: name}); err != nil {
			return err
		}
		if name == "" || slices.Index(t.Archetypes, name) < index {
			return fmt.Errorf("the archetype %q is empty or is named twice", name)
		}
	}
	return nil
}

func (t *tournament) checkDistances() error {
	for _, distance := range t.Distances {
		if widest := 2 * t.arena.Board.Radius; distance < 1 || distance > widest {
			return fmt.Errorf("distance %d doesn't fit the board, which allows 1 to %d", distance, widest)
		}
		for _, at := range seats(distance) {
			if slices.Contains(t.arena.Board.Blocked, at) {
				return fmt.Errorf("distance %d starts on [%d, %d], which is blocked", distance, at.Q, at.R)
			}
		}
	}
	return nil
}

// Fighters returns the archetypes that have an enabled slot that deals damage, alphabetically.
func Fighters(set *content.Set) []string {
	harms := func(slot content.Slot) bool {
		skill, _ := set.Skill(slot.Skill)
		return *slot.Enabled && skill.Damage > 0
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(set.Scenario().Archetypes)), func(name string) bool {
		resolved, err := set.ResolveCharacter(content.Character{Faction: factions[0], Archetype: name})
		return err != nil || !slices.ContainsFunc(resolved.Skills, harms)
	})
}

// seats returns two hexes a distance apart, on the middle row and about the centre.
func seats(distance int) [2]hex.Hex {
	return [2]hex.Hex{hex.At(-distance/2, 0), hex.At(distance-distance/2, 0)}
}

// playPairing returns the record of the first archetype at each distance.
func (t *tournament) playPairing(ctx context.Context, pair [2]string) ([]Record, error) {
	records := make([]Record, len(t.Distances))
	seed := *t.Seed
	for index, distance := range t.Distances {
		for seat := range 2 {
			result, err := t.playSeating(ctx, [2]string{pair[seat], pair[1-seat]}, distance, seed)
			if err != nil {
				return nil, err
			}
			records[index].add(recordOf(result, seat))
			seed += uint64(result.Done)
		}
	}
	return records, nil
}

func (t *tournament) playSeating(ctx context.Context, seated [2]string, distance int, seed uint64) (*sweep.Result, error) {
	scenario := t.arena
	for seat, at := range seats(distance) {
		scenario.Characters = append(scenario.Characters, content.Character{Faction: factions[seat], At: at, Archetype: seated[seat]})
	}
	load := func(options ...content.Option) (*content.Set, error) { return content.Build(scenario, options...) }
	options := sweep.Options{Workers: t.Workers}
	if t.Progress != nil {
		pairings := int64(len(t.Archetypes) * (len(t.Archetypes) + 1) / 2)
		total := pairings * int64(len(t.Distances)) * int64(t.Runs)
		options.Progress = func(done, _ int64) { t.Progress(t.played+done, total) }
	}
	result, err := sweep.Run(ctx, load, sweep.Plan{Runs: t.Runs / 2, Seed: &seed}, options)
	t.played += int64(t.Runs / 2)
	return result, err
}
