//! The first release's faults. Each test plays one scene on that wasm and on today's.

use serde_json::json;
use tic_tests::*;

fn then_and_now<T>(scene: impl Fn(&Arena) -> T) -> [T; 2] {
    let released = Arena::released(Release::First, Time::Running);
    [scene(&released), scene(&released.neighbour())]
}

fn refusal(pushed: Pushed) -> Option<String> {
    pushed.err().map(|error| error.to_string())
}

#[test]
fn restarts_against_the_classic_bot_no_longer_use_up_the_days_requests() {
    let [then, now] = then_and_now(|arena| {
        arena.configure(json!({"requests_per_day": 45}));
        let game = arena.tossed("alice", &arena.contract);
        let restarts = vec![game.action("restart", "alice"); 10];
        arena.chain.transact(&restarts).unwrap();
        game.close().unwrap();
        let ledger = arena.ledger();
        let [sent, charged] = [&ledger["requests"], &ledger["requests_today"]].map(number);
        (sent, charged, refusal(arena.try_create("bob", "carol")))
    });
    let spent = "this would pass the game's limit of 45 oracle requests a day";
    assert_eq!(then, (1, 45, Some(spent.into())));
    assert_eq!(now, (1, 1, None));
}

#[test]
fn a_joiner_who_lost_can_no_longer_reopen_the_winners_game() {
    let by_a_line: fn(Game<'_>) = |game| drop(game.play_in_turn(&STARTER_WINS));
    let by_restarting: fn(Game<'_>) = |game| drop(game.play_in_turn(&STARTER_WINS[..2]));
    for lose in [by_a_line, by_restarting] {
        let [then, now] = then_and_now(|arena| {
            let game = arena.new_game(Setup::open_seat("alice"));
            game.act("join", "bob").unwrap();
            game.answer(HOST_STARTS);
            game.say("bob", "I never lose").unwrap();
            lose(game);
            let both = ["restart", "resign"].map(|action| game.action(action, "bob"));
            arena.chain.transact(&both).unwrap();
            let taken_by_a_stranger = game.act("join", "carol").is_ok();
            (game.chat().len(), taken_by_a_stranger)
        });
        assert_eq!([then, now], [(0, true), (1, false)]);
    }
}

#[test]
fn without_eosio_code_a_winning_move_now_stands_and_the_reward_is_owed() {
    let [then, now] = then_and_now(|arena| {
        let game = arena.tossed("alice", "bob");
        game.play_in_turn(&STARTER_WINS[..4]);
        arena.set_code_permission(false);
        let won = game.play("alice", STARTER_WINS[4]).is_ok();
        arena.set_code_permission(true);
        if won {
            assert_eq!(game.text("payout"), "owed");
            arena.claim("alice").unwrap();
        } else {
            game.skip_past_deadline();
            game.act("timeout", "bob").unwrap();
        }
        let winner = game.text("winner");
        [game.text("reason"), arena.balance(&winner), winner]
    });
    assert_eq!(then, ["timeout", "10.0000 TIC", "bob"]);
    assert_eq!(now, ["line", "10.0000 TIC", "alice"]);
}

#[test]
fn without_eosio_code_every_ending_still_works() {
    let arena = Arena::deploy();
    let [drawn, conceded, closed, timed_out, swept] =
        [(); 5].map(|()| arena.under_way("alice", "bob"));
    let facing_bot = arena.tossed("alice", &arena.contract);
    let untossed = arena.create("alice", "bob");
    arena.set_code_permission(false);

    drawn.act("offerdraw", "alice").unwrap();
    let a_match = arena.accepted(Terms::new("carol", "dave"));
    let mut endings = vec![
        a_match.play_in_turn(&STARTER_WINS),
        drawn.act("offerdraw", "bob").unwrap(),
        conceded.act("resign", "bob").unwrap(),
        closed.close().unwrap(),
        facing_bot.act("resign", "alice").unwrap(),
        untossed.act("abort", "bob").unwrap(),
    ];
    arena.skip(2 * DAY);
    endings.push(timed_out.act("timeout", "bob").unwrap());
    endings.push(arena.sweep(&[swept.id]).unwrap());
    for ending in endings {
        assert_ne!(arena.result(&ending)["payout"], "paid");
    }
    assert_eq!(arena.ledger()["owed"], "50.0000 TIC");
}

#[test]
fn a_new_winner_is_no_longer_paid_out_of_what_is_owed_to_an_earlier_one() {
    let [then, now] = then_and_now(|arena| {
        arena.set_treasury("15.0000 TIC");
        let conceded = arena.under_way("alice", "dave");
        conceded.act("resign", "dave").unwrap();
        let payout = arena.won("bob", "dave").0.text("payout");
        arena.claim("alice").unwrap();
        [payout, arena.balance("alice")]
    });
    assert_eq!(then, ["paid", "5.0000 TIC"]);
    assert_eq!(now, ["owed", "10.0000 TIC"]);
}

#[test]
fn a_treasury_that_just_covers_the_debts_and_the_reward_pays_at_once() {
    let arena = Arena::deploy();
    let conceded = arena.under_way("alice", "dave");
    conceded.act("resign", "dave").unwrap();
    for (treasury, payout) in [("20.0000 TIC", "paid"), ("19.9999 TIC", "owed")] {
        arena.set_treasury(treasury);
        assert_eq!(arena.won("bob", "dave").0.text("payout"), payout);
    }
}
