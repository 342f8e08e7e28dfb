//! Placing a stone, today and in the second release, side by side on one node.

use crate::rig::{GAME, Rig, game_id};
use crate::samples::median_us;
use anyhow::{Result, ensure};
use serde_json::json;
use tic::{Action, GameAccounts};
use tic_tests::{Release, Terms};

const RELEASED: &str = "released";
const ROUNDS: usize = 120;

type Cell = (u16, u16);
/// Nobody wins in these. The first stones also enter the players in the round, and are not timed.
const SMALL: [Cell; 6] = [(0, 0), (1, 1), (2, 2), (0, 2), (2, 0), (1, 0)];
#[rustfmt::skip]
const LARGE: [Cell; 10] =
    [(7, 7), (7, 8), (8, 8), (6, 6), (8, 6), (6, 8), (8, 7), (8, 5), (9, 7), (6, 7)];
const TIMED_STONES: usize = 4;

/// A way to play: the first of each board's is the one that the others are compared with.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    ReleasedMove,
    Move,
    MatchPlay,
}

const WAYS: [Way; 3] = [Way::ReleasedMove, Way::Move, Way::MatchPlay];

pub fn report(rig: &Rig) -> Result<()> {
    let accounts = GameAccounts::new(RELEASED, "released.tic");
    rig.chain
        .deploy_game(&Release::Second.contracts()?, &accounts)?;
    rig.open_for_play(RELEASED)?;
    // A match cannot be closed in the minute after its result, so the games pile up on both.
    for game in [GAME, RELEASED] {
        rig.lift_limits(game, &["games_per_host"])?;
    }

    println!("| Board | Action | µs | × the second release |\n|---|---|--:|--:|");
    for (size, cells) in [(3, &SMALL[..]), (15, &LARGE[..])] {
        let mut times = WAYS.map(|_| Vec::new());
        for _ in 0..ROUNDS {
            play_each_way(rig, size, cells, &mut times)?;
        }
        for (way, taken) in WAYS.iter().zip(&times) {
            let time = median_us(taken);
            let ratio = time / median_us(&times[0]);
            let label = way.label();
            println!("| {size}x{size} | {label} | {time:.1} | {ratio:.2} |");
        }
    }
    Ok(())
}

fn play_each_way(rig: &Rig, size: u8, cells: &[Cell], times: &mut [Vec<u64>; 3]) -> Result<()> {
    let mut games = Vec::new();
    for way in WAYS {
        games.push((way, way.start(rig, size)?));
    }
    for (ply, &cell) in cells.iter().enumerate() {
        // One action warms the next one's caches.
        fastrand::shuffle(&mut games);
        for &(way, id) in &games {
            if way == Way::MatchPlay && size > 3 && ply == 3 {
                rig.act("choose", "bob", json!([id, "bob", "o"]))?;
            }
            let trace = rig.chain.transact(&[way.stone(id, size, ply, cell)])?;
            if ply >= cells.len() - TIMED_STONES {
                ensure!(trace.actions.len() == 1, "a timed move sent an action");
                times[way as usize].push(trace.actions[0].elapsed_us);
            }
        }
    }
    for (way, id) in games {
        let resign = Action::new(way.contract(), "resign", "bob", json!([id, "bob"]));
        rig.chain.transact(&[resign])?;
    }
    Ok(())
}

impl Way {
    fn label(self) -> &'static str {
        match self {
            Self::ReleasedMove => "`move`, second release",
            Self::Move => "`move`",
            Self::MatchPlay => "`play` in a match",
        }
    }

    fn contract(self) -> &'static str {
        match self {
            Self::ReleasedMove => RELEASED,
            Self::Move | Self::MatchPlay => GAME,
        }
    }

    /// Alice is on turn. A match has both clocks, and on 15x15 the tournament's rules.
    fn start(self, rig: &Rig, size: u8) -> Result<u64> {
        if self == Self::MatchPlay {
            let terms = Terms::new("alice", "bob").clocks(600, 10, 120);
            let terms = if size > 3 { terms.tournament() } else { terms };
            let id = game_id(&rig.act("offer", "alice", json!(terms))?)?;
            rig.act("accept", "bob", json!([id, "bob"]))?;
            return Ok(id);
        }
        let settings = json!(["alice", "bob", size, size.min(5), 600, ""]);
        let created = rig
            .chain
            .push(self.contract(), "newgame", "alice", settings);
        let id = game_id(&created?)?;
        rig.answer(0)?;
        Ok(id)
    }

    fn stone(self, id: u64, size: u8, ply: usize, (row, column): Cell) -> Action {
        let in_swap2_opening = self == Self::MatchPlay && size > 3 && ply < 3;
        let by = ["alice", "bob"][if in_swap2_opening { 0 } else { ply % 2 }];
        match self {
            Self::MatchPlay => Action::new(GAME, "play", by, json!([id, by, 1, ply, row, column])),
            _ => Action::new(self.contract(), "move", by, json!([id, by, row, column])),
        }
    }
}
