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
