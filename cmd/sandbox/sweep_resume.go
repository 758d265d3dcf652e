package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/fraysim/fray/internal/tool/atomicfile"
	"github.com/fraysim/fray/internal/tool/source"
	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/terminal"
)

// sweepKeeper looks after a sweep's finished work.
type sweepKeeper struct {
	cmd     *cobra.Command
	path    string // of --resume, if given
	earlier *sweep.Result
	due     time.Time // of the next save
}

// newSweepKeeper reads the file of --resume. It is an input too, so --force doesn't apply to it.
func newSweepKeeper(cmd *cobra.Command, path string) (*sweepKeeper, error) {
	keeper := &sweepKeeper{cmd: cmd, path: path}
	if path == "" {
		return keeper, nil
	}
	if path == "-" {
		return nil, usagef("--resume needs a file that it can write to")
	}
	if info, err := os.Stat(path); err == nil && (info.Size() > 0 || !info.Mode().IsRegular()) {
		if keeper.earlier, err = sweepRead(cmd, path); err != nil {
			return nil, err
		}
		notef(cmd, "Resuming %s after %s.", path, terminal.Count(keeper.earlier.Done, "run"))
	}
	return keeper, progressFile(path).Check()
}

func progressFile(path string) atomicfile.Output {
	return atomicfile.Output{Path: path, Kind: sweepKind}
}

func sweepRead(cmd *cobra.Command, argument string) (*sweep.Result, error) {
	return source.Read(argument, cmd.InOrStdin(), sweep.Read)
}

// keep saves the work so far, but spends no more than a twentieth of the time on it.
func (k *sweepKeeper) keep(result *sweep.Result) error {
	began := time.Now()
	if k.path == "" || began.Before(k.due) && !result.Complete() {
		return nil
	}
	err := progressFile(k.path).Write(result.WriteJSON)
	k.due = began.Add(20 * time.Since(began))
	return err
}

// rescue saves the finished work of a sweep that has stopped, says how to go on, and returns the error to exit with.
func (k *sweepKeeper) rescue(result *sweep.Result, cause error) error {
	if errors.Is(cause, sweep.ErrOtherSweep) {
		return fmt.Errorf("can't resume %s: %w", k.path, cause)
	}
	if result == nil || result.Done == 0 {
		return cause
	}
	name := fmt.Sprintf("sweep-%08x.json", rand.Uint32())
	for _, path := range []string{k.path, name, filepath.Join(os.TempDir(), name)} {
		if path == "" {
			continue
		}
		if err := progressFile(path).Write(result.WriteJSON); err != nil {
			notef(k.cmd, "sandbox: %v", err)
			continue
		}
		notef(k.cmd, "Stopped after %s at each point. To go on, give the same command with --resume %s",
			terminal.Count(result.Done, "run"), sweep.ShellWord(path))
		break
	}
	return cause
}
