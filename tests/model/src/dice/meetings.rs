//! The dice for the other ways in which players meet: `seek`, the pairer and visitors.

use super::{Dice, PEOPLE};
use crate::{Op, World};
use tic_core::{Flag, Name};
use tic_view::rows::words::{first, opening, rule};
use tic_view::terms::PairTerms;
use tic_view::visitor;
use tictactoe::actions::{Offer, Pair, Seek};

impl Dice {
    pub(super) fn roll_for_meetings(&mut self, world: &World) -> Op {
        let (person, other) = (self.pick(&PEOPLE), self.pick(&PEOPLE));
        let terms = self.popular_terms();
        match self.rng.u32(..20) {
            0 | 1 => Op::SetPairer(self.pick(&[Name::EMPTY, PEOPLE[2], PEOPLE[3], PEOPLE[3]])),
            2 => Op::Enrol(person),
            3..8 => Op::Pair(Pair {
                tag: self.rng.u64(..3),
                host: person,
                challenger: other,
                terms,
            }),
            8..12 if self.with_keys => Op::Offer(Offer {
                challenger: visitor::of(self.pick(&[person, person, person, other])),
                bot_level: Name::EMPTY,
                rated: Flag::new(self.rng.u32(..8) == 0),
                ..self.offer(person, world.contract)
            }),
            _ => Op::Seek(Seek {
                by: person,
                size: terms.size,
                win_length: terms.win_length,
                rule: terms.rule,
                opening: terms.opening,
                starter: first::CHALLENGER,
                clock_seconds: terms.clock_seconds,
                increment_seconds: terms.increment_seconds,
                move_seconds: terms.move_seconds,
                rated: terms.rated,
            }),
        }
    }

    /// Few enough that seekers meet.
    fn popular_terms(&mut self) -> PairTerms {
        let (size, win_length, opening) =
            self.pick(&[(3, 3, opening::FREE), (9, 5, opening::SWAP2)]);
        PairTerms {
            size,
            win_length,
            rule: rule::EXACT,
            opening,
            clock_seconds: 6_000,
            increment_seconds: 0,
            move_seconds: 0,
            rated: Flag::new(self.rng.u32(..4) == 0),
        }
    }
}
