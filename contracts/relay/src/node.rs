//! The relay on the node: its entry point, and the node as its [`Host`].

use crate::actions::Action;
use crate::contract::{self, Host};
use crate::permission::{PARENT, SYSTEM};
use alloc::vec::Vec;
use tic_core::host::{self, Node};
use tic_core::store::Store;
use tic_core::{Asset, Name, PublicKey, Seconds, inline, stake};

tic_core::entry_point!(apply_action);

fn apply_action(receiver: Name, code: Name, action: Name) {
    if code != receiver {
        return;
    }
    let action = host::accept(Action::decode(action, host::action_data()));
    if let Err(error) = contract::execute(Node(receiver), action) {
        host::fail(error.message().as_bytes());
    }
}

impl Host for Node {
    fn now(self) -> Seconds {
        host::now()
    }

    fn require_auth(self, account: Name) {
        host::require_auth(account);
    }

    fn require_permission(self, permission: Name) {
        host::require_permission(self.0, permission);
    }

    fn has_auth(self, account: Name) -> bool {
        host::has_auth(account)
    }

    fn is_held_by(self, permission: Name, key: &PublicKey) -> bool {
        host::key_satisfies(self.0, permission, key)
    }

    fn transaction(self) -> Vec<u8> {
        host::transaction().to_vec()
    }

    fn is_account(self, account: Name) -> bool {
        host::is_account(account)
    }

    fn has_stake(self, account: Name, minimum: &Asset) -> bool {
        stake::is_member(account, minimum)
    }

    fn store_of(self, contract: Name) -> impl Store {
        Self(contract)
    }

    fn send_to_system(self, action: Name, data: &[u8]) {
        inline::send_as(SYSTEM, action, [self.0, PARENT], data);
    }

    fn send_unsigned(self, contract: Name, action: Name, data: &[u8]) {
        inline::send_unsigned(contract, action, data);
    }

    fn reply(self, packed: &[u8]) {
        host::set_return_value(packed);
    }
}
