//! Who gets a slot, and how much a key may spend.

use crate::error::{Error, Result};
use crate::rows::{Key, Ledger, Terms};
use tic_core::stake::guests_share;
use tic_core::{Flag, Name, Seconds, ensure, name};

const DAY: u32 = 86_400;

/// What `setkey` returns when it gave the key a permission.
pub const GRANTED: Name = name!("granted");

/// Why `setkey` gave no key. It returns these rather than fail, because it shares its transaction
/// with the start of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denial {
    /// The relay is not set up, or the game does not name it.
    Unused,
    Blocked,
    Full,
    GuestsFull,
}

impl Denial {
    pub const fn word(self) -> Name {
        match self {
            Self::Unused => name!("unused"),
            Self::Blocked => name!("blocked"),
            Self::Full => name!("full"),
            Self::GuestsFull => name!("guestsfull"),
        }
    }
}

/// How the game regards an account that it has not blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Member,
    /// Guests together get this much of each shared limit.
    Guest {
        percent: u8,
    },
}

impl Ledger {
    /// Returns whether the slot is one of the guests'.
    pub fn take_slot(&mut self, terms: &Terms, standing: Standing) -> Result<Flag, Denial> {
        ensure(self.slots_used < terms.key_slots, Denial::Full)?;
        if let Standing::Guest { percent } = standing {
            let share = guests_share(terms.key_slots, percent);
            ensure(self.guest_slots_used < share, Denial::GuestsFull)?;
        }
        let guest = Flag::new(standing != Standing::Member);
        self.hold_slot(guest);
        Ok(guest)
    }

    /// Counts a slot as used, whatever the limits.
    pub fn hold_slot(&mut self, guest: Flag) {
        self.slots_used += 1;
        self.guest_slots_used += u32::from(guest.is_set());
    }

    pub fn free_slot(&mut self, guest: Flag) {
        self.slots_used -= 1;
        self.guest_slots_used -= u32::from(guest.is_set());
    }

    /// Counts `units` against the key's allowance and the shared ones.
    pub fn spend(
        &mut self,
        terms: &Terms,
        key: &mut Key,
        standing: Standing,
        units: u32,
        now: Seconds,
    ) -> Result {
        let today = now.0 / DAY;
        if self.day != today {
            (self.day, self.spent, self.guests_spent) = (today, 0, 0);
        }
        key.spent = key.spent_on(now).saturating_add(units);
        key.day = today;
        check_allowance(terms, key.spent)?;
        self.spent = self.spent.saturating_add(units);
        ensure(
            within(self.spent, terms.units_per_day, 100),
            Error::DailyLimit,
        )?;
        if let Standing::Guest { percent } = standing {
            self.guests_spent = self.guests_spent.saturating_add(units);
            ensure(
                within(self.guests_spent, terms.units_per_day, percent),
                Error::GuestLimit,
            )?;
        }
        Ok(())
    }
}

impl Key {
    /// A dropped key has none.
    pub fn has_permission(&self) -> bool {
        self.permission != Name::EMPTY
    }

    pub fn has_expired(&self, now: Seconds) -> bool {
        now.0 >= self.expires.0
    }

    /// The units that it has spent on the day of `now`.
    pub fn spent_on(&self, now: Seconds) -> u32 {
        if self.day == now.0 / DAY {
            self.spent
        } else {
            0
        }
    }

    /// The row that stands for it in [`crate::rows::DROPPED`], unless it has spent nothing today.
    pub fn dropped(&self, now: Seconds) -> Option<Self> {
        (self.spent_on(now) > 0).then(|| Self {
            permission: Name::EMPTY,
            expires: Seconds((self.day + 1) * DAY),
            ..*self
        })
    }
}

/// Whether one player may spend this much in a day.
pub(crate) fn check_allowance(terms: &Terms, units: u32) -> Result {
    ensure(
        within(units, terms.units_per_player, 100),
        Error::PlayerLimit,
    )
}

/// A limit of 0 is none, and so is any share of it.
fn within(units: u32, limit: u32, percent: u8) -> bool {
    limit == 0 || units <= guests_share(limit, percent)
}
