//! What a player gets from a key.

use serde_json::json;
use tic::{Action, DEV_PUBLIC_KEY};
use tic_tests::*;

use super::{Relayed, assert_node_refuses, stone};

#[test]
fn a_player_with_no_cpu_or_net_finishes_a_match_and_is_paid() {
    let table = Relayed::deploy();
    let player = table.new_account("poor");
    let game = table.offer(Terms::new("alice", &player).starter("challenger"));
    let key = table.unset_key(&player);
    let approval = [game.action("accept", &player), key.set_key()];
    table.chain.transact(&approval).unwrap();
    let none = |action| Action::new("eosio", action, "eosio", json!([player, 0]));
    let stripped = ["setacctcpu", "setacctnet"].map(none);
    table.chain.transact(&stripped).unwrap();
    assert_node_refuses(game.place(&player, (0, 0)), "usage is too high");
    let ram = [&player, &table.relay].map(|account| table.ram_usage(account));

    let mut last = None;
    for (turn, cell) in STARTER_WINS.into_iter().enumerate() {
        last = Some(match turn % 2 {
            0 => table.place(&key, game, cell).unwrap(),
            _ => game.place("alice", cell).unwrap(),
        });
    }

    let result = table.result(&last.unwrap());
    assert_fields(&result, json!({"winner": player, "payout": "paid"}));
    assert_eq!(table.balance(&player), result["reward"]);
    assert_eq!(
        [&player, &table.relay].map(|account| table.ram_usage(account)),
        ram
    );
    assert_fields(&table.relay_ledger(), json!({"spent": 3}));
}

#[test]
fn a_key_chooses_draws_resigns_aborts_and_claims_a_timeout() {
    let table = Relayed::deploy();
    let (alice, bob) = (table.key("alice"), table.key("bob"));
    let terms = Terms::new("alice", "bob");
    let under_way = || {
        let game = table.accepted(terms);
        game.place_all(&STARTER_WINS[..2]);
        game
    };

    let game = table.accepted(terms.tournament());
    for cell in [(7, 7), (7, 8), (8, 8)] {
        table.place(&alice, game, cell).unwrap();
    }
    let choice = json!([game.id, "bob", "x"]);
    bob.push(&table.contract, "choose", choice).unwrap();
    assert_fields(&game.row(), json!({"first_choice": "x", "turn": "alice"}));
    table.act(&alice, game, "offerdraw").unwrap();
    table.act(&bob, game, "offerdraw").unwrap();
    assert_eq!(game.text("winner"), "draw");

    let game = under_way();
    table.act(&alice, game, "resign").unwrap();
    assert_eq!(game.text("winner"), "bob");

    let game = table.accepted(terms);
    table.act(&bob, game, "abort").unwrap();
    assert_eq!(game.text("reason"), "aborted");

    let game = under_way();
    game.skip_past_deadline();
    table.act(&bob, game, "timeout").unwrap();
    assert_eq!(game.text("winner"), "bob");
}

#[test]
fn a_key_plays_the_classic_bot_and_asks_the_oracle_again() {
    let table = Relayed::deploy();
    let key = table.key("alice");
    let game = table.offer(Terms::new("alice", &table.contract).level("random"));
    table.place(&key, game, (1, 1)).unwrap();
    let first = game.latest_request();

    table.skip(number(&table.config()["oracle_wait_seconds"]) + 1);
    table.act(&key, game, "retryrand").unwrap();

    assert_ne!(game.latest_request().id, first.id);
    assert_eq!(game.bot_moves(&game.answer(HOST_STARTS)).len(), 1);
}

#[test]
fn the_games_refusals_pass_through_and_cost_no_allowance() {
    let table = Relayed::deploy();
    let (game, key) = table.keyed_match("alice");
    let sent_twice = stone(game, "alice", (7, 7));
    table.exchange(&key, game).unwrap();

    key.push(&table.contract, "play", sent_twice)
        .refused("this move is for another count of stones");
    table.place(&key, game, (0, 0)).refused("the cell is taken");
    assert_eq!(key.row().unwrap().unwrap()["spent"], 1);
}

#[test]
fn the_wallet_makes_the_first_move_of_a_player_with_no_record() {
    let table = Relayed::deploy();
    let game = table.new_game(Setup::new("alice", "bob"));
    game.answer(CHALLENGER_STARTS);
    let key = table.key("bob");

    table
        .place(&key, game, (0, 0))
        .refused("a play key cannot create your record: sign this with your wallet");
    game.place_all(&STARTER_WINS[..2]);
    table.place(&key, game, STARTER_WINS[2]).unwrap();
    assert_eq!(game.text("turn"), "alice");
}

#[test]
fn a_winners_contract_never_runs_at_the_relays_cost() {
    let table = Relayed::deploy();
    let winner = table.new_probe();
    let name = &winner.account;
    let (own, losers) = (table.key(name), table.key("alice"));
    let terms = Terms::new(name, "alice");

    let by_line = table.accepted(terms);
    by_line.place_all(&STARTER_WINS[..4]);
    let by_resignation = table.accepted(terms);
    by_resignation.place_all(&STARTER_WINS[..2]);
    let endings = [
        table.place(&own, by_line, STARTER_WINS[4]),
        table.act(&losers, by_resignation, "resign"),
    ];

    for trace in endings.map(Result::unwrap) {
        let ran = trace.actions.iter().any(|action| action.receiver == *name);
        assert!(!ran, "{:?}", summary(&trace));
        assert_fields(
            &table.result(&trace),
            json!({"winner": name, "payout": "owed"}),
        );
    }
    assert_eq!(table.balance(name), "no row");
    assert!(
        table
            .claim(name)
            .unwrap()
            .notified()
            .contains(&name.as_str())
    );
    assert_ne!(table.balance(name), "no row");
}

#[test]
fn a_game_ends_and_goes_whatever_has_become_of_the_relay() {
    let table = Relayed::deploy();
    let (game, key) = table.keyed_match("alice");
    table.exchange(&key, game).unwrap();
    let wiped = json!([table.relay, 0, 0, ""]);
    let pushed = table.chain.push("eosio", "setcode", &table.relay, wiped);
    pushed.unwrap();

    let ending = game.act("resign", "alice").unwrap();
    table.skip(61);
    let removal = game.close().unwrap();

    let mut actions = ending.actions.iter().chain(&removal.actions);
    assert!(actions.all(|action| action.receiver != table.relay));
    assert!(!game.exists());
}

/// The manual's recipe for cleos users and bots, which needs no relay.
#[test]
fn a_permission_linked_to_play_moves_and_does_nothing_else() {
    let arena = Arena::deploy();
    let player = arena.new_account("linked");
    let game = arena.accepted(Terms::new(&player, "alice"));
    let manual = include_str!("../../../../docs/play-keys.md");
    let recipe = manual
        .split("```")
        .find(|block| block.contains("set action permission"));
    let wallet = arena.chain.wallet().unwrap();
    let recipe = recipe.unwrap().strip_prefix("sh").unwrap();
    let recipe = recipe
        .replace("alice", &player)
        .replace("tictactoe", &arena.contract)
        .replace("4294967296", &game.id.to_string());

    let path = format!("{}:{}", wallet.bin_dir.display(), env!("PATH"));
    let mut shell = std::process::Command::new("sh");
    shell.args(["-ec", &recipe]).env("PATH", path);
    let output = shell.env("KEY", DEV_PUBLIC_KEY).output().unwrap();

    assert!(output.status.success(), "{output:?}");
    assert_eq!(game.text("turn"), "alice");
    let signer = format!("{player}@play");
    let chat = arena.push("say", &signer, json!([game.id, player, "hello"]));
    assert_node_refuses(chat, "irrelevant authority");
}
