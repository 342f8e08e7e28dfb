//! The RAM that `announce` takes, from the organiser and from the contract.

use crate::rows::{Entry, Reserve, RoundRow, State};
use crate::terms::{Announcement, Terms};
use alloc::{vec, vec::Vec};
use tic_core::encode;
use tic_view::terms::{HEADERS_RAM, INDEX_ENTRY, ROW_OVERHEAD};

/// A row of the token's `accounts`.
const BALANCE_ROW: u32 = ROW_OVERHEAD + 16;

/// What the contract may be billed beyond the games' rows: the headers of the game's table and of
/// `reserve`, and its balance row if somebody else opened it. Each `announce` holds this in one
/// spare row, which goes at the first need. Nothing but `announce` can take the RAM so freed.
pub const SPARE: u32 = HEADERS_RAM + ROW_OVERHEAD + BALANCE_ROW;

/// The most that the organiser is billed. The first tournament also pays for shared tables' headers.
pub fn for_organiser(announcement: &Announcement<'_>) -> u32 {
    let terms = &*announcement.terms;
    let row = |bytes: usize, indexes: u32| bytes as u32 + ROW_OVERHEAD + indexes * INDEX_ENTRY;
    let rounds = u32::from(terms.rounds_for(terms.max_players));
    row(size_of::<State>() + encode(announcement).len(), 2)
        + u32::from(terms.max_players) * row(size_of::<Entry>(), 1)
        + rounds * row(RoundRow::blank(terms, 0).len(), 0)
        + 4 * ROW_OVERHEAD
}

/// The most that the contract must have free: the games' rows, the spare, and its balance row with
/// their two tables' headers.
pub fn for_contract(terms: &Terms) -> u32 {
    u32::from(terms.boards()) * terms.game.row_ram() + SPARE + BALANCE_ROW + 2 * ROW_OVERHEAD
}

/// A row of `reserve` that is billed as `ram` bytes.
pub(crate) fn reserve_row(ram: u32) -> Vec<u8> {
    const LENGTH_PREFIX: u32 = 2;
    let padding = &mut vec![0; (ram - ROW_OVERHEAD - LENGTH_PREFIX) as usize];
    encode(&Reserve { padding })
}
