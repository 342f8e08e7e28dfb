# Inside this repository, an example builds with the pinned tools. A copy of it uses your own.
ROOT := $(dir $(lastword $(MAKEFILE_LIST)))..
WASM_CARGO = bin="$$($(ROOT)/scripts/wasm-rust.sh)" && RUSTC="$$bin/rustc" "$$bin/cargo"
WASM_OPT = $(ROOT)/scripts/wasm-opt.sh
