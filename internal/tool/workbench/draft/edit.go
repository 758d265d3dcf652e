package draft

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/tool/workbench/playback"
)

// Kind is what an edit does.
type Kind string

// The kinds of edit, with the fields that each uses.
const (
	SetFields Kind = "fields" // Entry or Who, Shared, Fields, Reset, At
	SetHP     Kind = "hp"     // Who, Shared, HP
	Move      Kind = "move"   // Who, Shared, At
	Override  Kind = "value"  // Path and Value, or Settings
	Add       Kind = "add"    // Character, or Entry as a listed section with Fields and At
	Remove    Kind = "remove" // Entry or Who, Shared
	SetSkills Kind = "skills" // Who, Shared, List
	Paint     Kind = "paint"  // Hexes, Terrain
	Resize    Kind = "resize" // Size
	UseMap    Kind = "map"    // Files
)

// Edit is one thing that a designer does. It is used once, on the text that the designer saw.
type Edit struct {
	Kind Kind `json:"kind"`
	// Entry is a path such as [skills thrust], [armies 0] or [rules]. It is empty for the top of the file.
	Entry []string `json:"entry"`
	Who   Who      `json:"who"`
	// Shared changes the character's army in its place, or the skill list that it has from its army or archetype.
	Shared bool `json:"shared"`

	Fields json.RawMessage `json:"fields"` // new values, as they were typed; null clears one that is inherited
	Reset  []string        `json:"reset"`  // fields to leave out
	At     *hex.Hex        `json:"at"`     // the field at, as the board shows it
	List   ListChange      `json:"list"`
	HP     int             `json:"hp"`

	Character *content.Character `json:"character"`
	Setting
	Settings []Setting `json:"settings"`

	Hexes   []hex.Hex         `json:"hexes"`
	Terrain string            `json:"terrain"` // an id, # or .
	Size    Size              `json:"size"`
	Files   map[string][]byte `json:"files"` // a Tiled map and its tilesets
}

// Who names a character in the battle that the designer sees.
type Who struct {
	ID components.CharacterID `json:"id"`
}

// Result is a scenario after an edit.
type Result struct {
	*Document
	Label   string
	Notices []string // what else had to change
}

// work is a scenario while it is being edited.
type work struct {
	*Draft
	layers
	Result
}

// Draft is a document, with what has been worked out about it. It is for one goroutine.
type Draft struct {
	*Document
	// Scenario is the content as it is played: turned, if the file says to mirror it.
	Scenario content.Scenario

	orders      []playback.Order
	written     layers
	definitions *node
	fitting     *Fitting
}

// New returns a draft of a document. The orders that it is played with can change who has which id.
func New(of *Document, orders []playback.Order) *Draft {
	return &Draft{Document: of, Scenario: of.Set.Scenario(), orders: orders}
}

func (d *Draft) files() layers {
	if d.written == nil {
		d.written = d.layers()
	}
	return d.written
}

// Apply returns the document with an edit made. If the text wouldn't load, the error is a [content.Errors].
func (d *Draft) Apply(ctx context.Context, edit Edit) (Result, error) {
	w := &work{Draft: d}
	for _, file := range d.files() {
		w.layers = append(w.layers, &layer{file.read, file.read})
	}
	if err := w.apply(ctx, edit); err != nil {
		return Result{}, err
	}
	err := w.load()
	var problems content.Errors
	if errors.As(err, &problems) && (edit.Who.ID != 0 && edit.Kind != Override || edit.Kind == UseMap || isPopulation(edit.Entry)) && w.dropDependants(problems) {
		err = w.load()
	}
	return w.Result, err
}

func isPopulation(entry []string) bool {
	return len(entry) > 0 && (entry[0] == "characters" || entry[0] == "armies")
}

func (w *work) load() error {
	texts, err := w.texts(w.Draft.Texts)
	if err == nil {
		w.Result.Document, err = w.Draft.With(texts)
	}
	return err
}

// dropDependants drops the engagements and orders that an edit has left without their characters or their place.
func (w *work) dropDependants(problems content.Errors) bool {
	var entries [][]string
	for _, problem := range problems {
		path := strings.Split(problem.Field, ".")
		if len(path) < 2 || path[0] != "engagements" && path[0] != "orders" {
			return false
		}
		entries = append(entries, path[:2])
	}
	for _, entry := range slices.Backward(slices.CompactFunc(entries, slices.Equal)) {
		if dropped := w.get(entry...); dropped != nil {
			w.Notices = append(w.Notices, fmt.Sprintf("This no longer fits, so it has gone from %s: %s", entry[0], dropped.Flow()))
			w.remove(entry...)
		}
	}
	return true
}

func (w *work) apply(ctx context.Context, edit Edit) error {
	switch edit.Kind {
	case SetHP:
		edit.Fields = fmt.Appendf(nil, `{"hp": %d}`, edit.HP)
		return w.change(ctx, edit)
	case SetFields, Move, Remove:
		return w.change(ctx, edit)
	case Override:
		if edit.Settings == nil {
			edit.Settings = []Setting{edit.Setting}
		}
		return w.override(edit.Settings)
	case Add:
		return w.addEntry(edit)
	case SetSkills:
		return w.changeList(ctx, edit)
	case Paint:
		return w.paint(edit.Hexes, edit.Terrain)
	case Resize:
		return w.resize(edit.Size)
	case UseMap:
		return w.useMap(edit.Files)
	default:
		return fmt.Errorf("%.40q is not a kind of edit", edit.Kind)
	}
}
