package play

import (
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/pkg/profile"

	"github.com/fraysim/fray/internal/tool/atomicfile"
)

var profiles = map[string]struct {
	mode       func(*profile.Profile)
	file, tool string
}{
	"cpu":   {profile.CPUProfile, "cpu.pprof", "pprof"},
	"mem":   {profile.MemProfileAllocs, "mem.pprof", "pprof"},
	"trace": {profile.TraceProfile, "trace.out", "trace"},
}

// Profiled does some work under a profile of kind cpu, mem or trace, or under none for any other
// kind. It writes the profile in the working directory, and says so in notes.
func Profiled(kind string, notes io.Writer, work func() error) error {
	chosen, known := profiles[kind]
	if !known {
		return work()
	}
	if err := atomicfile.Check(chosen.file); err != nil {
		return err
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
	if err := atomicfile.Write(chosen.file, copyOf(filepath.Join(scratch, chosen.file))); err != nil {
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
