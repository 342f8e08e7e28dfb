//! The limits on keys and on sponsored actions.

use serde_json::json;
use tic_tests::*;

use super::{NO_KEY, Relayed, next_cell};

const PLAYER_LIMIT: &str = "your sponsored actions for today are used up";

#[test]
fn past_its_allowance_a_key_waits_for_midnight_and_the_wallet_plays_on() {
    let table = Relayed::deploy();
    table.tune(json!({"units_per_player": 2}));
    let terms = Terms::new("alice", "dave")
        .board(15, 5)
        .clocks(0, 0, 2 * DAY);
    let (game, key) = (table.accepted(terms), table.key("alice"));
    for _ in 0..2 {
        table.exchange(&key, game).unwrap();
    }

    table.exchange(&key, game).refused(PLAYER_LIMIT);

    for player in ["alice", "dave"] {
        game.place(player, next_cell(game)).unwrap();
    }
    let (other_game, other_key) = table.keyed_match("bob");
    table.exchange(&other_key, other_game).unwrap();
    table.skip_to_midnight();
    table.exchange(&key, game).unwrap();
    assert_fields(
        &table.relay_ledger(),
        json!({"spent": 1, "guests_spent": 1}),
    );
}

#[test]
fn a_new_key_is_not_a_new_allowance() {
    let table = Relayed::deploy();
    table.tune(json!({"units_per_player": 1}));
    let (game, key) = table.keyed_match("alice");
    table.exchange(&key, game).unwrap();

    table
        .exchange(&table.key("alice"), game)
        .refused(PLAYER_LIMIT);
    table.drop_key("alice", "alice").unwrap();
    table
        .exchange(&table.key("alice"), game)
        .refused(PLAYER_LIMIT);
    // Nor is one that follows a denial.
    table.guard(0, &table.relay);
    assert_eq!(table.set_key(&key), "guestsfull");
    table.guard(100, &table.relay);
    table
        .exchange(&table.key("alice"), game)
        .refused(PLAYER_LIMIT);

    table.drop_key("alice", "alice").unwrap();
    assert_eq!(key.row().unwrap(), None);
    table.drop_key("alice", "alice").refused(NO_KEY);
    assert_fields(&table.relay_ledger(), json!({"slots_used": 1}));
    table.skip_to_midnight();
    table.drop_key("alice", "bob").unwrap();
    assert!(table.relay_rows("dropped").is_empty());
    assert_fields(&table.relay_ledger(), json!({"slots_used": 0}));
}

#[test]
fn guests_spend_their_share_and_members_the_rest() {
    let table = Relayed::deploy();
    table.guard(40, &table.relay);
    table.tune(json!({"units_per_day": 5}));
    let [alice, bob, member] =
        ["alice", "bob", &table.new_member()].map(|owner| table.keyed_match(owner));

    for (game, key) in [&alice, &bob] {
        table.exchange(key, *game).unwrap();
    }
    table
        .exchange(&alice.1, alice.0)
        .refused("the guests' sponsored actions for today are used up");
    for _ in 0..3 {
        table.exchange(&member.1, member.0).unwrap();
    }
    table
        .exchange(&member.1, member.0)
        .refused("the relay's sponsored actions for today are used up");
    assert_fields(
        &table.relay_ledger(),
        json!({"spent": 5, "guests_spent": 2}),
    );
}

#[test]
fn guests_hold_their_share_of_the_slots_and_members_the_rest() {
    let table = Relayed::deploy();
    table.guard(50, &table.relay);
    table.tune(json!({"key_slots": 3}));
    let ask = |owner: &str| table.set_key(&table.unset_key(owner));
    let guest = table.new_account("guest");

    assert_eq!(
        [ask(&guest), ask("bob"), ask(&guest)],
        ["granted", "guestsfull", "granted"]
    );

    // Staking moves the next key out of the guests' share.
    let staked = table.chain.transact(&[stake(&guest, MEMBERS_STAKE)]);
    staked.unwrap();
    assert_eq!([ask(&guest), ask("bob")], ["granted"; 2]);
    let members = [table.new_member(), table.new_member()];
    assert_eq!(
        members.each_ref().map(|member| ask(member)),
        ["granted", "full"]
    );
    assert_eq!(ask(&members[0]), "granted", "a full relay still renews");
    assert_fields(
        &table.relay_ledger(),
        json!({"slots_used": 3, "guest_slots_used": 1}),
    );
}

#[test]
fn a_bots_reply_is_counted_by_its_cost() {
    let table = Relayed::deploy();
    let key = table.key("alice");
    let spent = || number(&key.row().unwrap().unwrap()["spent"]);
    let against = |level| Terms::new("alice", &table.contract).level(level);

    // A board of more than 127 cells has a longer length before the level.
    for (level, size, units) in [
        ("random", 9, 2),
        ("easy", 3, 4),
        ("medium", 20, 4),
        ("hard", 15, 13),
        ("master", 9, 41),
    ] {
        let game = table.offer(against(level).board(size, size.min(5)));
        let before = spent();
        table.place(&key, game, (1, 1)).unwrap();
        assert_eq!(game.row()["move_count"], 2, "{level} replies");
        assert_eq!(spent() - before, units, "{level}");
        table.act(&key, game, "resign").unwrap();
        assert_eq!(
            spent() - before,
            units + 1,
            "{level} does not answer a resignation"
        );
    }

    table.tune(json!({"units_per_player": spent() + 12}));
    let game = table.offer(against("hard"));
    table.place(&key, game, (1, 1)).refused(PLAYER_LIMIT);
}

#[test]
fn a_level_path_finds_the_level_as_it_does_for_another_game() {
    let table = Relayed::deploy();
    table.tune(json!({"level_path": [40, 6]}));
    let game = table.offer(
        Terms::new("alice", &table.contract)
            .level("easy")
            .board(20, 5),
    );
    table.place(&table.key("alice"), game, (1, 1)).unwrap();
    assert_eq!(table.relay_ledger()["spent"], 4);
}
