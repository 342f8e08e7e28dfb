//! The bot's open seat, and floods of challenges.

use rustix::process::Signal;
use serde_json::{Value, json};
use tic::{Action, Clock, Query, json::as_u64, wait_for};

use crate::{
    bad_node,
    club::{Club, GAME, Terms},
};

#[test]
fn a_seat_is_kept_fresh_for_seekers_and_withdrawn_at_the_end() {
    let club = Club::open(Clock::Skippable);
    let chain = &club.chain;
    chain.create_accounts(&["early", "late", "keen"]).unwrap();
    let seek = |by: &str| {
        let terms = json!([by, 13, 5, "freestyle", "free", "host", 0, 0, 600, false]);
        as_u64(club.push("seek", by, terms).return_value()).unwrap()
    };
    let seat_after = |last: u64| {
        let is_seat = |row: &Value| {
            row["host"] == "seeker" && row["challenger"] == "" && as_u64(&row["id"]) > Some(last)
        };
        wait_for("a seat", || {
            Ok(club
                .games()
                .into_iter()
                .find(is_seat)
                .and_then(|row| as_u64(&row["id"])))
        })
        .unwrap()
    };

    let waiting = seek("early");
    let options = [
        "--seek",
        "--size",
        "13",
        "--starter",
        "host",
        "--move-time",
        "10m",
        "--unrated",
        "--games",
        "1",
    ];
    let bot = club.start_bot("seeker", &club.scripted_engine(), &options);
    bot.wait_to_say(&format!("game {waiting} against early: took the open seat"));
    assert_eq!(club.game(waiting, "early").play_out()["winner"], "seeker");

    let first = seat_after(waiting);
    chain.skip_time(100).unwrap();
    let renewed = seat_after(first);
    assert_eq!(seek("late"), renewed);
    assert_eq!(club.game(renewed, "late").play_out()["winner"], "seeker");

    let rated = club.push(
        "offer",
        "keen",
        json!([
            "keen",
            "seeker",
            13,
            5,
            "freestyle",
            "free",
            "host",
            0,
            0,
            600,
            "",
            true
        ]),
    );
    bot.wait_to_say(&format!(
        "game {} against keen: declined: it is rated",
        as_u64(rated.return_value()).unwrap()
    ));

    let hosted = || {
        club.games()
            .iter()
            .filter(|row| row["host"] == "seeker")
            .count()
    };
    let last = seat_after(renewed);
    chain.skip_time(130).unwrap();
    seat_after(last);
    wait_for("the finished game to be closed", || {
        Ok((hosted() == 1).then_some(()))
    })
    .unwrap();
    assert!(bot.stop(Signal::TERM).success());
    assert_eq!(hosted(), 0);
}

#[test]
fn a_flood_of_challenges_keeps_it_from_no_game_and_costs_it_little() {
    let club = Club::open(Clock::Real);
    let (chain, engine) = (&club.chain, club.scripted_engine());
    let mut config: Value = chain
        .node()
        .row(&Query::new(GAME, "config"))
        .unwrap()
        .unwrap();
    config["games_per_host"] = json!(0);
    club.push("setconfig", GAME, config);
    chain.create_account("flood", 1_000_000).unwrap();
    let url = bad_node::with_capped_reads(club.api_node.url());
    let bot = club.start_bot_at(&url, "besieged", &engine, &[]);
    let before = bot.challenge("seven.a", Terms::size(13));
    before.act();

    let offer = json!([
        "flood",
        "besieged",
        3,
        3,
        "freestyle",
        "free",
        "host",
        0,
        0,
        600,
        "",
        false
    ]);
    let offers = vec![Action::new(GAME, "offer", "flood", offer); 30];
    for _ in 0..35 {
        chain.transact(&offers).unwrap();
    }
    let after = bot.challenge("seven.b", Terms::size(13));
    after.act();
    assert_eq!(before.play_out()["winner"], "besieged");
    after.wait_for_turn();
    assert!(bot.stop(Signal::TERM).success());

    // The index no longer reaches this game, so a new run has to find it.
    let _bot = club.start_bot_at(&url, "besieged", &engine, &[]);
    assert_eq!(after.play_out()["winner"], "besieged");
    let declined = club
        .games()
        .iter()
        .filter(|row| row["reason"] == "declined")
        .count();
    assert!((1..=20).contains(&declined), "{declined}");
}
