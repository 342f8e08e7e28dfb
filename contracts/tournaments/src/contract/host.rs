//! All that the contract needs from the world.

use tic_core::store::Store;
use tic_core::{Asset, Millis, Name, Symbol};

/// The node, or a test's stand-in for it. What is sent runs after the action, in order.
pub trait Host: Store {
    fn now(self) -> Millis;
    /// Aborts unless `account` has signed.
    fn require_auth(self, account: Name);
    /// The contract that sent this action inline, or the empty name.
    fn sender(self) -> Name;

    /// Another contract's tables, to read.
    fn tables_of(self, account: Name) -> impl Store;
    fn is_account(self, account: Name) -> bool;
    fn has_code(self, account: Name) -> bool;
    fn has_stake(self, account: Name, minimum: &Asset) -> bool;
    /// `None` if `owner` has no row for `symbol`.
    fn balance(self, token: Name, owner: Name, symbol: Symbol) -> Option<i64>;

    /// Whether `contract` has code, and the account's permissions allow [`send`](Self::send).
    fn may_send(self, contract: Name, action: Name) -> bool;
    /// Sends an action with the contract's own authority.
    fn send(self, contract: Name, action: Name, data: &[u8]);
    /// Sends the contract one of its own actions, in a way that needs no permission.
    fn log(self, action: Name, data: &[u8]);
    /// Sets the action's return value.
    fn reply(self, packed: &[u8]);
}
