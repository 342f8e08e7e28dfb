//! The time of a player's whole transaction, the bot's reply included.

use crate::rig::{GAME, Rig};
use crate::samples::percentile_ms;
use anyhow::{Context, Result};
use serde_json::json;
use tic_rules::{Board, Level, Mark, Placed, Shape, bot};

const GAMES: u64 = 20;

pub fn report(rig: &Rig) -> Result<()> {
    println!(
        "| Bot, five in a row on 15x15 | Moves | Median, ms | 95th percentile, ms |\n|---|--:|--:|--:|"
    );
    for level in ["random", "easy", "medium", "hard", "master"] {
        let mut times = Vec::new();
        for seed in 0..GAMES {
            times.extend(play_out(rig, level, seed)?);
        }
        let [median, high] = [50, 95].map(|percent| percentile_ms(&times, percent));
        println!("| {level} | {} | {median:.2} | {high:.2} |", times.len());
    }
    Ok(())
}

/// The player's side is `medium` and `hard` in turn, run natively.
fn play_out(rig: &Rig, level: &str, seed: u64) -> Result<Vec<u64>> {
    let shape = Shape::new(15, 5).ok().context("15x15 is a board")?;
    let player = if seed.is_multiple_of(2) {
        Level::Medium
    } else {
        Level::Hard
    };
    let id = rig.bot_game(shape, level, seed)?;
    let mut cells = vec![0; shape.cells()];
    let mut board = Board::new(shape, &mut cells).context("the cells fit the board")?;
    let mut times = Vec::new();
    for salt in 0.. {
        let cell = bot::choose(player, &board, Mark::X, bot::mix(seed, salt))
            .context("the board is full")?;
        let trace = rig.play(id, shape.row_column(cell))?;
        times.push(trace.elapsed_us);
        if !trace.calls(GAME, "logresult").is_empty() {
            break;
        }
        let reply = &trace.calls(GAME, "move")[1].data;
        let coordinate = |name: &str| {
            reply[name]
                .as_u64()
                .context("the bot's move has coordinates")
        };
        let reply = (coordinate("row")? * u64::from(shape.size()) + coordinate("column")?) as u16;
        let placed = [board.place(cell, Mark::X), board.place(reply, Mark::O)];
        anyhow::ensure!(
            placed == [Ok(Placed::Open); 2],
            "the node and the native board disagree"
        );
    }
    rig.act("close", "alice", json!([id]))?;
    Ok(times)
}
