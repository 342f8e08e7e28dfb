use super::*;
use tic_core::decode;
use tic_tournaments::ram;
use tic_tournaments::terms::Announcement;

#[test]
fn a_tournament_runs_to_its_payout_with_no_free_ram_anywhere_and_gives_all_back() {
    let club = Club::open();
    let organiser = club.new_account("organiser");
    club.fund(&PLAYERS);
    let usage = || [&organiser, &club.account].map(|account| club.ram_usage(account));
    let changes = json!({"fee": ONE, "rounds": 2, "max_players": 4, "size": 15});
    let terms = announcement(&organiser, club.now() + HOUR, changes);
    let mut packed = club
        .chain
        .node()
        .encode(&club.account, "announce", &terms)
        .unwrap();
    let packed: Announcement<'_> = decode(&mut packed).unwrap();
    let needed = [ram::for_organiser(&packed), ram::for_contract(packed.terms)].map(i64::from);

    let announce = || club.send("announce", &organiser, terms.clone());
    club.chain.set_free_ram(&organiser, needed[0]).unwrap();
    club.chain
        .set_free_ram(&club.account, needed[1] - 1)
        .unwrap();
    announce().exceeds_ram_of(&club.account);
    club.chain.set_free_ram(&club.account, needed[1]).unwrap();
    let before = usage();
    let event = club.announced_by(&announce().unwrap());
    assert_eq!(usage(), [before[0] + needed[0], before[1] + needed[1]]);

    for player in PLAYERS {
        assert_eq!(event.join(player).unwrap().ram_delta(player), 0);
    }
    for _ in 0..2 {
        for game in event.next_set() {
            game.place_all(&STARTER_WINS);
        }
        club.skip(60);
        // A rival cannot take what the games' rows leave behind.
        event.act("advance", "bob").unwrap();
        if event.row()["status"] == "running" {
            club.try_announce("dave", json!({"max_players": 2}))
                .exceeds_ram_of(&club.account);
        }
    }
    assert_fields(&event.row(), json!({"status": "finished", "settled": 1}));
    assert_eq!(club.held(), "0.0000 TIC");
    club.skip(WEEK);
    event.order("remove", &organiser).unwrap();
    let balance_row = 240;
    assert_eq!(usage(), [before[0], before[1] + balance_row]);
}
