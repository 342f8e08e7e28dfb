//! The pure step of one tournament. It reads its [`Surroundings`], edits its rows, and lists what
//! the contract must then send.

mod attendance;
mod boards;
mod ending;
mod entries;
mod rounds;

pub use entries::Applicant;

use crate::rows::{Entry, RoundRow, State, Tournament};
use crate::terms::Terms;
use alloc::vec::Vec;
use tic_core::{Millis, Name};
use tic_view::Round;

/// The inline actions that one step may send, which bounds its time on the node.
const WORK: u8 = 16;

/// What a step needs to know of the game and the token.
pub trait Surroundings {
    fn now(&self) -> Millis;
    /// A match of this contract's making.
    fn game(&self, id: u64) -> Option<Round>;
    fn next_game_id(&self) -> u64;
    fn rating(&self, player: Name) -> u16;
    fn is_pairer(&self) -> bool;
    /// Whether the account's permissions let the contract send the game its actions.
    fn may_call_game(&self) -> bool;
    /// Whether a transfer to `payee` is sure to go through, at no cost in RAM.
    fn can_pay(&self, payee: Name, has_signed: bool) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Pair {
        host: Name,
        challenger: Name,
    },
    Timeout(u64),
    Close(u64),
    Pay {
        payee: Name,
        amount: i64,
    },
    /// A fee that could not go back to somebody who no longer has an entry.
    Owe {
        payee: Name,
        amount: i64,
    },
    Ended,
}

pub struct Step<'a> {
    world: &'a dyn Surroundings,
    now: u32,
    /// Who has signed, or nobody. Only they may be paid although they have a contract.
    signer: Name,
    work_left: u8,
    state: &'a mut State,
    organiser: Name,
    terms: Terms,
    prizes: Vec<u8>,
    rounds: Vec<RoundRow<'a>>,
    /// The places that are taken, by seed.
    pub entries: Vec<Entry>,
    pub effects: Vec<Effect>,
}

impl<'a> Step<'a> {
    pub fn new(
        world: &'a dyn Surroundings,
        signer: Name,
        Tournament {
            state,
            announcement,
        }: Tournament<'a>,
        entries: Vec<Entry>,
        rounds: Vec<RoundRow<'a>>,
    ) -> Self {
        Self {
            world,
            now: world.now().seconds().0,
            signer,
            work_left: WORK,
            state,
            organiser: announcement.organiser,
            terms: *announcement.terms,
            prizes: announcement.prizes.iter().map(|share| share.0).collect(),
            rounds,
            entries,
            effects: Vec::new(),
        }
    }

    /// Lists `effect` if this step has room for it, and else leaves it due.
    fn attempt(&mut self, effect: Effect) -> bool {
        let has_room = self.has_room();
        if has_room {
            self.work_left -= 1;
            self.effects.push(effect);
        }
        has_room
    }

    fn has_room(&mut self) -> bool {
        if self.work_left == 0 {
            self.wake_at(self.now);
        }
        self.work_left != 0
    }

    /// Going over the whole field counts as work too. A full field takes a step to itself.
    fn charge_for_field(&mut self) {
        self.work_left = self.work_left.saturating_sub(self.state.entrants / 8);
    }

    fn wake_at(&mut self, time: u32) {
        if self.state.due.0 == 0 || time < self.state.due.0 {
            self.state.due.0 = time;
        }
    }

    fn has_started(&self) -> bool {
        self.now >= self.terms.starts.0
    }

    /// The set that is due can no longer start.
    fn has_missed_window(&self) -> bool {
        let due = self.state.next_set.0;
        due != 0 && self.now > due + self.terms.window_seconds()
    }
}
