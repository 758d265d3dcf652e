package workbench

import (
	"context"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/fraysim/fray/internal/tool/source"
	"github.com/fraysim/fray/internal/tool/workbench/draft"
)

func read(t *testing.T, path ...string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(path...))
	require.NoError(t, err)
	return string(text)
}

func setHP(id, hp int) object { return object{"kind": "hp", "who": object{"id": id}, "hp": hp} }

func TestSaveWritesEachEditWhereItsValueIs(t *testing.T) {
	address, directory := startOn(t, punches+"include: rules.yaml # shared\n", "rules.yaml", damage("11"))
	tab := openFile(t, address)
	tab.do("edit", setValue("skills.light-punch.damage", "12"))
	tab.do("edit", setHP(2, 50))
	assert.Contains(t, tab.document.Diff, "-skills: {light-punch: {damage: 11}}\n+skills: {light-punch: {damage: 12}}\n")
	assert.Equal(t, damage("11"), read(t, directory, "rules.yaml"), "nothing is written until it is saved")

	tab.do("save", object{})
	assert.Equal(t, damage("12"), read(t, directory, "rules.yaml"))
	assert.Equal(t, strings.Replace(punches, "[light-punch]}", "[light-punch], hp: 50}", 1)+"include: rules.yaml # shared\n", read(t, directory, "main.yaml"))
	assert.Empty(t, tab.document.Diff)

	tab.do("history", object{"action": "undo"})
	assert.Equal(t, []int{88, 100}, tab.hpAt(1))
	assert.NotEmpty(t, tab.document.Diff)
}

func TestSaveKeepsTheEncodingTheLineEndsAndALink(t *testing.T) {
	utf16 := func(text string) string {
		encoded, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		require.NoError(t, err)
		return encoded
	}
	windows := func(text string) string { return "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n") }
	for _, saved := range []func(string) string{utf16, windows} {
		directory := t.TempDir()
		write(t, filepath.Join(directory, "real.yaml"), saved("seed: 1 # é"+punches))
		require.NoError(t, os.Symlink("real.yaml", filepath.Join(directory, "link.yaml")))
		address, _ := start(t, Options{File: fileAt(t, filepath.Join(directory, "link.yaml"))})
		tab := openFile(t, address)
		tab.do("edit", setValue("seed", "2"))
		tab.do("save", object{})
		assert.Equal(t, saved("seed: 2 # é"+punches), read(t, directory, "real.yaml"))
	}
}

func TestSaveNeverWritesOverWhatItHasNotSeen(t *testing.T) {
	address, directory := startOn(t, punches+damage("11"))
	main := filepath.Join(directory, "main.yaml")
	tab := openFile(t, address)
	tab.do("edit", setValue("skills.light-punch.damage", "1"))
	for _, row := range [][2]string{{punches + damage("lots"), "don't load"}, {punches + damage("20"), "conflict"}} {
		write(t, main, row[0])
		assert.ErrorContains(t, tab.try("save", object{}), row[1])
		assert.Equal(t, row[0], read(t, main))
	}
	assert.Equal(t, 99, tab.hpAt(1)[0], "the page's text plays until it is settled")
	require.Len(t, tab.document.Clash.Conflicts, 1)
	found := tab.document.Clash.Conflicts[0]
	assert.Equal(t, []any{5, damage("1"), damage("20")}, []any{found.Line, found.Mine, found.Theirs})
	assert.ErrorContains(t, tab.try("settle", object{"choices": []choice{{found, damage("-3")}}}), "doesn't load")
	tab.do("settle", object{"choices": []choice{{found, damage("5")}}})
	tab.do("save", object{})
	assert.Equal(t, punches+damage("5"), read(t, main))
}

func TestChangesThatJoinButDoNotLoadAreAConflict(t *testing.T) {
	address, directory := startOn(t, punches+"include: [rules.yaml]\n", "rules.yaml", damage("11"))
	tab := openFile(t, address)
	tab.do("edit", object{"kind": "move", "who": object{"id": 1}, "at": []int{3, 0}})
	tab.do("edit", setValue("skills.light-punch.damage", "1"))
	for _, row := range [][2]string{{strings.Replace(punches, "[1, 0]", "[3, 0]", 1) + "include: [rules.yaml]\n", "both at [3, 0]"}, {punches, "no longer included"}} {
		write(t, filepath.Join(directory, "main.yaml"), row[0])
		tab.await(func() bool {
			return tab.document.Clash != nil && strings.Contains(tab.document.Clash.Problems[0], row[1])
		})
	}
	tab.do("settle", object{"whole": "mine"})
	assert.ErrorContains(t, tab.try("save", object{}), "no longer includes rules.yaml")
	assert.Equal(t, punches, read(t, directory, "main.yaml"))
}

func TestSaveWritesOnlyTheServedFileAndItsIncludes(t *testing.T) {
	address, directory := startOn(t, punches, "other.yaml", "seed: 7\n")
	tab := connect(t, address)
	texts := draft.Texts{"main.yaml": punches + "include: [other.yaml]\n"}
	assert.ErrorContains(t, tab.try("open", object{"origin": origin{Kind: fromFile}, "work": work{Saved: texts}}), "reads only")

	saved := draft.Texts{"main.yaml": punches}
	texts["other.yaml"] = "seed: 8\n"
	tab.do("open", object{"origin": origin{Kind: fromFile}, "work": work{Saved: saved, Unsaved: saved.To(texts)}})
	assert.Error(t, tab.try("save", object{}))
	tab.upload(filepath.Join(directory, "other.yaml"), []byte(punches))
	tab.do("edit", setValue("seed", "2"))
	assert.ErrorContains(t, tab.try("save", object{}), "download")
	assert.Equal(t, []string{punches, "seed: 7\n"}, []string{read(t, directory, "main.yaml"), read(t, directory, "other.yaml")})
}

// worldwide is a listener on loopback that claims to be on every network.
type worldwide struct{ net.Listener }

func (worldwide) Addr() net.Addr { return &net.TCPAddr{IP: net.IPv4zero} }

func TestSavingIsOffAwayFromLoopback(t *testing.T) {
	file, directory := fileOf(t, punches)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan error)
	go func() { done <- Serve(ctx, worldwide{listener}, Options{File: file}) }()
	tab := openFile(t, listener.Addr().String())
	tab.do("edit", setValue("seed", "2"))
	assert.False(t, tab.document.Saves)
	assert.ErrorContains(t, tab.try("save", object{}), "saving is off")
	assert.Equal(t, punches, read(t, directory, "main.yaml"))
	cancel()
	assert.NoError(t, <-done)
}

func TestADownloadCopiedOverTheFileIsNotAppliedTwice(t *testing.T) {
	for _, text := range []string{punches, punches + "include: [rules.yaml]\n"} {
		address, directory := startOn(t, text, "rules.yaml", "seed: 1\n")
		tab := openFile(t, address)
		tab.do("edit", object{"kind": "add", "character": object{"faction": "red", "at": []int{-5, 0}}})
		write(t, filepath.Join(directory, "main.yaml"), string(tab.download(object{}).Data))
		tab.await(func() bool { return tab.document.Diff == "" })
		assert.Equal(t, []int{90, 100, 100}, tab.hpAt(1))
	}
}

func TestARemovedMemberStaysGoneWhenTheFileGainsACharacter(t *testing.T) {
	starter := read(t, "../../../cmd/sandbox/starter.yaml")
	address, directory := startOn(t, starter)
	tab := openFile(t, address)
	census := func() map[string]int {
		counts := map[string]int{}
		for _, piece := range tab.view(object{"tick": 0}).Roster {
			counts[strings.Split(piece.Label, " #")[0]]++
		}
		return counts
	}
	want := census()
	roster := tab.view(object{"tick": 0}).Roster
	last := roster[len(roster)-1]
	tab.do("edit", object{"kind": "remove", "who": object{"id": last.ID}})
	write(t, filepath.Join(directory, "main.yaml"), strings.Replace(starter, "\ncharacters:\n", "\ncharacters:\n  - {name: Zed, faction: blue, at: [-2, 3]}\n", 1))
	tab.awaitReload()
	want["Zed"], want[strings.Split(last.Label, " #")[0]] = 1, want[strings.Split(last.Label, " #")[0]]-1
	assert.Equal(t, want, census())
}

func TestAFileIsTheSameHoweverItIsNamed(t *testing.T) {
	file, directory := fileOf(t, punches)
	assert.Equal(t, file.identity, fileAt(t, directory+"/./main.yaml").identity)
}

func fileAt(t *testing.T, path string) *File {
	t.Helper()
	from, err := source.Open(path, nil)
	require.NoError(t, err)
	file, err := OpenFile(from)
	require.NoError(t, err)
	return file
}
