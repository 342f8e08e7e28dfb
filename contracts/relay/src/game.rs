//! What the relay reads of the game: its guards, its blocked accounts, and an action's cost.

use crate::error::{Error, Result};
use crate::rows::Config;
use tic_core::{Asset, Name, Reader, Unaligned, decode_prefix, ensure, fixed, name};

/// Scope the game. Its first row starts with a [`Guards`].
pub const GUARDS: Name = name!("guards");
/// Scope the game, key a blocked account. The game need not have this table.
pub const BLOCKED: Name = name!("blocked");

fixed! {
    pub struct Guards {
        pub min_stake: Asset,
        pub guest_percent: u8,
        pub relay: Name,
    }

    /// How the arguments of every action that a key may send begin.
    pub struct Actor {
        pub game_id: u64,
        pub by: Name,
    }
}

impl Config<'_> {
    /// Checks that a key of `owner` may send this, and returns the id of the game that it is for.
    pub fn admit(&self, owner: Name, action: Name, data: &mut [u8]) -> Result<u64> {
        ensure(
            position(self.actions, action).is_some(),
            Error::ActionNotAllowed,
        )?;
        let Actor { game_id, by } = decode_prefix(data).map_err(|_| Error::OtherPlayer)?;
        ensure(by == owner, Error::OtherPlayer)?;
        Ok(game_id)
    }

    pub fn is_answered(&self, action: Name) -> bool {
        position(self.answered, action).is_some()
    }

    /// The units that a bot's reply costs in the game stored as `row`, if it has a bot.
    pub fn reply_cost(&self, row: &mut [u8]) -> Option<u16> {
        let mut reader = Reader::new(row);
        for (step, &Unaligned(bytes)) in self.level_path.iter().enumerate() {
            if step > 0 {
                reader.list::<u8>().ok()?;
            }
            for _ in 0..bytes {
                reader.fixed::<u8>().ok()?;
            }
        }
        let level = position(self.levels, *reader.fixed().ok()?)?;
        self.level_costs.get(level).map(|cost| cost.0)
    }
}

#[inline(never)]
fn position(names: &[Unaligned<Name>], wanted: Name) -> Option<usize> {
    names.iter().position(|&Unaligned(name)| name == wanted)
}
