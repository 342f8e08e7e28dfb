//! Many players and every kind of game, a stand-in oracle that delays, loses and reorders its
//! answers, and a restart of the node halfway. It fails on any refused action, on a game that does
//! not end as its players meant, and on books that do not add up.

use anyhow::{Result, ensure};
use fastrand::Rng;
use serde_json::json;
use tic_tests::numbered_name;

use crate::{audit::Audit, faults::Faults, lobby::Lobby, stage::Stage, tally::Tally};

/// A tick is one action in every stored game, then the oracle's turn.
const TICKS_A_SKIP: u32 = 5;

pub fn run(players: u16, games: u32, seed: u64) -> Result<Tally> {
    // Sweeps, unfunded winners and unrewarded wins should all occur, but no refusal.
    let settings = json!({
        "keep_seconds": 3600, "funded_rows": players / 2, "wins_per_day": players * 5,
        "requests_per_player": 0, "requests_per_day": 0,
    });
    let names = (0..players).map(|number| numbered_name("player.", number.into()));
    let mut stage = Stage::build(names.collect(), settings)?;
    let audit = Audit::open(&stage)?;
    let mut dice = Rng::with_seed(seed);
    let (mut lobby, mut faults) = (Lobby::new(dice.fork(), games), Faults::new(dice.fork()));

    let mut restarted = false;
    for tick in 1.. {
        lobby.act(&mut stage, tick)?;
        if !restarted && lobby.created() >= games / 2 {
            restart(&mut stage)?;
            restarted = true;
        }
        faults.act(&mut stage, tick)?;
        if lobby.is_done() && faults.is_done() {
            break;
        }
        if tick % TICKS_A_SKIP == 0 {
            stage.chain.skip_time(stage.config.oracle_wait_seconds)?;
        }
        if tick % (4 * TICKS_A_SKIP) == 0 {
            eprintln!("tick {tick}: {} of {games} games created", lobby.created());
        }
    }

    audit.close(&mut stage, lobby.rounds(), faults.requests_seen())?;
    Ok(stage.tally)
}

fn restart(stage: &mut Stage) -> Result<()> {
    let before = (stage.games()?, stage.oracle.requests()?);
    stage.chain.restart_node()?;
    ensure!(
        (stage.games()?, stage.oracle.requests()?) == before,
        "the restart changed the games or requests"
    );
    let tally = &mut stage.tally;
    tally.add("At the restart", "games stored", before.0.len());
    tally.add("At the restart", "requests open", before.1.len());
    Ok(())
}
