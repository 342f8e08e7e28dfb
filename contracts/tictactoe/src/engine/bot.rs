//! The bot's turn.

use super::{Effect, Step};
use crate::error::{Error, Result};
use tic_rules::{Level, bot};
use tic_view::Seat;

const BOT: Seat = Seat::Challenger;

impl Step<'_> {
    /// One stone or one choice.
    pub(super) fn let_bot_act(&mut self) -> Result {
        let round = *self.game.round;
        let level = round.bot.unwrap_or(Level::Random);
        let seed = bot::mix(bot::mix(round.seed, round.number), round.stones.into());
        let first = round.starter.unwrap_or(BOT).on_board();
        let board = self.board();
        if round.is_choice_due() {
            let choice = bot::choose_side(level, &board, first, seed);
            self.emit(Effect::BotChose(choice));
            return self.take_side(BOT, choice);
        }
        let cell = if round.swap2.is_some_and(|swap2| !swap2.is_settled()) {
            bot::opening_stone(level, &board, first, seed)
        } else {
            bot::choose(level, &board, BOT.on_board(), seed)
        };
        let cell = cell.ok_or(Error::RoundOver)?;
        let (row, column) = round.shape.row_column(cell);
        self.emit(Effect::BotPlayed { row, column });
        self.place(BOT, cell)
    }
}
