//! The actions that the contract sends itself, for history services and explorers.

use super::{Contract, Host};
use crate::actions::{Actor, CHOOSE, Choose, LOG_GAME, LOG_RESULT, MOVE, Move, RoundSummary};
use crate::engine::Ending;
use crate::error::{Error, Result};
use crate::rows::words::Word;
use bytemuck::bytes_of;
use tic_core::Writer;
use tic_rules::swap2::Choice;
use tic_view::Round;

impl<H: Host> Contract<H> {
    pub(super) fn log_bots_move(self, round: &Round, row: u16, column: u16) {
        let actor = self.as_bot(round);
        self.0.log(MOVE, bytes_of(&Move { actor, row, column }));
    }

    pub(super) fn log_bots_choice(self, round: &Round, choice: Choice) {
        let (actor, choice) = (self.as_bot(round), choice.name());
        self.0.log(CHOOSE, bytes_of(&Choose { actor, choice }));
    }

    /// An offer that came to nothing logs nothing, and a seat that nobody joined only its result.
    pub(super) fn log_ending(self, ending: &Ending, summary: &RoundSummary) {
        if ending.was_started || !ending.round.is_match() {
            let mut result = Writer::default();
            result.fixed(&summary.result);
            result.list(&ending.cells);
            self.0.log(LOG_RESULT, &result.into_bytes());
        }
        if ending.was_started {
            let mut game = Writer::default();
            game.fixed(summary);
            game.list(&ending.moves);
            if let Some(pairing) = &ending.round.pairing {
                game.fixed(pairing);
            }
            self.0.log(LOG_GAME, &game.into_bytes());
        }
    }

    /// A log's work is done when it is sent. Not even the contract's keys can forge one.
    pub(super) fn accept_log(self) -> Result {
        let contract = self.0.account();
        if self.0.sender() == contract {
            return Ok(());
        }
        self.0.require_auth(contract);
        Err(Error::NotInline)
    }

    /// A player with a contract could refuse the notification and so block the ending. That is
    /// looked at only now, since an earlier notification in this transaction may have deployed one.
    pub(super) fn accept_game_log(self, summary: &RoundSummary) -> Result {
        self.accept_log()?;
        let players = [
            (summary.result.host, summary.host_entered),
            (summary.result.challenger, summary.challenger_entered),
        ];
        for (player, entered) in players {
            if entered.is_set() && !self.0.has_code(player) {
                self.0.notify(player);
            }
        }
        Ok(())
    }

    fn as_bot(self, round: &Round) -> Actor {
        Actor {
            game_id: round.game_id,
            by: self.0.account(),
        }
    }
}
