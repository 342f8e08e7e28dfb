//! The relay as this game sets it up, on a local chain or any other.

use serde_json::{Value, json};
use tic_relay::{permission::PARENT, rows::Reserve};

/// The relay's account on a local chain.
pub const ACCOUNT: &str = "tic.relay";
pub const KEY_SLOTS: u32 = 1_000;

/// What a bot's reply costs, in units of one keyed move between people.
const LEVEL_COSTS: [(&str, u16); 5] = [
    ("random", 1),
    ("easy", 3),
    ("medium", 3),
    ("hard", 12),
    ("master", 40),
];

/// The arguments of the relay's `setconfig`.
pub fn settings(game: &str, key_slots: u32) -> Value {
    json!({
        "game": game,
        "key_seconds": 7 * 86_400,
        "key_slots": key_slots,
        "units_per_player": 4_000,
        "units_per_day": 200_000,
        "level_table": "games",
        "actions": ["play", "choose", "offerdraw", "resign", "abort", "timeout", "retryrand"],
        "answered": ["play", "choose"],
        "level_path": [],
        "levels": LEVEL_COSTS.map(|(level, _)| level),
        "level_costs": LEVEL_COSTS.map(|(_, cost)| cost),
    })
}

/// The RAM that the first `setconfig` takes: the slots, a spare one, and three tables' worth.
pub fn settings_ram_bytes(key_slots: u32) -> u32 {
    (key_slots + 1) * Reserve::SLOT_BYTES as u32 + 1_024
}

/// The arguments of the `eosio::updateauth` that gives the relay's code the keys' parent.
pub fn parent_permission(relay: &str) -> Value {
    let code = json!({"permission": {"actor": relay, "permission": "eosio.code"}, "weight": 1});
    json!({
        "account": relay,
        "permission": PARENT.to_string(),
        "parent": "active",
        "auth": {"threshold": 1, "keys": [], "accounts": [code], "waits": []},
    })
}

/// The arguments of the `eosio::linkauth` that lets a key's permission sign `forward`.
pub fn link(relay: &str) -> Value {
    json!({"account": relay, "code": relay, "type": "forward", "requirement": "eosio.any"})
}

/// The arguments of the `eosio::limitauthchg` that keeps a key from changing any permission.
pub fn guard(relay: &str) -> Value {
    let allowed = ["owner", "active", &PARENT.to_string()];
    json!({"account": relay, "allow_perms": allowed, "disallow_perms": []})
}
