//! Who decides: one of the contract's bots, or `deep` within the manager's limits.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use tic_rules::deep::{Analysis, Deep, Judgement};
use tic_rules::swap2::Choice;
use tic_rules::{Board, Level, Mark, bot};

const DEFAULT_TURN_MILLIS: u64 = 5000;
/// Kept back from a turn, with a tenth of it, for the last slice and the way to the manager.
const SPARE_MILLIS: u64 = 20;
/// The match's time is spread as if so many moves were always to come.
const MOVES_TO_COME: u64 = 20;
/// The clock is read after each: every few milliseconds.
const NODES_PER_SLICE: u64 = 20_000;

/// What `INFO` has said.
#[derive(Default)]
pub struct Limits(HashMap<String, String>);

pub struct Allowance {
    pub time: Duration,
    nodes: Option<u64>,
}

impl Limits {
    pub fn set(&mut self, key: &str, value: &str) {
        self.0.insert(key.into(), value.into());
    }

    pub fn allowance(&self) -> Result<Allowance, String> {
        let mut millis = self.number("timeout_turn")?.unwrap_or(DEFAULT_TURN_MILLIS);
        if let Some(left) = self.number("time_left")?
            && self.number("timeout_match")? != Some(0)
        {
            millis = millis.min(left / MOVES_TO_COME);
        }
        Ok(Allowance {
            time: Duration::from_millis((millis - millis / 10).saturating_sub(SPARE_MILLIS)),
            nodes: self.number("max_node")?.filter(|&nodes| nodes > 0),
        })
    }

    /// The protocol lets a time that has run out be negative.
    fn number(&self, key: &str) -> Result<Option<u64>, String> {
        let read = |text: &String| match text.parse::<i64>() {
            Ok(number) => Ok(number.try_into().unwrap_or(0)),
            Err(_) => Err(format!("{key} `{text}` is not a whole number")),
        };
        self.0.get(key).map(read).transpose()
    }
}

pub struct Turn<'a> {
    pub board: Board<'a>,
    pub mark: Mark,
    pub seed: u64,
    pub limits: &'a Limits,
}

pub enum Player {
    Bot(Level),
    /// Its table is kept from move to move.
    Deep(Option<Box<Deep>>),
}

impl Player {
    /// `None` on a full board.
    pub fn choose(&mut self, turn: &Turn) -> Result<Option<u16>, String> {
        let Turn {
            board, mark, seed, ..
        } = turn;
        Ok(match self {
            Self::Bot(level) => bot::choose(*level, board, *mark, *seed),
            Self::Deep(_) if board.free_cells() == board.cells().len() => {
                bot::choose(Level::Master, board, *mark, *seed)
            }
            Self::Deep(deep) => think(deep, turn)?.line.first().copied(),
        })
    }

    /// The side that it takes in Swap2, and with O its move.
    pub fn choose_side(&mut self, turn: &Turn) -> Result<(Choice, Option<u16>), String> {
        match self {
            Self::Bot(level) => {
                match bot::choose_side(*level, &turn.board, turn.mark.other(), turn.seed) {
                    Choice::O => Ok((Choice::O, self.choose(turn)?)),
                    choice => Ok((choice, None)),
                }
            }
            Self::Deep(deep) => {
                let analysis = think(deep, turn)?;
                Ok((analysis.better_side(), analysis.line.first().copied()))
            }
        }
    }
}

/// A move that has long been the best, or a game that is as good as decided, gets a quarter of
/// the allowance.
fn is_clear(analysis: &Analysis) -> bool {
    analysis.steady_passes >= 6 || matches!(analysis.judgement, Judgement::Score(..10 | 91..))
}

fn think(deep: &mut Option<Box<Deep>>, turn: &Turn) -> Result<Analysis, String> {
    let (start, Allowance { time, nodes }) = (Instant::now(), turn.limits.allowance()?);
    let deep = deep.get_or_insert_with(|| Box::new(Deep::new(&turn.board, turn.mark)));
    deep.set_position(&turn.board, turn.mark);
    let (nodes, mut spent) = (nodes.unwrap_or(u64::MAX), 0);
    loop {
        let slice = (nodes - spent).min(NODES_PER_SLICE);
        spent += slice;
        let analysis = deep.think(slice as u32);
        let parts = if is_clear(analysis) { 4 } else { 1 };
        if analysis.is_move_final
            || spent >= nodes / parts
            || start.elapsed() >= time / parts as u32
        {
            return Ok(analysis.clone());
        }
    }
}
