//! The rules of a game and a match, as one pure step: a game, an input and the time, to the changed
//! game and its effects in order.
//!
//! A step that fails may leave the game half changed. The node reverts the whole transaction, and
//! any other caller must likewise drop its copy.

mod bot;
mod clock;
mod creation;
mod effects;
mod ending;
mod packing;
mod randomness;
mod seating;
mod turns;

pub use creation::{Proposal, new_row};
pub use effects::{Charge, Effect, Ending, Prize, Purpose, Report, RowFate, Settlement};
pub use packing::{pack, unpack};

use crate::error::Result;
use crate::oracle::Answer;
use tic_core::{Millis, Name, Unaligned};
use tic_view::Round;

/// A round, and the stones of the row that it was unpacked from.
pub struct Game<'row> {
    pub round: &'row mut Round,
    /// Row-major, by [`Seat::on_board`](tic_view::Seat::on_board).
    pub cells: &'row mut [u8],
    /// The first [`Round::stones`] are the cells played.
    pub moves: &'row mut [Unaligned<u16>],
}

/// `may_toss` is whether the signer's daily limits have room for one more oracle request.
#[derive(Clone, Copy, Debug)]
pub enum Input<'a> {
    /// The first step of a row from [`new_row`].
    Create {
        may_toss: bool,
    },
    Join,
    Accept {
        may_toss: bool,
    },
    Restart,
    Move {
        row: u16,
        column: u16,
        seen: Option<Position>,
    },
    Choose(Name),
    OfferDraw,
    Abort,
    Resign,
    Timeout,
    Retry {
        oracle_wait_seconds: u32,
        may_toss: bool,
    },
    Close,
    Sweep {
        keep_seconds: u32,
        pairer: Name,
    },
    Answer(&'a Answer),
}

/// What a player had before them when they signed a move.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub round: u32,
    pub stones: u16,
}

/// Applies `input`, signed by `by`, whose authority the caller has checked. `by` is not read for
/// `Create`, `Close`, `Sweep` and `Answer`.
pub fn step(game: Game<'_>, by: Name, input: &Input<'_>, now: Millis) -> Result<Report> {
    let mut step = Step {
        began_today: game.round.clock.since.day() == now.seconds().day(),
        game,
        now,
        report: Report::default(),
    };
    match *input {
        Input::Move { row, column, seen } => step.play(by, row, column, seen),
        Input::Create { may_toss } => step.create(may_toss),
        Input::Join => step.join(by),
        Input::Accept { may_toss } => step.accept(by, may_toss),
        Input::Restart => step.restart(by),
        Input::Choose(choice) => step.choose(by, choice),
        Input::OfferDraw => step.offer_draw(by),
        Input::Abort => step.abort(by),
        Input::Resign => step.resign(by),
        Input::Timeout => step.time_out(by),
        Input::Retry {
            oracle_wait_seconds,
            may_toss,
        } => step.retry(by, oracle_wait_seconds, may_toss),
        Input::Close => step.close(),
        Input::Sweep {
            keep_seconds,
            pairer,
        } => {
            step.sweep(keep_seconds, pairer);
            Ok(())
        }
        Input::Answer(answer) => step.take_answer(answer),
    }?;
    Ok(step.report)
}

/// One step in progress.
struct Step<'row> {
    game: Game<'row>,
    now: Millis,
    /// Whether the turn or wait that this step found began on the present UTC day.
    began_today: bool,
    report: Report,
}

impl Step<'_> {
    fn emit(&mut self, effect: Effect) {
        self.report.effects.push(effect);
    }
}
