package report_test

import (
	"context"
	"encoding/csv"
	"encoding/xml"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/sweep/report"
)

const fight = `
skills:
  jab: {action: attack, tick_cost: 0, range: 1, hit: 0.4, damage: 10}
characters:
  - {name: Ada, faction: blue, at: [0, 0], hp: 30, skills: [jab]}
  - {name: Bo, faction: red, at: [1, 0], hp: 30, skills: [jab]}
`

func play(t *testing.T, text string, axes ...string) *sweep.Result {
	t.Helper()
	plan := sweep.Plan{File: "fight.yaml", Runs: 20}
	for _, text := range axes {
		axis, err := sweep.ParseAxis(text)
		require.NoError(t, err)
		plan.Axes = append(plan.Axes, axis)
	}
	load := func(options ...content.Option) (*content.Set, error) {
		return content.Parse("", []byte(text), options...)
	}
	result, err := sweep.Run(context.Background(), load, plan, sweep.Options{})
	require.NoError(t, err)
	return result
}

func written(t *testing.T, write func(io.Writer, *sweep.Result) error, result *sweep.Result) string {
	t.Helper()
	var text strings.Builder
	require.NoError(t, write(&text, result))
	return text.String()
}

func rows(t *testing.T, result *sweep.Result) [][]string {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(written(t, report.CSV, result))).ReadAll()
	require.NoError(t, err)
	return rows
}

func TestCSVHasARowForEachPointAndSide(t *testing.T) {
	got := rows(t, play(t, fight, "characters.0.hp=30,3000", "characters.0.at=[0,0],[1,-1]"))
	require.Len(t, got, 1+4*2)
	assert.Equal(t, "characters.0.hp,characters.0.at,side,runs,win_rate,win_rate_low,win_rate_high,wins,losses,draws,timeouts,"+
		"no_chance,difference,difference_low,difference_high,bias,bias_low,bias_high,mean_ticks,median_ticks,p90_ticks,max_ticks,"+
		"mean_survivors,never_fired,typical_win,typical_loss,longest,never_landed", strings.Join(got[0], ","))
	assert.Equal(t, []string{"3000", "[1,-1]", "blue", "20", "1", "0.838875", "1", "20", "0", "0", "0", "false"}, got[7][:12])
}

func TestNamesStayText(t *testing.T) {
	hostile := strings.NewReplacer("Ada", `"@<script>"`, "blue", `"=1+1"`, "red", `"-<b>&"`).Replace(fight)
	result := play(t, hostile, "outcomes.hit.control=-0.1,0.1")
	result.Plan.File = "<i>\x1b[2J.yaml"
	got := rows(t, result)
	assert.Equal(t, []string{"-0.1", "'=1+1"}, got[1][:2])
	assert.Equal(t, "'-<b>&", got[2][1])
	for _, write := range []func(io.Writer, *sweep.Result) error{report.Text, report.CSV, report.HTML} {
		assert.NotContains(t, written(t, write, result), "\x1b")
	}
	assert.NotRegexp(t, `<(script|b|i)>`, written(t, report.HTML, result))
}

func TestTextCallsOutIdleSlotsAndBattlesWithoutChance(t *testing.T) {
	result := play(t, fight, "skills.jab.hit=0.5,null")
	text := written(t, report.Text, result)
	assert.Regexp(t, `null +blue +0.0% +no chance`, text)
	assert.Contains(t, text, "Slots that never fired:\n  blue: Ada's slot 2 (move)\n")
	assert.Contains(t, text, "  sandbox run fight.yaml --seed ")
	assert.NotContains(t, text, "== skills.jab.hit=null")
	assert.Contains(t, written(t, report.DetailedText, result), "== skills.jab.hit=null")
}

func TestThePageIsSelfContainedAndPlotsEveryShapeOfGrid(t *testing.T) {
	for _, test := range []struct {
		axes    []string
		caption string
		plots   int
	}{
		{nil, "Length of battles", 2},
		{[]string{"skills.jab.hit=null"}, "Length of battles", 2},
		{[]string{"skills.jab.damage=30,10,20"}, "Change in win rate", 2},
		{[]string{"skills.jab.damage=10,10"}, "Change in win rate", 2},
		{[]string{"characters.0.faction=blue,green,red"}, "Change in win rate", 2},
		{[]string{"characters.0.hp=10..40", "characters.1.hp=10,20"}, "Win rate of red, in percent", 3},
		{[]string{"characters.0.faction=blue,red", "characters.1.faction=green,red"}, "Win rate of green, in percent", 5},
		{[]string{"max_ticks=5,9", "characters.0.hp=10,20", "characters.1.hp=10,20"}, "part 2 of 2", 2},
	} {
		page := written(t, report.HTML, play(t, fight, test.axes...))
		assert.Contains(t, page, test.caption, test.axes)
		assert.NotRegexp(t, `<script|src=|href="[^d]|url\(|NaN|Inf`, page, test.axes)
		plots := regexp.MustCompile(`(?s)<svg.*?</svg>`).FindAllString(page, -1)
		assert.Equal(t, test.plots, strings.Count(page, "<svg"), test.axes)
		for _, plot := range plots {
			assert.NoError(t, xml.Unmarshal([]byte(plot), new(struct{})), test.axes)
		}
	}
}
