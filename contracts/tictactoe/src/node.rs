//! The contract on the node: its entry point, and the node as its [`Host`].

use crate::actions::Action;
use crate::contract::{self, Host};
use crate::rows::{GAMES, tables::Games};
use tic_core::host::{self, Node};
use tic_core::table::Table;
use tic_core::token::{self, TRANSFER, Transfer};
use tic_core::{Asset, Millis, Name, Symbol, inline, oracle, stake};

tic_core::entry_point!(apply_action);

fn apply_action(receiver: Name, code: Name, action: Name) {
    let node = Node(receiver);
    let outcome = if code == receiver {
        contract::execute(
            node,
            host::accept(Action::decode(action, host::action_data())),
        )
    } else if let Some(delivery) = oracle::notified(receiver, code, action) {
        contract::take_answer(node, &delivery.into())
    } else {
        Ok(())
    };
    if let Err(error) = outcome {
        host::fail(contract::explain(node, error).text().0);
    }
}

impl Host for Node {
    fn now(self) -> Millis {
        host::now_ms()
    }

    fn require_auth(self, account: Name) {
        host::require_auth(account);
    }

    fn has_auth(self, account: Name) -> bool {
        host::has_auth(account)
    }

    fn sender(self) -> Name {
        host::sender()
    }

    fn transaction_seed(self) -> u64 {
        bytemuck::pod_read_unaligned(&host::transaction_id().0[..8])
    }

    fn open_seat_before(self, id: u64) -> Option<u64> {
        // An open seat's key is its id, and every other key is higher.
        let games = Table::new(self.0, self.0.raw(), GAMES);
        games.index(Games::LOBBY).key_before(id)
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

    fn may_transfer(self, token: Name) -> bool {
        host::has_code(token) && inline::may_send(token, TRANSFER, self.0)
    }

    fn transfer(self, token: Name, transfer: &Transfer<'_>) {
        inline::send(token, TRANSFER, self.0, transfer);
    }

    fn request_random(self, assoc_id: u64, request_number: u64) {
        oracle::request(self.0, assoc_id, request_number);
    }

    fn log(self, action: Name, data: &[u8]) {
        inline::send_unsigned(self.0, action, data);
    }

    fn notify(self, account: Name) {
        host::notify(account);
    }

    fn reply(self, packed: &[u8]) {
        host::set_return_value(packed);
    }

    fn print(self, text: &[u8]) {
        host::print(text);
    }
}
