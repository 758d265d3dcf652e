package report

import (
	"encoding/json"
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

// MatchupsText writes a round robin for a terminal.
func MatchupsText(w io.Writer, matrix *matchup.Matrix) error {
	var p page
	p.lines(matchupsScope(matrix))
	for _, section := range matchupsSections(matrix) {
		p.table(section.Key, section.Table)
	}
	return p.writeTo(w)
}

// MatchupsHTML writes a round robin as one page.
func MatchupsHTML(w io.Writer, matrix *matchup.Matrix) error {
	heat := heatMap{
		caption: "Win rate of the row against the column, in percent.",
		down:    sweep.Axis{Path: "archetype", Values: matrix.Archetypes},
		across:  sweep.Axis{Path: "opponent", Values: matrix.Archetypes},
	}
	for _, pairing := range matrix.Pairings {
		heat.cells = append(heat.cells, &pairing.WinRate)
	}
	figures, err := drawAll(heat)
	if err != nil {
		return err
	}
	return document{Title: "Match-ups", Scope: matchupsScope(matrix), Figures: figures, Sections: matchupsSections(matrix)}.write(w)
}

// MatchupsJSON writes a round robin as one object.
func MatchupsJSON(w io.Writer, matrix *matchup.Matrix) error {
	return json.NewEncoder(w).Encode(matrix)
}

// MatchupsCSV writes a row for each archetype and opponent over all distances, and one for each distance.
func MatchupsCSV(w io.Writer, matrix *matchup.Matrix) error {
	rows := [][]string{{
		"archetype", "opponent", "distance", "runs", "win_rate", "win_rate_low", "win_rate_high",
		"wins", "losses", "draws", "timeouts", "no_chance", "mean_ticks",
	}}
	for _, pairing := range matrix.Pairings {
		add := func(distance string, record matchup.Record) {
			rows = append(rows, slices.Concat(
				[]string{pairing.Archetype, pairing.Opponent, distance}, wholes(record.Runs), estimateCells(&record.WinRate),
				wholes(record.Wins, record.Losses, record.Draws, record.Timeouts),
				[]string{strconv.FormatBool(record.WinRate.Interval == nil), decimal(record.MeanTicks)},
			))
		}
		add("all", pairing.Record)
		for index, record := range pairing.ByDistance {
			add(strconv.Itoa(matrix.Distances[index]), record)
		}
	}
	return writeCSV(w, rows)
}

func matchupsScope(matrix *matchup.Matrix) string {
	return fmt.Sprintf("%s of each pairing at each distance (%s), from seed %d",
		terminal.Count(matrix.Runs, "run"), strings.Join(wholes(matrix.Distances...), ", "), matrix.Seed)
}

func matchupsSections(matrix *matchup.Matrix) []section {
	headings := make([]string, len(matrix.Archetypes))
	for index, name := range matrix.Archetypes {
		headings[index] = ">" + name
	}
	grid := newTable([]string{""}, headings...)
	pairs := newTable(nil, "archetype", "opponent", ">wins", "95% interval", "by distance", ">losses", ">draws", ">timeouts", ">ticks")
	for row, name := range matrix.Archetypes {
		cells := []string{name}
		for column := range matrix.Archetypes {
			cells = append(cells, percent(matrix.At(row, column).WinRate.Value))
			if column >= row {
				pairs.add(pairingCells(matrix.At(row, column)))
			}
		}
		grid.add(cells)
	}
	return []section{
		{Heading: "Matrix", Key: "Win rate of the row against the column", Table: grid},
		{Heading: "Pairings", Key: "Each pairing, with its lowest and highest win rate by distance", Table: pairs},
	}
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
