package document

import (
	"fmt"
	"strings"

	"github.com/fraysim/fray/internal/rules/limit"
)

// census refuses a block list of too many characters by counting its dashes. The YAML parser would take
// gigabytes to find that out.
func (s *Source) census() *Problem {
	if len(s.Text) <= 2*limit.Characters {
		return nil
	}
	count, margin, inside := 0, -1, false
	for number, text := 1, s.Text; text != ""; number++ {
		var line string
		line, text, _ = strings.Cut(text, "\n")
		switch indent := indentation(line); {
		case indent == len(line) || line[indent] == '#':
		case inside && line[indent] == '-' && (margin < 0 || indent == margin):
			if count, margin = count+1, indent; count > limit.Characters {
				problem := s.problem(number, indent+1, fmt.Sprintf("this is one character more than the limit of %d", limit.Characters))
				return &problem
			}
		case indent == 0:
			key, _, _ := strings.Cut(line, ":")
			count, margin, inside = 0, -1, strings.EqualFold(key, "characters")
		}
	}
	return nil
}
