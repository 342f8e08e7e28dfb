//! What a player does on their turn, and whose turn comes next.
//!
//! The node runs a move on cold caches, where each call is a miss. Hence the inlining hints.

use super::{Position, Step, clock};
use crate::error::{Error, Result};
use crate::rows::words::Word;
use tic_core::store::damaged;
use tic_core::{Name, Unaligned, ensure};
use tic_rules::swap2::{BadChoice, Choice};
use tic_rules::{Board, OffBoard, Placed};
use tic_view::{Outcome, Phase, Reason, Seat};

impl Step<'_> {
    #[inline(always)]
    pub(super) fn play(
        &mut self,
        by: Name,
        row: u16,
        column: u16,
        seen: Option<Position>,
    ) -> Result {
        let round = &*self.game.round;
        ensure(
            seen.is_none_or(|seen| seen.round == round.number),
            Error::StaleRound,
        )?;
        let seat = self.player_in_time(by)?;
        ensure(
            seen.is_none_or(|seen| seen.stones == round.stones),
            Error::StalePly,
        )?;
        ensure(round.turn == Some(seat), Error::NotYourTurn)?;
        ensure(!round.is_choice_due(), Error::ChoiceDue)?;
        let cell = round.shape.cell(row, column).map_err(|error| match error {
            OffBoard::Row => Error::RowOffBoard,
            OffBoard::Column => Error::ColumnOffBoard,
        })?;
        self.enter(seat);
        self.place(seat, cell)?;
        self.go_on()
    }

    pub(super) fn choose(&mut self, by: Name, choice: Name) -> Result {
        let seat = self.player_in_time(by)?;
        let round = &*self.game.round;
        ensure(round.is_choice_due(), Error::NoChoiceDue)?;
        ensure(round.turn == Some(seat), Error::NotYourTurn)?;
        self.enter(seat);
        self.take_side(seat, Choice::from_name(choice).ok_or(Error::BadChoice)?)?;
        self.go_on()
    }

    pub(super) fn offer_draw(&mut self, by: Name) -> Result {
        let seat = self.player_in_time(by)?;
        let round = &mut *self.game.round;
        if round.bot.is_some() {
            ensure(
                round.is_match() && round.shape.size() > 3,
                Error::BotTakesNoDraw,
            )?;
            ensure(
                usize::from(round.stones) * 2 >= round.shape.cells(),
                Error::BotDrawsLater,
            )?;
        } else if round.draw_offer != Some(seat.other()) {
            ensure(round.draw_offer.is_none(), Error::DrawAlreadyOffered)?;
            round.draw_offer = Some(seat);
            return Ok(());
        }
        self.end(Outcome::Draw, Reason::Agreed);
        Ok(())
    }

    /// Lets the bot act while it is on turn, then runs the clock of the person who is.
    pub(super) fn go_on(&mut self) -> Result {
        while self.game.round.phase == Phase::Playing {
            let round = &mut *self.game.round;
            if !round.is_bots_turn() {
                let (seat, under_way) = (round.next_to_act(), round.is_under_way());
                clock::run(&mut round.clock, seat, under_way, self.now);
                break;
            } else if round.has_classic_bot() {
                self.ask_oracle(Phase::AwaitingBot)?;
            } else {
                self.let_bot_act()?;
            }
        }
        Ok(())
    }

    /// Refuses, with the cause, unless a person is on turn.
    #[inline(always)]
    pub(super) fn check_clock_runs(&self) -> Result {
        Err(match self.game.round.phase {
            Phase::Playing => return Ok(()),
            Phase::SeatOpen => Error::SeatOpen,
            Phase::Offered => Error::NotAccepted,
            Phase::AwaitingToss => Error::TossPending,
            Phase::AwaitingBot => Error::OraclePending,
            Phase::Over(..) => Error::RoundOver,
        })
    }

    #[inline(always)]
    fn player_in_time(&self, by: Name) -> Result<Seat> {
        let seat = self.game.round.seat_of(by)?;
        self.check_clock_runs()?;
        ensure(
            !self.game.round.clock.is_overdue(self.now),
            Error::PastDeadline,
        )?;
        Ok(seat)
    }

    /// `seat` places the next stone, which in a Swap2 opening need not be their own.
    pub(super) fn place(&mut self, seat: Seat, cell: u16) -> Result {
        let owner = self.game.round.next_stones_owner();
        let placed = self.board().place(cell, owner.on_board());
        let placed = placed.map_err(|_| Error::CellTaken)?;
        self.game.moves[usize::from(self.game.round.stones)] = Unaligned(cell);
        self.game.round.stones += 1;
        self.finish_act(seat);
        match placed {
            Placed::Line => self.end(Outcome::Win(owner), Reason::Line),
            Placed::Full => self.end(Outcome::Draw, Reason::Full),
            Placed::Open => {}
        }
        Ok(())
    }

    pub(super) fn take_side(&mut self, seat: Seat, choice: Choice) -> Result {
        let round = &mut *self.game.round;
        let swap2 = round.swap2.as_mut().ok_or(Error::NoChoiceDue)?;
        swap2
            .choose(round.stones, choice)
            .map_err(|error| match error {
                BadChoice::NotDue => Error::NoChoiceDue,
                BadChoice::SecondAdd => Error::BadChoice,
            })?;
        let x_holder = swap2.x_holder();
        let starter = Some(round.seat_in(x_holder));
        if starter != round.starter {
            round.starter = starter;
            self.board().swap_marks();
        }
        self.finish_act(seat);
        Ok(())
    }

    /// One player's consecutive stones and choices are one turn. Any of them declines a draw.
    fn finish_act(&mut self, seat: Seat) {
        let round = &mut *self.game.round;
        if round.draw_offer != Some(seat) {
            round.draw_offer = None;
        }
        let next = round.next_to_act();
        round.turn = Some(next);
        if next != seat {
            clock::end_turn(&mut round.clock, seat, self.now);
        }
    }

    #[inline(always)]
    pub(super) fn board(&mut self) -> Board<'_> {
        let board = Board::new(self.game.round.shape, self.game.cells);
        board
            .unwrap_or_else(|| damaged())
            .with_rule(self.game.round.rule)
    }
}
