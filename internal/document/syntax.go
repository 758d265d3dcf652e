package document

import (
	"regexp"
	"strconv"
)

var parserMessage = regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)$`)

func (s *Source) syntaxProblem(_ string, err error) *Problem {
	parts := parserMessage.FindStringSubmatch(err.Error())
	line, _ := strconv.Atoi(parts[1])
	problem := s.problem(max(line, 1), 1, parts[2])
	return &problem
}
