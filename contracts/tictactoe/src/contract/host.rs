//! All that the contract needs from the world.

use crate::rows::{FIRST_ID, tables::Games};
use tic_core::store::Store;
use tic_core::token::Transfer;
use tic_core::{Asset, Millis, Name, Symbol};

/// The node, or a test's stand-in for it. What is sent runs after the action, in order.
pub trait Host: Store {
    fn now(self) -> Millis;
    /// Aborts unless `account` has signed.
    fn require_auth(self, account: Name);
    fn has_auth(self, account: Name) -> bool;
    /// The contract that sent this action inline, or the empty name.
    fn sender(self) -> Name;
    /// Differs between transactions. Its signer can steer it, so it only varies a bot's play.
    fn transaction_seed(self) -> u64;

    /// The id of the newest open seat of a match below `id`. The node has a quicker way.
    fn open_seat_before(self, id: u64) -> Option<u64> {
        (FIRST_ID..id).rfind(|&id| self.table::<Games>().count(Games::LOBBY, id, 1) != 0)
    }

    fn is_account(self, account: Name) -> bool;
    fn has_code(self, account: Name) -> bool;
    fn has_stake(self, account: Name, minimum: &Asset) -> bool;
    /// `None` if `owner` has no row for `symbol`.
    fn balance(self, token: Name, owner: Name, symbol: Symbol) -> Option<i64>;
    /// Whether the token has code to run, and the account's permissions let the contract call it.
    fn may_transfer(self, token: Name) -> bool;

    fn transfer(self, token: Name, transfer: &Transfer<'_>);
    fn request_random(self, assoc_id: u64, request_number: u64);
    /// Sends the contract one of its own actions, in a way that needs no permission.
    fn log(self, action: Name, data: &[u8]);
    fn notify(self, account: Name);
    /// Sets the action's return value.
    fn reply(self, packed: &[u8]);
    fn print(self, text: &[u8]);
}
