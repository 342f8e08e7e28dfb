//! Accounts in bulk, and the stake that makes one a member.

use serde_json::json;
use tic::Action;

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
