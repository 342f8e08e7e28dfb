#!/usr/bin/env bash
# Builds the rules crate for the page, as web/src/generated/engine.wasm.
set -euo pipefail
cd "$(dirname "$0")/.."

bin="$(scripts/wasm-rust.sh)"
# As for the contracts: the pinned toolchain, and none of this machine's paths in the binary.
CARGO_ENCODED_RUSTFLAGS="--remap-path-prefix=$PWD=." RUSTC="$bin/rustc" \
  "$bin/cargo" rustc --quiet --locked --package tic-engine --lib --crate-type cdylib \
  --profile engine --target wasm32-unknown-unknown --target-dir target/engine

mkdir -p web/src/generated
cp target/engine/wasm32-unknown-unknown/engine/tic_engine.wasm web/src/generated/engine.wasm
