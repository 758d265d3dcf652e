// Package bench holds Fray's benchmarks, and exports nothing. `make bench` runs them and prints
// their figures. They are also plain benchmarks, which benchstat can compare:
//
//	go test -run '^$' -bench . ./bench
//	go test -run '^$' -bench 'Workload/name=lines/agents=10000$/events=off/workers=1' -count 10 ./bench
//	go test -run '^$' -bench 'Workload/name=jammed/agents=100000$' -benchtime 5s -cpuprofile cpu.pprof ./bench
//
// The benchmarks are:
//
//   - Pass: the unit, a bare Arche query that adds one two-field component to another, per entity.
//   - Workload: lines and melee by size, events and workers; then the hard cases, the other kinds of content, and the walled maps.
//   - Commands: a change and a card for each character, in turns against in batches.
//   - Walks: many goals behind walls, and an order to a squad, by both rules of movement.
//   - Matrix: a slot for each criterion, target, filter and trigger.
//   - Small: three a side, from Reset to the end.
//   - System: the time in each system.
//   - Checkpoint: Checkpoint and Rollback, against a tick.
//   - Reference: the reference engine, as the baseline.
//
// These flags go after the package:
//
//   - -large adds 1,000,000 agents, and the matrix and the walled maps at 100,000.
//   - -full runs the whole product of the matrix, in place of a subset that covers it. That takes hours,
//     so select some cells with -bench. It also has the attack and the move of each cell alone.
//   - -short leaves out all sizes over 10,000, and the repeats.
//
// # Method
//
// A battle is played once to warm up, and then several times with Reset outside the timer. Each tick
// counts at its fastest, since every play does the same work and noise only adds. An agent-tick is one
// character alive at the start of a measured tick. The pass is the fastest of sweeps taken beside every figure.
//
// Run them on an idle machine. A tick of 100,000 agents is too long to slip between other programs, so
// load makes the cost seem to grow with size.
//
// One iteration is a whole measurement, with its repeats, so -benchtime defaults to 1x here and there is no ns/op.
package bench
