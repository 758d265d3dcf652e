package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/fraysim/fray/internal/tool/atomicfile"
	"github.com/fraysim/fray/internal/tool/resultfile"
	"github.com/fraysim/fray/internal/tool/source"
	"github.com/fraysim/fray/internal/tool/sweep"
)

// resumable is a sweep or a round robin, finished or not.
type resumable interface {
	comparable
	WriteJSON(io.Writer) error
	Complete() bool
	// Progress says how much has been played, or is empty if nothing has.
	Progress() string
}

// keeper looks after a command's finished work.
type keeper[T resumable] struct {
	cmd     *cobra.Command
	path    string // of --resume, if given
	earlier T
	due     time.Time // of the next save
}

func resumeFlag(cmd *cobra.Command) *string {
	return cmd.Flags().String("resume", "", "save progress in this `FILE` as it goes, and continue from it if it exists")
}

// newKeeper reads the file of --resume. It is an input too, so --force doesn't apply to it.
func newKeeper[T resumable](cmd *cobra.Command, path string, open func(*resultfile.File) (T, error)) (*keeper[T], error) {
	k := &keeper[T]{cmd: cmd, path: path}
	if path == "" {
		return k, nil
	}
	if path == "-" {
		return nil, usagef("--resume needs a file that it can write to")
	}
	if info, err := os.Stat(path); err == nil && (info.Size() > 0 || !info.Mode().IsRegular()) {
		k.earlier, err = source.Read(path, nil, func(r io.Reader) (none T, _ error) {
			file, err := resultfile.Read(r, cmd.Name())
			if err != nil {
				return none, err
			}
			return open(file)
		})
		if err != nil {
			return nil, err
		}
		notef(cmd, "Resuming %s after %s.", path, cmp.Or(k.earlier.Progress(), "nothing"))
	}
	return k, progressFile(cmd.Name(), path).Check()
}

func progressFile(command, path string) atomicfile.Output {
	return atomicfile.Output{Path: path, Kind: atomicfile.Kind{Name: "the result of a " + command, Matches: func(r io.Reader) bool {
		file, err := resultfile.Read(r, command)
		return err == nil && file.Command() == command
	}}}
}

// keep saves the work so far, but spends no more than a twentieth of the time on it.
func (k *keeper[T]) keep(result T) error {
	began := time.Now()
	if k.path == "" || began.Before(k.due) && !result.Complete() {
		return nil
	}
	err := progressFile(k.cmd.Name(), k.path).Write(result.WriteJSON)
	k.due = began.Add(20 * time.Since(began))
	return err
}

// rescue saves the finished part of some work that has stopped, says how to go on, and returns the error to exit with.
func (k *keeper[T]) rescue(result T, cause error) error {
	if errors.Is(cause, sweep.ErrOtherSweep) {
		return fmt.Errorf("can't resume %s: %w", k.path, cause)
	}
	var none T
	if result == none || result.Progress() == "" {
		return cause
	}
	if path, kept := keepSomewhere(k.cmd, k.cmd.Name(), k.path, result.WriteJSON); kept {
		notef(k.cmd, "Stopped after %s. To go on, give the same command with --resume %s", result.Progress(), sweep.ShellWord(path))
	}
	return cause
}

// keepSomewhere writes a result to a path if one is given, or else to a new file here, or else to a temporary one.
func keepSomewhere(cmd *cobra.Command, command, preferred string, write func(io.Writer) error) (path string, kept bool) {
	name := fmt.Sprintf("%s-%08x.json", command, rand.Uint32())
	for _, path := range []string{preferred, name, filepath.Join(os.TempDir(), name)} {
		if path == "" {
			continue
		}
		err := progressFile(command, path).Write(write)
		if err == nil {
			return path, true
		}
		notef(cmd, "sandbox: %v", err)
	}
	return "", false
}
