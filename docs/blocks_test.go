package docs_test

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var update = flag.Bool("update", false, "rewrite the output in console blocks where it differs")

func TestPages(t *testing.T) {
	binaries := buildSandbox(t)
	for _, page := range pages(t) {
		t.Run(page.name(), func(t *testing.T) {
			t.Parallel()
			reader := newReader(t, binaries)
			source := string(page.source)
			for _, block := range page.blocks() {
				err := reader.follow(block)
				var stale *staleError
				if *update && errors.As(err, &stale) {
					shift := len(source) - len(page.source)
					source = source[:block.start+shift] + stale.fresh + source[block.stop+shift:]
					require.NoError(t, os.WriteFile(filepath.Join(root, page.path), []byte(source), 0o600))
				} else if err != nil {
					t.Errorf("%s:%d: %v", page.path, block.line, err)
				}
			}
		})
	}
}

func TestFaultyBlocksAreFound(t *testing.T) {
	reader := newReader(t, buildSandbox(t))
	for _, fenced := range []string{
		"console\n$ echo one\ntwo",
		"console\n$ echo one; echo two\none",
		"console\n$ false",
		"console status=1\n$ true",
		"console\nno prompt",
		"sh\nfalse\ntrue",
		"yaml\nbord: {}",
		"json\n{,}",
		"go\nbattle.Step()",
		"go\npackage main\nfunc main() { panic(1) }",
		"go from=hex/hex.go\npackage square",
		"text flie=a.txt\na",
	} {
		blocks := parsePage("new.md", []byte("```"+fenced+"\n```\n")).blocks()
		assert.Error(t, reader.follow(blocks[0]), fenced)
	}
}

func buildSandbox(t *testing.T) string {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the pages' commands need sh")
	}
	directory := t.TempDir()
	require.NoError(t, goBuild(directory+"/", "./cmd/sandbox"))
	return directory
}

func goBuild(output, source string) error {
	build := exec.Command("go", "build", "-buildvcs=false", "-o", output, source)
	build.Dir = root
	if printed, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("%w:\n%s", err, printed)
	}
	return nil
}

// reader follows one page from the top, in a directory of its own.
type reader struct{ directory, binaries string }

func newReader(t *testing.T, binaries string) reader {
	directory := t.TempDir()
	for _, folder := range []string{"docs", "content", "bench/workloads"} {
		require.NoError(t, os.CopyFS(filepath.Join(directory, folder), os.DirFS(filepath.Join(root, folder))))
	}
	return reader{directory, binaries}
}

func (r reader) follow(b block) error {
	for mark := range b.marks {
		if !slices.Contains([]string{"untested", "file", "from", "status"}, mark) {
			return fmt.Errorf("unknown mark %q", mark)
		}
	}
	_, untested := b.marks["untested"]
	switch {
	case untested:
		return nil
	case b.marks["file"] != "":
		return r.write(b.marks["file"], b.text)
	case b.marks["from"] != "":
		return excerptOf(b.marks["from"], b.text)
	}
	switch b.language {
	case "console":
		return r.transcript(b)
	case "sh", "bash", "shell":
		return r.succeed(ranElsewhere.ReplaceAllString(asInstalled(b.text), ""))
	case "yaml":
		return errors.Join(r.write("snippet.yaml", b.text), r.succeed("sandbox check snippet.yaml"))
	case "go":
		return r.program(b.text)
	case "json":
		return validJSON(b.text)
	default:
		return nil
	}
}

// ranElsewhere matches the commands that need the checkout, or never end.
var ranElsewhere = regexp.MustCompile(`(?m)^(make|go|git|cd|sandbox serve)\b.*$`)

func asInstalled(script string) string {
	return strings.ReplaceAll(script, "go run ./cmd/sandbox", "sandbox")
}

func (r reader) write(name, text string) error {
	path := filepath.Join(r.directory, name)
	return errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600))
}

func (r reader) shell(script string) (printed string, status int) {
	command := exec.Command("sh", "-ec", asInstalled(script))
	command.Dir = r.directory
	command.Env = append(command.Environ(), "PATH="+r.binaries+string(os.PathListSeparator)+os.Getenv("PATH"))
	output, _ := command.CombinedOutput() // the status tells of any error
	return string(output), command.ProcessState.ExitCode()
}

func (r reader) succeed(script string) error {
	if printed, status := r.shell(script); status != 0 {
		return fmt.Errorf("exit status %d:\n%s", status, printed)
	}
	return nil
}

func (r reader) program(source string) error {
	if !strings.Contains(source, "package main\n") {
		return errors.New("a fragment of Go needs from=FILE")
	}
	if err := r.write("main.go", source); err != nil {
		return err
	}
	if err := goBuild(filepath.Join(r.directory, "program"), filepath.Join(r.directory, "main.go")); err != nil {
		return err
	}
	return r.succeed("./program")
}

func validJSON(text string) error {
	decoder := json.NewDecoder(strings.NewReader(text))
	for {
		if err := decoder.Decode(new(any)); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

var gapComment = regexp.MustCompile(`^(//|#) \.\.\.$`)

// excerptOf checks that a file has the lines of a snippet, however they are spaced.
func excerptOf(path, snippet string) error {
	file, err := os.ReadFile(filepath.Join(root, path))
	if err != nil {
		return err
	}
	want := []string{gap}
	for _, line := range squeezed(snippet) {
		want = append(want, gapComment.ReplaceAllString(line, gap))
	}
	if !matches(append(want, gap), squeezed(string(file))) {
		return fmt.Errorf("the block is not an excerpt of %s", path)
	}
	return nil
}

func squeezed(text string) []string {
	var kept []string
	for _, line := range lines(text) {
		if words := strings.Fields(line); len(words) > 0 {
			kept = append(kept, strings.Join(words, " "))
		}
	}
	return kept
}
