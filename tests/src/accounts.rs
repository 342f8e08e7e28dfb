//! Accounts in bulk, members and blocked accounts.

use serde_json::json;
use tic::Action;

use crate::{Arena, Pushed, Site};

/// What `tic deploy` asks of a member.
pub const MEMBERS_STAKE: &str = "100.00000000 WAX";

/// `stem` and three letters that spell `number`.
pub fn numbered_name(stem: &str, number: usize) -> String {
    let letters = [26 * 26, 26, 1].map(|place| char::from(b'a' + (number / place % 26) as u8));
    format!("{stem}{}", String::from_iter(letters))
}

/// `owner` stakes this much more to their own CPU.
pub fn stake(owner: &str, quantity: &str) -> Action {
    let arguments = json!([owner, owner, "0.00000000 WAX", quantity, false]);
    Action::new("eosio", "delegatebw", owner, arguments)
}

impl Site {
    /// The four [`crate::PLAYERS`] are guests in every test, since stake outlasts a deployment.
    pub fn new_member(&self, stem: &str) -> String {
        let name = self.new_account(stem);
        self.chain.transact(&[stake(&name, MEMBERS_STAKE)]).unwrap();
        name
    }

    /// The system contract lets nobody unstake until much stake has voted, so a whale votes first.
    pub fn unstake(&self, owner: &str, quantity: &str) {
        const WHALE: &str = "whale";
        const FORTUNE: &str = "20000.00000000 WAX";
        let mut actions = Vec::new();
        if self.chain.node().account(WHALE).unwrap().is_none() {
            self.chain.create_accounts(&[WHALE]).unwrap();
            let gift = json!(["eosio", WHALE, FORTUNE, ""]);
            actions.extend([
                Action::new("eosio.token", "transfer", "eosio", gift),
                stake(WHALE, FORTUNE),
                Action::new("eosio", "voteproducer", WHALE, json!([WHALE, "", []])),
            ]);
        }
        let arguments = json!([owner, owner, "0.00000000 WAX", quantity]);
        actions.push(Action::new("eosio", "undelegatebw", owner, arguments));
        self.chain.transact(&actions).unwrap();
    }
}

impl Arena {
    /// With [`MEMBERS_STAKE`] and no relay.
    pub fn set_guards(&self, guest_percent: u8) {
        let guards = json!([MEMBERS_STAKE, guest_percent, ""]);
        self.push("setguards", &self.contract, guards).unwrap();
    }

    pub fn block(&self, account: &str, blocked: bool) -> Pushed {
        self.push("block", &self.contract, json!([account, blocked]))
    }
}
