//! The dice for matches, members and play keys.

use super::{Dice, PEOPLE, Turn};
use crate::{Fault, Op, RELAY, Verb, World};
use tic_core::stake::WAX;
use tic_core::{Asset, Flag, Name};
use tic_view::rows::words::{choice, first, level, opening, rule, stage};
use tic_view::rows::{GameRow, GuardSettings};
use tic_view::visitor::{self, account_behind};
use tictactoe::actions::{Actor, Block, Choose, Move, Offer, Play};

impl Dice {
    pub(super) fn roll_for_matches(&mut self, world: &World) -> Turn {
        let person = self.pick(&PEOPLE);
        let op = match self.rng.u32(..200) {
            0 => Op::SetGuards(self.guards()),
            1 => Op::Block(Block {
                account: person,
                blocked: Flag::new(self.rng.u32(..4) == 0),
            }),
            2..4 => return Turn::Fault(Fault::Stake(person, self.rng.u32(..3) != 0)),
            4 if self.with_keys => return Turn::Fault(Fault::Code(person, self.rng.bool())),
            5 if self.with_keys => {
                return Turn::Fault(Fault::CodePermissionMissing(self.rng.u32(..4) == 0));
            }
            6..10 => return Turn::Wait(self.pick(&[1, 7, 61])),
            10..20 => Op::Offer(self.offer(person, world.contract)),
            20..30 if !self.delayed.is_empty() => self.delayed.remove(0),
            _ => {
                let id = self.game_id(world);
                let op = world.with_row(id, |row| self.act_on(row, person));
                op.unwrap_or_else(|| Op::Offer(self.offer(person, world.contract)))
            }
        };
        if matches!(op, Op::Play(_) | Op::Act(Verb::Abort, _)) && self.rng.u32(..8) == 0 {
            self.delayed.push(op.clone());
        }
        if world.trusts_relay() && op.takes_key() && self.rng.bool() {
            return Turn::Op(Op::Keyed(Box::new(op)));
        }
        Turn::Op(op)
    }

    fn act_on(&mut self, game: &GameRow<'_>, anyone: Name) -> Op {
        let head = *game.head;
        let opponent = if PEOPLE.contains(&account_behind(head.challenger)) {
            head.challenger
        } else {
            anyone
        };
        let as_player = |by| Actor {
            game_id: head.id,
            by,
        };
        let either = as_player(self.pick(&[head.host, opponent]));
        let stage = game.match_state.0.as_ref().map(|state| state.stage);
        match (stage, self.rng.u32(..100)) {
            (_, 0..2) => Op::Act(Verb::Abort, either),
            (_, 2) if self.with_keys && self.rng.bool() => {
                let verb = self.pick(&[Verb::Accept, Verb::Timeout]);
                Op::Act(verb, as_player(visitor::of(anyone)))
            }
            (_, 2) => Op::Act(self.pick(&[Verb::Accept, Verb::Rematch]), as_player(anyone)),
            (_, 3) => Op::Choose(Choose {
                actor: either,
                choice: self.pick(&[choice::X, rule::EXACT]),
            }),
            (Some(stage::OFFERED), 4..15) => Op::Act(Verb::Abort, either),
            (Some(stage::OFFERED), 15..90) => Op::Act(Verb::Accept, as_player(opponent)),
            (Some(stage::OVER), 4..55) => Op::Act(Verb::Rematch, either),
            (Some(stage::OVER), 55..90) => Op::Close(head.id),
            (Some(stage::CHOOSING), 4..90) => Op::Choose(Choose {
                actor: as_player(head.turn),
                choice: self.pick(&[choice::X, choice::O, choice::ADD]),
            }),
            _ => match self.play(game, anyone) {
                Op::Move(stone) if self.rng.u32(..5) != 0 => {
                    let Move { actor, row, column } = stone;
                    let (round, ply) = (game.state.round, game.state.move_count);
                    Op::Play(Play {
                        actor,
                        round,
                        ply,
                        row,
                        column,
                    })
                }
                op => op,
            },
        }
    }

    pub(super) fn offer(&mut self, host: Name, bot: Name) -> Offer {
        let game = self.settings(host, bot);
        let is_serious = self.rng.u32(..3) == 0;
        let clock_seconds = self.pick(&[0, 60, 600, 604_800, 604_800]);
        Offer {
            host,
            challenger: game.challenger,
            size: if is_serious {
                self.pick(&[9, 15, 15])
            } else {
                game.size
            },
            win_length: if is_serious { 5 } else { game.win_length },
            rule: self.pick(&[rule::FREESTYLE, rule::EXACT, rule::EXACT]),
            opening: if is_serious {
                opening::SWAP2
            } else {
                opening::FREE
            },
            starter: self.pick(&[first::TOSS, first::TOSS, first::HOST, first::CHALLENGER]),
            clock_seconds,
            increment_seconds: self.pick(&[0, 10]).min(clock_seconds),
            move_seconds: self.pick(&[0, 0, game.move_seconds]),
            // The searching levels would take most of the time on a large board.
            bot_level: if is_serious && game.challenger == bot {
                level::EASY
            } else {
                game.bot_level
            },
            rated: Flag::new(game.challenger != bot && self.rng.u32(..4) != 0),
        }
    }

    fn guards(&mut self) -> GuardSettings {
        GuardSettings {
            min_stake: Asset::new(self.pick(&[0, 100_0000_0000, 100_0000_0000]), WAX),
            guest_percent: self.pick(&[0, 30, 50, 100]),
            relay: if self.with_keys { RELAY } else { Name::EMPTY },
        }
    }
}
