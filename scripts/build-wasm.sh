#!/usr/bin/env bash
# Builds one contract crate into wasm that nodeos accepts: build-wasm.sh PACKAGE OUT.wasm
set -euo pipefail

if [[ $# -ne 2 ]]; then
  echo "usage: $0 PACKAGE OUT.wasm" >&2
  exit 2
fi
package=$1
mkdir -p "$(dirname "$2")"
out="$(cd "$(dirname "$2")" && pwd)/$(basename "$2")"
cd "$(dirname "$0")/.."

bin="$(scripts/wasm-rust.sh)"
flags=(
  -Ctarget-cpu=mvp
  # Inlining a little more than opt-level z does makes the code smaller.
  -Cllvm-args=-inline-threshold=20
  -Clink-arg=--import-undefined
  # Stack and static data must fit in the first 64 KiB; what is left of it starts the heap.
  -Clink-arg=-zstack-size=32768
  # Keeps this machine's paths out of the binary, so that the build is reproducible.
  "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo"
  "--remap-path-prefix=$PWD=."
)
# The linker's second round of LTO drops every panic's file and line, a tenth of the game's size.
# Only the pinned cargo and rustc: conda's directory also holds a C toolchain, which stays off PATH.
CARGO_ENCODED_RUSTFLAGS="$(IFS=$'\x1f' && echo "${flags[*]}")" RUSTC="$bin/rustc" \
  "$bin/cargo" rustc --locked --package "$package" --lib --crate-type cdylib \
  --profile wasm --target wasm32-unknown-unknown --target-dir target/contracts -- -Clinker-plugin-lto

linked="target/contracts/wasm32-unknown-unknown/wasm/${package//-/_}.wasm"
finished="target/contracts/$package.wasm"
# Lowering takes seconds, so its result is kept until one of its inputs changes.
inputs="$(cat "$linked" scripts/build-wasm.sh scripts/binaryen/package-lock.json | cksum)"
if [[ ! -f "$finished" || "$inputs" != "$(cat "$finished.inputs" 2>/dev/null)" ]]; then
  scratch="$finished.$$"
  trap 'rm -f "$scratch"' EXIT
  # nodeos takes MVP wasm only, and Rust's precompiled core library uses later instructions.
  scripts/wasm-opt.sh "$linked" --mvp-features --enable-sign-ext --enable-bulk-memory \
    --enable-nontrapping-float-to-int --llvm-memory-copy-fill-lowering \
    --llvm-nontrapping-fptoint-lowering --signext-lowering --strip-target-features -o "$scratch"
  # The first kilobyte of memory is the far end of the stack, which no contract reaches.
  scripts/wasm-opt.sh "$scratch" --mvp-features --low-memory-unused --zero-filled-memory -Oz --converge \
    '--remove-exports=__*' --strip-debug --strip-producers -o "$scratch"
  mv "$scratch" "$finished"
  echo "$inputs" >"$finished.inputs"
fi
cmp -s "$finished" "$out" || cp "$finished" "$out"
