//! The RAM that players' rows take, and that all of a game's comes back.

use crate::rig::{Rig, game_id};
use anyhow::{Result, ensure};
use serde_json::{Value, json};
use tic_tests::Terms;

pub fn report(rig: &Rig) -> Result<()> {
    // Left open, so that nothing measured pays for a table's header.
    rig.act("offer", "bob", json!(Terms::open_seat("bob")))?;
    let start = rig.chain.ram_usage("alice")?;
    let game = |size: u8| ("newgame", json!(["alice", "", size, 3, 600, ""]));
    let a_match = |size| ("offer", json!(Terms::open_seat("alice").board(size, 3)));

    println!("| Row | From `newgame`, B | From `offer`, B | Difference, B |\n|---|--:|--:|--:|");
    let print = |label: &str, [plain, matched]: [i64; 2]| {
        println!("| {label} | {plain} | {matched} | {} |", matched - plain);
    };
    let [(_, short), (_, long)] = [while_open(rig, game(3))?, while_open(rig, a_match(3))?];
    print("a player's record", [short - start, long - start]);
    for size in [3, 15, 20] {
        let usage = [
            while_open(rig, game(size))?,
            while_open(rig, a_match(size))?,
        ];
        let refunded = usage.iter().all(|&(_, closed)| closed == long);
        ensure!(refunded, "closing a {size}x{size} game left RAM in use");
        let label = format!("a {size}x{size} game, all refunded");
        print(&label, usage.map(|(open, closed)| open - closed));
    }
    Ok(())
}

/// Alice's RAM with the game stored, and after she has closed it.
fn while_open(rig: &Rig, (action, arguments): (&str, Value)) -> Result<(i64, i64)> {
    let id = game_id(&rig.act(action, "alice", arguments)?)?;
    let open = rig.chain.ram_usage("alice")?;
    rig.act("close", "alice", json!([id]))?;
    Ok((open, rig.chain.ram_usage("alice")?))
}
