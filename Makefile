# `make help` lists the commands. Each installs what it lacks into .cache/ or web/node_modules/.

MAKEFLAGS += --no-print-directory
.DELETE_ON_ERROR:
.DEFAULT_GOAL := help
.PHONY: help build dev-contracts released abi web demo example chain play check test test-native test-node test-browser lint bench soak dist clean

TIC := cargo run --locked --package tic --
WEB_PACKAGES := web/node_modules/.package-lock.json
NEED_A_NODE := tic tic-tests coin-flip
# How many transactions a suite may send again for want of CPU time.
OVERRUN_BUDGET := 10

help: ## List these commands
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-14s %s\n", $$1, $$2 }' Makefile
	@echo 'Pass options as in: make play ARGS="--port 9000"'

play: build dev-contracts web ## Play in the browser on a local chain
	@$(TIC) play $(ARGS)

demo: build dev-contracts ## Deploy on a local chain and play two games through cleos
	@$(TIC) demo $(ARGS)

example: ## Build the coin-flip starter, deploy it on a local chain and flip
	@$(MAKE) --directory examples/coin-flip
	@cargo run --locked --package coin-flip --example demo -- examples/coin-flip/build

chain: build dev-contracts ## Keep a local chain up, to use with cleos
	@$(TIC) chain $(ARGS)

build: ## Build the contracts and their ABIs into build/
	scripts/build-wasm.sh tictactoe build/tictactoe.wasm
	scripts/build-wasm.sh tic-token build/token.wasm
	scripts/build-wasm.sh tic-relay build/relay.wasm
	scripts/build-wasm.sh tic-tournaments build/tournaments.wasm
	cargo run --locked --package abigen -- build

# An ABI is replaced in one step, because running tests may be reading it.
dev-contracts: ## Build the stand-ins and the tests' probe into build/dev/
	scripts/build-wasm.sh stand-in-oracle build/dev/stand-in-oracle.wasm
	scripts/build-wasm.sh stand-in-limitauthchg build/dev/stand-in-limitauthchg.wasm
	scripts/build-wasm.sh probe build/dev/probe.wasm
	@cargo run --quiet --locked --package stand-in-oracle --example abi >build/dev/abi.$$$$ && \
		mv build/dev/abi.$$$$ build/dev/stand-in-oracle.abi

released: ## Build both releases from git's history, to test and measure against
	@scripts/build-released.sh first
	@scripts/build-released.sh second

abi: ## Regenerate the committed ABIs in abi/
	cargo run --locked --package abigen -- abi

web: $(WEB_PACKAGES) ## Build the static page into build/web/
	npm --prefix web run build

$(WEB_PACKAGES): web/package-lock.json
	npm --prefix web ci
	@touch $@

check: lint test-native ## The quick tier: lint, and the tests that need no node

test: test-native test-node test-browser ## Run every test

test-native: $(WEB_PACKAGES) ## Run the native tests and the page's unit tests
	cargo test --locked --workspace $(NEED_A_NODE:%=--exclude %)
	npm --prefix web run test:unit

test-node: build dev-contracts released ## Test the built contracts and tic on a real node
	TIC_OVERRUN_BUDGET=$(OVERRUN_BUDGET) cargo test --locked --no-fail-fast $(NEED_A_NODE:%=--package %)

test-browser: build dev-contracts web ## Test the page in Chromium and Firefox
	cargo build --locked --package tic
	@scripts/build-released.sh page
	browser="$${CHROMIUM:-$$(scripts/system-program.sh chromium chromium-browser google-chrome)}" && \
		firefox="$${FIREFOX:-$$(scripts/system-program.sh firefox-esr firefox)}" && \
		CHROMIUM="$$browser" FIREFOX="$$firefox" npm --prefix web run test:browser

lint: $(WEB_PACKAGES) ## Check formatting, clippy, shell scripts and the page's types
	scripts/lint.sh
	npm --prefix web run check

bench: build dev-contracts released ## Measure each action's cost on the node
	cargo run --locked --package tic-tests --bin bench -- $(ARGS)

soak: build dev-contracts ## Play thousands of games through oracle faults and a node restart
	cargo run --locked --package tic-tests --bin soak -- $(ARGS)

dist: build dev-contracts web ## Package the contracts, the page and tic as dist/*.tar.gz
	scripts/dist.sh

clean: ## Remove everything built; the downloads in .cache/ stay
	rm -rf build dist target examples/*/build examples/*/target web/node_modules
