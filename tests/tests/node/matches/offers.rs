//! What works before `accept` and after it, and how a match is removed.

use serde_json::json;
use tic::Pause;
use tic_tests::*;

use super::{under_way, won};

/// Every action of a player's but those that accept, end or remove an offer.
fn attempts(game: Game<'_>) -> Vec<Pushed> {
    let others = ["offerdraw", "timeout"].map(|action| game.act(action, "alice"));
    let mut attempts = vec![
        game.play("alice", (0, 0)),
        game.place("bob", (0, 0)),
        game.choose("bob", "x"),
        game.say("alice", "hello"),
    ];
    attempts.extend(others);
    attempts
}

#[test]
fn nothing_runs_before_accept() {
    let arena = Arena::on_held_clock();
    let game = arena.offer(Terms::new("alice", "bob").starter("toss"));
    let offered = game.row();
    assert_eq!(game.deadline(), 0);
    arena.skip(2 * HOUR);
    for attempt in attempts(game) {
        attempt.refused("the offer has not been accepted");
    }
    // To the first release, such a row was one that awaits its toss.
    assert!(game.act("retryrand", "alice").is_err());
    let value = json!([game.id, hex::encode(HOST_STARTS)]);
    arena.push("receiverand", "orng.wax", value).unwrap();
    assert_eq!(game.row(), offered);
    assert_eq!(arena.ledger()["requests"], 0);

    game.act("rematch", "bob")
        .refused("a rematch needs a win or a draw");
    for other in ["alice", "carol"] {
        game.act("accept", other)
            .refused("the offer is for another account");
    }
    game.act("abort", "carol")
        .refused("you are not a player in this game");
    game.act("accept", "bob").unwrap();
    game.act("accept", "bob")
        .refused("the offer has been accepted already");
}

#[test]
fn a_withdrawn_or_declined_offer_stays_so_and_logs_nothing() {
    let arena = Arena::deploy();
    for action in ["abort", "resign"] {
        for (by, reason) in [("alice", "withdrawn"), ("bob", "declined")] {
            let game = arena.offer(Terms::new("alice", "bob"));
            assert_eq!(summary(&game.act(action, by).unwrap()), [action]);
            let ended = json!({"stage": "over", "winner": "draw", "reason": reason});
            assert_fields(&game.row(), ended);
            for attempt in [game.act("accept", "bob"), game.say("alice", "why?")] {
                attempt.refused("the offer was withdrawn or declined");
            }
            assert!(attempts(game).iter().all(Result::is_err));
            assert!(game.act("abort", by).is_err());
            game.act("restart", "alice")
                .refused("this is a match: use rematch");
            game.act("rematch", "alice")
                .refused("a rematch needs a win or a draw");
            assert_eq!(summary(&game.close().unwrap()), ["close"]);
        }
    }
    assert_eq!(arena.player("alice")["open_rounds"], 0);
    assert!(arena.player("bob").is_null());
}

#[test]
fn an_offer_that_nobody_answers_is_closed_or_swept_without_a_log() {
    let arena = Arena::deploy();
    let [closed, swept] = [(); 2].map(|()| arena.offer(Terms::new("alice", "bob")));
    let seat = arena.offer(Terms::open_seat("alice"));
    assert_eq!(summary(&closed.close().unwrap()), ["close"]);
    arena.sweep(&[swept.id]).unwrap();
    assert!(swept.exists());
    arena.skip(DAY);
    assert_eq!(
        summary(&arena.sweep(&[swept.id, seat.id]).unwrap()),
        ["sweep"]
    );
    assert_eq!(arena.ledger()["games"], 0);
    assert_eq!(arena.player("alice")["open_rounds"], 0);
}

#[test]
fn an_action_of_the_other_kind_names_the_one_to_use() {
    let arena = Arena::deploy();
    let seat = arena.offer(Terms::open_seat("alice"));
    seat.act("join", "bob")
        .refused("this is a match: use accept");
    for game in [seat, under_way(&arena), won(&arena)] {
        game.act("restart", "alice")
            .refused("this is a match: use rematch");
    }
    let seat = arena.new_game(Setup::open_seat("alice"));
    let (over, _) = arena.won("alice", "bob");
    let released = arena.tossed("alice", "bob");
    released
        .choose("alice", "x")
        .refused("no Swap2 choice is due");
    for attempt in [seat.act("accept", "bob"), over.act("rematch", "bob")] {
        attempt.refused("this game is not a match: use join or restart");
    }
}

#[test]
fn the_released_actions_work_in_an_accepted_match() {
    let arena = Arena::deploy();
    let [moved, resigned, agreed, timed_out] = [(); 4].map(|()| under_way(&arena));
    moved.say("bob", "good luck").unwrap();
    assert_eq!(moved.chat()[0]["text"], "good luck");
    moved.play_in_turn(&STARTER_WINS[2..]);
    resigned.act("resign", "alice").unwrap();
    agreed.act("offerdraw", "bob").unwrap();
    agreed.act("offerdraw", "alice").unwrap();
    timed_out.skip_past_deadline();
    timed_out.act("timeout", "carol").unwrap();
    for (game, winner, reason) in [
        (moved, "alice", "line"),
        (resigned, "bob", "resigned"),
        (agreed, "draw", "agreed"),
        (timed_out, "bob", "timeout"),
    ] {
        let expected = json!({"winner": winner, "reason": reason, "stage": "over"});
        assert_fields(&game.row(), expected);
    }
    assert_eq!(arena.score("bob"), [2, 1, 1]);
    assert_eq!(arena.player("bob")["owed"], "20.0000 TIC");
}

#[test]
fn close_never_concedes_a_match_and_leaves_its_result_on_show_for_a_minute() {
    const IN_PLAY: &str = "a match in play cannot be closed: end it first";
    let arena = Arena::on_held_clock();
    let terms = Terms::new("alice", "bob");
    let (game, fresh) = (under_way(&arena), arena.accepted(terms));
    let against_bot = arena.offer(Terms::new("alice", &arena.contract).level("hard"));
    against_bot.place("alice", (1, 1)).unwrap();
    let untossed = arena.accepted(terms.starter("toss"));
    for running in [game, fresh, untossed, against_bot] {
        running.close().refused(IN_PLAY);
    }
    against_bot.act("resign", "alice").unwrap();
    against_bot.close().unwrap();

    game.place_all(&STARTER_WINS[2..]);
    arena.skip(59);
    game.close()
        .refused("a match stays for 60 seconds after its result");
    arena.skip(1);
    game.close().unwrap();
}

#[test]
fn a_match_ends_and_goes_whatever_the_opponent_the_oracle_the_token_and_the_operator_do() {
    let arena = Arena::deploy();
    let probe = arena.new_probe();
    let opponent = probe.account.as_str();
    let terms = Terms::new(opponent, "alice").starter("challenger");
    let [beaten, conceded, timed_out, swept] = [(); 4].map(|()| {
        let game = arena.accepted(terms.rated());
        game.place_all(&STARTER_WINS[..2]);
        game
    });
    beaten.place_all(&STARTER_WINS[2..4]);
    let untossed = arena.accepted(terms.starter("toss"));
    let offered = arena.offer(terms);

    probe.push("reject", json!([])).unwrap();
    arena.oracle.set_pause(Pause::Contract).unwrap();
    arena.configure(json!({"paused": true, "token_account": "carol"}));
    arena.set_guards(0);
    for account in [opponent, "alice"] {
        arena.block(account, true).unwrap();
    }
    arena.set_code_permission(false);
    for account in [opponent, &arena.contract] {
        arena.chain.set_free_ram(account, 0).unwrap();
    }

    beaten.place("alice", STARTER_WINS[4]).unwrap();
    conceded.act("resign", "alice").unwrap();
    for game in [untossed, offered] {
        game.act("abort", "alice").unwrap();
    }
    arena.skip(2 * DAY);
    timed_out.act("timeout", "carol").unwrap();
    arena.sweep(&[swept.id]).unwrap();
    arena.skip(DAY);
    arena.sweep(&arena.game_ids(&arena.table("games"))).unwrap();
    assert_eq!(arena.ledger()["games"], 0);
    assert_eq!(arena.score("alice"), [1, 3, 0]);
    arena.leave("alice").unwrap();
}

#[test]
fn show_gives_each_players_mark() {
    let arena = Arena::deploy();
    let game = arena.offer(Terms::new("alice", "bob").tournament());
    let shown = || {
        let node = arena.chain.node();
        let trace = node.read_only(&arena.contract, "show", json!([game.id]));
        let text = trace.unwrap().return_value().as_str().unwrap().to_owned();
        println!("{text}");
        text
    };
    assert!(!shown().contains("toss"));
    game.act("accept", "bob").unwrap();
    game.place_all(&super::OPENING);
    assert!(shown().starts_with("bob to choose"));
    let stones = " 7  .  .  .  .  .  .  .  X  X  .";
    for wanted in ["\nX alice", "\nO bob", stones] {
        assert!(shown().contains(wanted));
    }
    game.choose("bob", "x").unwrap();
    for wanted in ["\nX bob", "\nO alice", stones, "\n 0  O  ."] {
        assert!(shown().contains(wanted));
    }
}
