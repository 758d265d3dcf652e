package wasmflow_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/internal/tool/wasmflow"
)

const runner = `
const wasi = new (require('wasi').WASI)({version: 'preview1'});
WebAssembly.instantiate(require('fs').readFileSync(process.argv[1]), wasi.getImportObject()).then(({instance}) => wasi.start(instance));`

func TestARewrittenProgramDoesWhatItDoesNatively(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip("Node is not installed")
	}
	path := filepath.Join(t.TempDir(), "main.wasm")
	build := exec.Command("go", "build", "-o", path, "./testdata")
	build.Env = append(build.Environ(), "GOOS=wasip1", "GOARCH=wasm")
	printed, err := build.CombinedOutput()
	require.NoError(t, err, "%s", printed)
	module, err := os.ReadFile(path)
	require.NoError(t, err)

	result, err := wasmflow.Rewrite(module)
	require.NoError(t, err)
	assert.Greater(t, result.Rewritten, 20*result.Kept, "the compiler's functions have changed their shape")
	assert.Positive(t, result.Kept)
	require.NoError(t, os.WriteFile(path, result.Module, 0o666))

	want, err := exec.Command("go", "run", "./testdata").Output()
	require.NoError(t, err)
	got, err := exec.Command("node", "--no-warnings", "-e", runner, path).CombinedOutput()
	assert.NoError(t, err)
	assert.Equal(t, string(want), string(got))

	_, err = wasmflow.Rewrite(module[:len(module)/2])
	assert.ErrorContains(t, err, "cut short")
	_, err = wasmflow.Rewrite([]byte("text"))
	assert.ErrorContains(t, err, "not a WebAssembly module")
}
