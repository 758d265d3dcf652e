package play

import (
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/pkg/profile"

	"github.com/fraysim/fray/internal/tool/atomicfile"
)

var (
	pprofKind = atomicfile.KindByStart("a profile", `^\x1f.\x08\x00`) // gzip, with no file name inside
	traceKind = atomicfile.KindByStart("an execution trace", `^go 1\.\d+ trace\x00`)
)

var profiles = map[string]struct {
	mode       func(*profile.Profile)
	kind       atomicfile.Kind
	file, tool string
}{
	"cpu":   {profile.CPUProfile, pprofKind, "cpu.pprof", "pprof"},
	"mem":   {profile.MemProfileAllocs, pprofKind, "mem.pprof", "pprof"},
	"trace": {profile.TraceProfile, traceKind, "trace.out", "trace"},
}

// ProfileOutput returns the file that [Profiled] writes. Its path is empty if it writes none.
func ProfileOutput(kind string, force bool) atomicfile.Output {
	return atomicfile.Output{Path: profiles[kind].file, Kind: profiles[kind].kind, Force: force}
}

// Profiled does some work under a profile of kind cpu, mem or trace, or under none for any other
// kind. It writes the profile in the working directory, and says so in notes. Check its [ProfileOutput] first.
func Profiled(kind string, force bool, notes io.Writer, work func() error) error {
	chosen, known := profiles[kind]
	if !known {
		return work()
	}
	// The profiler writes as it goes, so it gets a directory of its own until the file is whole.
	scratch, err := os.MkdirTemp("", "fray-profile")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)

	running := profile.Start(chosen.mode, profile.ProfilePath(scratch), profile.NoShutdownHook, profile.Quiet)
	workErr := work()
	running.Stop()
	if err := ProfileOutput(kind, force).Write(copyOf(filepath.Join(scratch, chosen.file))); err != nil {
		return err
	}
	fmt.Fprintf(notes, "Wrote %s. Read it with: go tool %s %s\n", chosen.file, chosen.tool, chosen.file)
	return workErr
}

func copyOf(path string) func(io.Writer) error {
	return func(w io.Writer) error {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		_, err = io.Copy(w, file)
		return err
	}
}
