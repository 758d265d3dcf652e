package content

import (
	"strings"

	"github.com/fraysim/fray/internal/load/document"
)

// namesakes warns of skills that are written as if they were new, but that take fields from the stock's of the same id.
// Only a file's tree can show that. Format 1 is spared, so that its files still pass a strict check.
func (a *adviser) namesakes(root *document.Node) {
	if a.scenario.Format == firstFormat {
		return
	}
	for id, skill := range root.Get("skills").Pairs() {
		stock := a.scenario.stock().tree.Get("skills").Get(id.Text)
		if stock == nil || skill.Get("action") == stock.Get("action") {
			continue
		}
		var taken []string
		for key, value := range skill.Pairs() {
			if value == stock.Get(key.Text) && !value.Absent() && value.Text != "0" {
				taken = append(taken, key.Text)
			}
		}
		if len(taken) > 0 {
			a.warnAt([]string{"skills", id.Text, "action"}, "the stock has a skill with this id, so this one keeps its "+
				strings.Join(taken, ", ")+"; give a new skill another id, or leave action out to change the stock's")
		}
	}
}
