//! Play keys: the relay and the game together.

mod confinement;
mod keys;
mod limits;
mod pairer;
mod permissions;
mod playing;
mod settings;
mod visitors;

use std::ops::Deref;

use serde_json::{Value, json};
use tic::{PlayKey, Query};
use tic_tests::*;

const SLOTS: u32 = 10;
const WEEK: u64 = 7 * DAY;
const NO_KEY: &str = "this account has no play key";

/// A game that trusts a relay of its own. The usual players are guests, who may use all of it.
struct Relayed {
    arena: Arena,
    relay: String,
}

impl Deref for Relayed {
    type Target = Arena;

    fn deref(&self) -> &Arena {
        &self.arena
    }
}

impl Relayed {
    fn deploy() -> Self {
        Self::beside(Arena::deploy())
    }

    fn beside(arena: Arena) -> Self {
        let relay = new_relay(&arena);
        let relayed = Self { arena, relay };
        relayed.guard(100, &relayed.relay);
        relayed
    }

    fn guard(&self, guest_percent: u8, relay: &str) {
        let guards = json!([MEMBERS_STAKE, guest_percent, relay]);
        self.push("setguards", &self.contract, guards).unwrap();
    }

    fn new_member(&self) -> String {
        let member = self.new_account("member");
        let staked = self.chain.transact(&[stake(&member, MEMBERS_STAKE)]);
        staked.unwrap();
        member
    }

    /// The relay's `setconfig`, with these fields changed and the others as they are.
    fn try_tune(&self, changes: Value) -> Pushed {
        let mut settings = self.relay_rows("config").remove(0);
        for (name, value) in changes.as_object().unwrap() {
            *settings.get_mut(name).expect("a setting's name") = value.clone();
        }
        let relay = &self.relay;
        self.chain.push(relay, "setconfig", relay, settings)
    }

    #[track_caller]
    fn tune(&self, changes: Value) {
        self.try_tune(changes).unwrap();
    }

    fn unset_key(&self, owner: &str) -> PlayKey {
        PlayKey::new(self.chain.node(), &self.relay, owner)
    }

    /// What `setkey` returns.
    #[track_caller]
    fn set_key(&self, key: &PlayKey) -> Value {
        let trace = self.chain.transact(&[key.set_key()]).unwrap();
        trace.return_value().clone()
    }

    #[track_caller]
    fn key(&self, owner: &str) -> PlayKey {
        let key = self.unset_key(owner);
        assert_eq!(self.set_key(&key), "granted");
        key
    }

    fn drop_key(&self, owner: &str, signer: &str) -> Pushed {
        let relay = &self.relay;
        self.chain.push(relay, "dropkey", signer, json!([owner]))
    }

    /// A match on 15x15 in which `host` is on turn, and a key of theirs.
    fn keyed_match(&self, host: &str) -> (Game<'_>, PlayKey) {
        let game = self.accepted(Terms::new(host, "dave").board(15, 5));
        (game, self.key(host))
    }

    fn place(&self, key: &PlayKey, game: Game<'_>, cell: Cell) -> Pushed {
        key.push(&self.contract, "play", stone(game, &key.owner, cell))
    }

    /// A keyed stone on the next cell, which dave answers from his wallet if it is taken.
    fn exchange(&self, key: &PlayKey, game: Game<'_>) -> Pushed {
        let trace = self.place(key, game, next_cell(game))?;
        game.place("dave", next_cell(game)).unwrap();
        Ok(trace)
    }

    fn act(&self, key: &PlayKey, game: Game<'_>, action: &str) -> Pushed {
        key.push(&self.contract, action, json!([game.id, key.owner]))
    }

    fn relay_rows(&self, table: &str) -> Vec<Value> {
        self.rows(&Query::new(&self.relay, table))
    }

    fn relay_ledger(&self) -> Value {
        self.relay_rows("ledger").remove(0)
    }

    /// The names of the permissions that keys hold.
    fn key_permissions(&self) -> Vec<Value> {
        let account = self.chain.node().account(&self.relay).unwrap().unwrap();
        let held = account.permissions.iter();
        held.filter(|permission| permission["parent"] == "keys")
            .map(|permission| permission["perm_name"].clone())
            .collect()
    }
}

/// A relay for the arena's game, which does not name it yet.
fn new_relay(arena: &Arena) -> String {
    let (relay, chain) = (arena.unused_name("relay"), &arena.chain);
    let deployed = chain.deploy_relay(&arena.artifacts, &arena.contract, &relay, SLOTS);
    deployed.unwrap();
    relay
}

/// The arguments of `play`, for the position as it stands.
fn stone(game: Game<'_>, by: &str, (row, column): Cell) -> Value {
    let stored = game.row();
    let (round, ply) = (&stored["round"], &stored["move_count"]);
    json!([game.id, by, round, ply, row, column])
}

/// Filling 15x15 in this order makes no five within the first four rows.
fn next_cell(game: Game<'_>) -> Cell {
    let stones = number(&game.row()["move_count"]) as u16;
    (stones / 15, stones % 15)
}

/// The node itself refused, with a message that holds `words`.
#[track_caller]
fn assert_node_refuses(pushed: Pushed, words: &str) {
    let error = pushed.expect_err("a refusal");
    let by_node = error.refusal().is_some() && error.assertion().is_none();
    assert!(by_node && error.to_string().contains(words), "{error}");
}
