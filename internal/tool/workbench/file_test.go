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

func TestEditsLieOnTopOfAReloadedFileUntilItHasThem(t *testing.T) {
	address, directory := startOn(t, punches)
	main := filepath.Join(directory, "main.yaml")
	tab := openFile(t, address)
	tab.do("edit", object{"kind": "add", "who": object{"id": 2}, "character": object{"faction": "red", "at": []int{-5, 0}}})
	tab.do("edit", object{"kind": "hp", "who": object{"id": 2}, "hp": 50})

	write(t, main, strings.ReplaceAll(punches, "Bo", "Cy")+damage("20"))
	tab.awaitReload()
	assert.Equal(t, []int{80, 100, 100}, tab.hpAt(1))
	assert.Contains(t, tab.document.Notice, "Bo starts with 50 HP")

	write(t, main, string(tab.download(object{}).Data))
	tab.awaitReload()
	assert.Empty(t, tab.document.Work.Edits)
	assert.Empty(t, tab.document.Notice)
	assert.Equal(t, []int{80, 100, 100}, tab.hpAt(1))

	entries, err := os.ReadDir(directory)
	require.NoError(t, err)
	assert.Len(t, entries, 1, "the workbench writes no file")
}

func TestSavingOneValueInTheFileOverridesTheSameEditHere(t *testing.T) {
	address, directory := startOn(t, punches)
	tab := openFile(t, address)
	tab.do("edit", setValue("skills.light-punch.damage", "1"))
	tab.do("edit", setValue("skills.heavy-punch.damage", "2"))
	write(t, filepath.Join(directory, "main.yaml"), punches+damage("20"))
	tab.awaitReload()
	assert.Equal(t, []int{40, 98}, tab.hpAt(3))
	assert.Contains(t, tab.document.Notice, "skills.light-punch.damage = 1")
}
