//! Input that no honest client sends is refused by name, and changes nothing.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use tic::{Action, StandIn};
use tic_tests::*;

const TAKING_GAME_AND_PLAYER: [&str; 9] = [
    "join",
    "accept",
    "abort",
    "rematch",
    "restart",
    "resign",
    "offerdraw",
    "timeout",
    "retryrand",
];

/// An action with well-formed arguments, and whose authority it needs, if anyone's.
struct Sample {
    contract: String,
    name: &'static str,
    signer: Option<String>,
    arguments: Value,
}

fn all_samples(arena: &Arena, game: Game<'_>) -> impl Iterator<Item = Sample> {
    game_samples(arena, game.id)
        .into_iter()
        .chain(token_samples(arena))
}

fn game_samples(arena: &Arena, id: u64) -> Vec<Sample> {
    let contract = arena.contract.as_str();
    let result = json!([
        id,
        1,
        "alice",
        "bob",
        "win",
        "bob",
        "line",
        "10.0000 TIC",
        "paid",
        3,
        ""
    ]);
    let game_log = json!({
        "game_id": id, "round": 1, "host": "alice", "challenger": "bob", "is_match": true,
        "size": 3, "win_length": 3, "rule": "exact", "opening": "free", "first": "host",
        "clock_seconds": 0, "increment_seconds": 0, "move_seconds": 60, "bot_level": "",
        "rated": false, "opener": 1, "starter": 1, "first_choice": "", "second_choice": "",
        "outcome": "win", "winner": "bob", "reason": "line", "reward": "10.0000 TIC",
        "payout": "paid", "rating_change": 0, "ladder_change": 0, "host_entered": true,
        "challenger_entered": true, "moves": [],
    });
    let beside_terms = |others| Terms::new("alice", "bob").arguments(others);
    arena.set_pairer("dave").unwrap();
    let mut samples = vec![
        ("setguards", contract, json!([MEMBERS_STAKE, 30, ""])),
        ("block", contract, json!(["bob", true])),
        ("pause", contract, json!([true])),
        ("loggame", contract, game_log),
        ("offer", "alice", json!(Terms::open_seat("alice"))),
        ("seek", "alice", beside_terms(json!({"by": "alice"}))),
        ("pair", "dave", beside_terms(json!({"tag": 1}))),
        ("setpairer", contract, json!(["carol"])),
        ("enrol", "alice", json!(["alice"])),
        ("play", "alice", json!([id, "alice", 1, 2, 2, 2])),
        ("choose", "alice", json!([id, "alice", "x"])),
        ("init", contract, json!([])),
        ("setconfig", contract, arena.config()),
        ("logresult", contract, result),
        (
            "receiverand",
            StandIn::ACCOUNT,
            json!([id, hex::encode(HOST_STARTS)]),
        ),
        ("create", "alice", json!(["bob", "alice"])),
        ("newgame", "alice", json!(Setup::open_seat("alice"))),
        ("move", "alice", json!([id, "alice", 2, 2])),
        ("say", "alice", json!([id, "alice", ""])),
        ("close", "alice", json!([id])),
        ("claim", "alice", json!(["alice"])),
        ("leave", "alice", json!(["alice"])),
        ("sweep", "", json!([[]])),
        ("show", "", json!([id])),
    ];

    samples.extend(TAKING_GAME_AND_PLAYER.map(|name| (name, "alice", json!([id, "alice"]))));
    covering_the_abi(arena, contract, samples)
}

fn token_samples(arena: &Arena) -> Vec<Sample> {
    let (issuer, sum) = (arena.contract.as_str(), "1.0000 TIC");
    let samples = vec![
        ("create", arena.token.as_str(), json!([issuer, "1 NEW"])),
        ("issue", issuer, json!([issuer, sum, ""])),
        ("retire", issuer, json!([sum, ""])),
        ("transfer", issuer, json!([issuer, "alice", sum, ""])),
        ("open", "alice", json!(["alice", "4,TIC", "alice"])),
        ("close", "alice", json!(["alice", "4,TIC"])),
    ];
    covering_the_abi(arena, &arena.token, samples)
}

fn covering_the_abi(
    arena: &Arena,
    contract: &str,
    samples: Vec<(&'static str, &str, Value)>,
) -> Vec<Sample> {
    let abi = arena.chain.node().abi(contract).unwrap().unwrap();
    let actions = abi["actions"].as_array().unwrap().iter();
    let declared: BTreeSet<_> = actions
        .filter_map(|action| action["name"].as_str())
        .collect();
    assert_eq!(declared, samples.iter().map(|sample| sample.0).collect());
    let sample = |(name, signer, arguments): (_, &str, _)| Sample {
        contract: contract.to_owned(),
        name,
        signer: (!signer.is_empty()).then(|| signer.to_owned()),
        arguments,
    };
    samples.into_iter().map(sample).collect()
}

/// Runs `check` on every action of both contracts, with its packed data and a way to send other
/// data in its place. Samples that end in a list or text have an empty one.
fn for_every_action(check: impl Fn(&str, &[u8], &dyn Fn(&[u8]) -> Pushed)) {
    let arena = Arena::deploy();
    let samples = all_samples(&arena, arena.under_way("alice", "bob"));
    let before = arena.snapshot();
    for Sample {
        contract,
        name,
        signer,
        arguments,
    } in samples
    {
        println!("{contract}::{name}");
        let packed = arena.chain.node().encode(&contract, name, &arguments);
        let signer = signer.as_deref().unwrap_or("alice");
        check(name, &packed.unwrap(), &|data| {
            arena
                .chain
                .transact(&[Action::raw(&contract, name, signer, data)])
        });
    }
    assert_eq!(arena.snapshot(), before);
}

#[test]
fn every_action_refuses_short_and_overlong_data() {
    for_every_action(|_, data, send| {
        for length in [0, data.len() / 2, data.len().saturating_sub(1)] {
            if length < data.len() {
                send(&data[..length]).refused("action data is too short");
            }
        }
        for surplus in [1, 100_000] {
            send(&[data, &vec![0; surplus]].concat()).refused("action data is too long");
        }
    });
}

#[test]
fn every_length_prefix_is_checked_against_the_data() {
    const ENDING_IN_A_LIST: [&str; 7] = [
        "say",
        "sweep",
        "logresult",
        "loggame",
        "issue",
        "retire",
        "transfer",
    ];
    for_every_action(|name, data, send| {
        if !ENDING_IN_A_LIST.contains(&name) {
            return;
        }
        let with_list = |list: &[u8]| send(&[&data[..data.len() - 1], list].concat());
        let times_eight_wraps_to_zero = b"\x80\x80\x80\x80\x02";
        for list in [
            &b"\x01"[..],
            b"\x03ab",
            b"\xff\xff\xff\xff\x0f",
            times_eight_wraps_to_zero,
        ] {
            with_list(list).refused("a length prefix is larger than the action data");
        }
        for list in [&b"\x80\x00"[..], b"\x80\x80\x80\x80\x10", &[0xff; 11]] {
            with_list(list).refused("a length prefix is malformed");
        }
        with_list(b"\x80").refused("action data is too short");
    });
}

#[test]
fn every_action_needs_its_signer() {
    let arena = Arena::deploy();
    for sample in all_samples(&arena, arena.under_way("alice", "bob")) {
        let pushed = arena
            .chain
            .push(&sample.contract, sample.name, "bob", sample.arguments);
        match sample.signer {
            Some(signer) => pushed.needs_authority_of(&signer),
            None => assert_eq!(summary(&pushed.unwrap()), [sample.name]),
        }
    }
}

#[test]
fn an_unknown_game_is_refused() {
    let arena = Arena::deploy();
    let closed = arena.tossed("alice", "bob");
    closed.close().unwrap();
    let stored = arena.tossed("alice", "bob");
    for id in [0, closed.id, stored.id + 1, stored.id + (1 << 48), u64::MAX] {
        let game = arena.game(id);
        for action in TAKING_GAME_AND_PLAYER {
            game.act(action, "alice").refused("no such game");
        }
        for action in ["close", "show"] {
            arena
                .push(action, "alice", json!([id]))
                .refused("no such game");
        }
        game.play("alice", (0, 0)).refused("no such game");
        game.choose("alice", "x").refused("no such game");
        let stone = json!([id, "alice", 1, 0, 0, 0]);
        arena.push("play", "alice", stone).refused("no such game");
        game.say("alice", "hello?").refused("no such game");
    }
}

#[test]
fn an_unknown_action_is_refused() {
    let arena = Arena::deploy();
    for contract in [&arena.contract, &arena.token] {
        for name in ["dance", "randnotify", ""] {
            let action = Action::raw(contract, name, "alice", [0; 56]);
            arena.chain.transact(&[action]).refused("unknown action");
        }
    }
}

#[test]
fn not_even_the_contracts_keys_can_forge_a_bot_move_or_a_result() {
    let arena = Arena::deploy();
    let bot = &arena.contract;
    let game = arena.tossed("alice", bot);
    game.play("alice", (0, 0)).unwrap();

    let samples = game_samples(&arena, game.id).into_iter();
    let logs = samples.filter(|sample| sample.name.starts_with("log"));
    let forgeries = logs.map(|log| (log.name, log.arguments)).chain([
        ("move", json!([game.id, bot, 1, 1])),
        ("choose", json!([game.id, bot, "x"])),
    ]);
    for (action, arguments) in forgeries {
        let send = |signer| arena.push(action, signer, arguments.clone());
        send(bot).refused("only the contract's own code sends this action");
        send("alice").needs_authority_of(bot);
    }
    game.place(bot, (1, 1))
        .refused("you are not a player in this game");
    for action in ["resign", "restart", "offerdraw", "retryrand", "abort"] {
        game.act(action, bot)
            .refused("you are not a player in this game");
    }
}
