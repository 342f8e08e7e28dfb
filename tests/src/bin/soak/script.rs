//! What a game's players mean to do, and so their next action in any position.

use anyhow::{Context, Result};
use fastrand::Rng;
use serde_json::{Value, json};
use tic_rules::{Board, Level, Mark, Shape, bot};

use crate::rows::{Config, Game, Phase};

/// Evenly matched players could fill a large board, so one resigns at this many moves.
const LONGEST_ROUND: u16 = 60;
/// A match's result stays on show this long.
const SECONDS_ON_SHOW: u64 = 60;

/// How a round departs from being played out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Twist {
    Resign,
    AgreeDraw,
    /// The host closes the game, or somebody aborts the match while they can.
    WalkOut,
    /// The player on turn goes silent, and somebody calls the timeout.
    TimeOut,
    /// Everybody goes silent.
    Desert,
}

pub struct Script {
    /// It happens once, at that many moves.
    twist: Option<(Twist, u16)>,
    /// How well host and challenger play.
    skills: [Level; 2],
    rematches: u8,
    host_closes: bool,
    /// Nobody will touch the game again, so only a sweep can remove it.
    pub deserted: bool,
}

/// An action's name, its actor and its arguments.
pub type Turn = (&'static str, String, Value);

impl Script {
    pub fn new(dice: &mut Rng, between_people: bool) -> Self {
        let twist = match dice.u8(..100) {
            0..7 => Some(Twist::Resign),
            7..14 if between_people => Some(Twist::AgreeDraw),
            14..21 => Some(Twist::WalkOut),
            21..28 => Some(Twist::TimeOut),
            28..33 => Some(Twist::Desert),
            _ => None,
        };
        let mut skills = [Level::Medium, Level::Random];
        dice.shuffle(&mut skills);
        Self {
            twist: twist.map(|twist| (twist, dice.u16(..6))),
            skills,
            rematches: u8::from(dice.u8(..10) == 0),
            host_closes: dice.u8(..10) != 0,
            deserted: false,
        }
    }

    /// `None` while there is nothing to do but wait. `stranger` is any player but the host.
    pub fn next(
        &mut self,
        game: &Game,
        stranger: &str,
        config: &Config,
        now: u64,
        dice: &mut Rng,
    ) -> Result<Option<Turn>> {
        let id = game.id;
        let by = |action, actor: &str| Some((action, actor.to_owned(), json!([id, actor])));
        let close = Some(("close", game.host.clone(), json!([id])));
        let is_alone = game.challenger.is_empty() || !game.bot_level.is_empty();
        let either = match is_alone || dice.bool() {
            true => &game.host,
            false => &game.challenger,
        };
        let twist = self
            .twist
            .filter(|(_, moves)| game.move_count >= *moves)
            .map(|(twist, _)| twist);
        self.deserted |= twist == Some(Twist::Desert);

        Ok(match (game.phase(), twist) {
            _ if self.deserted => None,
            (_, Some(Twist::WalkOut)) if !game.is_match() => close,
            (Phase::Over, _) if self.rematches > 0 && can_play_again(game) => {
                self.rematches -= 1;
                by(
                    if game.is_match() {
                        "rematch"
                    } else {
                        "restart"
                    },
                    either,
                )
            }
            (Phase::Over, _) if game.is_match() && now <= game.since + SECONDS_ON_SHOW => None,
            (Phase::Over, _) => {
                self.deserted = !self.host_closes;
                close.filter(|_| self.host_closes)
            }
            (_, Some(Twist::WalkOut)) if !game.is_under_way() => {
                self.after_twist(by("abort", either))
            }
            (Phase::Offered, _) if !game.is_match() => by("join", stranger),
            (Phase::Offered, _) if !game.challenger.is_empty() => by("accept", &game.challenger),
            (Phase::Offered, _) if game.barred.as_deref() == Some(stranger) => by("abort", either),
            (Phase::Offered, _) => by("accept", stranger),
            (_, Some(Twist::Resign | Twist::WalkOut)) => self.after_twist(by("resign", either)),
            (Phase::AwaitingOracle, _) => {
                by("retryrand", either).filter(|_| now >= game.since + config.oracle_wait_seconds)
            }
            (_, Some(Twist::TimeOut)) if game.is_overdue(now) => {
                self.after_twist(by("timeout", stranger))
            }
            (_, Some(Twist::TimeOut)) => None,
            (_, Some(Twist::AgreeDraw)) => match Mark::from_byte(game.draw_offer) {
                Some(Mark::X) => self.after_twist(by("offerdraw", &game.challenger)),
                Some(Mark::O) => self.after_twist(by("offerdraw", &game.host)),
                None => by("offerdraw", either),
            },
            _ if game.move_count >= LONGEST_ROUND => by("resign", either),
            _ if dice.u8(..20) == 0 => {
                let text = "piškvorky! ".repeat(dice.usize(1..15));
                Some(("say", either.clone(), json!([id, either, text])))
            }
            (Phase::Choosing, _) => {
                let choices = if game.move_count == 3 { 3 } else { 2 };
                let choice = ["x", "o", "add"][dice.usize(..choices)];
                Some(("choose", game.turn.clone(), json!([id, game.turn, choice])))
            }
            (Phase::Placing, _) => Some(self.choose_move(game, dice)?),
        })
    }

    fn after_twist(&mut self, turn: Option<Turn>) -> Option<Turn> {
        self.twist = None;
        turn
    }

    fn choose_move(&self, game: &Game, dice: &mut Rng) -> Result<Turn> {
        let (id, mark, player) = (game.id, game.mark_on_turn(), &game.turn);
        let skill = self.skills[usize::from(mark == Mark::O)];
        let mut cells = game.board.clone();
        let shape = Shape::new(game.size, game.win_length).ok();
        let choice = shape.and_then(|shape| {
            let board = Board::new(shape, &mut cells)?.with_rule(game.rule());
            Some(shape.row_column(bot::choose(skill, &board, mark, dice.u64(..))?))
        });
        let (row, column) =
            choice.with_context(|| format!("game {id} is in play, but has no move"))?;
        // Either action works in either kind of game.
        Ok(if dice.bool() {
            ("move", player.clone(), json!([id, player, row, column]))
        } else {
            let arguments = json!([id, player, game.round, game.move_count, row, column]);
            ("play", player.clone(), arguments)
        })
    }
}

fn can_play_again(game: &Game) -> bool {
    match game.is_match() {
        true => game.has_result(),
        false => game.starter != 0,
    }
}
