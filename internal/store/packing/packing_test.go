package packing

import (
	"encoding/binary"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type item struct {
	Name  string
	Small int32
	Set   bool
}

type sample struct {
	Seed  uint64
	Wide  int64
	Items []item
}

func TestBytesAreAsDocumented(t *testing.T) {
	value := sample{Seed: 300, Wide: -2, Items: []item{{"ab", 1, true}, {"ab", -1, false}}}
	assert.Equal(t, []byte{0xac, 0x02, 3, 2, 0, 2, 'a', 'b', 2, 1, 1, 1, 0}, Pack(&value))
}

func TestExtremesComeBack(t *testing.T) {
	short, long := strings.Repeat("s", shortText), strings.Repeat("l", shortText+1)
	value := sample{Seed: math.MaxUint64, Wide: math.MinInt64, Items: []item{
		{long, math.MinInt32, true}, {short, math.MaxInt32, false}, {"", 0, false}, {long, 0, false}, {short, 0, false}, {"", 0, false},
	}}
	data := Pack(&value)
	var back sample
	require.NoError(t, Unpack(data, &back))
	assert.Equal(t, value, back)
	assert.Equal(t, 1, strings.Count(string(data), short))
	assert.Equal(t, 2, strings.Count(string(data), long))
	for length := range data {
		assert.Error(t, Unpack(data[:length], &sample{}), length)
	}
}

func TestBadBytesAreRefused(t *testing.T) {
	for want, data := range map[string][]byte{
		"left over":                      {0, 0, 0, 0},
		"at byte 12 of the body: a list": binary.AppendUvarint([]byte{0, 0}, math.MaxUint64),
		"longer than what follows":       {0, 0, 1, 0, 9, 'a', 0, 0},
		"hasn't been given":              {0, 0, 1, 1, 0, 0},
		"at byte 7 of the body: a num":   {0, 0, 1, 0, 0, 0, 2},
		"too large":                      append(binary.AppendVarint([]byte{0, 0, 1, 0, 0}, math.MaxInt32+1), 0),
	} {
		assert.ErrorContains(t, Unpack(data, &sample{}), want)
	}
}
