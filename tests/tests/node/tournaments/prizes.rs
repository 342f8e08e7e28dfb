use super::*;

#[test]
fn a_staked_match_goes_to_whoever_wins_it_by_forfeit() {
    let club = Club::open();
    club.fund(&TRIO[..2]);
    let swap2 = json!({"fee": ONE, "size": 9, "win_length": 5, "opening": "swap2"});
    // Alice opens, places these stones, and then resigns or lets her clock run.
    for (stones, resigns, after) in [
        (1, true, ["9", "11"]),
        (1, false, ["8", "12"]),
        (0, true, ["7", "13"]),
    ] {
        let event = club.event(swap2.clone(), &TRIO[..2]);
        let game = event.next_set()[0];
        for &cell in &STARTER_WINS[..stones] {
            game.place("alice", cell).unwrap();
        }
        if resigns {
            game.act("resign", "alice").unwrap();
        } else {
            game.skip_past_deadline();
        }
        event.advance();
        assert_eq!(balances(&club, ["alice", "bob"]), after);
    }
}

#[test]
fn a_bye_earns_a_prize_unless_its_holder_then_fails_to_move() {
    let club = Club::open();
    club.fund(&TRIO);
    let terms = |rounds| json!({"fee": "2.0000 TIC", "rounds": rounds, "prizes": [50, 30, 20]});
    let prizes =
        |event: Event<'_>| Vec::from_iter(event.entries().iter().map(|it| units(&it["prize"])));
    let short = club.event(terms(1), &TRIO);
    short.play_set(&TRIO);
    assert_eq!(short.round(1)["bye"], 3);
    assert_eq!(prizes(short), [18_000, 12_000, 30_000]);

    let long = club.event(terms(2), &TRIO);
    long.play_set(&TRIO);
    let games = long.next_set();
    assert_eq!(seats(&games), json!([["carol", "alice"]]));
    games[0].skip_past_deadline();
    long.advance();
    assert_eq!(prizes(long), [37_500, 22_500, 0]);
}

#[test]
fn a_late_entrant_whom_an_early_end_leaves_without_a_round_is_refunded() {
    let club = Club::open();
    club.fund(&TRIO);
    let event = club.event(json!({"fee": ONE, "rounds": 3}), &TRIO[..2]);
    event.next_set()[0].place_all(&STARTER_WINS);
    club.skip(60 + WINDOW + 1);
    event.join("carol").unwrap();
    event.advance();
    assert_fields(
        &event.row(),
        json!({"reason": "missed", "pot": "2.0000 TIC"}),
    );
    assert_eq!(balances(&club, TRIO), ["11", "9", "10"]);
}
