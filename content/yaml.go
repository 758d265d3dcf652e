package content

import (
	"github.com/fraysim/fray/internal/document"
	"github.com/fraysim/fray/internal/shape"
	"github.com/fraysim/fray/internal/spelling"
)

// stockSections are the keys whose entries a file merges with the stock's.
func stockSections() []string { return []string{"skills", "conditions", "outcomes", "archetypes"} }

// tree returns the scenario as a file. There an entry merges with the stock's, so it gets a null
// for each field that only the stock's has.
func (s *Scenario) tree(report *shape.Report) *document.Node {
	root := format().scenario.Encode(report, s)
	if !s.usesStock() {
		return root
	}
	for _, section := range stockSections() {
		stock := stockTree().Get(section)
		for id, entry := range root.Get(section).Pairs() {
			if place := stock.Find(id.Text, spelling.Fold); place >= 0 {
				addNulls(entry, stock.Items[place+1])
			}
		}
	}
	return root
}

func addNulls(entry, stock *document.Node) {
	for key := range stock.Pairs() {
		if entry.Get(key.Text) == nil {
			entry.Items = append(entry.Items, document.Text(key.Text), &document.Node{})
		}
	}
}

// YAML returns a scenario as a tidy file that loads as [Build] would build it.
func (s Scenario) YAML() ([]byte, error) {
	var report shape.Report
	tree := s.tree(&report)
	if report.Count() > 0 {
		return nil, errorsOf(&report, format().scenario)
	}
	return format().scenario.Shorten(tree).YAML(), nil
}
