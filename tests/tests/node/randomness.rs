//! Requests to the oracle and its answers, wanted or not. The oracle here is the stand-in.

use std::collections::BTreeSet;

use serde_json::json;
use tic::{Pause, Protocol, StandIn};
use tic_tests::*;

const ORACLE_WAIT: u64 = 600;

/// An answer that no open request is behind, delivered in both protocols' ways.
fn deliver_unasked(arena: &Arena, assoc_id: u64, value: [u8; 32]) {
    let (oracle, value) = (StandIn::ACCOUNT, hex::encode(value));
    arena
        .push("receiverand", oracle, json!([assoc_id, value]))
        .unwrap();
    let notification = json!([0, arena.contract, assoc_id, value]);
    let trace = arena.chain.push(oracle, "randnotify", oracle, notification);
    assert_eq!(trace.unwrap().notified(), [&arena.contract]);
}

#[test]
fn the_host_starts_if_the_first_eight_bytes_are_even_read_big_endian() {
    for arena in Arena::under_each_protocol() {
        for (eighth_byte, others, starter) in [
            (0x00, 0x00, "alice"),
            (0xfe, 0xff, "alice"),
            (0x01, 0x00, "bob"),
            (0xff, 0xff, "bob"),
        ] {
            let mut value = [others; 32];
            value[7] = eighth_byte;
            let game = arena.create("alice", "bob");
            let landed = game.answer(value).block_time;
            assert_eq!(game.text("turn"), starter);
            assert_eq!(game.deadline(), landed + DAY);
        }
    }
}

#[test]
fn a_callback_asks_pays_notifies_and_stores_nothing() {
    for protocol in [Protocol::Current, Protocol::Old] {
        let arena = Arena::under(protocol);
        let delivery = match protocol {
            Protocol::Old => vec!["answer".into(), "receiverand".into()],
            Protocol::Current => {
                let notified = format!("randnotify>{}", arena.contract);
                vec!["answer".into(), "randnotify".into(), notified]
            }
        };
        let answer = |game: Game<'_>, value| {
            let trace = game.answer(value);
            let names = summary(&trace);
            assert_eq!(names[..delivery.len()], delivery);
            assert!(
                trace.actions[1..]
                    .iter()
                    .all(|action| action.ram_deltas.is_empty())
            );
            names[delivery.len()..].to_vec()
        };
        assert_eq!(answer(arena.create("alice", "bob"), HOST_STARTS), [""; 0]);

        // Alice takes the first free cell each round, until an answer completes the bot's line.
        let game = arena.create("alice", &arena.contract);
        assert_eq!(answer(game, CHALLENGER_STARTS), ["move"]);
        let bot_has_won = (0..=u8::MAX).any(|byte| {
            if game.text("winner") != "none" {
                game.act("restart", "alice").unwrap();
            }
            let free = game.board().iter().position(|&mark| mark == 0).unwrap() as u16;
            game.play("alice", (free / 3, free % 3)).unwrap();
            if game.text("winner") != "none" {
                return false;
            }
            let sent = answer(game, [byte; 32]);
            let winner = game.text("winner");
            assert_eq!(
                sent,
                ["move", "logresult", "loggame", "loggame>alice"]
                    [..if winner == "none" { 1 } else { 4 }]
            );
            winner == arena.contract
        });
        assert!(bot_has_won);
    }
}

#[test]
fn answers_that_no_game_awaits_succeed_and_change_nothing() {
    let arena = Arena::deploy();
    let waiting = arena.create("alice", "bob");
    let answered = arena.tossed("alice", "bob");
    let against_bot = arena.tossed("alice", &arena.contract);
    let seat = arena.new_game(Setup::open_seat("alice"));
    let (over, _) = arena.won("alice", "bob");
    let before = arena.snapshot();

    let unknown = [0, over.id + 1, waiting.id + (1 << 48), u64::MAX];
    for assoc_id in [answered.id, against_bot.id, seat.id, over.id]
        .into_iter()
        .chain(unknown)
    {
        deliver_unasked(&arena, assoc_id, CHALLENGER_STARTS);
    }
    assert_eq!(arena.snapshot(), before);

    deliver_unasked(&arena, waiting.id, CHALLENGER_STARTS);
    assert_eq!(waiting.text("turn"), "bob");
}

#[test]
fn a_notification_from_another_contract_or_for_another_dapp_changes_nothing() {
    let arena = Arena::deploy();
    let game = arena.create("alice", "bob");
    let probe = arena.new_probe();
    let before = arena.snapshot();

    let forged = json!([0, arena.contract, game.id, hex::encode(HOST_STARTS)]);
    assert_eq!(
        probe.push("randnotify", forged).unwrap().notified(),
        [&arena.contract]
    );

    // The probe asks under the game's id, and passes its genuine answer on.
    let dapp = &probe.account;
    probe.push("forward", json!([arena.contract])).unwrap();
    arena
        .chain
        .push(
            StandIn::ACCOUNT,
            "requestrand",
            dapp,
            json!([game.id, 1, dapp]),
        )
        .unwrap();
    let request = arena.oracle.requests_of(dapp).unwrap().remove(0);
    let forwarded = arena.oracle.answer(&request, HOST_STARTS).unwrap();
    assert_eq!(forwarded.notified(), [dapp, &arena.contract]);

    let gift = json!(["alice", arena.contract, "1.00000000 WAX", ""]);
    arena
        .chain
        .push("eosio.token", "transfer", "alice", gift)
        .unwrap();
    assert_eq!(arena.snapshot(), before);
}

#[test]
fn the_answer_to_a_round_that_has_ended_never_lands() {
    for arena in Arena::under_each_protocol() {
        let closed = arena.create("alice", "bob");
        closed.close().unwrap();
        closed.answer(HOST_STARTS);
        assert!(!closed.exists());

        let restarted = arena.tossed("alice", &arena.contract);
        restarted.play("alice", (0, 0)).unwrap();
        restarted.act("restart", "alice").unwrap();
        restarted.play("alice", (1, 1)).unwrap();

        let rejoined = arena.new_game(Setup::open_seat("alice"));
        rejoined.act("join", "bob").unwrap();
        rejoined.act("resign", "bob").unwrap();
        rejoined.act("join", "carol").unwrap();

        for game in [restarted, rejoined] {
            let [late, wanted] = &game.requests()[..] else {
                panic!("two requests are open")
            };
            assert_ne!(late.assoc_id, wanted.assoc_id);
            let before = game.row();
            arena.oracle.answer(late, CHALLENGER_STARTS).unwrap();
            assert_eq!(game.row(), before);
            arena.oracle.answer(wanted, HOST_STARTS).unwrap();
            assert_eq!(game.text("turn"), "alice");
        }
    }
}

#[test]
fn retryrand_replaces_a_lost_or_late_request() {
    for arena in Arena::under_each_protocol() {
        let lost = arena.create("alice", "bob");
        arena.oracle.lose(&lost.latest_request()).unwrap();
        let late = arena.tossed("alice", &arena.contract);
        late.act("retryrand", "alice")
            .refused("this game is not waiting for the oracle");
        late.play("alice", (0, 0)).unwrap();
        let first_request = late.latest_request();
        lost.act("retryrand", "bob")
            .refused("give the oracle 600 seconds to answer");

        arena.skip(ORACLE_WAIT);
        lost.act("retryrand", "carol")
            .refused("you are not a player in this game");
        assert_eq!(
            summary(&lost.act("retryrand", "bob").unwrap()),
            ["retryrand", "requestrand"]
        );
        lost.act("retryrand", "alice")
            .refused("give the oracle 600 seconds to answer");
        assert_eq!(lost.latest_request().assoc_id, lost.id + (1 << 48));
        lost.answer(CHALLENGER_STARTS);
        assert_eq!(lost.text("turn"), "bob");

        late.act("retryrand", "alice").unwrap();
        let too_late = arena.oracle.answer(&first_request, HOST_STARTS).unwrap();
        assert_eq!(late.bot_moves(&too_late), []);
        assert_eq!(late.bot_moves(&late.answer(HOST_STARTS)).len(), 1);
    }
}

#[test]
fn a_parked_answer_lands_when_anyone_delivers_it() {
    let arena = Arena::deploy();
    let game = arena.create("alice", "bob");
    let request = game.latest_request();
    arena.oracle.park(&request, CHALLENGER_STARTS).unwrap();
    assert_eq!(game.text("turn"), "none");
    arena
        .chain
        .push(
            StandIn::ACCOUNT,
            "retrydeliver",
            "carol",
            json!([request.id]),
        )
        .unwrap();
    assert_eq!(game.text("turn"), "bob");
}

#[test]
fn signing_values_never_repeat_even_within_one_transaction() {
    for arena in Arena::under_each_protocol() {
        let create = arena.action("create", "alice", json!(["bob", "alice"]));
        let mut values = BTreeSet::new();
        for _ in 0..2 {
            let trace = arena.chain.transact(&vec![create.clone(); 5]).unwrap();
            for request in trace.calls(StandIn::ACCOUNT, "requestrand") {
                assert_eq!(
                    request.authorization,
                    [format!("{}@active", arena.contract)]
                );
                values.insert(number(&request.data["signing_value"]));
            }
        }
        assert_eq!(values.len(), 10);
    }
}

#[test]
fn signing_values_do_not_follow_from_the_contracts_state() {
    // Alike in every row, the deployments differ only in the transactions that reach them.
    let first_signing_value = || {
        let arena = Arena::deploy();
        arena.create("alice", "bob").latest_request().signing_value
    };
    assert_ne!(first_signing_value(), first_signing_value());
}

#[test]
fn a_paused_oracle_reverts_only_what_needs_it() {
    for arena in Arena::under_each_protocol() {
        let classic = arena.tossed("alice", &arena.contract);
        let searching = arena.new_game(Setup::new("alice", &arena.contract).level("hard"));
        searching.answer(HOST_STARTS);
        let between_people = arena.tossed("alice", "bob");
        let untossed = arena.create("alice", "bob");

        for (pause, message) in [
            (Pause::Contract, "Contract is paused"),
            (
                Pause::Requests,
                "Orng.wax are under maintenance, please try again later",
            ),
        ] {
            arena.oracle.set_pause(pause).unwrap();
            arena.try_create("alice", "bob").refused(message);
            classic.play("alice", (0, 0)).refused(message);
        }
        assert_eq!(classic.board(), [0; 9]);

        searching.play("alice", (0, 0)).unwrap();
        between_people.play_in_turn(&STARTER_WINS);
        between_people.act("restart", "bob").unwrap();
        for game in [classic, searching, between_people, untossed] {
            game.close().unwrap();
        }
        assert_eq!(arena.ledger()["games"], 0);
    }
}

#[test]
fn out_of_credit_no_game_starts_until_the_operator_deposits() {
    let arena = Arena::without_oracle_deposit();
    arena.configure(json!({"games_per_host": 0}));
    // One transaction, so that no free call is refilled meanwhile.
    let create = arena.action("create", "alice", json!(["bob", "alice"]));
    let creates = |count| arena.chain.transact(&vec![create.clone(); count]);

    let refusal = creates(11).unwrap_err().to_string();
    let expected = format!("WAX RNG: {} is out of usage credits", arena.contract);
    assert!(refusal.starts_with(&expected), "{refusal}");
    assert_eq!(arena.ledger()["games"], 0);

    arena
        .oracle
        .deposit(&arena.contract, "0.01000000 WAX")
        .unwrap();
    creates(11).unwrap();
    assert_eq!(arena.ledger()["games"], 11);
}
