# Builds build/coinflip.wasm and build/coinflip.abi. Needs Rust with the target below, and npm.

TARGET := wasm32-unknown-unknown
WASM_CARGO ?= cargo
WASM_OPT ?= npx --yes --package binaryen@132.0.0 wasm-opt
-include ../toolchain.mk

# The node supplies the imports, and wants the stack and the static data in the first 64 KiB.
export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS := \
	-Ctarget-cpu=mvp -Clink-arg=--import-undefined -Clink-arg=-zstack-size=32768
PROFILE := opt-level=\"z\" lto=true panic=\"abort\" overflow-checks=true

# nodeos takes MVP wasm only, and Rust's core library uses later instructions.
LOWER := --enable-sign-ext --enable-bulk-memory --enable-nontrapping-float-to-int \
	--signext-lowering --llvm-memory-copy-fill-lowering --llvm-nontrapping-fptoint-lowering

.PHONY: build
build:
	mkdir -p build
	$(WASM_CARGO) rustc --lib --crate-type cdylib --release --target $(TARGET) --target-dir target \
		$(PROFILE:%=--config profile.release.%)
	$(WASM_OPT) target/$(TARGET)/release/coin_flip.wasm --mvp-features $(LOWER) \
		--strip-target-features -o target/lowered.wasm
	$(WASM_OPT) target/lowered.wasm --mvp-features -Oz --strip-debug --strip-producers -o build/coinflip.wasm
	cargo run --quiet --features abi --bin abi >build/coinflip.abi
