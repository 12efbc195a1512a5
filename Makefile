# docs/building.md describes each target.

VERSION := $(shell sed -n 's/^const version = "\(.*\)"/\1/p' game/version.go)
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
PORT ?= 0

LINT_VERSION := v2.15.0
LINT := .cache/golangci-lint-$(LINT_VERSION)/golangci-lint

WASM := GOOS=js GOARCH=wasm
# Node.js passes its whole environment to Go, which has room for only 8 kB.
NODE = env -i 'PATH=$$PATH' '$(shell go env GOROOT)/lib/wasm/go_js_wasm_exec'

ifeq ($(shell uname -s),Linux)
SCREEN := xvfb-run -a -s '-screen 0 1920x1200x24'
NO_DISPLAY := $(if $(DISPLAY),,yes)
endif

.PHONY: run build web serve test lint linter bench assets screenshots dist clean

run:
ifdef NO_DISPLAY
	@echo "There is no display, so the game will be served to a browser."
	@$(MAKE) --no-print-directory serve
else
	go run . $(ARGS)
endif

build:
	go build -o dist/trifuse$(shell go env GOEXE) .

web:
	go run ./wasm

serve:
	go run ./wasm -serve -port $(PORT)

test:
	@.ci/install test
	TRIFUSE_TEST_ALL=1 $(SCREEN) go test -count 1 -timeout 20m ./...
	$(WASM) .ci/rerun 'Campaign|StoredReplays' ./game -exec "$(NODE)"
	$(WASM) .ci/rerun Browser ./game/internal/store -exec "$(NODE)"
	$(WASM) .ci/rerun 'Runaway|TimeLimit' ./game/quest/internal/sandbox -exec "$(NODE)"
	CGO_ENABLED=1 .ci/rerun Parallel ./game/arena -race

lint: linter
	go vet ./...
	$(WASM) go vet ./...
	$(LINT) run --allow-parallel-runners
	$(WASM) $(LINT) run --allow-parallel-runners

linter: $(LINT)

$(LINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

bench:
	@.ci/install test
	TRIFUSE_TEST_ALL=1 $(SCREEN) go test -p 1 -timeout 1h -run '^$$' -bench . -benchmem ./...

assets:
	@.ci/install assets
	go run ./assets/internal/bake

screenshots:
	@.ci/install screen
	TRIFUSE_TEST_ALL=1 $(SCREEN) go test ./scenes -run Screenshots -screenshots

dist:
	GOFLAGS="$$(go env GOFLAGS) -trimpath" go run ./wasm
	go run ./assets/internal/pack -version $(VERSION) $(PLATFORMS) web

clean:
	rm -rf dist .cache
