use super::*;

#[test]
fn only_a_fee_or_the_organisers_prize_is_taken() {
    let club = Club::open();
    club.fund(&PLAYERS);
    let event = club.event(json!({"fee": ONE, "rounds": 2}), &["alice", "carol"]);
    let free = club.event(json!({}), &[]);
    event
        .act("enter", "bob")
        .refused("this tournament has a fee: transfer it with the memo: enter ID");
    for (event, sum) in [(event, "0.9999 TIC"), (event, "1.0001 TIC"), (free, ONE)] {
        event
            .pay("bob", sum, "enter")
            .refused("the transfer must be exactly this tournament's fee");
    }
    for memo in [
        "",
        "1",
        "enter",
        "enter ",
        "enter1",
        "Enter 1",
        "enter -1",
        "enter 1 2",
        "enter 18446744073709551617",
    ] {
        club.pay_in("bob", ONE, memo)
            .refused("the memo must be: enter ID, or: prize ID");
    }
    club.pay_in("bob", ONE, "enter 3")
        .refused("no such tournament");
    event
        .pay("bob", ONE, "prize")
        .refused("only the organiser can add to the pot");
    event
        .join("alice")
        .refused("you have entered this tournament already");

    let forger = club.neighbour();
    forger.transfer(&forger.contract, "bob", ONE);
    let in_own_token = json!([club.contract, "5.0000 TOC"]);
    club.chain
        .push(&club.token, "create", &club.token, in_own_token)
        .unwrap();
    let issue = json!([club.contract, "5.0000 TOC", ""]);
    club.chain
        .push(&club.token, "issue", &club.contract, issue)
        .unwrap();
    for (token, from, sum) in [
        (&*forger.token, "bob", ONE),
        ("eosio.token", "bob", "1.00000000 WAX"),
        (&club.token, &club.contract, "1.0000 TOC"),
    ] {
        let transfer = json!([from, club.account, sum, "enter 1"]);
        (club.chain.push(token, "transfer", from, transfer))
            .refused("this contract takes no other token than that of its max_fee");
    }

    // A real transfer to somebody else, whose notification they pass on.
    let probe = club.new_probe();
    probe.push("forward", json!([club.account])).unwrap();
    let transfer = json!(["bob", probe.account, ONE, "enter 1"]);
    let trace = club
        .chain
        .push(&club.token, "transfer", "bob", transfer)
        .unwrap();
    assert!(trace.notified().contains(&&*club.account));
    assert_eq!(event.row()["entrants"], 2);

    club.pay_in("bob", ONE, " enter 1\n").unwrap();
    event.next_set();
    event.act("withdraw", "bob").unwrap();
    event
        .join("bob")
        .refused("you have paid already: come back with the action enter");
    event.act("enter", "bob").unwrap();
    assert_eq!(club.held(), "3.0000 TIC");
}

#[test]
fn before_the_start_all_money_goes_back() {
    let club = Club::open();
    club.fund(&PLAYERS);
    let event = club.event(json!({"fee": ONE}), &PLAYERS);
    event.pay("dave", "5.0000 TIC", "prize").unwrap();
    assert_eq!(event.row()["pot"], "9.0000 TIC");
    event.act("withdraw", "alice").unwrap();
    event.admit(&["bob", "bob"], false).unwrap();
    assert_eq!(balances(&club, PLAYERS), ["10", "10", "9", "4"]);

    event.order("cancel", "carol").needs_authority_of("dave");
    let trace = event.order("cancel", "dave").unwrap();
    assert_eq!(balances(&club, PLAYERS), ["10"; 4]);
    assert_eq!(club.held(), "0.0000 TIC");
    let ending = json!({"status": "cancelled", "reason": "organiser"});
    assert_fields(&trace.calls(&club.account, "logend")[0].data, ending);
    for pushed in [
        event.join("alice"),
        event.pay("dave", ONE, "prize"),
        event.act("withdraw", "carol"),
        event.admit(&["bob"], true),
        event.order("cancel", "dave"),
    ] {
        pushed.refused("this tournament is over");
    }

    let started = club.event(json!({}), &TRIO);
    club.skip(HOUR);
    started
        .order("cancel", "dave")
        .refused("a tournament cannot be cancelled once it has started");
}

#[test]
fn a_winner_who_refuses_money_stops_nothing_and_loses_nothing() {
    let club = Club::open();
    let probe = club.new_probe();
    let field = [&*probe.account, "alice", "bob", "carol"];
    club.fund(&field);
    let terms = json!({"fee": "10.0000 TIC", "rounds": 2, "prizes": [50, 25, 25]});
    let event = club.event(terms, &field);
    probe.push("reject", json!([])).unwrap();
    let close = json!(["alice", "4,TIC"]);
    club.chain
        .push(&club.token, "close", "alice", close)
        .unwrap();
    event.play_set(&field);
    event.play_set(&field);
    assert_eq!(balances(&club, field), ["0", "no row", "10", "0"]);
    let owed = ["20.0000 TIC", "10.0000 TIC", "0.0000 TIC", "0.0000 TIC"];
    assert_eq!(event.column("owed"), json!(owed));

    let too_soon = "a tournament can be removed a week after its end";
    club.skip(WEEK - 1);
    event.order("remove", "dave").refused(too_soon);
    club.skip(1);
    event
        .order("remove", "dave")
        .refused("this tournament has games to close or money to send: advance it first");
    event.advance();
    event.order("remove", "bob").needs_authority_of("dave");

    event
        .act("claim", "bob")
        .refused("this tournament owes you nothing");
    event
        .act("claim", "alice")
        .refused("you have no balance row in the token: send its open action first");
    club.open_balance("alice");
    event.act("claim", "alice").unwrap();
    event.order("remove", "dave").unwrap();
    assert_eq!(
        (event.row(), club.held()),
        (Value::Null, "20.0000 TIC".into())
    );

    // It claims again from within the payment's notification, which undoes both.
    probe
        .push("reenter", json!([club.account, "claim", event.id]))
        .unwrap();
    event
        .act("claim", &probe.account)
        .refused("this tournament owes you nothing");
    probe.push("forward", json!(["dave"])).unwrap();
    event.act("claim", &probe.account).unwrap();
    assert_eq!(balances(&club, field), ["20", "10", "10", "0"]);
    assert_eq!(club.held(), "0.0000 TIC");
}

#[test]
fn a_refund_that_cannot_be_sent_frees_the_place_and_is_owed() {
    let club = Club::open();
    let probe = club.new_probe();
    let field = [&*probe.account, "alice"];
    club.fund(&field);
    let event = club.event(json!({"fee": "10.0000 TIC"}), &field);
    let close = json!(["alice", "4,TIC"]);
    club.chain
        .push(&club.token, "close", "alice", close)
        .unwrap();
    event.act("withdraw", "alice").unwrap();
    event.admit(&[&probe.account], false).unwrap();
    assert_fields(&event.row(), json!({"entrants": 0, "pot": "0.0000 TIC"}));
    club.open_balance("alice");
    for player in field {
        let debts = club.rows(&club.own_table("debts").scope(player));
        assert_eq!(debts, [json!({"tournament": 1, "owed": "10.0000 TIC"})]);
        event.act("claim", player).unwrap();
    }
    assert_eq!(balances(&club, field), ["10"; 2]);
}

#[test]
fn a_large_refund_goes_on_in_advance_and_pays_the_signer_last() {
    let club = Club::open();
    let crowd = club.new_accounts(20);
    let field: Vec<_> = ["dave"]
        .into_iter()
        .chain(crowd.iter().map(|it| &**it))
        .collect();
    club.fund(&field);
    let event = club.event(json!({"fee": ONE, "max_players": 21}), &field);
    let trace = event.order("cancel", "dave").unwrap();
    let transfers = trace.calls(&club.token, "transfer");
    assert_eq!(
        (transfers.len(), &transfers[15].data["to"]),
        (16, &json!("dave"))
    );
    assert_eq!(event.advance().len(), 1);
    assert_eq!(club.held(), "0.0000 TIC");
}

#[test]
fn a_balance_that_its_keys_have_drawn_on_sends_nothing_until_it_is_refilled() {
    let club = Club::open();
    club.fund(&PLAYERS);
    let event = club.event(json!({"fee": ONE}), &["alice", "bob"]);
    club.transfer(&club.account, "dave", ONE);
    event.play_set(&["alice", "bob"]);
    assert_eq!(event.column("owed"), json!(["2.0000 TIC", "0.0000 TIC"]));
    club.pay_in("dave", "1.0001 TIC", "refill")
        .refused("a refill can only make good what the balance lacks");
    club.pay_in("dave", ONE, "refill").unwrap();
    event.act("claim", "alice").unwrap();
    assert_eq!(club.held(), "0.0000 TIC");
}
