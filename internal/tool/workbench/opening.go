package workbench

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/catalog"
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
	// Path is the same for a file however it was named, so that the page finds its work again after a restart.
	Path string `json:"path,omitempty"`
}

// welcome is what a page can open.
type welcome struct {
	File      string          `json:"file"`
	Path      string          `json:"path"` // as an origin has it
	Stock     []stockScenario `json:"stock"`
	MaxUpload int             `json:"max_upload"`
	Schema    json.RawMessage `json:"schema"` // from which the page builds its forms
}

type stockScenario struct {
	Name  string `json:"name"`
	About string `json:"about"`
}

func (s *session) welcome() welcome {
	offered := welcome{Stock: stockScenarios(), MaxUpload: maxUploadBytes, Schema: schema()}
	if s.file != nil {
		offered.File, offered.Path = source.Label(s.file.source.Name()), s.file.identity
	}
	return offered
}

var schema = sync.OnceValue(content.Schema)

var stockScenarios = sync.OnceValue(func() (listed []stockScenario) {
	described, _ := catalog.Scenarios() // The stock always loads.
	for _, each := range described {
		listed = append(listed, stockScenario{each.Name, each.About})
	}
	return listed
})

type openParams struct {
	Origin origin `json:"origin"`
	Data   []byte `json:"data"` // of an upload
	// Files are a Tiled map and its tilesets, to start a scenario from.
	Files map[string][]byte `json:"files"`
	// Work is what the page had before it was reloaded, or lost its connection.
	Work *work `json:"work"`
}

func (s *session) open(ctx context.Context, params openParams) (any, error) {
	if params.Work != nil && params.Work.Saved == nil {
		params.Work = nil // A replay has none.
	}
	scenario, script, err := s.read(&params)
	if err != nil {
		return nil, err
	}
	var saved draft.Texts
	var undone history
	if scenario != nil {
		saved = scenario.Texts
	}
	if kept := params.Work; kept != nil && scenario != nil {
		if scenario, err = patched(scenario, kept.Saved, kept.Unsaved); err != nil {
			return nil, err
		}
		script, saved, undone = playback.Script{Set: scenario.Set, Orders: byTick(kept.Orders)}, kept.Saved, kept.history
	}
	if err := s.play(scenario, script); err != nil {
		return nil, err
	}
	s.stopStudies()
	s.origin, s.saved, s.undone, s.clash = params.Origin, saved, undone, nil
	s.follow(ctx)
	return nil, nil
}

// read returns what an origin names. It completes the origin.
func (s *session) read(params *openParams) (*draft.Document, playback.Script, error) {
	name := params.Origin.Name
	switch kind := params.Origin.Kind; {
	case kind == fromFile && s.file != nil:
		params.Origin.Name, params.Origin.Path = s.welcome().File, s.file.identity
		return s.seen.scenario, s.seen.script, nil
	case kind == fromStock && slices.Contains(source.StockNames(), name):
		return readText(name+".yaml", source.Stock(name).Text())
	case kind != fromUpload:
		return nil, playback.Script{}, errors.New("there is no such scenario")
	case len(params.Data) > maxUploadBytes:
		return nil, playback.Script{}, fmt.Errorf("%s is over %d MiB: give it to sandbox serve instead", name, maxUploadBytes>>20)
	case params.Work != nil:
		return readText(name, nil)
	case params.Files != nil:
		from, text, warnings, err := draft.ImportMap(params.Files)
		if err != nil {
			return nil, playback.Script{}, err
		}
		s.notices, params.Origin.Name = warnings, strings.TrimSuffix(from, filepath.Ext(from))+".yaml"
		return readText(params.Origin.Name, append([]byte("format: 2\n"), text...))
	default:
		return readText(name, params.Data)
	}
}

func readText(name string, data []byte) (*draft.Document, playback.Script, error) {
	return readScript(name, data, func() (*draft.Document, error) { return draft.Parse(name, data) })
}
