package draft

import (
	"maps"
	"reflect"

	"github.com/fraysim/fray/content"
)

// Export returns content as one file that stands alone. It leaves out what the stock has anyway.
func Export(set *content.Set) ([]byte, error) {
	whole := set.Scenario()
	stockSet, err := content.Build(content.Scenario{Format: whole.Format})
	if err != nil {
		return nil, err
	}
	stock := stockSet.Scenario()
	short := whole
	short.Stock = nil
	short.Skills = beyond(whole.Skills, stock.Skills)
	short.Conditions = beyond(whole.Conditions, stock.Conditions)
	short.Outcomes = beyond(whole.Outcomes, stock.Outcomes)
	short.Archetypes = beyond(whole.Archetypes, stock.Archetypes)
	if reflect.DeepEqual(whole.Rules, stock.Rules) {
		short.Rules = content.Rules{}
	}
	// Content that does without the stock may play differently on top of it.
	if built, err := content.Build(short); err == nil && Same(built, set) {
		return short.YAML()
	}
	return whole.YAML()
}

// Same reports whether two sets hold the same content.
func Same(a, b *content.Set) bool { return reflect.DeepEqual(a.Scenario(), b.Scenario()) }

func beyond[Definition any](own, stock map[string]Definition) map[string]Definition {
	changed := maps.Clone(own)
	maps.DeleteFunc(changed, func(id string, definition Definition) bool {
		original, inStock := stock[id]
		return inStock && reflect.DeepEqual(definition, original)
	})
	return changed
}
