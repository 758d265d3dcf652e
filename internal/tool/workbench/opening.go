package workbench

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/source"
	"github.com/fraysim/fray/internal/tool/workbench/draft"
	"github.com/fraysim/fray/internal/tool/workbench/playback"
)

// The kinds of origin. The page can't name a path: it gets the one file, the stock, and what it sends.
const (
	fromFile   = "file"
	fromStock  = "stock"
	fromUpload = "upload"
)

// origin is where a session's scenario came from.
type origin struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
}

// welcome is what a page can open.
type welcome struct {
	File      string          `json:"file"`
	Stock     []stockScenario `json:"stock"`
	MaxUpload int             `json:"max_upload"`
}

type stockScenario struct {
	Name  string `json:"name"`
	About string `json:"about"`
}

func (s *session) welcome() welcome {
	offered := welcome{Stock: stockScenarios(), MaxUpload: maxUploadBytes}
	if s.file != nil {
		offered.File = source.Label(s.file.source.Name())
	}
	return offered
}

// stockScenarios lists the stock from the smallest battle up, each with the comment that opens its file.
var stockScenarios = sync.OnceValue(func() []stockScenario {
	var listed []stockScenario
	sizes := map[string]int{}
	for _, name := range source.StockNames() {
		text, _ := fs.ReadFile(content.StockScenarios(), name+".yaml")
		about, _, _ := strings.Cut(string(text), "\n")
		listed = append(listed, stockScenario{name, strings.TrimPrefix(about, "# ")})
		if set, err := source.Stock(name).Load(); err == nil {
			sizes[name] = population(set)
		}
	}
	slices.SortStableFunc(listed, func(a, b stockScenario) int { return sizes[a.Name] - sizes[b.Name] })
	return listed
})

// population counts all the characters that content places, sooner or later.
func population(set *content.Set) int {
	scenario := set.Scenario()
	count := len(scenario.Characters)
	for _, army := range scenario.Armies {
		count += army.Count
	}
	return count
}

type openParams struct {
	Origin origin `json:"origin"`
	Data   []byte `json:"data"` // of an upload
	// Work is what the page had done before it was reloaded, or lost its connection.
	Work work `json:"work"`
}

func (s *session) open(ctx context.Context, params openParams) (any, error) {
	base, err := s.read(params)
	if err != nil {
		return nil, err
	}
	script, restored, notice := rebase(ctx, base, params.Work)
	if err := s.load(script); err != nil {
		return nil, err
	}
	s.tab.stop("sweep")
	s.origin, s.base, s.work, s.undone = params.Origin, base, restored, history{}
	s.publish(ctx, notice)
	s.lookAhead(ctx, nil, "")
	return nil, nil
}

func (s *session) read(params openParams) (playback.Script, error) {
	name := params.Origin.Name
	switch kind := params.Origin.Kind; {
	case kind == fromFile && s.file != nil:
		return s.seen.script, nil
	case kind == fromStock && slices.Contains(source.StockNames(), name):
		return readSource(source.Stock(name))
	case kind == fromUpload && len(params.Data) > maxUploadBytes:
		return playback.Script{}, fmt.Errorf("%s is over %d MiB: give it to sandbox serve instead", name, maxUploadBytes>>20)
	case kind == fromUpload:
		return readScript(name, params.Data, func() (*content.Set, error) { return content.Parse(name, params.Data) })
	default:
		return playback.Script{}, errors.New("there is no such scenario")
	}
}

// reload follows the file. If it is broken, the last good version stays, and only the problems are new.
func (s *session) reload(ctx context.Context) {
	base, old := s.seen.script, s.cursor.Script()
	if base.Replay == s.base.Replay && (base.Set == s.base.Set || draft.Same(base.Set, s.base.Set)) {
		s.base = base
		s.publish(ctx, "")
		return
	}
	kept := s.work
	if draft.Same(base.Set, old.Set) {
		kept.Edits = nil // The file now has them: the download was saved over it.
	}
	var superseded []draft.Edit
	kept.Edits, superseded = draft.Superseded(s.base.Set, base.Set, kept.Edits)
	script, kept, notice := rebase(ctx, base, kept)
	notice += tellDropped(superseded, "the file has changed the same thing")
	s.base = base
	if err := s.adopt(ctx, script, kept, "Reloaded "+filepath.Base(s.origin.Name), notice); err != nil {
		s.publish(ctx, inWords(err))
	}
}

// rebase makes work on top of a base, and says which edits no longer fit.
func rebase(ctx context.Context, base playback.Script, done work) (script playback.Script, kept work, notice string) {
	if base.Replay != nil {
		return base, work{}, ""
	}
	set, edits, dropped := draft.Rebase(ctx, base.Set, done.Edits)
	orders := slices.SortedStableFunc(slices.Values(done.Orders), func(a, b playback.Order) int { return a.Tick - b.Tick })
	return playback.Script{Set: set, Orders: orders}, work{Edits: edits, Orders: orders}, tellDropped(dropped, "it no longer fits")
}

func tellDropped(edits []draft.Edit, reason string) (notice string) {
	for _, edit := range edits {
		notice += fmt.Sprintf("Dropped the edit “%s”: %s.\n", edit.Label, reason)
	}
	return notice
}
