//go:build unix

package main

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const asProgram = "FRAY_TEST_AS_SANDBOX"

// TestMain lets the test binary stand in for the program, for tests of signals and pipes.
func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	os.Exit(m.Run())
}

// standoff outlasts any pipe's buffer, so a trace of it waits for its reader.
const standoff = `max_ticks: 5000
characters:
  - {faction: blue, at: [0, 0], control: player}
  - {faction: red, at: [1, 0], control: player}
`

type process struct {
	*exec.Cmd
	output io.ReadCloser
	errors strings.Builder
}

// started runs the program in a directory of its own, and waits for its first line.
func started(t *testing.T, args ...string) *process {
	t.Helper()
	self, err := os.Executable()
	require.NoError(t, err)
	p := &process{Cmd: exec.Command(self, args...)}
	p.Dir, p.Env, p.Stdin, p.Stderr = t.TempDir(), append(os.Environ(), asProgram+"=1"), strings.NewReader(standoff), &p.errors
	p.output, err = p.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, p.Start())
	_, err = bufio.NewReader(p.output).ReadString('\n')
	require.NoError(t, err)
	return p
}

func (p *process) status() int {
	_, _ = io.Copy(io.Discard, p.output)
	_ = p.Wait()
	return p.ProcessState.ExitCode()
}

func (p *process) files(t *testing.T) []string {
	t.Helper()
	entries, err := os.ReadDir(p.Dir)
	require.NoError(t, err)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func TestCtrlCKeepsTheBattleSoFar(t *testing.T) {
	p := started(t, "run", "-", "--output", "trace", "--set", "max_ticks=1000000", "--save", "snapshot", "--record", "replay")
	require.NoError(t, p.Process.Signal(os.Interrupt))
	assert.Equal(t, statusInterrupted, p.status())
	assert.Equal(t, []string{"replay", "snapshot"}, p.files(t))

	saved := resultOf(t, "resume", filepath.Join(p.Dir, "snapshot"), "--ticks", "0")
	assert.Equal(t, "active", saved.Outcome)
	assert.Equal(t, saved.Hash, resultOf(t, "replay", filepath.Join(p.Dir, "replay")).Hash)
}

func TestAClosedPipeStillSavesTheWholeBattle(t *testing.T) {
	p := started(t, "run", "-", "--output", "trace", "--save", "snapshot")
	require.NoError(t, p.output.Close())
	assert.Equal(t, statusSuccess, p.status())
	assert.Empty(t, p.errors.String())
	assert.Equal(t, 5000, resultOf(t, "resume", filepath.Join(p.Dir, "snapshot"), "--ticks", "0").Ticks)
}

func TestProfiles(t *testing.T) {
	for kind, file := range map[string]string{"cpu": "cpu.pprof", "mem": "mem.pprof", "trace": "trace.out"} {
		p := started(t, "run", "duel", "--profile", kind)
		assert.Equal(t, statusSuccess, p.status())
		assert.Equal(t, []string{file}, p.files(t))
		assert.Contains(t, p.errors.String(), file)
		info, err := os.Stat(filepath.Join(p.Dir, file))
		require.NoError(t, err)
		assert.Positive(t, info.Size())
	}
}

func TestAHangUpKeepsASweep(t *testing.T) {
	if signal.Ignored(hangUp) {
		t.Skip("the program would inherit that")
	}
	self, err := os.Executable()
	require.NoError(t, err)
	var errors strings.Builder
	program := exec.Command(self, "sweep", "duel", "--runs", "1000000000", "--resume", "progress.json")
	program.Dir, program.Env, program.Stderr = t.TempDir(), append(os.Environ(), asProgram+"=1"), &errors
	require.NoError(t, program.Start())
	assert.Eventually(t, func() bool {
		_, err := os.Stat(filepath.Join(program.Dir, "progress.json"))
		return err == nil
	}, time.Minute, time.Millisecond)
	require.NoError(t, program.Process.Signal(hangUp))
	_ = program.Wait()
	assert.Equal(t, statusInterrupted, program.ProcessState.ExitCode())
	assert.Contains(t, errors.String(), "Stopped after")
}
