//! Which actions a key may send, and what a bot's reply to one costs.

use crate::error::{Error, Result};
use crate::rows::Config;
use tic_core::{Name, Reader, Unaligned, decode_prefix, ensure};
use tic_view::actions::{ACCEPT, ADVANCE};
use tic_view::rows::GameRow;
use tic_view::visitor::is_visitor;

pub use tic_view::actions::Actor;
pub use tic_view::rows::{BLOCKED, GUARDS, GuardSettings as Guards};

/// What the pairer's `advance` costs. It can take as long as the strongest bot's reply.
pub const ADVANCE_UNITS: u32 = 50;

impl Config<'_> {
    /// Checks that a key of `owner` may send this, and returns the id of the game that it is for.
    pub fn admit(&self, owner: Name, action: Name, data: &mut [u8]) -> Result<u64> {
        // A visitor has no wallet to accept a match with.
        let is_allowed = self.lists(action) || (action == ACCEPT && is_visitor(owner));
        ensure(is_allowed, Error::ActionNotAllowed)?;
        check_actor(owner, data)
    }

    /// Whether it goes to the game's pairer rather than the game. No visitor enters a tournament.
    pub fn is_for_pairer(&self, owner: Name, action: Name) -> bool {
        action == ADVANCE && !self.lists(action) && !is_visitor(owner)
    }

    pub fn is_answered(&self, action: Name) -> bool {
        position(self.answered, action).is_some()
    }

    /// The units that a bot's reply costs in the game stored as `row`, if it has a bot.
    pub fn reply_cost(&self, row: &mut [u8]) -> Option<u16> {
        let level = if self.level_path.is_empty() {
            decode_prefix::<GameRow<'_>>(row).ok()?.state.bot_level
        } else {
            self.follow_level_path(row)?
        };
        let cost = self.level_costs.get(position(self.levels, level)?)?;
        Some(cost.0)
    }

    fn lists(&self, action: Name) -> bool {
        position(self.actions, action).is_some()
    }

    fn follow_level_path(&self, row: &mut [u8]) -> Option<Name> {
        let mut reader = Reader::new(row);
        for (step, &Unaligned(bytes)) in self.level_path.iter().enumerate() {
            if step > 0 {
                reader.list::<u8>().ok()?;
            }
            for _ in 0..bytes {
                reader.fixed::<u8>().ok()?;
            }
        }
        reader.fixed().ok().copied()
    }
}

/// Checks that an action's arguments are `owner`'s, and returns the id that they start with.
pub(crate) fn check_actor(owner: Name, data: &mut [u8]) -> Result<u64> {
    let Actor { game_id, by } = decode_prefix(data).map_err(|_| Error::OtherPlayer)?;
    ensure(by == owner, Error::OtherPlayer)?;
    Ok(game_id)
}

fn position(names: &[Unaligned<Name>], wanted: Name) -> Option<usize> {
    names.iter().position(|&Unaligned(name)| name == wanted)
}
