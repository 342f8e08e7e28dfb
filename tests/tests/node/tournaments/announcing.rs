use super::*;
use tic::DEV_PUBLIC_KEY;

#[test]
fn each_bad_term_is_refused_by_name() {
    let club = Club::open();
    let refuses = |message: &str, cases: Value| {
        for changes in cases.as_array().unwrap() {
            club.try_announce("dave", changes.clone()).refused(message);
        }
    };
    refuses(
        "title must be 1 to 100 bytes of UTF-8",
        json!([{"title": ""}, {"title": "é".repeat(51)}]),
    );
    refuses(
        "format must be swiss or roundrobin",
        json!([{"format": "knockout"}]),
    );
    refuses(
        "max_players must be from 2 to 128 in a Swiss",
        json!([{"max_players": 1}, {"max_players": 129}]),
    );
    refuses(
        "max_players must be from 2 to 24 in a round robin",
        json!([{"format": "roundrobin", "max_players": 25}]),
    );
    refuses(
        "rounds must be from 1 to 15 in a Swiss",
        json!([{"rounds": 0}, {"rounds": 16}]),
    );
    refuses(
        "rounds must be 0 in a round robin, where the field decides",
        json!([{"format": "roundrobin"}]),
    );
    refuses(
        "games must be 1, 2 or 4",
        json!([{"games": 0}, {"games": 3}]),
    );
    refuses(
        "admission must be open, members or invited",
        json!([{"admission": ""}]),
    );
    refuses(
        "break_seconds must be from 60 to 604800",
        json!([{"break_seconds": 59}, {"break_seconds": WEEK + 1}]),
    );
    refuses(
        "fee must be in the symbol of max_fee",
        json!([{"fee": "1.000 TIC"}, {"fee": "0.0000 WAX"}]),
    );
    refuses(
        "fee must be from zero to max_fee",
        json!([{"fee": "-0.0001 TIC"}, {"fee": "1000.0001 TIC"}]),
    );
    let ladders = json!([
        [],
        [99],
        [40, 60],
        [100, 0],
        [200, 156],
        [20, 10, 10, 10, 10, 10, 10, 10, 10]
    ]);
    let ladders = ladders.as_array().unwrap().iter();
    refuses(
        "prizes must be 1 to 8 positive percentages that never rise and add up to 100",
        ladders.map(|prizes| json!({"prizes": prizes})).collect(),
    );
    for (starts, is_allowed) in [
        (-1, false),
        (0, true),
        (90 * 86_400, true),
        (90 * 86_400 + 1, false),
    ] {
        let terms = announcement("dave", club.now().saturating_add_signed(starts), json!({}));
        match club.send("announce", "dave", terms) {
            pushed if is_allowed => drop(pushed.unwrap()),
            pushed => pushed.refused("starts must be within the next 90 days"),
        }
    }
}

#[test]
fn terms_that_pair_would_refuse_are_refused_in_the_games_words() {
    let club = Club::open();
    let terms = || Terms::new("alice", "bob");
    for (changes, same) in [
        (json!({"size": 21}), terms().board(21, 3)),
        (json!({"win_length": 4}), terms().board(3, 4)),
        (json!({"rule": "renju"}), terms().rule("renju")),
        (json!({"opening": "pro"}), terms().opening("pro")),
        (json!({"opening": "swap2"}), terms().opening("swap2")),
        (json!({"clock_seconds": 59}), terms().clocks(59, 0, 300)),
        (json!({"increment_seconds": 1}), terms().clocks(0, 1, 300)),
        (json!({"move_seconds": 0}), terms().clocks(0, 0, 0)),
        (json!({"move_seconds": 29}), terms().clocks(0, 0, 29)),
    ] {
        let refusal = club.try_pair(&club.account, 1, same).unwrap_err();
        club.try_announce("dave", changes)
            .refused(refusal.assertion().unwrap());
    }
}

#[test]
fn an_organiser_is_an_unblocked_member_with_under_three_unfinished() {
    let club = Club::open();
    let announce = |organiser| club.try_announce(organiser, json!({}));
    let terms = announcement("dave", club.now(), json!({}));
    club.send("announce", "bob", terms)
        .needs_authority_of("dave");
    for reserved in ["none", "draw", &club.contract, &club.account] {
        announce(reserved).refused("this name cannot announce or enter a tournament");
    }
    club.block("bob", true).unwrap();
    announce("bob").refused("a blocked account cannot announce or enter a tournament");

    let events = [(); 3].map(|()| club.event(json!({}), &[]));
    assert_eq!(events.map(|event| event.id), [1, 2, 3]);
    announce("dave").refused("an organiser can have at most 3 unfinished tournaments");
    events[1].order("cancel", "dave").unwrap();
    announce("dave").unwrap();
    let lobby = club.rows(&club.own_table("tournaments").index(2));
    assert_eq!(
        Value::from_iter(lobby.iter().map(|it| it["id"].clone())),
        json!([1, 3, 4, 2])
    );

    club.set_guards(30);
    announce("alice").refused("only members can announce a tournament");
    let member = club.new_member("member");
    announce(&member).unwrap();
    club.configure(json!({"paused": true}));
    announce(&member).refused("the game is paused");
    club.set_pairer("").unwrap();
    announce(&member).refused("the game does not name this contract as its pairer");
}

#[test]
fn the_game_and_the_token_change_only_while_nothing_depends_on_them() {
    let club = Club::open();
    let (game, token, own) = (&*club.contract, &*club.token, &*club.account);
    let set = |game, token, max_fee| club.send("setconfig", own, json!([game, token, max_fee]));
    club.send("setconfig", "bob", json!([game, token, ONE]))
        .needs_authority_of(own);
    for bad in [own, "nobody"] {
        set(bad, token, ONE).refused("game must be another account that exists");
        set(game, bad, ONE).refused("token_account must be another account that exists");
    }
    set(game, token, "-1.0000 TIC").refused("max_fee must be zero or more, in a valid symbol");

    club.fund(&["alice"]);
    let probe = club.new_probe();
    club.fund(&[&probe.account]);
    let event = club.event(json!({"fee": ONE}), &[&probe.account]);
    set("bob", token, ONE).refused("the game cannot change while a tournament is stored");
    let in_use = "the token cannot change while a tournament is stored or money is owed";
    set(game, "eosio.token", ONE).refused(in_use);
    set(game, token, "1.00 TIC").refused(in_use);

    // Turning fees off leaves announced terms, and sponsored prizes, as they are.
    set(game, token, "0.0000 TIC").unwrap();
    club.try_announce("dave", json!({"fee": ONE}))
        .refused("fee must be from zero to max_fee");
    event.join("alice").unwrap();

    event.order("cancel", "dave").unwrap();
    club.skip(WEEK);
    event.order("remove", "dave").unwrap();
    set("bob", token, ONE).unwrap();
    set(game, "eosio.token", ONE).refused(in_use);
    event.act("claim", &probe.account).unwrap();
    set(game, "eosio.token", "1.00000000 WAX").unwrap();
}

#[test]
fn a_contract_that_is_not_fully_set_up_says_what_it_lacks() {
    let club = Club::open();
    let bare = club.unused_name("bare");
    let contract = club.artifacts.tournaments().unwrap();
    club.chain.deploy(&bare, &contract, 600_000).unwrap();
    (club.chain.push(&bare, "enter", "bob", json!([1, "bob"])))
        .refused("tournaments are not set up");

    let event = club.event(json!({}), &["alice", "bob"]);
    let keys = json!([{"key": DEV_PUBLIC_KEY, "weight": 1}]);
    let authority = json!({"threshold": 1, "keys": keys, "waits": [], "accounts": []});
    let update = json!([club.account, "active", "owner", authority]);
    (club
        .chain
        .push("eosio", "updateauth", &club.account, update))
    .unwrap();
    let lacking = "this contract's active permission lacks its eosio.code";
    club.try_announce("dave", json!({})).refused(lacking);
    club.skip(HOUR);
    event.act("advance", "bob").unwrap();
    event.act("advance", "bob").refused(lacking);
    club.skip(WINDOW + 1);
    event.advance();
    assert_fields(&event.row(), json!({"status": "cancelled", "settled": 1}));
}
