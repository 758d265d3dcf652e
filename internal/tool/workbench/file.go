package workbench

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/load/include"
	"github.com/fraysim/fray/internal/tool/source"
	"github.com/fraysim/fray/internal/tool/workbench/draft"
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
	source   *source.Source
	identity string

	// disk is held from reading the files until the version is made, and all through a save.
	disk    sync.Mutex
	mutex   sync.Mutex
	version version
}

// version is a file as it was last read.
type version struct {
	// These two are of the last good one. The scenario is nil for a replay.
	scenario *draft.Document
	script   playback.Script
	problems []content.Problem
	replaced chan struct{} // closed when there is a newer version
}

// OpenFile reads a scenario or a replay.
func OpenFile(from *source.Source) (*File, error) {
	file := &File{source: from, identity: from.Name()}
	scenario, script, err := file.read()
	if err != nil {
		if _, asLoaded := from.Load(); errors.As(err, new(content.Errors)) && asLoaded != nil {
			err = asLoaded // It names the file as the command line did.
		}
		return nil, err
	}
	if absolute, err := filepath.Abs(from.Path()); err == nil && from.Path() != "" {
		directory, _ := filepath.EvalSymlinks(filepath.Dir(absolute)) // It has just been read.
		file.identity = filepath.Join(directory, filepath.Base(absolute))
	}
	file.version = version{scenario: scenario, script: script, replaced: make(chan struct{})}
	return file, nil
}

// path returns where one of the scenario's texts is.
func (f *File) path(name string) string {
	return include.Through{Directory: filepath.Dir(f.source.Path())}.Path(name)
}

func (f *File) read() (*draft.Document, playback.Script, error) {
	path := f.source.Path()
	if path == "" {
		return readText(source.Label(f.source.Name()), f.source.Text())
	}
	data, err := source.ReadAll(path, nil)
	if err != nil {
		return nil, playback.Script{}, err
	}
	return readScript(path, data, func() (*draft.Document, error) {
		return draft.Read(include.Through{Directory: filepath.Dir(path), Read: f.readRegular}, filepath.Base(path))
	})
}

// readRegular refuses a pipe or a device, which could keep it waiting for ever.
func (f *File) readRegular(name string) ([]byte, error) {
	path := f.path(name)
	if info, err := os.Stat(path); err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() {
		return nil, errors.New("it is not a regular file")
	}
	return source.ReadAll(path, nil)
}

// readScript reads data as a replay, and failing that loads it as a scenario.
func readScript(name string, data []byte, load func() (*draft.Document, error)) (*draft.Document, playback.Script, error) {
	replay, err := sim.ReadReplay(bytes.NewReader(data))
	if err != nil && !strings.HasSuffix(strings.ToLower(name), replaySuffix) {
		scenario, err := load()
		return scenario, playback.Script{Set: scenario.Set}, err
	}
	var battle *sim.Battle
	if err == nil {
		battle, err = replay.Start()
	}
	if err != nil {
		return nil, playback.Script{}, fmt.Errorf("%s: %w", name, err)
	}
	return nil, playback.Script{Set: battle.Content(), Replay: replay}, nil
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
			f.disk.Lock()
			f.reload(false)
			f.disk.Unlock()
		}
		previous = present
	}
}

func (f *File) paths() []string {
	latest := f.latest()
	paths := []string{f.source.Path()}
	if latest.scenario != nil {
		for _, name := range latest.scenario.Set.Files() {
			paths = append(paths, f.path(name))
		}
	}
	for _, problem := range latest.problems {
		paths = append(paths, f.path(problem.File))
	}
	return paths
}

// reload makes a new version if the files have changed. The caller holds disk.
func (f *File) reload(mayBeEmpty bool) {
	old := f.latest()
	next := version{scenario: old.scenario, script: old.script, replaced: make(chan struct{})}
	scenario, script, err := f.read()
	if err == nil && !mayBeEmpty && placesNobody(script) && !placesNobody(old.script) {
		err = fmt.Errorf("%s: the file places nobody", f.source.Path()) // as an editor leaves it in mid-save
	}
	switch {
	case err != nil:
		if next.problems = problemsOf(err); slices.Equal(next.problems, old.problems) {
			return
		}
	case scenario == nil || old.scenario == nil || !maps.Equal(scenario.Texts, old.scenario.Texts):
		next.scenario, next.script = scenario, script
	case old.problems == nil:
		return
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.version = next
	close(old.replaced)
}

func placesNobody(script playback.Script) bool {
	scenario := script.Set.Scenario()
	return script.Replay == nil && len(scenario.Characters)+len(scenario.Armies) == 0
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
