//! Nodes that shed load and lose replies.

use std::{
    collections::HashSet,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
};

use serde_json::{Value, json};
use tic::{
    Action, Framing, Node, PlayKey, Query, Refusal,
    RefusalKind::{self, Absent, Authority, Contract, Resources},
    Signer, wait_for,
};

use crate::{
    gateway::{Gateway, Passing, Reply, refusal},
    rig::{Operator, SHARED},
    smoke::smoke,
};

fn bad_gateway() -> Reply {
    (502, json!("Bad Gateway"))
}

/// Counts the requests, and gives each to `answer` with its number.
fn counting(
    operator: &Operator<'_>,
    answer: fn(u32, Passing<'_>) -> Reply,
) -> (Gateway, Arc<AtomicU32>) {
    let count = Arc::new(AtomicU32::new(0));
    let counter = count.clone();
    let gateway = Gateway::new(&operator.url, move |request| {
        answer(counter.fetch_add(1, Ordering::Relaxed), request)
    });
    (gateway, count)
}

#[test]
fn rate_limits_and_gateway_errors_are_ridden_out_by_tic_and_for_cleos() {
    let direct = SHARED.veteran("busy").in_public();
    let mut refused = HashSet::new();
    let gateway = Gateway::new(&direct.url, move |request| {
        if !refused.insert(request.endpoint.to_owned()) {
            return request.forward();
        }
        [(429, json!("Too Many Requests")), bad_gateway()][refused.len() % 2].clone()
    });
    let operator = direct.through(&gateway.url);
    operator.assert_healthy();
    operator.tic("pause", &[]).succeeds();
    assert_eq!(operator.rows("config")[0]["paused"], 1);
}

#[test]
fn the_retries_and_the_whole_command_are_bounded() {
    let operator = SHARED.operator("down");
    let (gateway, count) = counting(&operator, |_, _| bad_gateway());
    let operator = operator.through(&gateway.url);
    let outcome = operator
        .tic("doctor", &[])
        .fails_with("HTTP status 502 Bad Gateway, after 6 tries");
    assert_eq!(
        (outcome.code, count.swap(0, Ordering::Relaxed)),
        (Some(3), 6)
    );

    operator
        .tic("doctor", &["--deadline", "1s"])
        .fails_with("the deadline of 1s");
    assert!(count.load(Ordering::Relaxed) <= 3);
}

#[test]
fn a_lost_reply_makes_no_second_deposit_and_leaves_no_game_behind() {
    let direct = SHARED.veteran("lost").in_public();
    let [player, _] = direct.players();
    let mut seen = HashSet::new();
    let gateway = Gateway::new(&direct.url, move |request| {
        let reply = request.forward();
        if request.is_transaction() && seen.insert(request.body.to_string()) {
            // Until a block holds it, the node answers a repeat with a second forecast.
            let is_held = || request.forward().1["error"]["code"] == Refusal::DUPLICATE;
            wait_for("a block to hold it", || Ok(is_held().then_some(()))).unwrap();
            return bad_gateway();
        }
        reply
    });
    let operator = direct.through(&gateway.url);
    operator
        .tic("deposit", &["5"])
        .succeeds()
        .mentions("the node's reply was lost");
    assert_eq!(operator.wax(&operator.game), "995.00000000 WAX");
    smoke(&operator, &player).succeeds().mentions("closed game");
    assert!(operator.rows("games").is_empty());
}

#[test]
fn a_transaction_that_is_never_answered_is_settled_by_reading_the_chain() {
    let operator = SHARED.veteran("mum").in_public();
    let (gateway, _) = counting(&operator, |_, request| {
        let reply = request.forward();
        if request.is_transaction() {
            (500, json!("oops"))
        } else {
            reply
        }
    });
    let outcome = operator.through(&gateway.url).tic("deposit", &["5"]);
    outcome
        .succeeds()
        .mentions("the node's reply was lost, but the chain has it");
    assert_eq!(operator.wax(&operator.game), "995.00000000 WAX");
}

#[test]
fn smoke_says_where_to_look_when_the_node_goes_away_with_its_first_transaction() {
    let operator = SHARED.veteran("gone").in_public();
    let [player, _] = operator.players();
    let mut is_gone = false;
    let gateway = Gateway::new(&operator.url, move |request| {
        let reply = request.forward();
        is_gone |= request.is_transaction();
        if is_gone { (500, json!("oops")) } else { reply }
    });
    let outcome = operator
        .through(&gateway.url)
        .tic("smoke", &["--as", &player]);
    let outcome = outcome
        .fails_with("may be left with a game")
        .mentions("may still land");
    let listing = outcome.advice().replace(&gateway.url, &operator.url);
    operator.shell(&listing).succeeds().mentions("4294967296");
}

#[test]
fn the_local_signer_counts_its_overruns_and_gives_up_after_two() {
    let (gateway, _) = counting(&SHARED.operator("slow"), |_, request| {
        if request.is_transaction() {
            return refusal(Refusal::OUT_OF_CPU, "staged by the test of overruns");
        }
        request.forward()
    });
    let signer = Signer::new(Node::new(&gateway.url));
    let payment = json!(["eosio", "eosio.ram", "1.00000000 WAX", ""]);
    let error = signer
        .push("eosio.token", "transfer", "eosio", payment)
        .unwrap_err();
    assert!(error.has_code(&[Refusal::OUT_OF_CPU]));
    assert_eq!(signer.overruns(), 2);
}

#[test]
fn a_nodes_own_breakdown_is_no_refusal() {
    let operator = SHARED.veteran("broken").in_public();
    let breakdowns = [
        refusal(2, "deadline exceeded"),
        (
            500,
            json!({"error": {"code": 0, "name": "exception", "what": "unspecified", "details": []}}),
        ),
    ];
    // Each kind of read fails once, and no transaction is ever answered, though each runs.
    let mut seen = HashSet::new();
    let gateway = Gateway::new(&operator.url, move |request| {
        let reply = request.forward();
        if seen.insert(request.endpoint.to_owned()) || request.is_transaction() {
            return breakdowns[seen.len() % 2].clone();
        }
        reply
    });
    let outcome = operator
        .through(&gateway.url)
        .tic("deposit", &["5"])
        .succeeds();
    assert_eq!(outcome.stderr, "");
    outcome.mentions("the node's reply was lost, but the chain has it");
    assert_eq!(operator.wax(&operator.game), "995.00000000 WAX");
}

#[test]
fn the_real_nodes_refusals_have_their_kinds() {
    let operator = SHARED.operator("kinds").in_public();
    let (chain, node) = (&SHARED.chain, Node::new(&operator.url));
    let names = ["kinds.a", "kinds.ram", "kinds.cpu", "kinds.net"];
    chain.create_accounts(&names).unwrap();
    chain.set_free_ram("kinds.ram", 0).unwrap();
    for (action, name) in [("setacctcpu", "kinds.cpu"), ("setacctnet", "kinds.net")] {
        chain
            .push("eosio", action, "eosio", json!([name, 0]))
            .unwrap();
    }
    chain.catch_up().unwrap();

    let signer = Signer::new(node.clone());
    let pay = |from: &str, by: &str, amount: &str| {
        [Action::new(
            "eosio.token",
            "transfer",
            by,
            json!([from, "eosio", amount, ""]),
        )]
    };
    let (coin, stranger) = ("1.00000000 WAX", PlayKey::new(&node, "", ""));
    let expiring = |expiry| Framing {
        fixed_expiry: Some(expiry),
        ..Framing::default()
    };
    for (outcome, code, kind) in [
        (
            signer.transact(&pay("kinds.a", "kinds.a", "9999.00000000 WAX")),
            Refusal::ASSERTION,
            Contract,
        ),
        (
            signer.transact(&pay("kinds.ram", "kinds.a", coin)),
            Refusal::MISSING_AUTHORITY,
            Authority,
        ),
        (
            stranger.signer().transact(&pay("kinds.a", "kinds.a", coin)),
            3_090_003,
            Authority,
        ),
        (
            signer.transact(&pay("kinds.ram", "kinds.ram", coin)),
            Refusal::OUT_OF_RAM,
            Resources,
        ),
        (
            signer.transact(&pay("kinds.net", "kinds.net", coin)),
            Refusal::OUT_OF_NET,
            Resources,
        ),
        (
            signer.transact_framed(&pay("kinds.a", "kinds.a", coin), &expiring(1)),
            Refusal::EXPIRED,
            RefusalKind::Node,
        ),
    ] {
        let error = outcome.unwrap_err();
        assert!(
            error.has_code(&[code]) && error.is_refusal(kind),
            "{error:?}"
        );
    }
    let no_table = node
        .raw_rows(&Query::new("eosio.token", "games"))
        .unwrap_err();
    assert!(no_table.is_refusal(Absent), "{no_table:?}");
    let no_account = node.call::<Value>("chain/get_account", &json!({"account_name": "nobody"}));
    assert!(no_account.unwrap_err().is_refusal(Absent));

    // Through cleos, as the test signer counts this one against its budget.
    let game = SHARED.veteran("kinds").in_public();
    game.tic("deposit", &["1", "--payer", "kinds.cpu"])
        .fails_with("kinds.cpu may need more CPU");
}
