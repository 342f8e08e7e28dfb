#!/usr/bin/env bash
# Checks the Rust code and the shell scripts. Any warning is a failure.
set -euo pipefail
cd "$(dirname "$0")/.."

shellcheck="$(scripts/system-program.sh shellcheck)"
wasm_bin="$(scripts/wasm-rust.sh)"
set -x

"$shellcheck" .ci/run scripts/*.sh tools/tic/tests/bot/*.sh
cargo fmt --all --check
cargo fmt --manifest-path fuzz/Cargo.toml --check
cargo clippy --locked --workspace --all-targets --features coin-flip/abi -- --deny warnings
# The code that talks to the node exists only on wasm. cargo-clippy is run directly, or cargo
# would pick rustup's in place of the pinned one.
CARGO="$wasm_bin/cargo" RUSTC="$wasm_bin/rustc" "$wasm_bin/cargo-clippy" clippy --locked \
  --target wasm32-unknown-unknown --target-dir target/contracts-lint \
  --package tictactoe --package tic-token --package tic-relay --package tic-tournaments \
  --package stand-in-limitauthchg --package stand-in-oracle --package probe --package coin-flip -- --deny warnings
