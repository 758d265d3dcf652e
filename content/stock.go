package content

import (
	"embed"
	"io/fs"
	"maps"
	"sync"

	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/schema"
)

var (
	//go:embed stock/stock.yaml
	stockText []byte
	//go:embed stock/format-2.yaml
	secondStockText []byte
	//go:embed stock/scenarios/*.yaml
	scenarioFiles embed.FS
)

// mustBeSound stops on a fault in the embedded stock, which no input can cause.
func mustBeSound(err error) {
	if err != nil {
		panic("content: the stock is broken:\n" + err.Error())
	}
}

// edition is the stock of one format, as written, with no default filled in. Nothing may change it.
type edition struct {
	tree   *document.Node
	values Scenario
}

var (
	firstStock  = sync.OnceValue(func() *edition { return readStock(stockText) })
	secondStock = sync.OnceValue(func() *edition { return readStock(stockText, secondStockText) })
)

func stockOf(number int) *edition {
	if number == latestFormat {
		return secondStock()
	}
	return firstStock()
}

func (s *Scenario) stock() *edition { return stockOf(s.Format) }

func readStock(texts ...[]byte) *edition {
	var layers []*document.Node
	for _, text := range texts {
		root, problem := document.Read("stock.yaml", text)
		if problem != nil {
			mustBeSound(Errors{Problem(*problem)})
		}
		root.Source.BuiltIn, layers = true, append(layers, root)
	}
	var report schema.Report
	stock := &edition{tree: format().scenario.Merge(&report, layers...)}
	format().scenario.Decode(&report, stock.tree, &stock.values)
	format().scenario.Check(&report, &stock.values)
	if report.Count() > 0 {
		mustBeSound(errorsOf(&report, format().scenario))
	}
	return stock
}

func buildOnce(scenario Scenario) func() *Set {
	return sync.OnceValue(func() *Set {
		set, err := Build(scenario)
		mustBeSound(err)
		return set
	})
}

var (
	stockSet = buildOnce(Scenario{})
	emptySet = buildOnce(Scenario{Stock: Ref(false)})
)

// Stock returns the stock rules, skills, conditions, outcomes and archetypes, with nobody placed.
// They are those of format 1. For format 2, [Build] a scenario that has only its Format.
func Stock() *Set { return stockSet() }

// StockScenarios returns the stock scenarios, as files named like duel.yaml.
func StockScenarios() fs.FS {
	files, err := fs.Sub(scenarioFiles, "stock/scenarios")
	mustBeSound(err)
	return files
}

func (s *Scenario) usesStock() bool { return s.Stock == nil || *s.Stock }

// standAlone returns a copy of a scenario that holds the stock entries that it doesn't replace.
func (s Scenario) standAlone() *Scenario {
	if stock := &s.stock().values; s.usesStock() {
		s.Skills = overlay(stock.Skills, s.Skills)
		s.Conditions = overlay(stock.Conditions, s.Conditions)
		s.Outcomes = overlay(stock.Outcomes, s.Outcomes)
		s.Archetypes = overlay(stock.Archetypes, s.Archetypes)
	}
	s.Stock = Ref(false)
	format().scenario.Detach(&s)
	return &s
}

// overlay replaces entries whole, and keeps the stock's spelling of their ids.
func overlay[T any](stock, own map[string]T) map[string]T {
	merged := maps.Clone(stock)
	if len(own) == 0 {
		return merged
	}
	unclaimed := idsOf(stock)
	for _, id := range sortedIDs(own) {
		// A second spelling of one id stays apart, for the check to report.
		if known := unclaimed.find(id); known != "" && (known == id || !has(own, known)) {
			merged[known] = own[id]
			unclaimed.drop(known)
		} else {
			merged[id] = own[id]
		}
	}
	return merged
}
