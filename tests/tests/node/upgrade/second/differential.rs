//! Seeded sequences of the second release's actions, on its wasm and on today's. Each has a new chain
//! with the same names, times and transaction ids, so that even the bots' moves must be the same.

use serde_json::{Value, json};
use tic::{Protocol, RawRow};
use tic_core::Name;
use tic_model::{Dice, Op, Turn};
use tic_tests::*;
use tictactoe::rows::words::opening;

use crate::replay::twins::{TREASURY, Twins, requests, tic};

const TURNS: usize = 400;
const TURNS_AN_INDEX_CHECK: usize = 50;

/// A table and the position of one of its indexes.
type Order = (&'static str, u8);

#[rustfmt::skip]
const BY_KEY: [Order; 4] = [("ledger", 1), ("games", 1), ("players", 1), ("guards", 1)];
#[rustfmt::skip]
const OTHERS: [Order; 7] = [
    ("config", 1), ("blocked", 1), ("games", 2), ("games", 3), ("games", 4), ("players", 2), ("players", 3),
];

/// The refusal, or every action that ran with its receiver, arguments, signers and result.
fn outcome(pushed: &Pushed) -> Value {
    let call = |action: &tic::ActionTrace| {
        let (name, signers) = (&action.name, &action.authorization);
        json!([
            action.receiver,
            name,
            action.data,
            signers,
            action.return_value
        ])
    };
    match pushed {
        Ok(trace) => trace.actions.iter().map(call).collect(),
        Err(error) => json!(error.to_string()),
    }
}

fn rows(arena: &Arena, orders: &[Order]) -> Vec<(Order, String, String)> {
    let read = |&order: &Order| {
        let rows = arena.raw_rows(&arena.table(order.0).index(order.1));
        let show = move |RawRow { data, payer }| (order, hex::encode(data), payer);
        rows.into_iter().map(show)
    };
    orders.iter().flat_map(read).collect()
}

/// The bots have another book today, and pick a side by another rule.
fn without_the_bots_swap2(mut op: Op) -> Op {
    if let Op::Offer(offer) = &mut op
        && offer.bot_level != Name::EMPTY
    {
        offer.opening = opening::FREE;
    }
    op
}

#[test]
fn matches_and_guards_do_what_they_did() {
    let released = Arena::released_on_a_new_chain(Release::Second);
    released.set_treasury(&tic(TREASURY));
    let mut twins = Twins::new(Arena::on_a_new_chain(), Protocol::Current);
    let mut dice = Dice::with_matches(1);
    let mut missing = vec![
        "offer", "accept", "play", "choose", "abort", "rematch", "transfer",
    ];
    for turn in 1..=TURNS {
        match dice.roll(&twins.world) {
            Turn::Wait(seconds) => {
                released.skip(seconds.into());
                twins.arena.skip(seconds.into());
            }
            Turn::Fault(fault) => {
                twins.strike_deployment(fault, &released);
                twins.strike(fault);
            }
            Turn::Op(op) => {
                let op = without_the_bots_swap2(op);
                let action = twins.action(&op, &released);
                let now = twins.apply(&op);
                assert_eq!(outcome(&now), outcome(&twins.send(action, &released)));
                if let Ok(trace) = now {
                    dice.unanswered.extend(requests(&trace));
                    missing.retain(|name| trace.actions.iter().all(|ran| ran.name != *name));
                    assert_eq!(rows(&twins.arena, &BY_KEY), rows(&released, &BY_KEY));
                }
            }
        }
        if turn % TURNS_AN_INDEX_CHECK == 0 {
            assert_eq!(rows(&twins.arena, &OTHERS), rows(&released, &OTHERS));
        }
    }
    assert!(missing.is_empty(), "too tame: no {missing:?}");
}
