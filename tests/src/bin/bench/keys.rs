//! A `play` signed by a play key against one signed by the wallet, and what the relay pays.

use crate::rig::{GAME, Rig, game_id};
use crate::samples::median_us;
use anyhow::{Context, Result};
use serde_json::{Value, json};
use tic::{PlayKey, Trace, json::as_u64, relay};
use tic_tests::{MEMBERS_STAKE, Terms, stake};

const MATCHES: usize = 20;
/// Filling 15x15 from its first cell, these make no five.
const STONES: u16 = 40;
const PLAYERS: [&str; 2] = ["alice", "bob"];

pub fn report(rig: &Rig) -> Result<()> {
    let keys = set_up(rig)?;
    let billed_before = billed_cpu_us(rig)?;
    let (mut direct, mut keyed) = (Vec::new(), Vec::new());
    for _ in 0..MATCHES {
        let terms = Terms::new("alice", "bob").board(15, 5).clocks(600, 10, 0);
        let id = game_id(&rig.act("offer", "alice", json!(terms))?)?;
        rig.act("accept", "bob", json!([id, "bob"]))?;
        let round = first_round(rig, id)?;
        for ply in 0..STONES {
            let key = &keys[usize::from(ply % 2)];
            let arguments = json!([id, key.owner, round, ply, ply / 15, ply % 15]);
            // Each player signs both ways in turn, so that both meet the same load and positions.
            if ply % 4 < 2 {
                keyed.push(key.push(GAME, "play", arguments)?);
            } else {
                direct.push(rig.act("play", &key.owner, arguments)?);
            }
        }
        rig.act("resign", "alice", json!([id, "alice"]))?;
    }

    println!("| `play`, 15x15 | All actions, µs | × direct | Whole transaction, µs | NET, B |");
    println!("|---|--:|--:|--:|--:|");
    let actions_us = |trace: &Trace| trace.actions.iter().map(|action| action.elapsed_us).sum();
    for (label, traces) in [("direct", &direct), ("by key", &keyed)] {
        println!(
            "| {label} | {:.1} | {:.2} | {:.0} | {} |",
            median(traces, actions_us),
            median(traces, actions_us) / median(&direct, actions_us),
            median(traces, |trace| trace.elapsed_us),
            traces[0].net_bytes,
        );
    }
    println!(
        "\nThe relay is {} B of wasm, takes {} B of RAM with {} slots, and was billed {} µs a move.",
        rig.artifacts.relay()?.wasm.len(),
        rig.chain.ram_usage(relay::ACCOUNT)?,
        relay::KEY_SLOTS,
        (billed_cpu_us(rig)? - billed_before) / keyed.len() as u64,
    );
    Ok(())
}

/// Both players are members, whose stake the relay reads with each action.
fn set_up(rig: &Rig) -> Result<[PlayKey; 2]> {
    let chain = &rig.chain;
    chain.deploy_relay(&rig.artifacts, GAME, relay::ACCOUNT, relay::KEY_SLOTS)?;
    rig.lift_limits(GAME, &["games_per_host"])?;
    let guards = json!([MEMBERS_STAKE, 30, relay::ACCOUNT]);
    rig.act("setguards", GAME, guards)?;
    let keys = PLAYERS.map(|player| PlayKey::new(chain.node(), relay::ACCOUNT, player));
    for key in &keys {
        chain.transact(&[stake(&key.owner, MEMBERS_STAKE), key.set_key()])?;
    }
    Ok(keys)
}

fn first_round(rig: &Rig, id: u64) -> Result<Value> {
    let query = tic::Query::new(GAME, "games").key(id);
    let row: Option<Value> = rig.chain.node().row(&query)?;
    Ok(row.context("the match is gone")?["round"].take())
}

/// It fades over a day, which is nothing to a run of seconds.
fn billed_cpu_us(rig: &Rig) -> Result<u64> {
    let request = json!({"account_name": relay::ACCOUNT});
    let account: Value = rig.chain.node().call("chain/get_account", &request)?;
    as_u64(&account["cpu_limit"]["used"]).context("the node gave no CPU usage")
}

fn median(traces: &[Trace], time_us: impl Fn(&Trace) -> u64) -> f64 {
    median_us(&traces.iter().map(time_us).collect::<Vec<_>>())
}
