//! Rewards: paid at once, or owed and claimed.

use serde_json::json;
use tic_tests::*;

#[test]
fn a_short_treasury_leaves_the_win_standing_and_claim_pays_as_far_as_it_reaches() {
    for arena in Arena::under_each_protocol() {
        arena.set_treasury("9.9999 TIC");
        let (game, win) = arena.won("alice", "bob");
        assert_only_logs(&win, "move");
        assert_fields(
            &game.row(),
            json!({"winner": "alice", "reward": "10.0000 TIC", "payout": "owed"}),
        );

        arena.claim("alice").unwrap();
        assert_eq!(arena.balance("alice"), "9.9999 TIC");
        assert_eq!(arena.player("alice")["owed"], "0.0001 TIC");
        arena.claim("alice").refused("the treasury is empty");

        arena.set_treasury("50.0000 TIC");
        arena.claim("alice").unwrap();
        assert_eq!(arena.balance("alice"), "10.0000 TIC");
        assert_fields(
            &arena.ledger(),
            json!({"owed": "0.0000 TIC", "paid": "10.0000 TIC"}),
        );
        for nobodys_creditor in ["alice", "bob", "carol"] {
            arena
                .claim(nobodys_creditor)
                .refused("nothing is owed to you");
        }
    }
}

#[test]
fn two_wins_in_one_transaction_cannot_overdraw_the_treasury() {
    let arena = Arena::deploy();
    arena.set_treasury("10.0000 TIC");
    let winning_moves = [(); 2].map(|()| {
        let game = arena.tossed("alice", "bob");
        game.play_in_turn(&STARTER_WINS[..4]);
        game.move_action("alice", STARTER_WINS[4])
    });
    let results = arena.results(&arena.chain.transact(&winning_moves).unwrap());
    assert_eq!(
        [&results[0]["payout"], &results[1]["payout"]],
        ["paid", "owed"]
    );
}

#[test]
fn a_winner_who_did_not_sign_is_owed_and_sent_nothing() {
    let arena = Arena::deploy();
    let resignation = arena
        .under_way("alice", "bob")
        .act("resign", "bob")
        .unwrap();
    assert_only_logs(&resignation, "resign");
    assert_eq!(arena.player("alice")["owed"], "10.0000 TIC");

    let claim = arena.claim("alice").unwrap();
    assert_eq!(claim.notified(), [&arena.contract, "alice"]);
    assert_eq!(arena.balance("alice"), "10.0000 TIC");
}

#[test]
fn a_token_that_cannot_pay_never_takes_a_win_down() {
    let arena = Arena::deploy();
    let payout = || arena.result(&arena.won("alice", "bob").1)["payout"].clone();

    arena.configure(json!({"reward": "10.00 TIC"}));
    assert_eq!(payout(), "owed", "the precision is wrong");
    arena.configure(json!({"token_account": "carol"}));
    assert_eq!(payout(), "owed", "the account has no contract");
    arena.configure(json!({"token_account": "eosio.token"}));
    assert_eq!(payout(), "owed", "the game has no balance there");
    assert_fields(
        &arena.player("alice"),
        json!({"wins": 3, "owed": "30.00 TIC"}),
    );
}

#[test]
fn a_token_whose_code_is_gone_leaves_the_reward_owed() {
    let arena = Arena::deploy();
    let (token, no_code) = (&arena.token, json!([arena.token, 0, 0, ""]));
    arena
        .chain
        .push("eosio", "setcode", token, no_code)
        .unwrap();
    assert_eq!(arena.result(&arena.won("alice", "bob").1)["payout"], "owed");
}

#[test]
fn the_game_pays_for_a_limited_number_of_balance_rows() {
    let arena = Arena::deploy();
    arena.configure(json!({"funded_rows": 1}));
    let (_, first) = arena.won("alice", "dave");
    let transfer = first.calls(&arena.token, "transfer")[0];
    assert_eq!(transfer.ram_deltas, [(arena.contract.clone(), 240)]);
    let (_, again) = arena.won("alice", "dave");
    assert_eq!(again.ram_delta(&arena.contract), 0);
    assert_eq!(arena.balance("alice"), "20.0000 TIC");

    let (game, _) = arena.won("bob", "dave");
    assert_fields(&game.row(), json!({"winner": "bob", "payout": "owed"}));
    arena
        .claim("bob")
        .refused("open a balance in the token contract first");
    arena.open_balance("bob");
    assert_eq!(arena.claim("bob").unwrap().ram_delta(&arena.contract), 0);
    assert_eq!(arena.balance("bob"), "10.0000 TIC");
}

#[test]
fn only_a_first_time_winners_row_is_paid_for() {
    let arena = Arena::deploy();
    arena.won("alice", "bob");
    arena.transfer("alice", "carol", "10.0000 TIC");
    arena
        .chain
        .push(&arena.token, "close", "alice", json!(["alice", "4,TIC"]))
        .unwrap();

    assert_eq!(arena.won("alice", "bob").0.text("payout"), "owed");
    assert_eq!(arena.ledger()["rows_funded"], 1);
}

#[test]
fn a_reward_of_zero_sends_nothing() {
    let arena = Arena::deploy();
    arena.configure(json!({"reward": "0.0000 TIC"}));
    let (_, win) = arena.won("alice", "bob");
    assert_only_logs(&win, "move");
    assert_fields(
        &arena.player("alice"),
        json!({"wins": 1, "owed": "0.0000 TIC"}),
    );
}

#[test]
fn the_reward_can_move_to_the_stock_token_once_nothing_is_owed() {
    let arena = Arena::deploy();
    let in_wax = json!({"reward": "2.00000000 WAX", "token_account": "eosio.token"});
    arena
        .under_way("alice", "bob")
        .act("resign", "bob")
        .unwrap();
    let begun_in_tic = arena.under_way("alice", "bob");
    arena
        .try_configure(in_wax.clone())
        .refused("the reward's symbol cannot change while rewards are owed");
    arena.claim("alice").unwrap();
    arena.configure(in_wax);

    let win = begun_in_tic.play_in_turn(&STARTER_WINS[2..]);
    assert_fields(
        &win.calls("eosio.token", "transfer")[0].data,
        json!({"to": "alice", "quantity": "2.00000000 WAX"}),
    );
}

/// Its rows are still there, and a transfer would succeed and do nothing.
#[test]
fn a_token_whose_code_was_cleared_makes_the_reward_owed() {
    let arena = Arena::deploy();
    let (token, chain) = (&arena.token, &arena.chain);
    let no_code = json!([token, 0, 0, ""]);
    chain.push("eosio", "setcode", token, no_code).unwrap();
    assert_eq!(arena.won("alice", "bob").0.text("payout"), "owed");
}
