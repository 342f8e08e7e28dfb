//! The contract on the node: its entry point, and the node as its [`Host`].

use crate::actions::Action;
use crate::contract::{self, Host};
use tic_core::host::{self, Node};
use tic_core::store::Store;
use tic_core::token::{self, TRANSFER};
use tic_core::{Asset, Millis, Name, Symbol, inline, name, stake};

tic_core::entry_point!(apply_action);

fn apply_action(receiver: Name, code: Name, action: Name) {
    let (node, data) = (Node(receiver), host::action_data());
    let outcome = if code == receiver {
        contract::execute(node, host::accept(Action::decode(action, data)))
    } else if action == TRANSFER {
        contract::take_transfer(node, code, data).map_err(Into::into)
    } else {
        Ok(())
    };
    if let Err(refusal) = outcome {
        host::fail(refusal.message().as_bytes());
    }
}

impl Host for Node {
    fn now(self) -> Millis {
        host::now_ms()
    }

    fn require_auth(self, account: Name) {
        host::require_auth(account);
    }

    fn sender(self) -> Name {
        host::sender()
    }

    fn tables_of(self, account: Name) -> impl Store {
        Self(account)
    }

    fn is_account(self, account: Name) -> bool {
        host::is_account(account)
    }

    fn has_code(self, account: Name) -> bool {
        host::has_code(account)
    }

    fn has_stake(self, account: Name, minimum: &Asset) -> bool {
        stake::is_member(account, minimum)
    }

    fn balance(self, token: Name, owner: Name, symbol: Symbol) -> Option<i64> {
        token::balance(token, owner, symbol)
    }

    fn may_send(self, contract: Name, action: Name) -> bool {
        host::has_code(contract) && inline::may_send(contract, action, self.0)
    }

    fn send(self, contract: Name, action: Name, data: &[u8]) {
        inline::send_as(contract, action, [self.0, name!("active")], data);
    }

    fn log(self, action: Name, data: &[u8]) {
        inline::send_unsigned(self.0, action, data);
    }

    fn reply(self, packed: &[u8]) {
        host::set_return_value(packed);
    }
}
