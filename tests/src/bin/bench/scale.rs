//! Whether a full table slows anything down. Two nodes take turns, since all of a node's tables
//! share one tree.

use crate::actions::Run;
use crate::rig::{GAME, Rig};
use crate::samples::Samples;
use anyhow::Result;
use serde_json::json;
use tic::Action;
use tic_tests::{Terms, numbered_name};

const ROUNDS: usize = 200;
const FEW: usize = 10;
const MANY: usize = 10_000;
const GAMES_PER_HOST: usize = 10;

pub fn report(few: &Rig) -> Result<()> {
    let many = &Rig::boot()?;
    store_games(few, FEW)?;
    store_games(many, MANY)?;
    let mut runs = [few, many].map(|rig| Run {
        rig,
        samples: Samples::default(),
    });
    for _ in 0..ROUNDS {
        runs.iter_mut().try_for_each(Run::classic_game)?;
        runs.iter_mut().try_for_each(Run::aborted_match)?;
    }
    println!(
        "| Action | × empty, {FEW} games stored | × empty, {MANY} | Ratio |\n|---|--:|--:|--:|"
    );
    for label in runs[0].samples.labels() {
        let [few, many] = runs.each_ref().map(|run| run.samples.multiple(label));
        println!("| {label} | {few:.2} | {many:.2} | {:.2} |", many / few);
    }
    Ok(())
}

/// Open seats of both kinds, from as many hosts as the standard limit needs.
fn store_games(rig: &Rig, count: usize) -> Result<()> {
    rig.set_guards()?;
    let host = |number| numbered_name("host", number);
    let hosts: Vec<String> = (0..count / GAMES_PER_HOST).map(host).collect();
    rig.chain.create_accounts(&hosts)?;
    for host in &hosts {
        let seat = Action::new(GAME, "newgame", host, json!([host, "", 3, 3, 600, ""]));
        let offer = Action::new(GAME, "offer", host, json!(Terms::open_seat(host)));
        let seats = vec![[seat, offer]; GAMES_PER_HOST / 2];
        rig.chain.transact(seats.as_flattened())?;
    }
    Ok(())
}
