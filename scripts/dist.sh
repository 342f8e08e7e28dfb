#!/usr/bin/env bash
# Packs the built contracts and page with the tic command into dist/. Run it through `make dist`.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo build --locked --release --package tic --bin tic --target-dir target
version="$(target/release/tic --version)"
name="tictactoe-wax-${version#tic }-$(uname -s | tr '[:upper:]' '[:lower:]')-$(uname -m)"

stage="$(mktemp -d)"
trap 'rm -rf "$stage"' EXIT
package="$stage/$name"
mkdir -p "$package/build/dev"
cp -R target/release/tic README.md LICENSE-* docs tools/tic/systemd "$package"
cp -R build/{tictactoe,token,relay,tournaments}.{wasm,abi} build/web "$package/build"
cp build/dev/stand-in-oracle.{wasm,abi} "$package/build/dev"

# The binaries hold code from other crates, whose licences ask to go along with it.
mkdir "$package/licences"
cargo tree --locked --package tic --package tictactoe --package tic-token --package tic-relay \
  --package tic-tournaments --edges normal,no-proc-macro --prefix none --no-dedupe --format '{p} {l}' |
  grep -v -e ' (/' -e '^$' | sort -u >"$package/licences/INDEX"
while read -r crate crate_version _; do
  for file in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$crate-${crate_version#v}"/{LICEN,COPYING,NOTICE}*; do
    [[ ! -f "$file" ]] || cp "$file" "$package/licences/$crate-${crate_version#v}-${file##*/}"
  done
done <"$package/licences/INDEX"

# tic takes a SHA256SUMS beside itself as the sign that it runs from a package.
(cd "$package" && find . -type f -print0 | sort -z | xargs -0 shasum -a 256) >"$stage/SHA256SUMS"
mv "$stage/SHA256SUMS" "$package"

rm -rf dist
mkdir dist
tar -czf "dist/$name.tar.gz" -C "$stage" "$name"
(cd dist && shasum -a 256 "$name.tar.gz" >"$name.tar.gz.sha256")
echo "Wrote dist/$name.tar.gz"
