//! Where a 3x3 move's time goes: to the node's calls, to the game's own code, and to cold caches.

use crate::rig::{EMPTY, GAME, Rig, game_id, yardstick};
use crate::samples::median_us;
use anyhow::{Context, Result};
use serde_json::json;
use tic::Action;

const BARE: &str = "bare.move";
const CONTRACTS: [(&str, &str); 3] = [
    ("empty contract", EMPTY),
    ("the node's calls alone", BARE),
    ("`move`, 3x3", GAME),
];
const ROUNDS: usize = 30;
const GAMES_AT_ONCE: usize = 10;
/// Each player's first move also enters them in the round, so these are not timed.
const OPENING: [Ply; 2] = [("alice", 0, 0), ("bob", 1, 1)];
const TIMED: [Ply; 4] = [
    ("alice", 2, 2),
    ("bob", 0, 2),
    ("alice", 2, 0),
    ("bob", 1, 0),
];

type Ply = (&'static str, u16, u16);
/// Microseconds, for each of `CONTRACTS`.
type Times = [Vec<u64>; CONTRACTS.len()];

pub fn report(rig: &Rig) -> Result<()> {
    let bare = yardstick("bare_move", &rig.artifacts)?;
    rig.chain.deploy(BARE, &bare, 500_000)?;
    let (mut alone, mut together) = (Times::default(), Times::default());
    for _ in 0..ROUNDS {
        play_games(rig, 1, &mut alone)?;
        play_games(rig, CONTRACTS.len() * GAMES_AT_ONCE, &mut together)?;
    }
    println!("| | One a transaction, µs | × empty | Many a transaction, µs | × empty |");
    println!("|---|--:|--:|--:|--:|");
    for (place, (label, _)) in CONTRACTS.iter().enumerate() {
        print!("| {label} |");
        for times in [&alone, &together] {
            let time = median_us(&times[place]);
            print!(" {time:.1} | {:.2} |", time / median_us(&times[0]));
        }
        println!();
    }
    Ok(())
}

fn play_games(rig: &Rig, actions_a_transaction: usize, times: &mut Times) -> Result<()> {
    let mut ids = Vec::new();
    for _ in 0..GAMES_AT_ONCE {
        ids.push(game_id(&rig.act(
            "create",
            "alice",
            json!(["bob", "alice"]),
        )?)?);
        rig.answer(0)?;
    }
    for ply in OPENING {
        rig.chain.transact(&moves(&ids, ply))?;
    }
    for ply in TIMED {
        for actions in moves(&ids, ply).chunks(actions_a_transaction) {
            for action in rig.chain.transact(actions)?.actions {
                let place = CONTRACTS
                    .iter()
                    .position(|(_, contract)| *contract == action.receiver)
                    .context("a timed move sent another action")?;
                times[place].push(action.elapsed_us);
            }
        }
    }
    for id in ids {
        rig.act("close", "alice", json!([id]))?;
    }
    Ok(())
}

/// The same move in each game, to each contract. Shuffled: one action warms the next one's caches.
fn moves(ids: &[u64], (by, row, column): Ply) -> Vec<Action> {
    let to_each = |id: &u64| {
        CONTRACTS
            .map(|(_, contract)| Action::new(contract, "move", by, json!([id, by, row, column])))
    };
    let mut actions: Vec<Action> = ids.iter().flat_map(to_each).collect();
    fastrand::shuffle(&mut actions);
    actions
}
