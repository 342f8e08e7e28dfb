//! An operator upgrades a busy deployment, and nobody who plays there loses anything.

use serde_json::json;
use tic::{Protocol, StandIn};
use tic_tests::*;

use crate::upgrade::upgrade;

/// Plays alice's first free cell, and answers for the classic bot, until the round ends.
fn play_the_bot_out(game: Game<'_>) {
    let size = number(&game.row()["size"]) as usize;
    while game.text("winner") == "none" {
        if game.text("turn") == "alice" {
            let cell = game.board().iter().position(|&cell| cell == 0).unwrap();
            let cell = ((cell / size) as u16, (cell % size) as u16);
            game.play("alice", cell).unwrap();
        } else {
            game.answer(HOST_STARTS);
        }
    }
    assert!(["line", "full"].contains(&game.text("reason").as_str()));
}

/// Everybody closes, claims and leaves, after which nothing is stored and nothing is missing.
fn wind_up(arena: &Arena, ram_before: [i64; 4]) {
    for id in arena.game_ids(&arena.table("games")) {
        arena.game(id).close().unwrap();
        assert!(arena.game(id).chat().is_empty());
    }
    arena.skip(DAY);
    for player in PLAYERS {
        let record = arena.player(player);
        if record["owed"] != "0.0000 TIC" {
            arena.claim(player).unwrap();
        }
        let earned = format!("{}.0000 TIC", 10 * number(&record["wins"]));
        assert_eq!(arena.balance(player), earned, "{player}");
        arena.leave(player).unwrap();
    }
    assert_eq!(PLAYERS.map(|name| arena.ram_usage(name)), ram_before);
    assert_fields(&arena.ledger(), json!({"games": 0, "owed": "0.0000 TIC"}));
}

#[test]
fn games_left_in_every_phase_play_out_after_tic_deploy_upgrade() {
    let arena = Arena::released(Release::First, Time::Running);
    let (bot, ram_before) = (&arena.contract, PLAYERS.map(|name| arena.ram_usage(name)));

    let seat = arena.new_game(Setup::open_seat("bob"));
    let joined = arena.new_game(Setup::open_seat("bob"));
    joined.act("join", "carol").unwrap();
    joined.say("carol", "hello").unwrap();
    let [untossed, lost, parked] = [(); 3].map(|()| arena.create("carol", "dave"));
    arena.oracle.lose(&lost.latest_request()).unwrap();
    let parked_request = parked.latest_request();
    arena.oracle.park(&parked_request, HOST_STARTS).unwrap();
    arena.oracle.set_protocol(Protocol::Old).unwrap();
    let asked_the_old_way = arena.create("dave", "carol");
    arena.oracle.set_protocol(Protocol::Current).unwrap();

    let unopened = arena.tossed("dave", "bob");
    let [halfway, draw_offered, overdue, deserted] =
        [(); 4].map(|()| arena.under_way("bob", "alice"));
    halfway.say("alice", "piškvorky").unwrap();
    deserted.say("alice", "anybody there?").unwrap();
    draw_offered.act("offerdraw", "alice").unwrap();
    let large = arena.new_game(Setup::new("carol", "alice").board(15, 5));
    large.answer(CHALLENGER_STARTS);
    let five: Vec<Cell> = (0..9).map(|ply| (14 - ply % 2, 10 + ply / 2)).collect();
    large.play_in_turn(&five[..6]);

    let [facing_classic, awaiting_classic, given_up] = [(); 3].map(|()| arena.tossed("alice", bot));
    awaiting_classic.play("alice", (1, 1)).unwrap();
    given_up.play("alice", (1, 1)).unwrap();
    given_up.act("restart", "alice").unwrap();
    let facing_hard = arena.new_game(Setup::new("alice", bot).board(15, 5).level("hard"));
    facing_hard.answer(CHALLENGER_STARTS);

    let won_seat = arena.new_game(Setup::open_seat("dave"));
    won_seat.act("join", "bob").unwrap();
    won_seat.answer(HOST_STARTS);
    won_seat.play_in_turn(&STARTER_WINS);
    won_seat.say("dave", "good game").unwrap();
    let conceded = arena.under_way("carol", "dave");
    conceded.act("resign", "dave").unwrap();
    let withdrawn = arena.new_game(Setup::open_seat("dave"));
    withdrawn.act("resign", "dave").unwrap();
    assert_eq!(arena.ledger()["owed"], "10.0000 TIC");

    let ids = arena.game_ids(&arena.table("games"));
    let as_clients_see_it = || {
        let tables = ["config", "ledger", "games", "players"].map(|name| arena.table(name));
        let indexes = [("games", 2), ("games", 3), ("players", 2)];
        let indexes = indexes.map(|(name, position)| arena.table(name).index(position));
        let chats = ids.iter().map(|&id| arena.game(id).chat_query());
        let queries = tables.into_iter().chain(indexes).chain(chats);
        Vec::from_iter(queries.map(|query| arena.rows(&query)))
    };
    let before = (arena.snapshot(), as_clients_see_it());
    upgrade(&arena, &[]);
    assert_eq!((arena.snapshot(), as_clients_see_it()), before);
    assert!(arena.rows(&arena.table("guards")).is_empty());

    arena.claim("carol").unwrap();
    assert_eq!(arena.balance("carol"), "10.0000 TIC");
    seat.act("join", "dave").unwrap();
    arena.skip(600);
    lost.act("retryrand", "dave").unwrap();
    for game in [seat, joined, untossed, lost, asked_the_old_way] {
        game.answer(HOST_STARTS);
    }
    let redelivery = json!([parked_request.id]);
    let chain = &arena.chain;
    let redelivered = chain.push(StandIn::ACCOUNT, "retrydeliver", "eosio", redelivery);
    redelivered.unwrap();
    conceded.act("restart", "dave").unwrap();
    #[rustfmt::skip]
    let at_the_start = [seat, joined, untossed, lost, parked, asked_the_old_way, unopened, conceded];
    let to_finish = at_the_start.map(|game| (game, &STARTER_WINS[..]));
    let resumed = [(halfway, &STARTER_WINS[2..]), (large, &five[6..])];
    for (game, cells) in to_finish.into_iter().chain(resumed) {
        let on_turn = game.text("turn");
        let result = arena.result(&game.play_in_turn(cells));
        let expected = json!({"winner": on_turn, "reason": "line", "payout": "paid"});
        assert_fields(&result, expected);
    }
    halfway.say("bob", "thanks").unwrap();
    let said = halfway.chat().into_iter().map(|row| row["text"].clone());
    assert_eq!(Vec::from_iter(said), ["piškvorky", "thanks"]);
    let agreed = draw_offered.act("offerdraw", "bob").unwrap();
    assert_eq!(arena.result(&agreed)["reason"], "agreed");

    let restarted = given_up.row();
    given_up.answer(HOST_STARTS);
    assert_eq!(given_up.row(), restarted, "the answer was given up");
    for game in [facing_classic, awaiting_classic, given_up, facing_hard] {
        play_the_bot_out(game);
    }

    won_seat.act("restart", "bob").unwrap();
    won_seat.act("resign", "bob").unwrap();
    assert_eq!(won_seat.text("challenger"), "bob");
    assert_eq!(won_seat.chat().len(), 1);

    // Only two of the four records grow, so both lengths leave.
    let offer = Terms::new("alice", "bob").rated();
    let a_match = arena.accepted(offer);
    let result = arena.result(&a_match.play_in_turn(&STARTER_WINS));
    assert_fields(&result, json!({"winner": "alice", "payout": "paid"}));

    overdue.skip_past_deadline();
    let timed_out = overdue.act("timeout", "carol").unwrap();
    assert_eq!(arena.result(&timed_out)["winner"], "alice");
    arena.skip(DAY + HOUR);
    let swept = arena.sweep(&[deserted.id, withdrawn.id]).unwrap();
    assert_eq!(arena.result(&swept)["winner"], "alice");
    assert!(!deserted.exists() && !withdrawn.exists() && deserted.chat().is_empty());
    wind_up(&arena, ram_before);
}
