package flat

import (
	commandline "flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/sim"
)

var update = commandline.Bool("update", false, "add what is new in fray.h to the record of the ABI")

const recordPath = "../../.ci/api/abi.c"

var structs = map[string]any{
	"fray_file": file{}, "fray_system": system{}, "fray_options": options{}, "fray_state": stateRecord{}, "fray_character": characterRecord{},
	"fray_card": cardRecord{}, "fray_engagement": engagementRecord{}, "fray_ground": groundRecord{}, "fray_event": eventRecord{}, "fray_result": resultRecord{},
}

func readText(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func matches(pattern, text string) [][]string {
	return regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1)
}

func header(t *testing.T) string {
	return regexp.MustCompile(`(?s)/\*.*?\*/`).ReplaceAllString(readText(t, "../../bindings/c/fray.h"), "")
}

// facts has a line of C for each promise of the header. The offsets are Go's, so the C compiler checks that the two agree.
func facts(t *testing.T) (lines []string) {
	text := header(t)
	for _, constant := range matches(`(FRAY_\w+) = (\d+)`, text) {
		lines = append(lines, fmt.Sprintf("CONSTANT(%s, %s)", constant[1], constant[2]))
	}
	for _, declared := range matches(`(?s)typedef struct (\w+) \{(.*?)\}`, text) {
		own, fields := reflect.TypeOf(structs[declared[1]]), matches(`\s*(.*?) ?(\w+);`, declared[2])
		require.Len(t, fields, own.NumField(), declared[1])
		for place, field := range fields {
			assert.Equal(t, strings.ReplaceAll(field[2], "_", ""), strings.ToLower(own.Field(place).Name))
			lines = append(lines, fmt.Sprintf("FIELD(%s, %s, %s, %d)", declared[1], field[2], field[1], own.Field(place).Offset))
		}
	}
	for _, function := range matches(`(?m)^int32_t (\w+)\((.*)\);`, text) {
		lines = append(lines, fmt.Sprintf("FUNCTION(%s, %s)", function[1], regexp.MustCompile(` ?\w+(,|$)`).ReplaceAllString(function[2], "$1")))
	}
	return lines
}

func TestTheRecordHasAllOfTheHeader(t *testing.T) {
	if strconv.IntSize != 64 {
		t.Skip("the record is of 64-bit platforms")
	}
	record := readText(t, recordPath)
	missing := slices.DeleteFunc(facts(t), func(line string) bool { return strings.Contains(record, line+"\n") })
	if *update && len(missing) > 0 {
		require.NoError(t, os.WriteFile(recordPath, []byte(record+strings.Join(missing, "\n")+"\n"), 0o666))
		return
	}
	assert.Empty(t, missing, "run make api")
}

func TestTheModuleExportsTheHeadersFunctions(t *testing.T) {
	var declared, exported []string
	for _, function := range matches(`(?m)^int32_t (\w+)\(`, header(t)) {
		declared = append(declared, function[1])
	}
	paths, _ := filepath.Glob("*.go")
	for _, path := range paths {
		for _, function := range matches(`(?m)^//go:wasmexport (\w+)`, readText(t, path)) {
			exported = append(exported, function[1])
		}
	}
	assert.ElementsMatch(t, declared, exported)
}

func TestTheConstantsAreTheHeaders(t *testing.T) {
	text := header(t)
	for name, value := range map[string]int32{
		"OK": statusOK, "BAD_ARGUMENT": statusBadArgument, "BAD_HANDLE": statusBadHandle, "SHORT_BUFFER": statusShortBuffer,
		"BAD_CONTENT": statusBadContent, "BAD_DATA": statusBadData, "REFUSED": statusRefused, "BUSY": statusBusy, "DESYNC": statusDesync,
		"CALLBACK_FAILED": statusCallbackFailed, "INTERNAL": statusInternal,
		"OPTION_SEED": flagSeed, "OPTION_TALLY": flagTally, "OPTION_ADDITIONS": flagAdditions,
		"STAT": valueStat, "RESOURCE": valueResource, "CONDITION": valueCondition,
	} {
		assert.Regexp(t, fmt.Sprintf(`FRAY_%s = %d\b`, name, value), text)
	}
}

func TestRecordsKeepUpWithSim(t *testing.T) {
	for view, record := range map[any]any{sim.Event{}: eventRecord{}, sim.Card{}: cardRecord{}, sim.Engagement{}: engagementRecord{}, sim.Ground{}: groundRecord{}} {
		for _, field := range reflect.VisibleFields(reflect.TypeOf(view)) {
			_, found := reflect.TypeOf(record).FieldByNameFunc(func(name string) bool {
				return name == field.Name || name == strings.TrimPrefix(field.Name, "At")+"Q"
			})
			assert.True(t, found, "%T has no %s", record, field.Name)
		}
	}
}
