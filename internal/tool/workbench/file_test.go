package workbench

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func (p *page) awaitReload() {
	p.t.Helper()
	old := p.document.Revision
	p.await(func() bool { return p.document.Revision > old })
}

func (p *page) awaitProblem(part string) {
	p.t.Helper()
	p.await(func() bool { return strings.Contains(strings.Join(p.document.Problems, "\n"), part) })
}

func damage(amount string) string { return "skills: {light-punch: {damage: " + amount + "}}\n" }

func TestEveryWayOfSavingReloads(t *testing.T) {
	address, directory := startOn(t, punches+"include: [rules.yaml]\n", "rules.yaml", damage("11"))
	main, rules := filepath.Join(directory, "main.yaml"), filepath.Join(directory, "rules.yaml")
	tab := openFile(t, address)

	write(t, rules, damage("12"))
	tab.awaitReload()
	assert.Equal(t, 88, tab.hpAt(1)[0], "an include, in place")

	write(t, rules+".new", damage("13"))
	require.NoError(t, os.Rename(rules+".new", rules))
	tab.awaitReload()
	assert.Equal(t, 87, tab.hpAt(1)[0], "by renaming over it")

	require.NoError(t, os.Rename(main, main+"~"))
	tab.awaitProblem("main.yaml")
	write(t, main, punches+"include: [later.yaml]\n")
	tab.awaitProblem("later.yaml")
	write(t, filepath.Join(directory, "later.yaml"), damage("14"))
	tab.awaitReload()
	assert.Equal(t, 86, tab.hpAt(1)[0], "by moving it away, with an include that comes later")
	assert.Empty(t, tab.document.Problems)
}

func TestABrokenFileKeepsTheLastGoodBattle(t *testing.T) {
	address, directory := startOn(t, punches)
	main := filepath.Join(directory, "main.yaml")
	tab := openFile(t, address)

	write(t, main, punches+damage("lots"))
	tab.awaitProblem("main.yaml:5:")
	assert.Equal(t, []int{70, 75}, tab.hpAt(3))
	late := openFile(t, address)
	assert.Equal(t, tab.document.Problems, late.document.Problems)
	assert.Equal(t, []int{70, 75}, late.hpAt(3))

	write(t, main, "")
	tab.awaitProblem("places nobody")
	write(t, main, punches+"# mended\n")
	tab.await(func() bool { return len(tab.document.Problems) == 0 })
	assert.Equal(t, 1, tab.document.Revision, "the battle is the same one")
}
