package snapshot

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
)

// Import fills a new world. It trusts nothing, and checks
// every invariant that the systems rely on. After an error the world is of no use.
func Import(from *Whole, world *ecs.World) error {
	in := newImporter(from, world)
	if err := in.fill(); err != nil {
		return err
	}
	return in.eachUnengagedPair(func(row, other int32) error {
		return fmt.Errorf("characters %d and %d are adjacent enemies, but aren't engaged", world.ID(row), world.ID(other))
	})
}

type importer struct {
	*Whole
	world            *ecs.World
	ladder           []components.Range
	innate           []*rules.Skill
	custom, declared declaredFields

	// From a place in the state to a number of the catalog, or ecs.None until its first use.
	profiles, lists []int32
	slots           map[[2]string]*rules.Slot // by skill and settings
	timeline        []components.Card
}

func newImporter(from *Whole, world *ecs.World) *importer {
	return &importer{
		Whole: from, world: world, ladder: components.Ladder(), innate: innateSkills(world.Book),
		custom: fieldsOf(world.CustomDeclarations), declared: fieldsOf(world.Declarations),
		slots:    map[[2]string]*rules.Slot{},
		profiles: slices.Repeat([]int32{ecs.None}, len(from.Profiles)), lists: slices.Repeat([]int32{ecs.None}, len(from.Lists)),
	}
}

func (in *importer) fill() error {
	if err := in.header(); err != nil {
		return err
	}
	if err := in.terrain(); err != nil {
		return err
	}
	in.world.ReserveCharacters(len(in.Characters))
	if err := in.eachCharacter(in.place); err != nil {
		return err
	}
	in.world.NextID = in.NextID
	if err := in.eachCharacter(in.cooldowns, in.conditions, in.values, in.cards); err != nil {
		return err
	}
	for _, engagement := range in.Engagements {
		if err := in.engage(engagement); err != nil {
			return fmt.Errorf("engagement %d-%d: %w", engagement.A, engagement.B, err)
		}
	}
	return in.added()
}

func (in *importer) eachCharacter(steps ...func(row int32, character *Character) error) error {
	for row := range in.Characters {
		for _, step := range steps {
			if err := step(int32(row), &in.Characters[row]); err != nil {
				return fmt.Errorf("character %d: %w", in.Characters[row].ID, err)
			}
		}
	}
	return nil
}

// within returns an error unless a value is from low to high.
func within[Number int32 | components.Fixed](name string, value, low, high Number) error {
	if value < low || value > high {
		return fmt.Errorf("%s is %v, and must be from %v to %v", name, value, low, high)
	}
	return nil
}

func (in *importer) header() error {
	world := in.world
	if err := cmp.Or(
		within("the tick", in.Tick, 0, limit.MaxTicks),
		within("the next id", in.NextID, 1, limit.ID+1),
		within("the number of characters", int32(len(in.Characters)), 0, limit.Characters),
		within("the number of factions", int32(len(in.Factions)), 0, limit.Factions),
	); err != nil {
		return err
	}
	world.Clear(in.Seed)
	world.Tick, world.Ended = int(in.Tick), in.Ended
	if err := in.factions(); err != nil || in.Winner == "" {
		return err
	}
	if !in.Ended {
		return errors.New("there is a winner, but no end command")
	}
	if world.Winner = world.FindTeam(in.Winner); world.Winner < 0 {
		return fmt.Errorf("the winner %.60q is not a team", in.Winner)
	}
	return nil
}

func (in *importer) factions() error {
	for _, name := range in.Factions {
		if name == "" || !utf8.ValidString(name) || in.world.FindFaction(name) >= 0 {
			return fmt.Errorf("faction %.60q is blank, repeated or not text", name)
		}
		in.world.Enlist(name)
	}
	for _, name := range in.world.Book.Factions {
		if in.world.FindFaction(name) < 0 {
			return fmt.Errorf("faction %.60q of the content is missing", name)
		}
	}
	return nil
}

func (v *Vitals) check() error {
	const most = limit.Stamina * components.One
	return cmp.Or(
		within("max_hp", v.MaxHP, 1, limit.HP), within("hp", v.HP, 1, v.MaxHP),
		within("max_stamina", v.MaxStamina, 0, most), within("stamina", v.Stamina, 0, v.MaxStamina),
		within("stamina_regen", v.StaminaRegen, 0, most), within("balance", v.Balance, 0, components.One),
	)
}

func (in *importer) place(_ int32, character *Character) error {
	world := in.world
	at, atErr := in.point(character.Q, character.R)
	profile, profileErr := in.profile(character.Profile)
	list, listErr := in.list(character.List)
	if err := cmp.Or(within("its id", character.ID, world.NextID, in.NextID-1), character.check(), atErr, profileErr, listErr); err != nil {
		return err
	}
	if world.Grid.Terrain.Cost(at, world.Book.ClassOf(world.Catalog.Profiles[profile].Tags)) == 0 {
		return fmt.Errorf("%v is blocked", at.Hex())
	}
	if !world.Grid.Free(at) {
		return fmt.Errorf("character %d is on %v too", world.ID(world.Grid.Cell(at).Row()), at.Hex())
	}
	faction := world.FindFaction(character.Faction)
	if faction < 0 {
		return fmt.Errorf("unknown faction %.60q", character.Faction)
	}
	world.NextID = character.ID
	world.Add(&rules.Recruit{
		Profile: profile, List: list, Player: character.Player, Balance: components.Balance{Value: character.Balance},
		Health:  components.Health{Current: character.HP, Maximum: character.MaxHP},
		Stamina: components.Stamina{Current: int32(character.Stamina), Maximum: int32(character.MaxStamina), Regen: int32(character.StaminaRegen)},
	}, uint8(faction), at)
	return nil
}

func (in *importer) point(q, r int32) (grid.Point, error) {
	at := hex.At(int(q), int(r))
	if !in.world.Grid.Terrain.Inside(at) {
		return 0, fmt.Errorf("%v is off the board", at)
	}
	return grid.FromHex(at), nil
}

func (in *importer) profile(place int32) (int32, error) {
	if err := within("its profile", place, 0, int32(len(in.Profiles))-1); err != nil {
		return 0, err
	}
	if in.profiles[place] == ecs.None {
		source := &in.Profiles[place]
		if err := source.check(); err != nil {
			return 0, err
		}
		profile := rules.Profile{Name: source.Name, Archetype: source.Archetype, Tags: source.Tags}
		if source.Data != "" {
			profile.Data = json.RawMessage(source.Data)
		}
		in.profiles[place] = in.world.Catalog.Profile(profile)
	}
	return in.profiles[place], nil
}

func (p *Profile) check() error {
	isBad := func(tag string) bool { return tag == "" || !utf8.ValidString(tag) }
	switch {
	case !utf8.ValidString(p.Name) || !utf8.ValidString(p.Archetype):
		return errors.New("its name or archetype is not text")
	case len(p.Tags) > limit.Tags || !slices.IsSorted(p.Tags) || slices.ContainsFunc(p.Tags, isBad):
		return errors.New("its tags are too many, out of order or not text")
	case p.Data != "" && (!utf8.ValidString(p.Data) || !json.Valid([]byte(p.Data))):
		return errors.New("its data is not JSON")
	}
	return nil
}
