//! A visitor's key: it plays its host's invitations, and can do nothing else.

use serde_json::json;
use tic::{Action, PlayKey};
use tic_tests::*;

use super::{Relayed, assert_node_refuses, stone};

const VISITOR: &str = "alice.......1";
const PLAYER_LIMIT: &str = "your sponsored actions for today are used up";

fn set_key_as(signer: &str, key: &PlayKey) -> Action {
    let mut action = key.set_key();
    action.authorization = vec![signer.into()];
    action
}

/// The host's one transaction.
fn invite<'a>(table: &'a Relayed, terms: Terms<'_>) -> (Game<'a>, PlayKey) {
    let key = table.unset_key(terms.challenger);
    let offer = table.action("offer", terms.host, json!(terms));
    let trace = table.chain.transact(&[offer, set_key_as(terms.host, &key)]);
    (table.created_by(&trace.unwrap()), key)
}

fn shown(table: &Relayed, game: Game<'_>) -> String {
    let trace = table.push("show", "dave", json!([game.id])).unwrap();
    trace.return_value().as_str().unwrap().to_owned()
}

#[test]
fn a_visitor_plays_a_series_with_no_record_notice_or_reward() {
    let table = Relayed::deploy();
    let (first, key) = invite(&table, Terms::new("alice", VISITOR));
    assert!(shown(&table, first).starts_with("waiting for alice's visitor to accept\n"));
    let play_out = |game: Game<'_>| {
        table.act(&key, game, "accept").unwrap();
        let stones = STARTER_WINS.map(|cell| match game.text("turn").as_str() {
            VISITOR => table.place(&key, game, cell).unwrap(),
            host => game.place(host, cell).unwrap(),
        });
        stones.into_iter().last().unwrap()
    };

    let hosts_win = play_out(first);
    let logs = ["play", "logresult", "loggame", "loggame>alice"];
    assert_eq!(summary(&hosts_win), logs);
    let second = first.rematch("alice");
    play_out(second);

    for (game, winner) in [(first, "alice"), (second, VISITOR)] {
        let unrewarded = json!({"winner": winner, "reward": "0.0000 TIC", "payout": ""});
        assert_fields(&game.row(), unrewarded);
    }
    let text = shown(&table, second);
    assert!(text.starts_with("alice's visitor won: line\n"), "{text}");
    assert!(text.contains("\nX alice's visitor\nO alice\n"), "{text}");
    assert_eq!(table.rows(&table.table("players")).len(), 1);
    assert_fields(
        &table.player("alice"),
        json!({"wins": 1, "losses": 1, "rated_games": 0, "open_rounds": 0, "wins_today": 0}),
    );
}

#[test]
fn a_visitors_key_does_nothing_beyond_its_hosts_invitations() {
    let table = Relayed::deploy();
    table.set_pairer("dave").unwrap();
    let (own, key) = invite(&table, Terms::new("alice", VISITOR));
    let seats = ["alice", "bob"].map(|host| table.offer(Terms::open_seat(host)));
    let others = table.offer(Terms::new("bob", "bob.........1"));
    let plain_seat = table.new_game(Setup::open_seat("alice"));
    let overdue = table.accepted(Terms::new("alice", "bob"));
    overdue.skip_past_deadline();
    let before = table.snapshot();

    for game in [seats[0], seats[1], others] {
        table
            .act(&key, game, "accept")
            .refused("the offer is for another account");
    }
    for action in ["timeout", "resign", "abort", "offerdraw", "retryrand"] {
        table
            .act(&key, overdue, action)
            .refused("you are not a player in this game");
    }
    key.push(&table.contract, "play", stone(overdue, "alice", (0, 0)))
        .refused("a play key acts only for its owner");
    for action in ["join", "rematch", "restart"] {
        table
            .act(&key, own, action)
            .refused("a play key cannot use this action");
    }
    super::pairer::advance(&table, &key, VISITOR).refused("a play key cannot use this action");
    table.tune(json!({"actions": ["join", "rematch"]}));
    for (game, action) in [(plain_seat, "join"), (own, "rematch")] {
        table.act(&key, game, action).needs_authority_of(VISITOR);
    }
    // The host has the key, but their wallet is not the visitor.
    table
        .push("accept", "alice", json!([own.id, VISITOR]))
        .needs_authority_of(VISITOR);
    assert_eq!(table.snapshot(), before);

    table.configure(json!({"paused": true}));
    table
        .act(&key, own, "accept")
        .refused("new rounds are paused");
}

#[test]
fn the_host_alone_sets_replaces_and_drops_it() {
    let table = Relayed::deploy();
    let (game, first) = invite(&table, Terms::new("alice", VISITOR));
    let forged = set_key_as("bob", &table.unset_key(VISITOR));
    table.chain.transact(&[forged]).needs_authority_of("alice");
    table
        .drop_key(VISITOR, "bob")
        .refused("only its owner can drop a play key before it expires");

    let (_, second) = invite(&table, Terms::new("alice", VISITOR));
    assert_node_refuses(
        table.act(&first, game, "accept"),
        "does not have signatures",
    );
    table.act(&second, game, "accept").unwrap();
    table.drop_key(VISITOR, "alice").unwrap();
    assert!(table.key_permissions().is_empty());
}

#[test]
fn it_has_its_hosts_standing_allowance_and_block() {
    let table = Relayed::deploy();
    let host = table.new_member();
    let visitor = tic_view::visitor::of(host.parse().unwrap()).to_string();
    table.guard(0, &table.relay);
    table.tune(json!({"units_per_player": 3}));
    assert_eq!(
        invite(&table, Terms::new("alice", VISITOR))
            .1
            .row()
            .unwrap(),
        None
    );

    let (game, key) = invite(&table, Terms::new(&host, &visitor));
    let hosts_key = table.key(&host);
    table.act(&key, game, "accept").unwrap();
    table.place(&hosts_key, game, (0, 0)).unwrap();
    table.place(&key, game, (1, 1)).unwrap();
    table.place(&hosts_key, game, (0, 1)).refused(PLAYER_LIMIT);
    table.drop_key(&host, &host).unwrap();
    table.act(&key, game, "resign").refused(PLAYER_LIMIT);

    table.block(&host, true).unwrap();
    table
        .act(&key, game, "resign")
        .refused("a blocked account cannot use a play key");
    table.drop_key(&visitor, "bob").unwrap();
}
