package envelope

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func file(t *testing.T, kind Kind, format uint32) []byte {
	var buffer bytes.Buffer
	require.NoError(t, Write(&buffer, kind, format, []byte("the body")))
	return buffer.Bytes()
}

func fault(data []byte) error {
	_, err := Read(bytes.NewReader(data), Snapshot)
	return err
}

func TestReadStopsAtTheEndOfTheFile(t *testing.T) {
	stream := bytes.NewBuffer(append(file(t, Replay, Format), "more"...))
	body, err := Read(iotest.OneByteReader(stream), Replay)
	require.NoError(t, err)
	assert.Equal(t, "the body", string(body))
	assert.Equal(t, "more", stream.String())
}

func TestEveryCutIsCalledACut(t *testing.T) {
	data := file(t, Snapshot, Format)
	for length := range data {
		assert.ErrorContains(t, fault(data[:length]), "cut short", length)
	}
}

func TestEveryFlippedBitIsCalledCorrupt(t *testing.T) {
	data := file(t, Snapshot, Format)
	for bit := range 8 * len(data) {
		damaged := slices.Clone(data)
		damaged[bit/8] ^= 1 << (bit % 8)
		assert.ErrorContains(t, fault(damaged), "corrupt", bit)
	}
}

func TestOtherFilesAreNamed(t *testing.T) {
	assert.EqualError(t, fault(file(t, Replay, Format)), "this is a replay, not a snapshot")
	assert.EqualError(t, fault(file(t, Snapshot, 7)), "the snapshot is from a newer release: it has format 7, and this one reads up to 2")
	assert.ErrorContains(t, fault(file(t, Snapshot, 0)), "no format 0")
	assert.ErrorContains(t, fault(file(t, "\x1b[2J", Format)), `unknown kind "\x1b[2J"`)
	assert.ErrorContains(t, fault([]byte("name: duel\n")), "not a Fray snapshot")
}

func TestAFalseLengthTakesNoMemory(t *testing.T) {
	claiming := func(length uint64) []byte {
		data := file(t, Snapshot, Format)
		binary.LittleEndian.PutUint64(data[20:], length)
		binary.LittleEndian.PutUint32(data[fieldsSize:], crc32.ChecksumIEEE(data[:fieldsSize]))
		return data
	}
	assert.ErrorContains(t, fault(claiming(1<<63)), "the limit is")
	assert.ErrorContains(t, fault(claiming(MaxBody)), "it has 44 of its 1073741860 bytes")
	held, err := readUpTo(strings.NewReader("little"), MaxBody, Snapshot)
	require.NoError(t, err)
	assert.Less(t, cap(held), 4096)
}

func TestErrorsOfStreamsAreKept(t *testing.T) {
	broken := errors.New("broken")
	_, err := Read(io.MultiReader(bytes.NewReader(file(t, Snapshot, Format)[:40]), iotest.ErrReader(broken)), Snapshot)
	assert.ErrorIs(t, err, broken)
	reader, writer := io.Pipe()
	reader.CloseWithError(broken)
	assert.ErrorIs(t, Write(writer, Snapshot, 1, nil), broken)
}
