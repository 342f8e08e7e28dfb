//! A visitor plays their host from a link, with no account. Their name is the host's with `1` as a
//! thirteenth character, which the node allows no account.
//!
//! ```
//! use tic_core::name;
//! use tic_view::visitor;
//!
//! let guest = visitor::of(name!("alice"));
//! assert_eq!(guest.to_string(), "alice.......1");
//! assert_eq!(visitor::host_of(guest), Some(name!("alice")));
//! assert_eq!(visitor::host_of(name!("alice")), None);
//! ```

use tic_core::Name;

const THIRTEENTH_CHARACTER: u64 = 0xf;

pub const fn of(host: Name) -> Name {
    Name::new(host.raw() & !THIRTEENTH_CHARACTER | 1)
}

pub const fn is_visitor(name: Name) -> bool {
    name.raw() & THIRTEENTH_CHARACTER == 1
}

/// `None` unless `name` is a visitor's.
pub fn host_of(name: Name) -> Option<Name> {
    is_visitor(name).then(|| account_behind(name))
}

/// The account that answers for a player: a visitor's host, and otherwise their own.
pub const fn account_behind(player: Name) -> Name {
    Name::new(player.raw() - is_visitor(player) as u64)
}
