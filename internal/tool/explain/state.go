package explain

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/tool/story"
	"github.com/fraysim/fray/internal/tool/terminal"
	"github.com/fraysim/fray/internal/tool/wording"
)

// state shows the subject as the tick begins.
func (p *page) state() {
	s := p.subject
	kind := s.Faction
	if s.Name != "" {
		kind = strings.TrimSpace(fmt.Sprintf("#%d, %s %s", s.ID, s.Faction, s.Archetype))
	}
	p.line(0, "%s (%s) at the start of tick %d", p.names.Of(s.ID), kind, p.battle.Tick())
	p.line(2, "At %s, with %d/%d HP, %s/%s stamina and %s balance.", s.At, s.HP, s.MaxHP, s.Stamina, s.MaxStamina, s.Balance)
	p.ground()
	p.squad()
	p.list("Stats", p.stats())
	p.list("Resources", p.resources())
	p.list("Conditions", p.conditions())
	for e := range p.battle.EngagementsOf(s.ID) {
		if e.A != s.ID {
			e.B, e.Pressure, e.Control = e.A, components.One-e.Pressure, components.One-e.Control
		}
		p.line(2, "Engaged with %s at %s range, with %s pressure and %s control.", p.names.Of(e.B), e.Range, e.Pressure, e.Control)
	}
}

func (p *page) list(title string, items []string) {
	if len(items) > 0 {
		p.line(2, "%s: %s.", title, strings.Join(items, ", "))
	}
}

func (p *page) ground() {
	if ground, _ := p.battle.GroundAt(p.subject.At); ground.Terrain != "" {
		p.line(2, "On %s.", noted(ground.Terrain, story.TerrainTraits(p.speaker.Scenario.Terrain[ground.Terrain])))
	}
	if facing := p.battle.FacingOf(p.subject.ID); facing != "" {
		p.line(2, "Facing %s.", strings.ReplaceAll(string(facing), "_", "-"))
	}
}

func (p *page) squad() {
	squad, has := p.battle.SquadOf(p.subject.ID)
	if !has {
		return
	}
	place := ""
	if at, placed := p.battle.PlaceOf(p.subject.ID); placed {
		place = fmt.Sprintf(" Its place is %v.", at)
	}
	p.line(2, "In the squad %s, of %s, which is to %s.%s", squad.Name, terminal.Number(squad.Members), wording.Order(squad), place)
}

func (p *page) stats() (stats []string) {
	for stat := range p.battle.StatsOf(p.subject.ID) {
		text := fmt.Sprintf("%s %v", stat.Name, stat.Value)
		if stat.Value != stat.Base {
			text += fmt.Sprintf(" (base %v)", stat.Base)
		}
		stats = append(stats, text)
	}
	return stats
}

func (p *page) resources() (resources []string) {
	for resource := range p.battle.ResourcesOf(p.subject.ID) {
		resources = append(resources, fmt.Sprintf("%s %v/%v", resource.Name, resource.Value, resource.Max))
	}
	return resources
}

// conditions lists what the subject holds or has published, with how it holds each.
func (p *page) conditions() (conditions []string) {
	notes, published := map[string][]string{}, slices.Collect(p.battle.ConditionsOf(p.subject.ID))
	for _, id := range published {
		notes[id] = nil
	}
	for id, stacks := range p.battle.PassivesOf(p.subject.ID) {
		notes[id] = append(notes[id], "passive", stacked(stacks))
	}
	for stored := range p.battle.StoredConditionsOf(p.subject.ID) {
		lasting := terminal.Count(stored.Ticks, "tick") + " left"
		if stored.Permanent {
			lasting = "permanent"
		}
		notes[stored.Condition] = append(notes[stored.Condition], lasting, stacked(stored.Stacks))
	}
	for _, id := range slices.Sorted(maps.Keys(notes)) {
		if needs := p.speaker.Scenario.Conditions[id].If; needs != "" && !slices.Contains(published, id) {
			notes[id] = append(notes[id], "suspended until "+string(needs))
		}
		conditions = append(conditions, noted(id, notes[id]...))
	}
	return conditions
}

func stacked(stacks int) string {
	if stacks < 2 {
		return ""
	}
	return terminal.Count(stacks, "stack")
}

// noted follows a name with those of its notes that aren't empty, in brackets.
func noted(name string, notes ...string) string {
	if notes = slices.DeleteFunc(notes, func(note string) bool { return note == "" }); len(notes) == 0 {
		return name
	}
	return name + " (" + strings.Join(notes, ", ") + ")"
}
