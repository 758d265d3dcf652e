package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/sweep/interval"
	"github.com/fraysim/fray/internal/tool/sweep/matchup"
	"github.com/fraysim/fray/internal/tool/terminal"
)

// roundRobin is what the text and the page both say about one.
type roundRobin struct {
	*matchup.Summary
	result *matchup.Result
}

func (r roundRobin) armies() bool { return len(r.result.Plan.Budgets) > 0 }

// MatchupsText writes a round robin for a terminal. Of several tables it gives an overview, and with details each in full too.
func MatchupsText(w io.Writer, result *matchup.Result, details bool) error {
	d := roundRobin{result.Summary(), result}.document(details)
	d.Title = ""
	return d.writeText(w)
}

// MatchupsHTML writes a round robin as one page.
func MatchupsHTML(w io.Writer, result *matchup.Result) error {
	r := roundRobin{result.Summary(), result}
	d := r.document(len(r.Tables) <= maxHeatMaps)
	d.Findings, d.Remarks = d.Remarks, nil
	return d.writeWith(w, r.charts()...)
}

func (r roundRobin) document(details bool) document {
	d := document{Title: "Match-ups", Scope: fmt.Sprintf("%s of each pairing at each distance (%s), from seed %d",
		terminal.Count(r.Runs, "run"), strings.Join(wholes(r.Distances...), ", "), r.Seed)}
	if shard := r.result.Plan.Shard; shard != nil && shard.Count > 1 {
		d.Cautions = append(d.Cautions, fmt.Sprintf("This is only shard %s.", shard))
	}
	if !r.Complete {
		d.Cautions = append(d.Cautions, "This round robin is unfinished.")
	}
	if len(r.Tables) > 1 || r.armies() {
		d.Sections = append(d.Sections, r.overview())
	}
	for index := 0; index < len(r.Tables) && (details || len(r.Tables) == 1); index++ {
		d.Sections = append(d.Sections, r.sections(&r.Tables[index])...)
	}
	if len(r.Archetypes) > 1 {
		d.Remarks = r.findings()
	}
	return d
}

func (r roundRobin) marginKey() string {
	if r.armies() {
		return "the share of its price left standing, less the other's, in points"
	}
	return "its wins less its losses, in points"
}

// overview has a row for each table and a column for each pairing, or for more than a few archetypes a row for each of both.
func (r roundRobin) overview() section {
	const mostAcross = 6
	var pairs [][2]int
	headings := []string{"armies"}
	for row, name := range r.Archetypes {
		for column := row + 1; column < len(r.Archetypes); column++ {
			pairs, headings = append(pairs, [2]int{row, column}), append(headings, ">"+name+" v "+r.Archetypes[column])
		}
	}
	wide, long := newTable([]string{""}, headings...), newTable([]string{""}, "archetype", "opponent", ">margin", "95% interval")
	for index := range r.Tables {
		table := &r.Tables[index]
		cells := []string{table.Label, strings.Join(wholes(table.Sizes...), ", ")}
		for _, pair := range pairs {
			pairing := table.At(pair[0], pair[1])
			cells = append(cells, plusOrMinus(pairing.Margin))
			long.add([]string{table.Label, pairing.Archetype, pairing.Opponent}, change(&pairing.Margin))
		}
		wide.add(cells)
	}
	key := "Margin of the first of each pair: " + r.marginKey()
	if len(pairs) > mostAcross {
		return section{Heading: "Margins", Key: key, Table: long}
	}
	wide.dropIfBlank("armies")
	return section{Heading: "Margins", Key: key, Table: wide}
}

func plusOrMinus(estimate interval.Estimate) string {
	if estimate.Interval == nil {
		return points(estimate.Value)
	}
	return fmt.Sprintf("%s ±%.1f", points(estimate.Value), 100*estimate.Margin())
}

func (r roundRobin) sections(table *matchup.Table) []section {
	headings := make([]string, len(r.Archetypes))
	for index, name := range r.Archetypes {
		headings[index] = ">" + name
	}
	grid := newTable([]string{""}, headings...)
	pairs := newTable(nil, "archetype", "opponent", ">wins", "95% interval", "by distance", ">losses", ">draws", ">timeouts", ">ticks")
	for row, name := range r.Archetypes {
		cells := []string{name}
		for column := range r.Archetypes {
			cells = append(cells, percent(table.At(row, column).WinRate.Value))
			if column >= row {
				pairs.add(pairingCells(table.At(row, column)))
			}
		}
		grid.add(cells)
	}
	at := ""
	if table.Label != "" {
		at = ", at " + table.Label
	}
	sections := []section{
		{Heading: "Matrix" + at, Key: "Win rate of the row against the column" + at, Table: grid},
		{Heading: "Pairings" + at, Key: "Each pairing, with its lowest and highest win rate by distance", Table: pairs},
	}
	if r.armies() { // Their win rates are nearly all 0% or 100%.
		return []section{{Heading: sections[1].Heading, Key: "Each pairing" + at, Table: pairs}}
	}
	return sections
}

func pairingCells(pairing *matchup.Pairing) []string {
	lowest, highest := 1.0, 0.0
	for _, record := range pairing.ByDistance {
		lowest, highest = min(lowest, record.WinRate.Value), max(highest, record.WinRate.Value)
	}
	share := func(count int) string { return percent(interval.Ratio(count, pairing.Runs)) }
	return []string{
		pairing.Archetype, pairing.Opponent, percent(pairing.WinRate.Value), rateInterval(pairing.WinRate),
		fmt.Sprintf("%.0f to %.0f", 100*lowest, 100*highest),
		share(pairing.Losses), share(pairing.Draws), share(pairing.Timeouts), fmt.Sprintf("%.1f", pairing.MeanTicks),
	}
}

func (r roundRobin) findings() []remark {
	var remarks []remark
	for index := range r.Tables {
		table, found := &r.Tables[index], remark{Heading: "Findings"}
		if table.Label != "" {
			found.Heading = "At " + table.Label
		}
		for _, ring := range table.Rings {
			found.Items = append(found.Items, fmt.Sprintf("A ring: %s beats %s, which beats %s.", ring[0], strings.Join(ring[1:], ", which beats "), ring[0]))
		}
		for _, weak := range table.Dominated {
			found.Items = append(found.Items, fmt.Sprintf("%s is dominated by %s.", weak.Archetype, list(weak.By)))
		}
		var mix []string
		for place, share := range table.Equilibrium {
			if share >= 0.005 {
				mix = append(mix, fmt.Sprintf("%.0f%% %s", 100*share, r.Archetypes[place]))
			}
		}
		found.Items = append(found.Items, "The equilibrium mix is "+cmp.Or(list(mix), "unknown")+".")
		if timeouts := slices.MaxFunc(table.Pairings, func(a, b matchup.Pairing) int { return a.Timeouts - b.Timeouts }); r.armies() && 10*timeouts.Timeouts > timeouts.Runs {
			found.Items = append(found.Items, fmt.Sprintf("%s of %s against %s ran out of ticks.",
				percent(interval.Ratio(timeouts.Timeouts, timeouts.Runs)), timeouts.Archetype, timeouts.Opponent))
		}
		remarks = append(remarks, found)
	}
	return append(remarks, r.flips()...)
}

func (r roundRobin) flips() (remarks []remark) {
	for _, flip := range r.Flips {
		if heading := "Results that flip with the " + flip.With; len(remarks) == 0 || remarks[len(remarks)-1].Heading != heading {
			remarks = append(remarks, remark{Heading: heading})
		}
		last, at := &remarks[len(remarks)-1], map[string]string{"budget": "at", "formation": "in"}[flip.With]
		last.Items = append(last.Items, fmt.Sprintf("%s beats %s %s %s, and loses %[3]s %[5]s (%s).", flip.Archetype, flip.Opponent, at, list(flip.Wins), list(flip.Loses), flip.Where))
	}
	return remarks
}

func (r roundRobin) charts() (charts []chart) {
	if len(r.Tables) > 1 && len(r.Archetypes) > 1 {
		charts = r.trends()
	}
	for index := range min(len(r.Tables), maxHeatMaps) {
		table := &r.Tables[index]
		heat := heatMap{
			caption: "Win rate of the row against the column, in percent.", margins: r.armies(),
			down: sweep.Axis{Path: "archetype", Values: r.Archetypes}, across: sweep.Axis{Path: "opponent", Values: r.Archetypes},
		}
		if r.armies() {
			heat.caption = "Margin of the row over the column."
		}
		if table.Label != "" {
			heat.caption = "At " + table.Label + ". " + heat.caption
		}
		for _, pairing := range table.Pairings {
			heat.cells = append(heat.cells, map[bool]*interval.Estimate{false: &pairing.WinRate, true: &pairing.Margin}[r.armies()])
		}
		charts = append(charts, heat)
	}
	return charts
}

// trends plots the margins of the first few pairings against the budget, or else against the last axis.
func (r roundRobin) trends() (charts []chart) {
	plan := r.result.Plan
	across, stride := sweep.Axis{Path: "budget", Values: wholes(plan.Budgets...)}, max(len(plan.Formations), 1)
	if len(plan.Budgets) <= 1 && len(plan.Axes) > 0 {
		across = plan.Axes[len(plan.Axes)-1]
	}
	for first := 0; first < min(stride, maxLines) && len(across.Values) > 1; first++ {
		trend := lineChart{caption: "Margin of the first of each pair, with 95% intervals.", across: across, up: marginAxis, level: &interval.Estimate{}}
		if r.armies() {
			trend.caption = "In " + r.Tables[first].Formation.String() + ". " + trend.caption
		}
		if len(r.Tables) > stride*len(across.Values) {
			trend.caption += " It starts at " + r.Tables[first].Label + "."
		}
		for row, name := range r.Archetypes {
			for column := row + 1; column < len(r.Archetypes) && len(trend.lines) < maxLines; column++ {
				margins := line{name: name + " v " + r.Archetypes[column]}
				for place := range across.Values {
					margins.values = append(margins.values, &r.Tables[first+place*stride].At(row, column).Margin)
				}
				trend.lines = append(trend.lines, margins)
			}
		}
		charts = append(charts, trend)
	}
	return charts
}

// MatchupsCSV writes, for each table, a row for each archetype and opponent over all distances, and one for each distance.
func MatchupsCSV(w io.Writer, result *matchup.Result) error {
	summary := result.Summary()
	rows := [][]string{{
		"archetype", "opponent", "distance", "runs", "win_rate", "win_rate_low", "win_rate_high",
		"wins", "losses", "draws", "timeouts", "no_chance", "mean_ticks", "margin", "margin_low", "margin_high", "budget", "formation",
	}}
	for _, axis := range result.Plan.Axes {
		rows[0] = append(rows[0], axis.Path)
	}
	for _, table := range summary.Tables {
		setting := append([]string{strings.TrimPrefix(strconv.Itoa(table.Budget), "0"), string(table.Formation)}, table.Values...)
		for _, pairing := range table.Pairings {
			add := func(distance string, record matchup.Record) {
				rows = append(rows, slices.Concat(
					[]string{pairing.Archetype, pairing.Opponent, distance}, wholes(record.Runs), estimateCells(&record.WinRate),
					wholes(record.Wins, record.Losses, record.Draws, record.Timeouts),
					[]string{strconv.FormatBool(record.WinRate.Interval == nil), decimal(record.MeanTicks)}, estimateCells(&record.Margin), setting,
				))
			}
			add("all", pairing.Record)
			for index, record := range pairing.ByDistance {
				add(strconv.Itoa(summary.Distances[index]), record)
			}
		}
	}
	return writeCSV(w, rows)
}
