//! All that the relay needs from the world.

use alloc::vec::Vec;
use tic_core::store::Store;
use tic_core::{Asset, Name, PublicKey, Seconds};

/// The node, or a test's stand-in for it. What is sent runs after the action, in order.
pub trait Host: Store {
    fn now(self) -> Seconds;
    /// Aborts unless `account` has signed.
    fn require_auth(self, account: Name);
    /// Aborts unless exactly this permission of the relay's account has signed.
    fn require_permission(self, permission: Name);
    fn has_auth(self, account: Name) -> bool;
    /// Whether this permission of the relay's account exists, and `key` holds it.
    fn is_held_by(self, permission: Name, key: &PublicKey) -> bool;
    /// The packed transaction that the action is part of.
    fn transaction(self) -> Vec<u8>;

    fn is_account(self, account: Name) -> bool;
    fn has_stake(self, account: Name, minimum: &Asset) -> bool;
    /// Another contract's tables, to be read.
    fn store_of(self, contract: Name) -> impl Store;

    /// Sends the system contract an action as the parent of the keys' permissions.
    fn send_to_system(self, action: Name, data: &[u8]);
    /// With no authorization, so that the receiver can bill nobody else for RAM.
    fn send_unsigned(self, contract: Name, action: Name, data: &[u8]);
    /// Sets the action's return value.
    fn reply(self, packed: &[u8]);
}
