//! The player's whole transaction in the positions that cost the bots the most.

use crate::rig::{GAME, Rig, game_id};
use crate::samples::percentile_ms;
use anyhow::{Context, Result};
use serde_json::json;
use tic::{Action, Query};
use tic_rules::Shape;
use tic_tests::Terms;
use tic_view::rows::GameRow;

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
            print_row(kind, || measure(rig, &words))?;
        }
    }
    for level in ["hard", "master"] {
        print_row("a Swap2 choice and a move", || choose_and_move(rig, level))?;
    }
    Ok(())
}

fn print_row(kind: &str, measure: impl Fn() -> Result<(String, u64)>) -> Result<()> {
    let runs = (0..REPEATS).map(|_| measure());
    let (titles, times): (Vec<String>, Vec<u64>) = runs.collect::<Result<_>>()?;
    let [median, slowest] = [50, 100].map(|percent| percentile_ms(&times, percent));
    println!("| {}, {kind} | {median:.1} | {slowest:.1} |", titles[0]);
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
    let game: GameRow<'_> = tic_core::decode(&mut row)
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
    give_up(rig, id)?;
    Ok((title(level, rule, shape), time))
}

/// After these stones the bot takes O, so it searches twice in the player's transaction.
fn choose_and_move(rig: &Rig, level: &str) -> Result<(String, u64)> {
    let shape = Shape::new(20, 5).ok().context("20x20 is a board")?;
    let terms = Terms::new("alice", GAME).tournament().board(20, 5);
    let id = game_id(&rig.act("offer", "alice", json!(terms.level(level)))?)?;
    rig.play(id, (0, 3))?;
    rig.play(id, (9, 9))?;
    let trace = rig.play(id, (19, 1))?;
    let moves = trace.calls(GAME, "move").len();
    anyhow::ensure!(moves == 2, "the bot did not take O and move");
    give_up(rig, id)?;
    Ok((title(level, "exact", shape), trace.elapsed_us))
}

fn give_up(rig: &Rig, id: u64) -> Result<()> {
    rig.act("resign", "alice", json!([id, "alice"]))?;
    rig.act("close", "alice", json!([id]))?;
    Ok(())
}
