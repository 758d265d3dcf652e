package terminal

import (
	"os"
	"strings"
	"testing"
	"testing/quick"
	"unicode"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSafeSpellsOutWhatDrivesATerminal(t *testing.T) {
	for text, want := range map[string]string{
		"Åsa 武蔵 O'Neil":    "Åsa 武蔵 O'Neil",
		"\x1b[2J":          `\x1b[2J`,
		"a\r\nb\t":         `a\r\nb\t`,
		"\u009b31m":        `\u009b31m`,
		"\x9b":             `\x9b`,
		"\u202eevil\u2028": `\u202eevil\u2028`,
	} {
		assert.Equal(t, want, Safe(text))
	}
	assert.Equal(t, "a\\r\n\tb", SafeLines("a\r\n\tb"))
}

func TestSafeTextIsAlwaysPrintableAndSettled(t *testing.T) {
	assert.NoError(t, quick.Check(func(bytes []byte) bool {
		safe := Safe(string(bytes))
		return utf8.ValidString(safe) && !strings.ContainsFunc(safe, unicode.IsControl) && Safe(safe) == safe
	}, nil))
}

func TestNumbers(t *testing.T) {
	for number, want := range map[int64]string{0: "0", 999: "999", 1000: "1,000", -100: "-100", -123456: "-123,456", 1234567: "1,234,567"} {
		assert.Equal(t, want, Number(number))
	}
	assert.Equal(t, "1 tick", Count(1, "tick"))
	assert.Equal(t, "1,200 ticks", Count(1200, "tick"))
}

func TestTableLinesUpWideScripts(t *testing.T) {
	table := Table{Indent: " ", Right: []int{2}}
	table.Row("武蔵", "", "5", "x")
	table.Row("Bo\a", "", "100")
	assert.Equal(t, " 武蔵    5  x\n Bo\\a  100\n", table.String())
}

func TestProgressIsSilentOffATerminal(t *testing.T) {
	var out strings.Builder
	bar := NewProgress(&out, "work", 10)
	bar.Add(1)
	bar.Set(5)
	bar.Label("more")
	bar.Close()
	assert.Empty(t, out.String())
}

func TestClosedPipe(t *testing.T) {
	reader, writer, err := os.Pipe()
	require.NoError(t, err)
	require.NoError(t, reader.Close())
	_, err = writer.WriteString("lost")
	assert.True(t, ClosedPipe(err))
	assert.False(t, Is(writer) || IsFile(writer))

	require.NoError(t, writer.Close())
	_, err = writer.WriteString("lost")
	assert.False(t, ClosedPipe(err))
}
