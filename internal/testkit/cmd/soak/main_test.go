package main

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fraysim/fray/internal/testkit/soak"
)

func TestARunStopsAtALimitOrAFault(t *testing.T) {
	for want, r := range map[string]*run{
		"3 battles from seed 5, 300 agent-ticks":  {first: 5, battles: 3},
		"2 battles from seed 0, 200 agent-ticks":  {agentTicks: 150},
		"0 battles from seed 0, 0 agent-ticks":    {duration: -1},
		"4 battles from seed 10, 400 agent-ticks": {first: 10},
	} {
		var output strings.Builder
		r.output, r.play = &output, func(seed uint64) (report soak.Report, fault error) {
			if seed == 13 {
				fault = errors.New("desync")
			}
			return soak.Report{Count: soak.Count{Battles: 1, AgentTicks: 100}}, fault
		}
		err := r.all(context.Background(), 1)
		assert.Contains(t, output.String(), want)
		assert.Equal(t, r.first == 10, err != nil, want)
		assert.Equal(t, err == nil, strings.Contains(output.String(), "No fault found"), want)
	}
}
