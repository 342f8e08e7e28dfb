//! The engine's step on a game of `create` or `newgame`, with its effects gathered as [`Events`].
//!
//! A step that fails may leave the game half changed: drop it.

mod events;

pub use crate::engine::{Purpose, RowFate};
pub use events::{Charge, Ending, Events};

use crate::actions::NewGame;
use crate::engine::{self, Effect, Prize, Proposal};
use crate::error::Result;
use crate::oracle::Answer;
use crate::rows::Game;
use crate::rows::tables::Games;
use alloc::vec::Vec;
use tic_core::{Extension, Name, Seconds, Symbol, store};
use tic_view::{Seat, rows::GameRow};

#[derive(Clone, Copy, Debug)]
pub enum Input<'a> {
    Move { row: u16, column: u16 },
    Join,
    Restart,
    Resign,
    OfferDraw,
    Timeout,
    Retry { oracle_wait_seconds: u32 },
    Close,
    Sweep { keep_seconds: u32 },
    Answer(&'a Answer),
}

/// The row of a new game. `contract` is the account that plays as the bot.
pub fn create(
    id: u64,
    settings: &NewGame,
    contract: Name,
    reward_symbol: Symbol,
    now: Seconds,
    events: &mut Events,
) -> Result<Vec<u8>> {
    let mut bytes = engine::new_row(id, &mut Proposal::game(settings), contract, reward_symbol)?;
    let input = engine::Input::Create { may_toss: true };
    run(
        &mut store::view::<Games>(&mut bytes),
        settings.host,
        &input,
        now,
        events,
    )?;
    Ok(bytes)
}

/// Applies `input`, signed by `by`, whose authority the caller has checked. `by` is the host for
/// `Close`, and is not read for `Timeout`, `Sweep` and `Answer`.
pub fn step(
    game: &mut Game<'_>,
    by: Name,
    input: Input<'_>,
    now: Seconds,
    events: &mut Events,
) -> Result {
    let input = match input {
        Input::Move { row, column } => engine::Input::Move {
            row,
            column,
            seen: None,
        },
        Input::Join => engine::Input::Join,
        Input::Restart => engine::Input::Restart,
        Input::Resign => engine::Input::Resign,
        Input::OfferDraw => engine::Input::OfferDraw,
        Input::Timeout => engine::Input::Timeout,
        Input::Retry {
            oracle_wait_seconds,
        } => engine::Input::Retry {
            oracle_wait_seconds,
            may_toss: true,
        },
        Input::Close => engine::Input::Close,
        Input::Sweep { keep_seconds } => engine::Input::Sweep {
            keep_seconds,
            pairer: Name::EMPTY,
        },
        Input::Answer(answer) => engine::Input::Answer(answer),
    };
    let row = &mut GameRow {
        head: game.head,
        board: game.board,
        state: game.state,
        moves: game.moves,
        match_state: Extension(None),
        pairing: Extension(None),
    };
    run(row, by, &input, now, events)
}

fn run(
    row: &mut GameRow<'_>,
    by: Name,
    input: &engine::Input<'_>,
    now: Seconds,
    events: &mut Events,
) -> Result {
    let symbol = row.state.reward.symbol;
    let round = &mut engine::unpack(row);
    let report = engine::step(engine::Game::on(row, round), by, input, now.into())?;
    engine::pack(round, row);
    events.row = report.row;
    for effect in report.effects {
        match effect {
            Effect::Entered(seat) => events.entrant = Some(seat.on_board()),
            Effect::Charged(engine::Charge {
                seat,
                requests,
                purpose,
            }) => {
                events.charge = Some(Charge {
                    side: seat.on_board(),
                    requests,
                    purpose,
                });
            }
            // These books have no guards.
            Effect::TiedUpSeat(_) => {}
            Effect::AskedOracle => events.request = true,
            Effect::BotPlayed { row, column } => events.bot_move = Some((row, column)),
            Effect::BotChose(_) => unreachable!("only a match has choices"),
            Effect::Ended(ending) => {
                events.ending = Some(Ending {
                    result: ending.summary(Prize::default(), symbol, [0, 0]).result,
                    winner: ending.settlement.outcome.winner().map(Seat::on_board),
                    released: ending.settlement.released.0,
                    board: ending.cells,
                });
            }
        }
    }
    Ok(())
}
