# Included by the Makefile, so paths are from the root.
#
#   make bench PLOT=docs/images/cost.svg BUDGET=10m
#   make profile BENCH='Workload/name=jammed/agents=100000'

BENCH ?= Workload/name=(lines|melee)/agents=10000/events=off/workers=1
BENCHTIME ?= 5s
BUDGET ?= 340s

.PHONY: bench profile

bench: ## Run the benchmarks for under six minutes, and print their figures (PLOT=FILE draws cost against agents)
	@mkdir -p bin
	@go run ./internal/tool/benchreport -budget $(BUDGET) -save bin/bench.txt $(if $(PLOT),-plot '$(PLOT)')

# Each part of the pattern is anchored, or agents=10000 would select agents=100000 too.
profile: ## Write CPU and memory profiles of the benchmarks that BENCH=PATTERN selects
	@mkdir -p bin
	go test -o bin/bench.test -run '^$$' -bench '$(subst /,$$/,$(value BENCH))$$' -benchtime $(BENCHTIME) \
		-cpuprofile bin/cpu.pprof -memprofile bin/mem.pprof -memprofilerate 4096 ./bench -large $(BENCHFLAGS)
	@echo 'Read them with: go tool pprof -http localhost: bin/cpu.pprof (or bin/mem.pprof)'
