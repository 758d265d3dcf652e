package rewrite

import (
	"slices"

	"github.com/fraysim/fray/internal/load/document"
)

// outcome is one entry of the new text.
type outcome struct {
	old        int // the entry that it continues, or -1
	key, value *document.Node
}

// matchPairs keeps the keys in their written order, and puts new ones last.
func (r *rewriter) matchPairs(old *piece, wanted *document.Node) (outcomes []outcome) {
	values, had := valuesOf(wanted), valuesOf(old.node)
	written := map[string]bool{}
	keepsMerges := true
	for _, each := range old.entries {
		if each.key != nil {
			written[each.key.Text] = true
		}
		keepsMerges = keepsMerges && !slices.ContainsFunc(each.merges, func(anchor string) bool { return r.changed[anchor] })
	}
	for key := range had { // What was dropped might come back through <<.
		keepsMerges = keepsMerges && values[key] != nil
	}
	for index, each := range old.entries {
		if each.key == nil && keepsMerges {
			outcomes = append(outcomes, outcome{old: index})
		} else if each.key != nil && values[each.key.Text] != nil {
			outcomes = append(outcomes, outcome{index, each.key, values[each.key.Text]})
		}
	}
	for key, value := range wanted.Pairs() {
		if !written[key.Text] && (!keepsMerges || !Same(had[key.Text], value)) {
			outcomes = append(outcomes, outcome{-1, key, value})
		}
	}
	return outcomes
}

func valuesOf(mapping *document.Node) map[string]*document.Node {
	values := make(map[string]*document.Node, len(mapping.Items)/2)
	for key, value := range mapping.Pairs() {
		values[key.Text] = value
	}
	return values
}

// matchItems pairs items that are the same node, then those that say the same, then those in the same place.
func matchItems(old *piece, wanted *document.Node) []outcome {
	outcomes, taken := make([]outcome, len(wanted.Items)), make([]bool, len(old.entries))
	for index, item := range wanted.Items {
		outcomes[index] = outcome{old: -1, value: item}
	}
	pairBy(old, outcomes, taken, func(item *document.Node) *document.Node { return item })
	pairBy(old, outcomes, taken, essence)
	next := 0
	for index := range outcomes {
		if outcomes[index].old < 0 && next < len(taken) && !taken[next] {
			outcomes[index].old, taken[next] = next, true
		}
		if outcomes[index].old >= 0 {
			next = outcomes[index].old + 1
		}
	}
	return outcomes
}

func pairBy[Key comparable](old *piece, outcomes []outcome, taken []bool, keyOf func(*document.Node) Key) {
	free := map[Key][]int{}
	for index, each := range old.entries {
		if !taken[index] {
			key := keyOf(each.value.node)
			free[key] = append(free[key], index)
		}
	}
	for index := range outcomes {
		if outcomes[index].old >= 0 {
			continue
		}
		if key := keyOf(outcomes[index].value); len(free[key]) > 0 {
			outcomes[index].old, taken[free[key][0]], free[key] = free[key][0], true, free[key][1:]
		}
	}
}
