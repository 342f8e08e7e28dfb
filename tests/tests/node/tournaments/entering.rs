use super::*;

#[test]
fn a_place_is_taken_once_and_freed_by_withdrawing() {
    let club = Club::open();
    let event = club.event(json!({"max_players": 2}), &["alice", "bob"]);
    for action in ["enter", "withdraw", "claim"] {
        club.send(action, "bob", json!([event.id, "alice"]))
            .needs_authority_of("alice");
    }
    club.send("enter", "bob", json!([2, "bob"]))
        .refused("no such tournament");
    event
        .join("bob")
        .refused("you have entered this tournament already");
    event.join("carol").refused("this tournament is full");
    event
        .act("withdraw", "carol")
        .refused("you have not entered this tournament");

    event.act("withdraw", "alice").unwrap();
    event
        .join("draw")
        .refused("this name cannot announce or enter a tournament");
    club.block("alice", true).unwrap();
    event
        .join("alice")
        .refused("a blocked account cannot announce or enter a tournament");
    event.join("carol").unwrap();
    assert_eq!(event.column("player"), json!(["bob", "carol"]));
    let of = |player| club.rows(&club.own_table("entries").index(2).key(player));
    assert_fields(&of("carol")[0], json!({"tournament": 1, "seed": 2}));
    assert_eq!(of("alice").len(), 0);

    club.block("bob", true).unwrap();
    assert_eq!(seats(&event.next_set()), json!([["bob", "carol"]]));
    event.act("withdraw", "bob").unwrap();
    event
        .act("withdraw", "bob")
        .refused("you are absent from this tournament already");
    event.join("bob").unwrap();
}

#[test]
fn a_members_or_rated_tournament_judges_at_entry() {
    let club = Club::open();
    let events = [json!({"admission": "members"}), json!({"rated": true})];
    let events = events.map(|changes| club.event(changes, &["alice"]));
    club.set_guards(30);
    let member = club.new_member("member");
    for event in events {
        event
            .join("bob")
            .refused("only members can enter this tournament");
        event.join(&member).unwrap();
    }
    events[1].play_set(&["alice", &member]);
    assert_eq!(club.player("alice")["rating"], 1216);
}

#[test]
fn the_organiser_invites_and_removes() {
    let club = Club::open();
    let event = club.event(json!({"admission": "invited", "rounds": 3}), &[]);
    event
        .join("alice")
        .refused("this tournament is by invitation, and you have none");
    club.send("admit", "alice", json!([event.id, ["alice"], true]))
        .needs_authority_of("dave");
    event
        .admit(&["alice", "alcie"], true)
        .refused("a player to invite or remove is not an account");
    event.admit(&TRIO, true).unwrap();
    for player in TRIO {
        event.join(player).unwrap();
    }

    let removed = "the organiser has removed you from this tournament";
    event.admit(&["alice"], false).unwrap();
    event.join("alice").refused(removed);
    event.admit(&["alice"], true).unwrap();
    event.join("alice").unwrap();

    event.play_set(&TRIO);
    event.admit(&["bob"], false).unwrap();
    event.admit(&["bob"], true).unwrap();
    event.join("bob").refused(removed);
    assert_eq!(
        event.column("presence"),
        json!(["removed", "present", "present"])
    );
    club.fund(&["dave"]);
    event.pay("dave", ONE, "prize").unwrap();
    event
        .admit(&["carol"], false)
        .refused("nobody can be removed from a tournament that has started with a pot");
}

#[test]
fn a_swiss_takes_late_entries_until_half_its_rounds_are_paired() {
    let club = Club::open();
    club.won("carol", "bob");
    let swiss = club.event(json!({"rounds": 3}), &["bob", "alice"]);
    let robin = club.event(json!({"format": "roundrobin", "rounds": 0}), &TRIO[..2]);
    let closed = "entry to this tournament has closed";
    club.skip(HOUR);
    robin.join("carol").refused(closed);

    swiss.play_set(&TRIO);
    swiss.join("carol").unwrap();
    assert_eq!(swiss.column("player"), json!(TRIO));
    assert_eq!(swiss.column("rating"), json!([1200, 1184, 1216]));
    assert_eq!(seats(&swiss.next_set()), json!([["carol", "alice"]]));
    assert_eq!(swiss.round(2)["bye"], 2);
    swiss.join("dave").refused(closed);

    let asleep = club.event(json!({"rounds": 3}), &TRIO[..2]);
    club.skip(HOUR + WINDOW + 1);
    asleep.join("carol").refused(closed);
}
