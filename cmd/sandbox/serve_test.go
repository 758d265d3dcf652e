package main

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// serving starts the workbench until the test ends, and returns the address that it prints.
func serving(t *testing.T, args ...string) string {
	t.Helper()
	ctx, cancel := context.WithCancel(context.Background())
	printed, stdout := io.Pipe()
	exit := make(chan int)
	go func() {
		status := execute(ctx, append([]string{"serve"}, args...), strings.NewReader(""), stdout, io.Discard)
		_ = stdout.Close()
		exit <- status
	}()
	t.Cleanup(func() {
		cancel()
		assert.Equal(t, statusSuccess, <-exit)
	})
	line, err := bufio.NewReader(printed).ReadString('\n')
	require.NoError(t, err)
	return strings.TrimSpace(line)
}

func TestServeListensOnLoopback(t *testing.T) {
	for _, args := range [][]string{{}, {"duel"}, {"--addr", ":0"}} { // The second finds the default port taken.
		url := serving(t, args...)
		require.Regexp(t, `^http://127\.0\.0\.1:\d+/$`, url)
		response, err := http.Get(url)
		require.NoError(t, err)
		assert.Equal(t, http.StatusOK, response.StatusCode)
		require.NoError(t, response.Body.Close())
	}
}

func TestServeRefusesAChosenPortThatIsTaken(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer taken.Close()
	got := sandbox("serve", "--addr", taken.Addr().String())
	assert.Equal(t, statusFailure, got.status)
	assert.Contains(t, got.stderr, taken.Addr().String())
	assert.Contains(t, got.stderr, "--addr")
}

func TestServeRefusesBadInput(t *testing.T) {
	for _, args := range [][]string{{"--addr", "8080"}, {"--addr", "127.0.0.1:99999"}, {"duel", "siege"}} {
		assert.Equal(t, statusUsage, sandbox(append([]string{"serve"}, args...)...).status, args)
	}
	for file, cause := range map[string]string{
		tempFile(t, "bad.yaml", "seed: 1\nmax_tiks: 3\n"): "bad.yaml:2:1",
		tempFile(t, "cut.replay", "{"):                    "cut.replay",
		"nowhere.yaml":                                    "no such file",
	} {
		got := sandbox("serve", file)
		assert.Equal(t, statusFailure, got.status)
		assert.Contains(t, got.stderr, cause)
	}
}
