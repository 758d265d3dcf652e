package flat

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func at[T any](value *T) unsafe.Pointer { return unsafe.Pointer(value) }

func word(text string) unsafe.Pointer { return at(unsafe.StringData(text + "\x00")) }

func stock(t testing.TB, name string) (handle uint64) {
	var set uint64
	require.Equal(t, statusOK, ContentStock(word(name), nil, at(&set)))
	require.Equal(t, statusOK, BattleFromContent(set, nil, at(&handle)))
	require.Equal(t, statusOK, ContentFree(set))
	require.Equal(t, statusOK, BattleSetEvents(handle, word("all")))
	t.Cleanup(func() { BattleFree(handle) })
	return handle
}

func do(handle uint64, text string) int32 { return BattleDo(handle, word(text), uintptr(len(text))) }

func ask(handle uint64, text string) (string, int32) {
	var length uintptr
	answer := make([]byte, 1<<16)
	status := BattleAsk(handle, word(text), uintptr(len(text)), at(&answer[0]), 1<<16, at(&length))
	return string(answer[:length]), status
}

func hashOf(handle uint64) (hash uint64) {
	BattleHash(handle, at(&hash))
	return hash
}

func TestRecordsFitAnOlderAndANewerHost(t *testing.T) {
	handle := stock(t, "skirmish")
	const own = unsafe.Sizeof(characterRecord{}) / 4
	read := func(words uintptr) []int32 {
		var count uintptr
		require.Equal(t, statusShortBuffer, BattleCharacters(handle, nil, 4*words, 0, at(&count)))
		buffer := slices.Repeat([]int32{-7}, int(count*words+1))
		require.Equal(t, statusShortBuffer, BattleCharacters(handle, at(&buffer[0]), 4*words, count-1, at(&count)))
		assert.EqualValues(t, -7, buffer[(count-1)*words], "it wrote past the capacity")
		require.Equal(t, statusOK, BattleCharacters(handle, at(&buffer[0]), 4*words, count, at(&count)))
		assert.EqualValues(t, -7, buffer[count*words])
		return buffer[:count*words]
	}
	var older, newer []int32
	for record := range slices.Chunk(read(own), int(own)) {
		older, newer = append(older, record[:3]...), append(append(newer, record...), 0, 0)
	}
	assert.Equal(t, older, read(3))
	assert.Equal(t, newer, read(own+2))
}

func TestOptionsFitAnOlderAndANewerHost(t *testing.T) {
	type larger struct {
		options
		Extra uint64
	}
	const own, text = uint32(unsafe.Sizeof(options{})), "seed: 1"
	for given, want := range map[larger]string{
		{options{Size: 16, Flags: flagSeed, Seed: 5, Workers: -1}, 1}: "",
		{options{Size: own + 8, Flags: flagSeed, Seed: 5}, 0}:         "",
		{options{Size: own + 8}, 1}:                                   "newer than this library",
		{options{Size: own, Flags: 64}, 0}:                            "newer than this library",
		{options{}, 0}:                                                "pass its sizeof",
		{options{Size: own, Seed: 5}, 0}:                              "FRAY_OPTION_SEED",
		{options{Size: own, Workers: -1}, 0}:                          "workers",
		{options{Size: own, SystemCount: 1}, 0}:                       "null pointer",
	} {
		var handle uint64
		var state stateRecord
		if status := BattleNew(word(text), uintptr(len(text)), at(&given), at(&handle)); want != "" {
			assert.Equal(t, statusBadArgument, status)
			assert.Contains(t, lastFailure().Message, want)
			continue
		}
		assert.Equal(t, statusOK, BattleState(handle, at(&state), unsafe.Sizeof(state)))
		assert.EqualValues(t, 5, state.Seed)
	}
}

func TestEveryNullPointerIsRefused(t *testing.T) {
	handle := stock(t, "duel")
	var out [64]uint64
	var set, replay uint64
	var length uintptr
	data := make([]byte, 1<<16)
	require.Equal(t, statusOK, ContentStock(word("duel"), nil, at(&set))|BattleRecord(handle)|BattleReplay(handle, at(&data[0]), 1<<16, at(&length)))
	require.Equal(t, statusOK, ReplayNew(at(&data[0]), length, at(&replay)))
	room := at(&out)
	for place, status := range []int32{
		ABIVersion(nil), ContentNew(nil, 24, 1, nil, room), ContentNew(at(&file{}), unsafe.Sizeof(file{}), 1, nil, room), ContentStock(nil, nil, room),
		ContentStock(word("duel"), nil, nil), ContentFingerprint(set, nil), ContentJSON(set, nil, 9, room), ContentWarnings(set, nil, 9, room),
		BattleNew(nil, 0, nil, room), BattleNew(word(""), 0, nil, nil), BattleFromContent(set, nil, nil), BattleFork(handle, nil),
		BattleHash(handle, nil), BattleHandshake(handle, nil), BattleRandom(handle, nil, 1, 1, room), BattleRandom(handle, word("a"), 1, 1, nil),
		BattleState(handle, nil, 32), BattleCharacters(handle, nil, 60, 1, room), BattleCards(handle, room, 44, 1, nil), BattleValues(handle, 0, nil, room, 1, room),
		BattleName(handle, 0, nil, 1, room), BattleNameNumber(handle, nil, room), BattleNameNumber(handle, word("a"), nil),
		BattleAsk(handle, nil, 1, room, 1, room), BattleDo(handle, nil, 1), CheckpointNew(nil), BattleSnapshot(handle, nil, 1, room),
		BattleFromSnapshot(nil, 1, nil, room), BattleReplay(handle, room, 1, nil), ReplayNew(nil, 1, room), ReplayTicks(replay, room, nil),
		BattleFromReplay(replay, nil, nil), ReplayAdvance(replay, handle, nil), ErrorMessage(nil, 1, nil), BattleDo(handle, room, ^uintptr(0)),
	} {
		assert.Equal(t, statusBadArgument, status, "call %d", place)
	}
}

func TestAHandleIsNeverGivenTwice(t *testing.T) {
	first := stock(t, "duel")
	require.Equal(t, statusOK, BattleFree(first))
	second := stock(t, "duel")
	for _, handle := range []uint64{0, first, second + 1, second | 1<<32} {
		assert.Equal(t, statusBadHandle, BattleStep(handle, 1))
	}
	assert.Equal(t, statusBadHandle, BattleRollback(second, second))
	assert.Equal(t, statusBadHandle, ContentFree(second))
	assert.Equal(t, statusOK, BattleStep(second, 1))
}

func TestAPanicBecomesAStatusAndReleasesTheBattle(t *testing.T) {
	handle := stock(t, "duel")
	assert.Equal(t, statusInternal, withBattle(handle, anyTime, func(*battle) error { panic("oops") }))
	assert.Contains(t, lastFailure().Message, "oops")
	assert.Equal(t, statusOK, BattleStep(handle, 1))
}

func TestTextIsCutBetweenCharactersAndTheMessageStays(t *testing.T) {
	ContentStock(word("弁慶"), nil, at(new(uint64)))
	whole := lastFailure().Message
	for capacity := 1; capacity <= len(whole)+1; capacity++ {
		var length uintptr
		room := slices.Repeat([]byte{'x'}, capacity)
		status := ErrorMessage(at(&room[0]), uintptr(capacity), at(&length))
		text, _, ended := strings.Cut(string(room), "\x00")
		assert.True(t, ended && utf8.ValidString(text) && strings.HasPrefix(whole, text), "%q", room)
		assert.Equal(t, status == statusOK, text == whole)
		assert.EqualValues(t, len(whole), length)
	}
}

func TestABatchIsAnArrayOrARow(t *testing.T) {
	const one = `{"format":1,"type":"damage","character":1,"amount":5}`
	var hashes []uint64
	for _, batch := range []string{"[" + one + "," + one + "]", one + one, "\ufeff" + one + "\r\n" + one + "\r\n"} {
		handle := stock(t, "duel")
		before := hashOf(handle)
		assert.Equal(t, statusOK, do(handle, " ")|do(handle, "[]"))
		for _, bad := range []string{one + "{", one + "," + one, one + "]", "[" + one + "]" + one, one + `{"format":1}`, "null", "[null]"} {
			assert.Equal(t, statusBadData, do(handle, bad), bad)
		}
		assert.Equal(t, before, hashOf(handle))
		assert.Equal(t, statusOK, do(handle, batch))
		assert.NotEqual(t, before, hashOf(handle))
		hashes = append(hashes, hashOf(handle))
	}
	assert.Len(t, slices.Compact(hashes), 1)
}

const card = `{"format":1,"type":"play_card","character":1,"skill":"hold"}`

var fieldSamples = map[string]string{"character": "1", "name": `"x"`, "at": "[0,0]", "distance": "3", "event": "0", "command": card}

func sampleQuestion(name string, other uint64) string {
	text := fmt.Sprintf(`{"ask":%q`, name)
	for _, field := range strings.Fields(askers[name].fields) {
		value := fieldSamples[field]
		if field == "battle" {
			value = fmt.Sprint(other)
		}
		text += fmt.Sprintf(`,%q:%s`, field, value)
	}
	return text + "}"
}

func TestEveryQuestionIsAnsweredAndInTheManual(t *testing.T) {
	handle, other, manual := stock(t, "duel"), stock(t, "duel"), readText(t, "../../docs/bindings.md")
	BattleStep(handle, 1)
	before := hashOf(handle)
	for name := range askers {
		answer, status := ask(handle, sampleQuestion(name, other))
		assert.True(t, status == statusOK && json.Valid([]byte(answer)), "%s: %s", name, lastFailure().Message)
		assert.Contains(t, manual, "`"+name+"`")
	}
	assert.Equal(t, before, hashOf(handle))
	for question, want := range map[string]string{
		`{"ask":"explian"}`: "must be one of", `{"ask":"explain"}`: "takes the fields [character]", `{"ask":"factions","x":1}`: "not [x]",
		`{"ask":"explain","character":"1"}`: `"character" can't be this string`, `{"ask":"at","at":[1]}`: "hex", `[]`: "array", ``: "end of JSON",
		`{"ask":"preview","command":{"format":1,"type":"end"}}`: "play_card",
	} {
		_, status := ask(handle, question)
		assert.Equal(t, statusBadData, status, question)
		assert.Contains(t, lastFailure().Message, want)
	}
}

func TestMangledQuestionsAndCommandsCauseNoFault(t *testing.T) {
	handle, random := stock(t, "duel"), rand.New(rand.NewPCG(1, 2))
	parts := []string{"-1", "9223372036854775807", "-9223372036854775808", "1e9", "null", `""`, "[", "}", "\xff", "4294967297"}
	for name := range askers {
		for range 100 {
			text := sampleQuestion(name, handle)
			place := max(strings.LastIndexAny(text[:random.IntN(len(text))], "0123"), 0)
			text = text[:place] + parts[random.IntN(len(parts))] + text[place+1:]
			_, status := ask(handle, text)
			assert.NotEqual(t, statusInternal, status, text)
			assert.NotEqual(t, statusInternal, do(handle, text[strings.LastIndex(text, "{")+1:]), text)
		}
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	handle, count := stock(t, "siege"), new(uintptr)
	records := make([]eventRecord, 50_000)
	BattleStep(handle, 20)
	assert.Zero(t, testing.AllocsPerRun(5, func() {
		status := BattleStep(handle, 0) | BattleState(handle, at(&records[0]), 32) | BattleHash(handle, at(&records[0]))
		for _, size := range []uintptr{unsafe.Sizeof(characterRecord{}), 12} {
			status |= BattleCharacters(handle, at(&records[0]), size, 50_000, at(count))
		}
		status |= BattleCards(handle, at(&records[0]), unsafe.Sizeof(cardRecord{}), 50_000, at(count))
		status |= BattleEvents(handle, at(&records[0]), unsafe.Sizeof(eventRecord{}), 50_000, at(count))
		if status != statusOK {
			t.Error(lastFailure().Message)
		}
	}))
}
