package content

import (
	"cmp"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/load/document"
)

// formatRule is a rule whose default depends on the format.
type formatRule struct {
	value *string
	first string // its value in format 1
}

// formatRules lists them all but marching, which is no word.
func (s *Scenario) formatRules() []formatRule {
	rules := &s.Rules
	return []formatRule{
		{(*string)(&rules.Ties), string(components.TiesBoardOrder)},
		{(*string)(&rules.Movement), string(components.MovementLocal)},
		{(*string)(&rules.Targeting), string(components.TargetingAny)},
		{(*string)(&rules.Cooldowns), string(components.CooldownsWhenIdle)},
		{(*string)(&rules.Resolution), string(components.ResolutionSimultaneous)},
		{(*string)(&rules.Walls), string(components.WallsStopWalking)},
		{(*string)(&rules.Footwork), string(components.FootworkSummed)},
		{(*string)(&s.Board.Outside), string(components.OutsideOpen)},
	}
}

// fillFormatRules spells them out. Format 1 leaves out those that it gained later, so that its JSON and fingerprints hold.
func (s *Scenario) fillFormatRules() {
	if s.Format == firstFormat {
		s.leaveOutFormatRules()
		s.Rules.Ties = cmp.Or(s.Rules.Ties, components.TiesBoardOrder)
		return
	}
	stock := &s.stock().values
	defaults := stock.formatRules()
	for index, rule := range s.formatRules() {
		*rule.value = cmp.Or(*rule.value, *defaults[index].value)
	}
	s.Rules.Marching, s.Rules.MarchingGiven = s.Rules.Marching || !s.Rules.MarchingGiven && stock.Rules.Marching, true
}

func (s *Scenario) leaveOutFormatRules() {
	stock := &s.stock().values
	defaults := stock.formatRules()
	for index, rule := range s.formatRules() {
		leaveOut(rule.value, cmp.Or(*defaults[index].value, rule.first))
	}
	if s.Rules.Marching == stock.Rules.Marching {
		s.Rules.Marching, s.Rules.MarchingGiven = false, false
	}
}

// noteMarching tells a false that a file wrote from one that it left out.
func (s *Scenario) noteMarching(root *document.Node) {
	s.Rules.MarchingGiven = s.Format == latestFormat && !root.Get("rules").Get("marching").Absent()
}

// writeMarching adds the false that encoding leaves out.
func (s *Scenario) writeMarching(root *document.Node) {
	if !s.Rules.MarchingGiven || s.Rules.Marching {
		return
	}
	if root.Get("rules") == nil {
		root.Items = append(root.Items, document.Text("rules"), root.Holding(document.Mapping))
	}
	rules := root.Get("rules")
	rules.Items = append(rules.Items, document.Text("marching"), document.Plain("false"))
}

// fingerprint hashes a checked scenario as format 1 would hold it, since the format itself can't change play.
func (s *Scenario) fingerprint() uint64 {
	plain := *s
	plain.Format = firstFormat
	plain.fillFormatRules()
	return format().scenario.Hash(&plain)
}
