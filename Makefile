VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo devel)
FUZZTIME ?= 30s
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64
LIBRARIES ?= linux/amd64 windows/amd64

.PHONY: build bindings game test lint fuzz soak dist api help

build: ## Build bin/sandbox
	go build -o bin/ ./cmd/sandbox

bindings: ## Build the C library and the npm package in bin/
	go run ./internal/tool/dist -version '$(VERSION)' -output bin -bindings

game: bindings ## Serve Warband, the browser game in examples/
	cd examples/warband && npm install --no-save --no-audit --no-fund '../../bin/fray-$(VERSION).tgz' && npm start -- --force

test: ## Run every test; those in a browser only if Chromium is there
	go test ./...
	cd examples && go test ./...
	browser/run

lint: ## Run go vet and golangci-lint on both modules
	go vet ./...
	golangci-lint run
	cd examples && go vet ./...
	cd examples && golangci-lint run

fuzz: ## Run each fuzz target for FUZZTIME
	@go list ./... | while read -r package; do \
		for target in $$(go test -list '^Fuzz' $$package | grep '^Fuzz'); do \
			go test -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 10x $$package || exit 1; \
		done; \
	done

soak: ## Look for desyncs from SEED, until TIME, AGENT_TICKS or BATTLES is reached, or Ctrl-C
	@go run ./internal/testkit/cmd/soak -seed $(or $(SEED),0) -time $(or $(TIME),0) -agent-ticks $(or $(AGENT_TICKS),0) -battles $(or $(BATTLES),0)

dist: ## Build the release archives in dist/
	go run ./internal/tool/dist -version '$(VERSION)' -output dist -libraries '$(LIBRARIES)' $(PLATFORMS)

api: ## Record the public API, which CI then holds every change to
	.ci/api-diff record
	go test ./internal/flat -run TestTheRecord -update

help: ## List these targets
	@sed -n 's/^\([a-z]*\):.*## /\1	/p' $(MAKEFILE_LIST)

include bench/bench.mk
