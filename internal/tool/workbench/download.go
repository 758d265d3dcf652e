package workbench

import (
	"bytes"
	"context"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/fraysim/fray/internal/tool/workbench/draft"
	"github.com/fraysim/fray/internal/tool/workbench/playback"
)

const replaySuffix = ".replay"

type downloadParams struct {
	Replay bool `json:"replay"`
	Tick   int  `json:"tick"` // where a replay ends
}

// downloaded is a file for the browser to save.
type downloaded struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

func (s *session) download(_ context.Context, params downloadParams) (any, error) {
	script, stem := s.cursor.Script(), s.stem()
	if !params.Replay && s.draft != nil && len(s.draft.Texts) == 1 {
		suffix := ".yaml"
		if strings.EqualFold(filepath.Ext(s.origin.Name), ".json") {
			suffix = ".json"
		}
		return downloaded{stem + suffix, []byte(s.draft.Texts[s.draft.Top()])}, nil
	}
	return job(func(ctx context.Context) (any, error) {
		if params.Replay {
			data, err := record(ctx, script, params.Tick)
			return downloaded{fmt.Sprintf("%s-%d%s", stem, params.Tick, replaySuffix), data}, err
		}
		data, err := draft.Export(script.Set)
		return downloaded{stem + ".yaml", data}, err
	}), nil
}

var unsafeInName = regexp.MustCompile(`[^\p{L}\p{N}_-]+`)

// stem names the files that the session downloads.
func (s *session) stem() string {
	name := filepath.Base(s.origin.Name)
	name = strings.Trim(unsafeInName.ReplaceAllString(strings.TrimSuffix(name, filepath.Ext(name)), "-"), "-")
	if name == "" {
		name = "scenario"
	}
	if s.isUnsaved() && !strings.HasSuffix(name, "-edited") {
		name += "-edited"
	}
	return name
}

func record(ctx context.Context, script playback.Script, tick int) ([]byte, error) {
	run, err := playback.NewRecordedRun(script)
	if err != nil {
		return nil, err
	}
	if err := run.AdvanceTo(ctx, tick); err != nil {
		return nil, err
	}
	var replay bytes.Buffer
	err = run.Battle.WriteReplay(&replay)
	return replay.Bytes(), err
}
