//! Picks what happens next: mostly sensible play, with mistakes, waits and faults mixed in.

mod matches;
mod meetings;

use crate::{Fault, Op, Verb, World};
use fastrand::Rng;
use tic_core::{Checksum256, Flag, Name, name};
use tic_view::rows::words::level;
use tic_view::rows::{Config, GameRow};
use tic_view::visitor::is_visitor;
use tic_view::{Phase, Round};
use tictactoe::actions::{Actor, Move, NewGame};
use tictactoe::oracle::Answer;

pub const PEOPLE: [Name; 4] = [name!("alice"), name!("bob"), name!("carol"), name!("dave")];

#[derive(Clone, Debug)]
pub enum Turn {
    Op(Op),
    Wait(u32),
    Fault(Fault),
}

pub struct Dice {
    rng: Rng,
    /// Requests that the oracle has yet to answer, wanted or not.
    pub unanswered: Vec<u64>,
    with_matches: bool,
    with_meetings: bool,
    with_keys: bool,
    /// Moves and aborts that were signed and are still on their way.
    delayed: Vec<Op>,
}

impl Dice {
    /// Rolls only what the first release knows.
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Rng::with_seed(seed),
            unanswered: Vec::new(),
            with_matches: false,
            with_meetings: false,
            with_keys: false,
            delayed: Vec::new(),
        }
    }

    /// Also rolls matches, guards, blocks, [`Fault::Stake`] and actions that land late.
    pub fn with_matches(seed: u64) -> Self {
        Self {
            with_matches: true,
            ..Self::new(seed)
        }
    }

    /// Also rolls `seek` and the pairer's actions, which the second release does not know.
    pub fn with_meetings(seed: u64) -> Self {
        Self {
            with_meetings: true,
            ..Self::with_matches(seed)
        }
    }

    /// Also rolls [`Op::Keyed`], visitors and every other [`Fault`].
    pub fn with_everything(seed: u64) -> Self {
        Self {
            with_keys: true,
            ..Self::with_meetings(seed)
        }
    }

    pub fn roll(&mut self, world: &World) -> Turn {
        if self.with_meetings && self.rng.u32(..25) == 0 {
            return Turn::Op(self.roll_for_meetings(world));
        }
        let turn = if self.with_matches && self.rng.u32(..4) != 0 {
            self.roll_for_matches(world)
        } else {
            self.roll_released(world)
        };
        match turn {
            Turn::Op(op) if is_visitor(op.call(world).by) => by_visitor(op.unkeyed(), world),
            turn => turn,
        }
    }

    fn roll_released(&mut self, world: &World) -> Turn {
        let person = self.pick(&PEOPLE);
        Turn::Op(match self.rng.u32(..200) {
            0..4 => return Turn::Wait(self.pick(&[20, 45, 700, 4_000, 90_000])),
            4..10 => return Turn::Fault(self.fault(person)),
            10..12 => Op::SetConfig(self.config()),
            12..16 => Op::Claim(person),
            16..19 => Op::Leave(person),
            19..22 => Op::Sweep((0..3).map(|_| self.game_id(world)).collect()),
            22..34 => Op::NewGame(self.settings(person, world.contract)),
            34..60 if !self.unanswered.is_empty() => Op::Answer(self.answer()),
            _ if world.games.is_empty() => Op::NewGame(self.settings(person, world.contract)),
            _ => {
                let game_id = self.game_id(world);
                let missing = Op::Act(
                    Verb::Resign,
                    Actor {
                        game_id,
                        by: person,
                    },
                );
                world
                    .with_row(game_id, |game| self.play(game, person))
                    .unwrap_or(missing)
            }
        })
    }

    fn play(&mut self, game: &GameRow<'_>, anyone: Name) -> Op {
        let (game_id, host) = (game.head.id, game.head.host);
        let opponent = if PEOPLE.contains(&game.head.challenger) {
            game.head.challenger
        } else {
            host
        };
        let by = self.pick(&[host, host, opponent, opponent, anyone]);
        let verb = match (
            Round::read(game).expect("a game").phase,
            self.rng.u32(..100),
        ) {
            (Phase::Playing, 0..80) => return self.legal_move(game),
            (Phase::SeatOpen | Phase::Offered, 0..70) => {
                return Op::Act(
                    Verb::Join,
                    Actor {
                        game_id,
                        by: anyone,
                    },
                );
            }
            (Phase::Over(..), 0..35) | (_, 99) => return Op::Close(game_id),
            (Phase::Over(..), 35..80) | (_, 97..99) => Verb::Restart,
            (Phase::AwaitingToss | Phase::AwaitingBot, 0..50) if !self.unanswered.is_empty() => {
                return Op::Answer(self.answer());
            }
            (_, 0..80) => Verb::RetryRand,
            (_, 80..84) => {
                let (row, column) = (self.rng.u16(..5), self.rng.u16(..5));
                return Op::Move(Move {
                    actor: Actor { game_id, by },
                    row,
                    column,
                });
            }
            (_, 84..89) => Verb::OfferDraw,
            (_, 89..94) => Verb::Timeout,
            (_, 94 | 95) => Verb::Resign,
            _ => self.pick(&[Verb::Join, Verb::RetryRand]),
        };
        Op::Act(verb, Actor { game_id, by })
    }

    fn legal_move(&mut self, game: &GameRow<'_>) -> Op {
        let free: Vec<u16> = (0..)
            .zip(game.board.iter())
            .filter(|(_, mark)| **mark == 0)
            .map(|(cell, _)| cell)
            .collect();
        let (cell, size) = (self.pick(&free), u16::from(game.state.size));
        Op::Move(Move {
            actor: Actor {
                game_id: game.head.id,
                by: game.head.turn,
            },
            row: cell / size,
            column: cell % size,
        })
    }

    /// In any order, and now and then a request is lost instead and the answer fits no game.
    fn answer(&mut self) -> Answer {
        let request = self
            .unanswered
            .swap_remove(self.rng.usize(..self.unanswered.len()));
        let assoc_id = if self.rng.u32(..10) == 0 {
            self.rng.u64(..)
        } else {
            request
        };
        Answer {
            assoc_id,
            random_value: Checksum256(std::array::from_fn(|_| self.rng.u8(..))),
        }
    }

    fn game_id(&mut self, world: &World) -> u64 {
        let stored = self.rng.choice(world.games.keys()).copied();
        stored
            .filter(|_| self.rng.u32(..50) != 0)
            .unwrap_or(world.ledger.next_id)
    }

    fn settings(&mut self, host: Name, bot: Name) -> NewGame {
        let person = self.pick(&PEOPLE);
        let challenger = self.pick(&[person, person, Name::EMPTY, Name::EMPTY, bot, bot]);
        let levels = [
            Name::EMPTY,
            level::RANDOM,
            level::RANDOM,
            level::EASY,
            level::MEDIUM,
            level::HARD,
        ];
        NewGame {
            host,
            challenger,
            size: self.pick(&[3, 3, 3, 4, 5]),
            win_length: self.pick(&[3, 3, 3, 3, 3, 4]),
            move_seconds: self.pick(&[30, 600, 86_400, 604_800, 604_800]),
            bot_level: if challenger == bot {
                self.pick(&levels)
            } else {
                Name::EMPTY
            },
        }
    }

    /// Limits low enough to be reached.
    fn config(&mut self) -> Config {
        let mut config = Config {
            funded_rows: self.rng.u32(..5),
            wins_per_player: self.pick(&[0, 1, 20]),
            wins_per_day: self.pick(&[0, 2, 500]),
            requests_per_player: self.pick(&[0, 7, 200, 200]),
            requests_per_day: self.pick(&[0, 12, 5_000, 5_000]),
            games_per_host: self.pick(&[0, 1, 2, 10]),
            games_in_all: self.pick(&[0, 3, 6]),
            keep_seconds: self.pick(&[60, 3_000, 86_400]),
            oracle_wait_seconds: self.pick(&[30, 600]),
            paused: Flag::new(self.rng.u32(..8) == 0),
            ..Config::STANDARD
        };
        config.reward.amount = self.pick(&[0, 1, 10_0000, 10_0000, 25_0000]);
        config
    }

    fn fault(&mut self, person: Name) -> Fault {
        match self.rng.u32(..6) {
            0 | 1 => Fault::OracleRefuses(self.rng.u32(..4) == 0),
            2 | 3 => Fault::Treasury(self.pick(&[0, 5_0000, 1000_0000])),
            4 => Fault::OpenBalance(person),
            _ => Fault::CloseBalance(person),
        }
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }
}

/// A visitor has only their key, and can do nothing that it cannot sign.
fn by_visitor(op: &Op, world: &World) -> Turn {
    let may_send = op.takes_key() || matches!(op, Op::Act(Verb::Accept, _));
    if may_send && world.trusts_relay() {
        Turn::Op(Op::Keyed(Box::new(op.clone())))
    } else {
        Turn::Wait(0)
    }
}
