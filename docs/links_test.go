package docs_test

import (
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/yuin/goldmark/ast"
)

func TestLinks(t *testing.T) {
	for _, page := range pages(t) {
		assert.Empty(t, page.brokenLinks(), page.path)
	}
}

func TestBrokenLinksAreFound(t *testing.T) {
	page := parsePage("docs/new.md", []byte("# A `b`, c\n"+
		"[a](#a-b-c) [b](#d) [c](rules.md#basics) [d](rules.md#none) [e](none.md) ![f](none.png) [g](https://go.dev)"))
	assert.Equal(t, []string{"#d", "rules.md#none", "none.md", "none.png"}, page.brokenLinks())
}

func (p page) brokenLinks() []string {
	var broken []string
	for _, link := range nodes[*ast.Link](p.document) {
		if !p.resolves(string(link.Destination)) {
			broken = append(broken, string(link.Destination))
		}
	}
	for _, image := range nodes[*ast.Image](p.document) {
		if !p.resolves(string(image.Destination)) {
			broken = append(broken, string(image.Destination))
		}
	}
	return broken
}

func (p page) resolves(destination string) bool {
	link, err := url.Parse(destination)
	switch {
	case err != nil:
		return false
	case link.IsAbs():
		return true
	case link.Path == "":
		return p.hasAnchor(link.Fragment)
	}
	target := path.Join(path.Dir(p.path), link.Path)
	if link.Fragment == "" {
		_, err := os.Stat(filepath.Join(root, target))
		return err == nil
	}
	source, err := os.ReadFile(filepath.Join(root, target))
	return err == nil && parsePage(target, source).hasAnchor(link.Fragment)
}

var punctuation = regexp.MustCompile(`[^\pL\pN _-]`)

// hasAnchor names headings as GitHub does.
func (p page) hasAnchor(anchor string) bool {
	for _, heading := range nodes[*ast.Heading](p.document) {
		title := strings.ToLower(string(heading.Lines().Value(p.source)))
		if strings.ReplaceAll(punctuation.ReplaceAllString(title, ""), " ", "-") == anchor {
			return true
		}
	}
	return false
}
