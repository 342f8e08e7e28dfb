//! The player's whole transaction in the positions that cost the bots the most.

use crate::rig::{GAME, Rig, game_id};
use crate::samples::percentile_ms;
use anyhow::{Context, Result};
use serde_json::json;
use tic::{Action, Query};
use tic_rules::Shape;
use tic_tests::Terms;
use tictactoe::rows::GameRow;

const REPEATS: usize = 9;
const PLAYED: &str = include_str!("../../../../contracts/rules/tests/positions/costly.txt");
const CONSTRUCTED: &str =
    include_str!("../../../../contracts/rules/tests/positions/constructed.txt");

pub fn report(rig: &Rig) -> Result<()> {
    println!("| Costliest position | Median, ms | Slowest of {REPEATS}, ms |\n|---|--:|--:|");
    type Measure = fn(&Rig, &[&str]) -> Result<(String, u64)>;
    for (kind, file, measure) in [
        ("played", PLAYED, replay as Measure),
        ("constructed", CONSTRUCTED, plant),
    ] {
        for line in file.lines().filter(|line| !line.starts_with('#')) {
            let words: Vec<&str> = line.split_whitespace().collect();
            let runs = (0..REPEATS)
                .map(|_| measure(rig, &words))
                .collect::<Result<Vec<_>>>()?;
            let (titles, times): (Vec<String>, Vec<u64>) = runs.into_iter().unzip();
            let [median, slowest] = [50, 100].map(|percent| percentile_ms(&times, percent));
            println!("| {}, {kind} | {median:.1} | {slowest:.1} |", titles[0]);
        }
    }
    Ok(())
}

fn title(level: &str, rule: &str, shape: Shape) -> String {
    let (size, win_length) = (shape.size(), shape.win_length());
    format!("`{level}`, {size}x{size}, {win_length} in a row, {rule}")
}

fn replay(rig: &Rig, words: &[&str]) -> Result<(String, u64)> {
    let [size, win_length, seed, _steps, moves @ ..] = words else {
        anyhow::bail!("a game is cut short")
    };
    let shape = Shape::new(size.parse()?, win_length.parse()?)
        .ok()
        .context("no such board")?;
    let id = rig.bot_game(shape, "hard", seed.parse()?)?;
    let mut last = 0;
    for cell in moves {
        let (row, column) = cell.split_once(',').context("a move is row,column")?;
        last = rig.play(id, (row.parse()?, column.parse()?))?.elapsed_us;
    }
    rig.act("close", "alice", json!([id]))?;
    Ok((title("hard", "freestyle", shape), last))
}

/// No game reaches these boards, so the probe writes one into a row, less the player's last mark.
fn plant(rig: &Rig, words: &[&str]) -> Result<(String, u64)> {
    let [level, rule, win_length, cells] = words else {
        anyhow::bail!("a board is a level, a rule, a win length and its cells")
    };
    let shape = Shape::new(20, win_length.parse()?)
        .ok()
        .context("no such board")?;
    let terms = Terms::new("alice", GAME).board(shape.size(), shape.win_length());
    let terms = terms.rule(rule).level(level).starter("toss");
    let id = game_id(&rig.act("offer", "alice", json!(terms))?)?;
    rig.answer(0)?;
    let mut row = rig
        .chain
        .node()
        .raw_rows(&Query::new(GAME, "games").key(id))?
        .remove(0)
        .data;
    let GameRow { game, .. } = tic_core::decode(&mut row)
        .ok()
        .context("the row is not a game")?;
    for (stored, cell) in game.board.iter_mut().zip(cells.chars()) {
        *stored = ".XO".find(cell).context("a cell is ., X or O")? as u8;
    }
    let last_move = cells.find('X').context("the player has no mark")?;
    game.board[last_move] = 0;

    rig.chain
        .set_contract(GAME, &tic_tests::probe_contract(&rig.artifacts))?;
    let scope = tic::name_to_u64(GAME)?;
    let slot = json!({"table": "games", "scope": scope, "key": id, "payer": "alice", "data": hex::encode(row)});
    rig.chain
        .transact(&[Action::new(GAME, "putrow", "alice", slot)])?;
    rig.chain.set_contract(GAME, &rig.artifacts.game()?)?;
    // The first action after a change of code pays for compiling it.
    rig.act("init", GAME, json!([]))?;

    let time = rig.play(id, shape.row_column(last_move as u16))?.elapsed_us;
    rig.act("resign", "alice", json!([id, "alice"]))?;
    rig.act("close", "alice", json!([id]))?;
    Ok((title(level, rule, shape), time))
}
