#!/usr/bin/env bash
# Checks that the package in dist/, unpacked away from the checkout, runs the demo, serves the
# page, deploys with the relay, plays by key and lists that game. Run `make dist` first.
set -euo pipefail
cd "$(dirname "$0")/../dist"
unset TIC_BUILD_DIR TIC_CACHE_DIR

curl="$(../scripts/system-program.sh curl)"
scratch="$(mktemp -d)"
server=
trap 'stop; rm -rf "$scratch"' EXIT

fail() {
  echo "The package does not work: $1" >&2
  exit 1
}

get() {
  "$curl" --fail --silent --noproxy '*' "$1"
}

# Runs tic in the background, and returns once it says that it is ready.
start() {
  : >greeting
  "$tic" "$@" --node-port 0 >greeting &
  server=$!
  until grep -q '^Ctrl-C' greeting; do
    kill -0 "$server" 2>/dev/null || fail "tic $1 stopped"
    sleep 0.2
  done
}

stop() {
  [[ -z "$server" ]] || { kill "$server" && wait "$server"; } || true
  server=
}

send() {
  cleos push action "$@" --json
}

# The text of a field in the JSON that cleos prints.
field() {
  sed -n "s/^ *\"$1\": \"\([^\"]*\)\".*/\1/p"
}

shasum -a 256 --check --quiet ./*.sha256
package="$scratch/un packed"
tic="$package/tic"
mkdir "$package"
tar -xzf ./*.tar.gz -C "$package" --strip-components 1
(cd "$package" && shasum -a 256 --check --quiet SHA256SUMS)
[[ -f "$package/systemd/tic-keep.service" ]] || fail "it lacks the unit for tic keep"
cd "$scratch"

"$tic" demo >transcript
grep -q '^  10.0000 TIC$' transcript || fail "the demo paid no winner"
[[ -d "$package/.cache" ]] || fail "tic took its files from the checkout"

start play --port 0
page="$(sed -n 's/^Play at //p' greeting)"
get "$page" | cmp - "$package/build/web/index.html"
get "${page}config.json" >config.json
grep -q localAccounts config.json || fail "the page has no accounts"
get "$(sed 's/.*"historyUrl":"\([^"]*\)".*/\1/' config.json)/v2/history/get_actions" >actions ||
  fail "the page has no history service"
icon="$(get "${page}icon.png" | shasum -a 256)"
grep -q "/icon.png#${icon%% *}" "$package/build/tictactoe.abi" || fail "the page lacks the icon that the ABI names"
stop

start chain
eval "$(grep '^  export PATH=' greeting)"
location=(--url "$(sed -n 's/^Node at //p' greeting)" --game mygame123451)
key="$(cleos wallet keys | grep -o 'EOS[[:alnum:]]*')"
for account in mygame123451 mytoken12345 myrelay12345; do
  cleos system newaccount eosio "$account" "$key" "$key" --stake-net '10.00000000 WAX' \
    --stake-cpu '10.00000000 WAX' --buy-ram-bytes 559700 -p eosio >/dev/null
done
"$tic" deploy "${location[@]}" --token mytoken12345 --relay myrelay12345 --key-slots 20 \
  --deposit 100 --payer alice
"$tic" smoke "${location[@]}" --as alice

# Bob and Carol get a match under way, and Bob resigns it by play key.
id="$(send mygame123451 offer '["bob","carol",3,3,"freestyle","free","host",0,0,600,"",false]' -p bob |
  field return_value_data)"
{
  send mygame123451 accept "[$id,\"carol\"]" -p carol
  send mygame123451 play "[$id,\"bob\",1,0,0,0]" -p bob
  send mygame123451 play "[$id,\"carol\",1,1,1,1]" -p carol
  send myrelay12345 setkey "[\"bob\",\"$key\"]" -p bob
  permission="$(cleos get table myrelay12345 myrelay12345 keys | field permission)"
  data="$(cleos convert pack_action_data mygame123451 resign "[$id,\"bob\"]")"
  send myrelay12345 forward "[\"bob\",\"resign\",\"$data\"]" -p "myrelay12345@$permission" \
    --max-cpu-usage-ms 20 --max-net-usage 512
} >sent
history_url="$(sed -n 's/^  history  \([^,]*\),.*/\1/p' greeting)"
give_up=$((SECONDS + 60))
until "$tic" history --history-url "$history_url" --game mygame123451 --player bob >games 2>&1 &&
  grep -q 'carol won (resigned)' games; do
  ((SECONDS < give_up)) || fail "the history lacks the match that a play key ended: $(cat sent games)"
  sleep 0.2
done
echo "The package runs the demo, serves the page, deploys, plays by key and lists that game."
