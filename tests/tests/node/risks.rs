//! What the security page admits to, where no other test shows it.

use serde_json::json;
use tic::StandIn;
use tic_tests::*;

#[test]
fn guests_trade_the_plain_rating_but_not_the_ladder() {
    let arena = Arena::deploy();
    arena.set_guards(30);
    arena.push("enrol", "alice", json!(["alice"])).unwrap();
    arena.won("alice", "bob");
    let ratings = json!({"rating": 1216, "ladder_rating": 1200});
    assert_fields(&arena.player("alice"), ratings);
}

#[test]
fn leaving_sheds_a_rating() {
    let arena = Arena::deploy();
    arena.won("alice", "bob");
    assert_eq!(arena.player("bob")["rating"], 1184);
    arena.skip(DAY);
    arena.leave("bob").unwrap();
    arena.create("bob", "alice");
    assert_eq!(arena.player("bob")["rating"], 1200);
}

#[test]
fn a_player_who_dislikes_a_parked_value_can_ask_again_after_the_wait() {
    let arena = Arena::deploy();
    let game = arena.create("alice", "bob");
    let parked = game.latest_request();
    arena.oracle.park(&parked, CHALLENGER_STARTS).unwrap();
    game.act("retryrand", "alice")
        .refused("give the oracle 600 seconds to answer");
    arena.skip(600);
    game.act("retryrand", "alice").unwrap();

    let delivery = json!([parked.id]);
    let delivered = arena
        .chain
        .push(StandIn::ACCOUNT, "retrydeliver", "bob", delivery);
    delivered.unwrap();
    game.answer(HOST_STARTS);
    assert_eq!(game.text("turn"), "alice");
}

#[test]
fn a_host_keeps_an_opponents_chat_stored_by_restarting() {
    let arena = Arena::deploy();
    let game = arena.tossed("alice", "bob");
    game.say("bob", "hello").unwrap();
    arena.skip(2 * DAY);
    game.act("restart", "alice").unwrap();
    arena.sweep(&[game.id]).unwrap();
    assert_eq!(arena.raw_rows(&game.chat_query())[0].payer, "bob");
}

#[test]
fn the_operators_keys_move_the_treasury_even_while_it_owes() {
    let arena = Arena::deploy();
    arena
        .under_way("alice", "bob")
        .act("resign", "bob")
        .unwrap();
    arena.transfer(&arena.contract, "carol", &arena.balance(&arena.contract));
    arena.claim("alice").refused("the treasury is empty");
}

#[test]
fn a_token_that_refuses_fails_the_win_until_the_reward_is_zero() {
    let arena = Arena::deploy();
    let game = arena.tossed("alice", "bob");
    game.play_in_turn(&STARTER_WINS[..4]);
    let not_a_token = probe_contract(&arena.artifacts);
    arena
        .chain
        .set_contract(&arena.token, &not_a_token)
        .unwrap();

    game.play("alice", STARTER_WINS[4])
        .refused("unknown action");
    arena.configure(json!({"reward": "0.0000 TIC"}));
    game.play("alice", STARTER_WINS[4]).unwrap();
}
