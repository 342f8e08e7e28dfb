//! Nobody can block an opponent, the oracle or a sweeper, or be paid twice.

use serde_json::json;
use tic::Pause;
use tic_tests::*;

/// `opponent` gets rounds under way on both sides of the board, then does what `turn_hostile`
/// says and signs nothing more. Alice and a stranger end each round another way, and remove it.
fn every_game_still_ends(arena: &Arena, opponent: &str, turn_hostile: impl FnOnce()) {
    let [beaten, drawn, conceded, restarted, closed] =
        [(); 5].map(|()| arena.under_way("alice", opponent));
    beaten.play_in_turn(&STARTER_WINS[2..4]);
    drawn.act("offerdraw", opponent).unwrap();
    let [lost_on_time, won_on_time, swept] = [(); 3].map(|()| arena.under_way(opponent, "alice"));
    won_on_time.play(opponent, (2, 2)).unwrap();
    swept.play(opponent, (2, 2)).unwrap();
    swept.say(opponent, "try to remove this").unwrap();
    let untossed = arena.create(opponent, "alice");
    let seat = arena.new_game(Setup::open_seat(opponent));
    turn_hostile();

    untossed.answer(CHALLENGER_STARTS);
    untossed.play("alice", (0, 0)).unwrap();
    untossed.say("alice", "your move").unwrap();
    seat.act("join", "alice").unwrap();
    arena.oracle.set_pause(Pause::Contract).unwrap();
    let has_code = arena.chain.node().hashes(opponent).unwrap().has_code();
    let winner = |pushed: Pushed| {
        let trace = pushed.unwrap();
        assert!(!has_code || !trace.notified().contains(&opponent));
        assert!(trace.ram_delta(opponent) <= 0);
        arena.result(&trace)["winner"].clone()
    };
    assert_eq!(winner(beaten.play("alice", STARTER_WINS[4])), "alice");
    assert_eq!(winner(drawn.act("offerdraw", "alice")), "draw");
    assert_eq!(winner(conceded.act("resign", "alice")), opponent);
    assert_eq!(winner(restarted.act("restart", "alice")), opponent);
    assert_eq!(winner(closed.close()), opponent);

    arena.skip(2 * DAY);
    assert_eq!(winner(lost_on_time.act("timeout", "alice")), "alice");
    assert_eq!(winner(won_on_time.act("timeout", "carol")), opponent);
    assert_eq!(winner(arena.sweep(&[swept.id])), opponent);

    arena.skip(DAY);
    arena.sweep(&arena.game_ids(&arena.table("games"))).unwrap();
    assert!(arena.rows(&arena.table("games")).is_empty());
    assert_fields(
        &arena.player(opponent),
        json!({"owed": "50.0000 TIC", "open_rounds": 0}),
    );
}

#[test]
fn an_opponent_who_rejects_every_notification_blocks_only_their_own_claim() {
    for arena in Arena::under_each_protocol() {
        let probe = arena.new_probe();
        every_game_still_ends(&arena, &probe.account, || {
            probe.push("reject", json!([])).unwrap();
        });
        arena
            .claim(&probe.account)
            .refused("the probe rejects every notification");
    }
}

#[test]
fn an_opponent_with_no_ram_left_blocks_nothing() {
    for arena in Arena::under_each_protocol() {
        let opponent = arena.new_account("full");
        every_game_still_ends(&arena, &opponent, || {
            arena.chain.set_free_ram(&opponent, 0).unwrap();
        });
    }
}

#[test]
fn a_player_without_ram_for_a_record_cannot_get_a_round_under_way() {
    let arena = Arena::deploy();
    let penniless = arena.new_account("full");
    arena.chain.set_free_ram(&penniless, 0).unwrap();
    arena
        .try_create(&penniless, "alice")
        .exceeds_ram_of(&penniless);

    let game = arena.create("alice", &penniless);
    game.answer(CHALLENGER_STARTS);
    game.play(&penniless, (0, 0)).exceeds_ram_of(&penniless);
    game.say(&penniless, "hello").exceeds_ram_of(&penniless);
    assert_eq!(
        arena.result(&game.act("resign", &penniless).unwrap())["outcome"],
        "aborted"
    );
}

#[test]
fn first_time_winners_are_paid_though_the_games_account_has_no_ram_left() {
    let arena = Arena::deploy();
    arena.configure(json!({"funded_rows": 2}));
    let [won, resigned, unfunded] =
        ["alice", "bob", "carol"].map(|host| arena.under_way(host, "dave"));
    arena.chain.set_free_ram(&arena.contract, 0).unwrap();
    arena
        .try_create("alice", "bob")
        .exceeds_ram_of(&arena.contract);

    won.play_in_turn(&STARTER_WINS[2..]);
    resigned.act("resign", "dave").unwrap();
    arena.claim("bob").unwrap();
    assert_eq!(
        [arena.balance("alice"), arena.balance("bob")],
        ["10.0000 TIC"; 2]
    );
    unfunded.play_in_turn(&STARTER_WINS[2..]);
    assert_fields(
        &unfunded.row(),
        json!({"winner": "carol", "payout": "owed"}),
    );
}

#[test]
fn a_winner_who_re_enters_on_the_transfer_finds_the_round_settled() {
    let arena = Arena::deploy();
    let probe = arena.new_probe();
    let winner = &probe.account;
    let game = arena.tossed(winner, "bob");
    game.play_in_turn(&STARTER_WINS[..4]);
    let win_and = |action, game_id| {
        probe
            .push("reenter", json!([arena.contract, action, game_id]))
            .unwrap();
        game.play(winner, STARTER_WINS[4])
    };

    win_and("claim", 0).refused("nothing is owed to you");
    win_and("resign", game.id).refused("the round is over");
    let trace = win_and("restart", game.id).unwrap();
    assert_eq!(arena.result(&trace)["winner"], *winner);
    assert_fields(&game.row(), json!({"round": 2, "winner": "none"}));
    assert_eq!(arena.score(winner), [1, 0, 0]);
    assert_eq!(arena.balance(winner), "10.0000 TIC");
}

#[test]
fn a_claim_cannot_be_re_entered_or_replayed_by_forwarding() {
    let arena = Arena::deploy();
    let probe = arena.new_probe();
    let winner = &probe.account;
    arena.under_way(winner, "bob").act("resign", "bob").unwrap();

    probe
        .push("reenter", json!([arena.contract, "claim", 0]))
        .unwrap();
    arena.claim(winner).refused("nothing is owed to you");

    probe.push("forward", json!([arena.token])).unwrap();
    arena.claim(winner).unwrap();
    assert_eq!(arena.balance(winner), "10.0000 TIC");

    // The token must not take another token's transfer for its own.
    let in_wax = json!(["alice", winner, "1.00000000 WAX", ""]);
    let forwarded = arena
        .chain
        .push("eosio.token", "transfer", "alice", in_wax)
        .unwrap();
    assert_eq!(forwarded.notified(), ["alice", winner, &arena.token]);
    assert_eq!(arena.balance(winner), "10.0000 TIC");
}
