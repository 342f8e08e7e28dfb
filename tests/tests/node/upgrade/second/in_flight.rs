//! An operator upgrades the game and the relay under matches in every stage, play keys and a ladder.

use serde_json::{Value, json};
use tic::{PlayKey, Query, RawRow};
use tic_tests::*;

use crate::matches::OPENING;
use crate::upgrade::upgrade;

const BY_LADDER: u8 = 3;

/// Every row of both contracts in every order, as bytes and as a client decodes it.
fn stored(arena: &Arena, relay: &str) -> Vec<(Vec<RawRow>, Vec<Value>)> {
    let game = ["config", "ledger", "games", "players", "guards", "blocked"];
    let indexes = [
        ("games", 2),
        ("games", 3),
        ("games", 4),
        ("players", 2),
        ("players", 3),
    ];
    let relays = ["config", "ledger", "keys", "dropped"];
    let queries = (game.map(|table| arena.table(table)).into_iter())
        .chain(indexes.map(|(table, index)| arena.table(table).index(index)))
        .chain(relays.map(|table| Query::new(relay, table)));
    let read = |query| (arena.raw_rows(&query), arena.rows(&query));
    queries.map(read).collect()
}

fn play_by_key(arena: &Arena, key: &PlayKey, game: Game<'_>, (row, column): Cell) {
    let at = game.row();
    let stone = json!([
        game.id,
        key.owner,
        at["round"],
        at["move_count"],
        row,
        column
    ]);
    key.push(&arena.contract, "play", stone).unwrap();
}

/// Ends a Swap2 match whose three stones are down, and returns its `loggame`.
fn concede_after_choosing(arena: &Arena, game: Game<'_>) -> Value {
    let chooser = game.text("turn");
    game.choose(&chooser, "o").unwrap();
    arena.logged(&game.act("resign", &chooser).unwrap())
}

#[test]
fn matches_keys_and_the_ladder_go_on_after_tic_deploy_upgrade() {
    let arena = Arena::released(Release::Second, Time::Running);
    let (chain, bot) = (&arena.chain, arena.contract.as_str());
    let (relay, release) = (
        arena.unused_name("relay"),
        Release::Second.contracts().unwrap(),
    );
    chain.deploy_relay(&release, bot, &relay, 10).unwrap();
    arena
        .push("setguards", bot, json!([MEMBERS_STAKE, 30, relay]))
        .unwrap();
    arena.configure(json!({"games_per_host": 0}));
    let members = ["ann", "ben", "cat", "dan"].map(|stem| arena.new_member(stem));
    let [ann, ben, cat, dan] = members.each_ref().map(String::as_str);
    let ladder = |host, challenger| Terms::new(host, challenger).tournament().rated();
    let choosing = |terms| {
        let game = arena.accepted(terms);
        game.place_all(&OPENING);
        game
    };

    let [series, ..] = [ben, cat, dan].map(|loser| {
        let game = choosing(ladder(ann, loser));
        concede_after_choosing(&arena, game);
        game
    });
    let rematch = series.rematch(ben);
    let challenge = arena.offer(Terms::new(ann, ben));
    let seat = arena.offer(Terms::open_seat(ann));
    let left_seat = arena.offer(Terms::open_seat(ann));
    left_seat.act("accept", cat).unwrap();
    left_seat.act("abort", cat).unwrap();
    let tossing = arena.accepted(Terms::new(ann, ben).starter("toss"));
    let opening = arena.accepted(ladder(cat, dan));
    opening.place_all(&OPENING[..1]);
    let first_choice = choosing(ladder(ann, ben));
    let adding = choosing(ladder(ben, cat));
    adding.choose(cat, "add").unwrap();
    let timed = Terms::new(ann, ben).clocks(HOUR, 10, 0);
    let [keyed, overdue] = [(); 2].map(|()| arena.accepted(timed));
    overdue.place_all(&STARTER_WINS[..2]);
    let facing_master = arena.offer(Terms::new(ann, bot).tournament().level("master"));
    let [anns_key, bens_key, cats_key] = [ann, ben, cat].map(|owner| {
        let key = PlayKey::new(chain.node(), &relay, owner);
        chain.transact(&[key.set_key()]).unwrap();
        key
    });
    play_by_key(&arena, &anns_key, keyed, STARTER_WINS[0]);
    cats_key
        .push(bot, "offerdraw", json!([adding.id, cat]))
        .unwrap();
    chain.push(&relay, "dropkey", cat, json!([cat])).unwrap();
    arena.block("dave", true).unwrap();

    let before = stored(&arena, &relay);
    assert!(before.iter().all(|(rows, _)| !rows.is_empty()));
    upgrade(&arena, &["--relay", &relay]);
    let relay_code = chain.node().hashes(&relay).unwrap().code_hash;
    assert_eq!(relay_code, arena.artifacts.relay().unwrap().code_hash());
    assert_eq!(stored(&arena, &relay), before);

    for (ply, &cell) in STARTER_WINS.iter().enumerate().skip(1) {
        play_by_key(&arena, [&anns_key, &bens_key][ply % 2], keyed, cell);
    }
    assert_fields(&keyed.row(), json!({"winner": ann, "stage": "over"}));

    challenge.act("accept", ben).unwrap();
    seat.act("accept", cat).unwrap();
    assert!(
        left_seat.act("accept", cat).is_err(),
        "whoever left is still barred"
    );
    left_seat.act("accept", dan).unwrap();
    tossing.answer(HOST_STARTS);
    for game in [challenge, seat, left_seat, tossing] {
        let result = arena.result(&game.place_all(&STARTER_WINS));
        assert_fields(&result, json!({"winner": ann, "payout": "paid"}));
    }

    opening.place_all(&OPENING[1..]);
    adding.place_all(&[(0, 2), (7, 9)]);
    for game in [opening, adding, first_choice] {
        assert_ne!(concede_after_choosing(&arena, game)["ladder_change"], 0);
    }
    rematch.act("accept", ann).unwrap();
    rematch.place_all(&OPENING);
    concede_after_choosing(&arena, rematch);
    assert_fields(
        &rematch.row(),
        json!({"host_score": 2, "challenger_score": 2}),
    );
    let fourth_today = concede_after_choosing(&arena, choosing(ladder(ann, ben)));
    assert_eq!(fourth_today["ladder_change"], 0);
    let best = arena
        .rows(&arena.table("players").index(BY_LADDER))
        .remove(0);
    assert_fields(&best, json!({"owner": ann, "ladder_games": 5}));

    facing_master.place_all(&OPENING);
    assert_ne!(facing_master.text("first_choice"), "");
    assert_eq!(facing_master.text("turn"), ann);
    overdue.skip_past_deadline();
    assert_eq!(
        arena.result(&overdue.act("timeout", dan).unwrap())["winner"],
        ben
    );

    assert!(
        arena.try_offer(Terms::open_seat("dave")).is_err(),
        "still blocked"
    );
    chain.push(&relay, "dropkey", ann, json!([ann])).unwrap();
    assert_eq!(anns_key.row().unwrap(), None);
}
