package tune

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/load/numeral"
	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/tool/sweep"
)

// numbers has every plain number of some content by its path, with what characters inherit filled in. Most zeros are left out.
type numbers map[string]components.Fixed

func numbersOf(set *content.Set) (numbers, error) {
	scenario := set.Scenario()
	scenario.Board = content.Board{Radius: scenario.Board.Radius}
	resolve := func(archetype string, traits *content.Traits) {
		if resolved, err := set.ResolveCharacter(content.Character{Faction: "anyone", Archetype: archetype, Traits: *traits}); err == nil {
			stats := maps.Clone(scenario.Stats)
			maps.Copy(stats, resolved.Stats)
			*traits, traits.Stats = resolved.Traits, stats
		}
	}
	for id := range scenario.Archetypes {
		var traits content.Traits
		price := scenario.Archetypes[id].Price
		resolve(id, &traits)
		traits.Price = price
		scenario.Archetypes[id] = traits
	}
	for index := range scenario.Characters {
		resolve(scenario.Characters[index].Archetype, &scenario.Characters[index].Traits)
	}
	for index := range scenario.Armies {
		army := &scenario.Armies[index]
		resolve(append(slices.Clone(army.Archetypes), "")[0], &army.Traits)
	}
	text, err := json.Marshal(scenario)
	if err != nil {
		return nil, err
	}
	var tree any
	decoder, found := json.NewDecoder(bytes.NewReader(text)), numbers{}
	decoder.UseNumber()
	err = decoder.Decode(&tree)
	found.collect("", tree)
	return found, err
}

func (n numbers) collect(prefix string, tree any) {
	switch tree := tree.(type) {
	case map[string]any:
		for key, value := range tree {
			n.collect(prefix+key+".", value)
		}
	case []any:
		for index, value := range tree {
			n.collect(prefix+strconv.Itoa(index)+".", value)
		}
	default: // A formula that is only a number counts too.
		if value, err := numeral.Fixed(fmt.Sprint(tree)); err == nil {
			n[strings.TrimSuffix(prefix, ".")] = value
		}
	}
}

func with(path string, value components.Fixed) content.Option {
	return content.Override(path, value.String())
}

// knob is a range that has been fitted to the scenario. Its values are numbered from 0 to steps.
type knob struct {
	Range
	steps   int64
	present *components.Fixed // nil if the scenario has no plain number there
}

func newKnob(load sweep.Loader, varied Range, base *content.Set) (knob, error) {
	var ends [2]*content.Set
	for index, value := range []components.Fixed{varied.Low, varied.High} {
		var err error
		if ends[index], err = load(with(varied.Path, value)); err != nil {
			return knob{}, fmt.Errorf("%w\nThat is at the point %s=%s.", err, varied.Path, value) //nolint:staticcheck,revive // file:line must come first
		}
	}
	k := knob{Range: varied}
	if k.Step == 0 {
		k.Step = finestStep(load, varied)
	} else if _, err := load(with(k.Path, k.Low+k.Step)); err != nil {
		return knob{}, err
	}
	k.steps = int64((k.High - k.Low + k.Step - 1) / k.Step)
	return k, k.findPresent(load, base, ends)
}

// finestStep returns a power of ten that cuts a range into a hundred parts or more, or the next that the field takes.
func finestStep(load sweep.Loader, varied Range) components.Fixed {
	step, width := components.Fixed(1), varied.High-varied.Low
	for 1000*step <= width && step < components.One {
		step *= 10
	}
	for ; step < width; step *= 10 {
		if _, err := load(with(varied.Path, varied.Low+step)); err == nil {
			return step
		}
	}
	return width
}

// findPresent reads the number that a path would replace. Names, spellings and extends decide where that is,
// so it looks for what moves from one end of the range to the other.
func (k *knob) findPresent(load sweep.Loader, base *content.Set, ends [2]*content.Set) error {
	var views []numbers
	for _, set := range []*content.Set{ends[0], ends[1], base} {
		view, err := numbersOf(set)
		if err != nil {
			return err
		}
		views = append(views, view)
	}
	low, high, present := views[0], views[1], views[2]
	field := spelling.Keyword(k.Path[strings.LastIndex(k.Path, ".")+1:])
	for _, path := range slices.Sorted(maps.Keys(present)) {
		moves := low[path] == k.Low && high[path] == k.High
		if moves && (k.present == nil || spelling.Keyword(path[strings.LastIndex(path, ".")+1:]) == field) {
			k.present = content.Ref(present[path])
		}
	}
	if zeroed, err := load(with(k.Path, 0)); k.present == nil && err == nil && zeroed.Fingerprint() == base.Fingerprint() {
		k.present = content.Ref[components.Fixed](0)
	}
	return nil
}

func (k *knob) value(place int64) components.Fixed {
	return min(k.Low+components.Fixed(place)*k.Step, k.High)
}

// share returns how far along the range a value is. It may be outside 0 to 1.
func (k *knob) share(value components.Fixed) float64 {
	return float64(value-k.Low) / float64(k.High-k.Low)
}

// home returns the share of the present value, or of the middle if there is none.
func (k *knob) home() float64 {
	if k.present == nil {
		return 0.5
	}
	return k.share(*k.present)
}

// nearest returns the place that is nearest a share of the range.
func (k *knob) nearest(share float64) int64 {
	if share >= 1 {
		return k.steps
	}
	return int64(float64(max(share, 0)*float64(k.High-k.Low)/float64(k.Step)) + 0.5)
}

// jumps reports whether the win rate is likely to go in jumps with this number, as it does with damage.
func (k *knob) jumps() bool { return k.Step >= components.One || k.steps < 40 }
