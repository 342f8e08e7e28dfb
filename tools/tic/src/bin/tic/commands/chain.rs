//! `tic chain`: a local chain to use with cleos.

use std::process::ExitCode;

use anyhow::{Context, Result};
use serde_json::Value;
use tic::{Artifacts, GameAccounts, Query, StandIn, json::as_u64};

pub use super::playground::Args;
use super::playground::{PLAYERS, Playground};

pub fn run(args: Args) -> Result<ExitCode> {
    let playground = Playground::open(args, &Artifacts::locate())?;
    let greeting = instructions(&playground)?;
    playground.stay_up(&greeting)?;
    Ok(ExitCode::SUCCESS)
}

fn instructions(
    Playground {
        chain,
        api_node,
        accounts,
        history,
        ..
    }: &Playground,
) -> Result<String> {
    let GameAccounts { game, token } = accounts;
    let [player, ..] = PLAYERS;
    let ledger: Option<Value> = chain.node().row(&Query::new(game, "ledger"))?;
    let id = ledger
        .and_then(|ledger| as_u64(&ledger["next_id"]))
        .context("the game has no ledger")?;
    Ok(format!(
        r#"Node at {url}
  API node {api_node}, which makes no blocks, like a public one
  game     {game}
  token    {token}
  relay    {relay}
  oracle   {oracle}, a stand-in that answers at once
  history  {history}, a stand-in for Hyperion
  players  {players}, all members

In another terminal, get a cleos that knows this node and its wallet:

  export PATH={bin_dir}:"$PATH"

Challenge the bot, wait for the toss, and take a free cell by row and column:

  cleos push action {game} create '["{game}","{player}"]' -p {player}
  sleep 1; cleos -v push action {game} show '[{id}]' --read
  cleos push action {game} move '[{id},"{player}",1,1]' -p {player}
  sleep 1; cleos -v push action {game} show '[{id}]' --read
  cleos get table {game} {game} games
  cleos get currency balance {token} {player}"#,
        url = chain.node().url(),
        api_node = api_node.url(),
        history = history.url(),
        relay = tic::relay::ACCOUNT,
        oracle = StandIn::ACCOUNT,
        players = PLAYERS.join(" "),
        bin_dir = shell_words::quote(&chain.wallet()?.bin_dir.to_string_lossy()),
    ))
}
