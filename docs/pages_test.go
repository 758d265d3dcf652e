// These tests run the commands and snippets of every page, and follow its links.
// CONTRIBUTING.md says how to mark a block.
package docs_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

const root = ".."

type page struct {
	path     string // from the root
	source   []byte
	document ast.Node
}

type block struct {
	language    string
	marks       map[string]string // the words after the language, as in file=duel.yaml
	text        string
	line        int
	start, stop int // of its text in the page
}

// pages reads every Markdown file. The walk also makes go's test cache notice any edit to the code.
func pages(t *testing.T) []page {
	var found []page
	require.NoError(t, fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains([]string{".git", "node_modules", "testdata", "dist"}, entry.Name()):
			return fs.SkipDir
		case strings.HasSuffix(path, ".md"):
			found = append(found, parsePage(path, readFile(t, path)))
		}
		return nil
	}))
	require.NotEmpty(t, found)
	return found
}

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(root, path))
	require.NoError(t, err)
	return data
}

func parsePage(path string, source []byte) page {
	parser := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser()
	return page{path, source, parser.Parse(text.NewReader(source))}
}

func (p page) name() string {
	return strings.ReplaceAll(strings.TrimPrefix(strings.TrimSuffix(p.path, ".md"), "docs/"), "/", "-")
}

func nodes[T ast.Node](within ast.Node) []T {
	var found []T
	if node, ok := within.(T); ok {
		found = append(found, node)
	}
	for child := within.FirstChild(); child != nil; child = child.NextSibling() {
		found = append(found, nodes[T](child)...)
	}
	return found
}

func (p page) blocks() []block {
	var blocks []block
	for _, node := range nodes[*ast.FencedCodeBlock](p.document) {
		lines := node.Lines()
		if lines.Len() == 0 {
			continue
		}
		next := block{
			marks: map[string]string{},
			text:  string(lines.Value(p.source)),
			start: lines.At(0).Start,
			stop:  lines.At(lines.Len() - 1).Stop,
		}
		next.line = strings.Count(string(p.source[:next.start]), "\n")
		if node.Info != nil {
			words := strings.Fields(string(node.Info.Value(p.source)))
			next.language = words[0]
			for _, word := range words[1:] {
				name, value, _ := strings.Cut(word, "=")
				next.marks[name] = value
			}
		}
		blocks = append(blocks, next)
	}
	return blocks
}
