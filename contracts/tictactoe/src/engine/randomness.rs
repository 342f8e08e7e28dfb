//! A round's dealings with the oracle.

use super::{Charge, Effect, Purpose, RowFate, Step};
use crate::error::{Error, Result};
use crate::oracle::{self, Answer};
use tic_core::{Name, ensure};
use tic_view::{Phase, Reason, Seat};

/// After its opening, the classic bot answers at most four of the player's moves.
pub(super) const CLASSIC_REPLIES: u8 = 4;
/// Retries a round that the daily limits cannot refuse. Without a bound, an oracle outage would
/// let players spend the contract's credit freely.
const EARLY_RETRIES: u8 = 3;

impl Step<'_> {
    /// `waiting` is the phase until the answer comes.
    pub(super) fn ask_oracle(&mut self, waiting: Phase) -> Result {
        let round = &mut *self.game.round;
        // Checked here, so that giving this request up can never overflow and block an ending.
        ensure(round.given_up < u16::MAX, Error::RequestsUsedUp)?;
        round.phase = waiting;
        round.clock.since = self.now.seconds();
        self.emit(Effect::AskedOracle);
        Ok(())
    }

    pub(super) fn retry(&mut self, by: Name, oracle_wait_seconds: u32, may_toss: bool) -> Result {
        let round = &mut *self.game.round;
        let (seat, waiting) = (round.seat_of(by)?, round.phase);
        round.check_accepted()?;
        ensure(round.awaits_oracle(), Error::NothingAwaited)?;
        let waited = self.now.seconds().0 >= round.clock.since.0 + oracle_wait_seconds;
        ensure(waited, Error::RetryTooSoon)?;
        round.given_up += 1;
        if round.is_match()
            && waiting == Phase::AwaitingToss
            && !may_toss
            && !round.has_classic_bot()
        {
            self.open_with(seat.other());
            return self.go_on();
        }
        let purpose = if round.retries < EARLY_RETRIES {
            Purpose::EarlyRetry
        } else {
            Purpose::LateRetry
        };
        round.retries = round.retries.saturating_add(1);
        self.enter(seat);
        self.emit(Effect::Charged(Charge {
            seat,
            requests: 1,
            purpose,
        }));
        self.ask_oracle(waiting)
    }

    /// Never fails, and never asks the oracle again: the bot's turn leaves a person on turn.
    pub(super) fn take_answer(&mut self, answer: &Answer) -> Result {
        let round = &mut *self.game.round;
        if !round.awaits_oracle()
            || answer.assoc_id != oracle::assoc_id(round.game_id, round.given_up)
        {
            self.report.row = RowFate::Untouched;
            return Ok(());
        }
        round.seed = answer.seed();
        if round.phase == Phase::AwaitingToss {
            let host_won = answer.toss_winner() == Seat::Host.on_board();
            self.open_with(if host_won {
                Seat::Host
            } else {
                Seat::Challenger
            });
        }
        self.game.round.phase = Phase::Playing;
        if self.game.round.is_bots_turn() {
            self.let_bot_act()?;
        }
        self.go_on()
    }

    /// Of the classic bot's replies, those that a round ending for `reason` never asked for. A round
    /// that has not moved today was charged to an earlier day, and gives this one nothing back.
    pub(super) fn unsent_requests(&self, reason: Reason) -> u8 {
        let round = &*self.game.round;
        if !round.has_classic_bot() || !self.began_today {
            return 0;
        }
        let hosts_stones = (round.stones + u16::from(round.starter == Some(Seat::Host))) / 2;
        let host_ended_it = matches!(reason, Reason::Line | Reason::Full) && round.is_bots_turn();
        CLASSIC_REPLIES + u8::from(host_ended_it) - hosts_stones as u8
    }
}
