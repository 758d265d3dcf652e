package workbench

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/source"
	"github.com/fraysim/fray/internal/tool/workbench/playback"
	"github.com/fraysim/fray/sim"
)

// Files are polled: that sees a rename-on-save, a changed link and a network drive alike.
const (
	pollInterval = 100 * time.Millisecond
	// retryPolls is how often a broken file is read though it hasn't changed. What it lacks may be an
	// include that isn't there yet.
	retryPolls = 10
)

// File is the scenario or replay that the workbench was started with.
type File struct {
	source *source.Source

	mutex   sync.Mutex
	version version
}

// version is a file as it was last read.
type version struct {
	script   playback.Script // the last good one
	problems []content.Problem
	replaced chan struct{} // closed when there is a newer version
}

// OpenFile reads a scenario or a replay.
func OpenFile(from *source.Source) (*File, error) {
	script, err := readSource(from)
	return &File{source: from, version: version{script: script, replaced: make(chan struct{})}}, err
}

func readSource(from *source.Source) (playback.Script, error) {
	load := func() (*content.Set, error) { return from.Load() }
	if from.Path() == "" {
		set, err := load()
		return playback.Script{Set: set}, err
	}
	data, err := source.ReadAll(from.Path(), nil)
	if err != nil {
		return playback.Script{}, err
	}
	return readScript(from.Path(), data, load)
}

// readScript reads data as a replay, and failing that loads it as a scenario.
func readScript(name string, data []byte, load func() (*content.Set, error)) (playback.Script, error) {
	replay, err := sim.ReadReplay(bytes.NewReader(data))
	if err != nil && !strings.HasSuffix(strings.ToLower(name), replaySuffix) {
		set, err := load()
		return playback.Script{Set: set}, err
	}
	var battle *sim.Battle
	if err == nil {
		battle, err = replay.Start()
	}
	if err != nil {
		return playback.Script{}, fmt.Errorf("%s: %w", name, err)
	}
	return playback.Script{Set: battle.Content(), Replay: replay}, nil
}

func (f *File) latest() version {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.version
}

// watch reads the file again whenever it, or one that it includes, has changed and then stayed as it is
// for one poll. An editor may save in several writes.
func (f *File) watch(ctx context.Context) {
	if f.source.Path() == "" {
		return
	}
	ticker := time.NewTicker(pollInterval)
	defer ticker.Stop()
	var read, previous stamps // Nil differs from any, so a save since OpenFile isn't missed.
	for polls := 1; ; polls++ {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		present := stampsOf(f.paths())
		retry := polls%retryPolls == 0 && len(f.latest().problems) > 0
		if present.equal(previous) && (retry || !present.equal(read)) {
			read = present
			f.reload()
		}
		previous = present
	}
}

func (f *File) paths() []string {
	latest := f.latest()
	paths := []string{f.source.Path()}
	if latest.script.Replay == nil {
		paths = append(paths, latest.script.Set.Files()...)
	}
	for _, problem := range latest.problems {
		paths = append(paths, problem.File)
	}
	return paths
}

func (f *File) reload() {
	old := f.latest()
	next := version{script: old.script, replaced: make(chan struct{})}
	script, err := readSource(f.source)
	if err == nil && placesNobody(script) && !placesNobody(old.script) {
		err = fmt.Errorf("%s: the file places nobody", f.source.Path()) // as an editor leaves it in mid-save
	}
	if err == nil {
		next.script = script
	} else if next.problems = problemsOf(err); slices.Equal(next.problems, old.problems) {
		return
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.version = next
	close(old.replaced)
}

func placesNobody(script playback.Script) bool {
	return script.Replay == nil && population(script.Set) == 0
}

func problemsOf(err error) []content.Problem {
	var problems content.Errors
	if errors.As(err, &problems) {
		return problems
	}
	return []content.Problem{{Cause: err.Error()}}
}

// stamps has what the system says of some files. It has nil for one that is missing.
type stamps []os.FileInfo

func stampsOf(paths []string) stamps {
	taken := make(stamps, len(paths))
	for index, path := range paths {
		taken[index], _ = os.Stat(path)
	}
	return taken
}

func (s stamps) equal(other stamps) bool {
	return slices.EqualFunc(s, other, func(a, b os.FileInfo) bool {
		if a == nil || b == nil {
			return a == b
		}
		return os.SameFile(a, b) && a.Size() == b.Size() && a.ModTime().Equal(b.ModTime())
	})
}
