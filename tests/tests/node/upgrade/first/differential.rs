//! Seeded sequences of released actions, on the released wasm and on today's at the same instants.
//! A client sees the same from both, but for the [`super::corrections`].

use serde_json::{Value, json};
use tic::{Protocol, RawRow, Trace, name_to_u64};
use tic_model::{Dice, Turn};
use tic_tests::*;

use super::corrections::Corrections;
use crate::replay::twins::{TREASURY, Twins, requests, tic};

const TURNS: usize = 300;

/// Without the two names that tell the deployments apart.
fn anonymous(arena: &Arena, value: Value) -> String {
    let text = value.to_string().replace(&arena.contract, "GAME");
    text.replace(&arena.token, "TOKEN")
}

fn outcome(arena: &Arena, pushed: &Pushed) -> String {
    let seen = match pushed {
        Ok(trace) => calls(arena, trace),
        Err(error) => json!(error.to_string()),
    };
    anonymous(arena, seen)
}

/// The oracle's own doings, and a value that comes from the transaction's id, are left out.
fn calls(arena: &Arena, trace: &Trace) -> Value {
    let ours = |account: &String| [&arena.contract, &arena.token].contains(&account);
    let actions = trace.actions.iter().filter(|action| ours(&action.contract));
    let released = actions
        .filter(|action| action.name != "loggame")
        .map(|action| {
            let is_log = action.inline && action.contract == arena.contract;
            let signers = (!is_log).then_some(&action.authorization);
            json!([
                action.receiver,
                action.name,
                action.data,
                action.return_value,
                signers
            ])
        });
    json!({"calls": Vec::from_iter(released), "requests": requests(trace)})
}

/// Every table in every released order, byte for byte and with who pays, and the treasury.
fn state(arena: &Arena) -> Vec<String> {
    let today = (arena.now() / DAY) as u32;
    let packed = |name| hex::encode(name_to_u64(name).unwrap().to_le_bytes());
    let mut state = vec![arena.balance(&arena.contract)];
    // With each table and index, how far from a row's end its `day` and two counts begin.
    for (table, index, counts) in [
        ("config", 1, None),
        ("ledger", 1, Some(12)),
        ("games", 2, None),
        ("games", 3, None),
        ("players", 2, Some(13)),
    ] {
        for RawRow { mut data, payer } in arena.raw_rows(&arena.table(table).index(index)) {
            // Counts of another day mean nothing, whether or not they have been cleared yet.
            if let Some(start) = counts.map(|from_the_end| data.len() - from_the_end)
                && data[start..start + 4] != today.to_le_bytes()
            {
                data[start..start + 12].copy_from_slice(bytemuck::bytes_of(&[today, 0, 0]));
            }
            let row = hex::encode(data).replace(&packed(&arena.contract), "GAME");
            let row = row.replace(&packed(&arena.token), "TOKEN");
            state.push(anonymous(arena, json!([table, row, payer])));
        }
    }
    // The bot's name differs, and with it the place of its games in index 3.
    state.sort_by_key(|row| row.contains("games") && row.contains("GAME"));
    state
}

/// Returns how often each correction was needed.
fn compare(seed: u64, protocol: Protocol) -> [usize; 3] {
    let released = Arena::released(Release::First, Time::Held);
    released.set_treasury(&tic(TREASURY));
    let mut twins = Twins::new(released.neighbour(), protocol);
    let (mut dice, mut corrections) = (Dice::new(seed), Corrections::default());
    for _ in 0..TURNS {
        match dice.roll(&twins.world) {
            Turn::Wait(seconds) => released.skip(seconds.into()),
            Turn::Fault(fault) => {
                twins.strike_deployment(fault, &released);
                twins.strike(fault);
            }
            Turn::Op(op) => {
                let action = [twins.action(&op, &released)];
                let now = twins.apply(&op);
                let ended = now.as_ref().map(|trace| twins.arena.results(trace));
                let send = || released.chain.transact(&action);
                let then = corrections.around(&released, &op, &ended.unwrap_or_default(), send);
                assert_eq!(outcome(&twins.arena, &now), outcome(&released, &then));
                if let Ok(trace) = now {
                    dice.unanswered.extend(requests(&trace));
                    assert_eq!(state(&twins.arena), state(&released));
                }
            }
        }
    }
    corrections.applied
}

/// Few seeds meet a treasury that covers a reward but not the debts; these two do.
#[test]
fn released_actions_do_what_they_did_but_for_the_corrections() {
    let runs = [compare(251, Protocol::Current), compare(159, Protocol::Old)];
    let is_needed = |correction: usize| runs.iter().any(|applied| applied[correction] > 0);
    assert!((0..3).all(is_needed), "too tame: {runs:?}");
}

/// The dice roll neither chat nor bad settings.
#[test]
fn chat_show_and_bad_arguments_get_the_released_answers() {
    let released = Arena::released(Release::First, Time::Held);
    let today = released.neighbour();
    let [then, now] = [&released, &today].map(|arena| {
        arena.configure(json!({"chat_messages": 2, "chat_bytes": 5}));
        let game = arena.under_way("alice", "bob");
        let seat = arena.new_game(Setup::open_seat("alice"));
        let setup = Setup::new("alice", "bob");
        let mut sent =
            Vec::from(["one", "two", "", "three", "too long"].map(|text| game.say("bob", text)));
        sent.extend([
            game.say("carol", "hi"),
            seat.say("alice", "hi"),
            game.act("offerdraw", "bob"),
            arena.push("show", "bob", json!([game.id])),
            arena.push("show", "bob", json!([seat.id])),
            arena.try_create("alice", ""),
            arena.try_create("alice", "nobody"),
            arena.try_new_game(setup.board(21, 2).clock(0)),
            arena.try_new_game(setup.board(3, 4).clock(0)),
            arena.try_new_game(setup.clock(0).level("hard")),
            arena.try_new_game(setup.level("grand")),
            arena.try_new_game(Setup::new("alice", &arena.contract).level("grand")),
        ]);
        let mut seen = Vec::from_iter(sent.iter().map(|pushed| outcome(arena, pushed)));
        seen.push(json!(game.chat()).to_string());
        seen
    });
    let corrected = then
        .iter()
        .map(|seen| seen.replace("medium or hard", "medium, hard or master"));
    assert_eq!(now, Vec::from_iter(corrected));
}
