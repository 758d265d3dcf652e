package content

import (
	"cmp"
	"io/fs"
	"slices"
	"sync"

	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/include"
	"github.com/fraysim/fray/internal/load/schema"
	"github.com/fraysim/fray/internal/load/setdata"
)

// Option changes how content is loaded.
type Option func(*loading)

// loading is the state of one load.
type loading struct {
	overrides []override
	files     []string
	root      *document.Node     // the merged tree; nil for Go values
	parents   []string           // the conditions that others extend
	problems  []document.Problem // those that came with their place
	report    schema.Report
}

func begin(options []Option) *loading {
	load := &loading{}
	for _, option := range options {
		if option != nil {
			option(load)
		}
	}
	return load
}

// Load reads a file, and those it includes, from a file system. Its error is an [Errors].
func Load(files fs.FS, name string, options ...Option) (*Set, error) {
	return begin(options).fromFiles(include.FromFS(files, name))
}

// LoadFile is [Load] for a path of the operating system.
func LoadFile(path string, options ...Option) (*Set, error) {
	return begin(options).fromFiles(include.FromPath(path))
}

// Parse is [Load] for text in memory, which can't include files. Errors call it by the given name.
func Parse(name string, text []byte, options ...Option) (*Set, error) {
	return begin(options).fromFiles(include.FromText(name, text))
}

// Build is [Load] for Go values, which it copies.
func Build(scenario Scenario, options ...Option) (*Set, error) {
	load := begin(options)
	if len(load.overrides) == 0 && !scenario.extendsAny() {
		return load.finish(scenario.standAlone())
	}
	tree := scenario.tree(&load.report)
	if load.report.Count() > 0 {
		return nil, load.errors()
	}
	return load.fromLayers([]*document.Node{tree})
}

// extendsAny reports whether an entry has to be laid over another, which is done on a file's tree.
func (s *Scenario) extendsAny() bool {
	return anyEntry(s.Skills, func(skill Skill) bool { return skill.Extends != "" }) ||
		anyEntry(s.Conditions, func(condition Condition) bool { return condition.Extends != "" }) ||
		anyEntry(s.Archetypes, func(traits Traits) bool { return traits.Extends != "" })
}

func (l *loading) fromFiles(read include.Result) (*Set, error) {
	l.files, l.problems = read.Files, read.Problems
	for _, layer := range read.Layers {
		if problem := otherFormat(layer); problem != nil {
			l.problems, read.Incomplete = append(l.problems, *problem), true
		}
	}
	if !read.Incomplete {
		mixed := mixedFormats(read.Layers)
		l.problems, read.Incomplete = append(l.problems, mixed...), len(mixed) > 0
	}
	if read.Incomplete { // Whatever the missing part defines would be reported as unknown.
		return nil, l.errors()
	}
	return l.fromLayers(read.Layers)
}

func (l *loading) fromLayers(layers []*document.Node) (*Set, error) {
	l.parseOverrides()
	if l.usesStock(layers) {
		layers = slices.Insert(layers, 0, stockOf(formatOf(l.said("format", layers[len(layers)-1:]))).tree)
	}
	l.root = format().scenario.Merge(&l.report, layers...)
	l.applyOverrides()
	for _, condition := range l.root.Get("conditions").Pairs() {
		if parent := condition.Get(schema.Extends); !parent.Absent() {
			l.parents = append(l.parents, parent.Text)
		}
	}
	l.root = format().scenario.Extend(&l.report, l.root)
	var scenario Scenario
	format().scenario.Decode(&l.report, l.root, &scenario)
	scenario.noteMarching(l.root)
	return l.finish(&scenario)
}

// said returns the last value of a top key. It has to look ahead, since the stock is the bottom layer.
func (l *loading) said(key string, layers []*document.Node) (last *document.Node) {
	for _, layer := range layers {
		last = cmp.Or(layer.Get(key), last)
	}
	for _, override := range l.overrides {
		if override.isTop(key) {
			last = override.value
		}
	}
	return last
}

func (l *loading) usesStock(layers []*document.Node) bool {
	said := l.said("stock", layers)
	if said == nil {
		return true
	}
	uses, ok := schema.Bool(said.Text)
	return uses || !ok
}

// finish checks and completes a scenario that nobody else holds, and seals it.
func (l *loading) finish(scenario *Scenario) (*Set, error) {
	format().scenario.Check(&l.report, scenario)
	if l.report.Full() {
		return nil, l.errors()
	}
	known := checkScenario(&l.report, scenario, l.root)
	if l.report.Count()+len(l.problems) > 0 {
		return nil, l.errors()
	}
	content, parents := &loaded{library: known, files: l.files}, l.parents
	content.fingerprint = sync.OnceValue(known.scenario.fingerprint)
	if l.files == nil {
		content.warnings = sync.OnceValue(func() []Problem { return errorsOf(known.warn(parents, nil), format().scenario) })
	} else { // Now, while the tree can still give their places.
		warnings := arrange(known.warn(parents, l.root).Problems(format().scenario, l.root), l.files)
		content.warnings = func() []Problem { return warnings }
	}
	return (*Set)(setdata.New(content)), nil
}

func (l *loading) errors() Errors {
	return arrange(append(l.problems, l.report.Problems(format().scenario, l.root)...), l.files)
}
