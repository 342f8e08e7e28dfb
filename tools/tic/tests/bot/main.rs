//! `tic bot` on a real node, with the project's own engine and with one that misbehaves.

mod bad_node;
mod club;
mod lobby;

use std::{process::Command, thread};

use rustix::process::Signal;
use serde_json::{Value, json};
use tic::{Clock, json::as_u64};

use club::{Club, SHARED, Terms};

/// Builds the project's engine, and gives the command for it.
fn pbrain() -> String {
    let build = Command::new(env!("CARGO"))
        .args(["build", "--locked", "--package", "tic-rules"])
        .args(["--example", "pbrain", "--message-format", "json"])
        .output()
        .unwrap();
    assert!(build.status.success(), "{build:?}");
    let path = serde_json::Deserializer::from_slice(&build.stdout)
        .into_iter::<Value>()
        .find_map(|message| Some(message.ok()?["executable"].as_str()?.to_owned()));
    shell_words::join([&path.unwrap(), "hard"])
}

fn cells(row: &Value) -> Vec<u64> {
    let count = row["move_count"].as_u64().unwrap() as usize;
    let moves = row["moves"].as_array().unwrap();
    moves[..count].iter().filter_map(as_u64).collect()
}

#[test]
fn pbrain_wins_tournament_matches_from_both_sides_and_a_game_of_newgame() {
    let club = &*SHARED;
    let bot = club.start_bot("champion", &pbrain(), &[]);
    let tournament = |starter| Terms {
        rule: "exact",
        opening: "swap2",
        starter,
        ..Terms::size(15)
    };
    let games = [
        bot.challenge("one.a", tournament("host")),
        bot.challenge("one.b", tournament("challenger")),
        bot.challenge_by_newgame("one.c", 15, 5),
        bot.paired_with("one.f"),
    ];
    let too_small = bot.challenge(
        "one.d",
        Terms {
            win_length: 3,
            ..Terms::size(3)
        },
    );
    let left_alone = bot.challenge_by_newgame("one.e", 4, 4);
    thread::scope(|scope| {
        for game in &games {
            scope.spawn(|| game.play_out());
        }
    });
    for game in &games {
        bot.wait_to_say(&format!("{game}: champion won (line)"));
    }
    bot.wait_to_say(&format!("{too_small}: declined: it is for 3 in a row"));
    assert_eq!(too_small.row()["reason"], "declined");
    bot.wait_to_say(&format!(
        "{left_alone}: left alone, as it is for 4 in a row"
    ));
    assert_eq!(left_alone.row()["move_count"], 0);

    let rematch = games[0].rematch();
    bot.wait_to_say(&format!("{rematch}: accepted"));
    assert!(bot.stop(Signal::INT).success());
}

#[test]
fn each_swap2_answer_becomes_its_choice_and_stones() {
    let bot = SHARED.start_bot("swapper", &SHARED.scripted_engine(), &[]);
    let swap2 = |size, starter| Terms {
        opening: "swap2",
        starter,
        ..Terms::size(size)
    };
    let answers = [
        ("three.a", 16, "x", vec![]),
        ("three.b", 17, "o", vec![8 * 17 + 7]),
        ("three.c", 18, "add", vec![8 * 18 + 7, 10 * 18 + 9]),
    ];
    for (host, size, choice, added) in answers {
        let game = bot.challenge(host, swap2(size, "host"));
        (0..3).for_each(|_| game.act());
        let row = game.wait_for_turn();
        assert_eq!(row["first_choice"], choice);
        assert_eq!(cells(&row)[3..], added);
    }

    let game = bot.challenge("three.d", swap2(17, "challenger"));
    let opening = [2 * 17 + 1, 4 * 17 + 3, 6 * 17 + 5];
    assert_eq!(cells(&game.wait_for_turn()), opening);
    game.choose("add");
    (0..2).for_each(|_| game.act());
    let row = game.wait_for_turn();
    assert_eq!(row["second_choice"], "o");
    assert_eq!(cells(&row)[5..], [8 * 17 + 7]);
}

#[test]
fn an_engines_faults_cost_only_their_own_games() {
    let bot = SHARED.start_bot("faulty", &SHARED.scripted_engine(), &["--think", "100ms"]);
    let opening = |size| Terms {
        starter: "challenger",
        ..Terms::size(size)
    };
    let crashes = bot.challenge("four.a", opening(9));
    let stalls = bot.challenge("four.b", opening(10));
    let babbles = bot.challenge("four.c", Terms::size(11));
    let recovers = bot.challenge("four.d", opening(12));
    let sound = bot.challenge("four.e", opening(13));
    let exact = bot.challenge(
        "four.f",
        Terms {
            rule: "exact",
            ..Terms::size(15)
        },
    );
    let swap2 = bot.challenge(
        "four.g",
        Terms {
            opening: "swap2",
            ..Terms::size(15)
        },
    );
    thread::scope(|scope| {
        for game in [&crashes, &stalls, &babbles, &recovers, &sound] {
            scope.spawn(|| game.play_out());
        }
    });

    for (game, message, winner, reason) in [
        (
            &crashes,
            "the engine stopped (exit status: 3) instead of answering BOARD (fault 3 of 3)",
            "four.a",
            "resigned",
        ),
        (
            &stalls,
            "the engine did not answer BOARD within 5.1 s (fault 3 of 3)",
            "four.b",
            "resigned",
        ),
        (
            &babbles,
            r#"the engine refused TURN 0,0: "ERROR h8\u{1b}[2J" (fault 3 of 3)"#,
            "draw",
            "aborted",
        ),
        (
            &recovers,
            "the engine stopped (exit status: 4)",
            "faulty",
            "line",
        ),
        (&sound, "faulty won (line)", "faulty", "line"),
        (
            &exact,
            "declined: the engine did not keep to the exact rule",
            "draw",
            "declined",
        ),
        (
            &swap2,
            "declined: the engine refused SWAP2BOARD",
            "draw",
            "declined",
        ),
    ] {
        bot.wait_to_say(&format!("{game}: {message}"));
        let row = game.row();
        assert_eq!(
            (&row["winner"], &row["reason"]),
            (&json!(winner), &json!(reason))
        );
    }
}

#[test]
fn games_outlast_a_restart_of_the_bot_and_of_the_node_and_a_late_opponent_loses() {
    let club = Club::open(Clock::Skippable);
    let engine = club.scripted_engine();
    let first_run = club.start_bot("steady", &engine, &["--games", "1"]);
    let game = first_run.challenge("five.a", Terms::size(13));
    game.act();
    game.wait_for_turn();
    let queued = first_run.challenge("five.b", Terms::size(13));
    game.act();
    game.wait_for_turn();
    assert_eq!(queued.row()["stage"], "offered");
    assert!(first_run.stop(Signal::TERM).success());

    game.act();
    let bot = club.start_bot("steady", &engine, &["--games", "1"]);
    assert_eq!(game.wait_for_turn()["move_count"], 6);
    club.chain.stop_node().unwrap();
    bot.wait_to_say("; still trying");
    club.chain.start_node().unwrap();
    bot.wait_to_say("The node answers again.");

    club.chain.skip_time(700).unwrap();
    bot.wait_to_say(&format!("{game}: steady won (timeout)"));
    bot.wait_to_say(&format!("{queued}: accepted"));
}

#[test]
fn lost_replies_and_stale_rows_neither_lose_nor_repeat_a_move() {
    let url = bad_node::in_front_of(SHARED.api_node.url());
    let bot = SHARED.start_bot_at(&url, "patient", &SHARED.scripted_engine(), &[]);
    let game = bot.challenge("two.a", Terms::size(13));
    let own_stones: Vec<_> = cells(&game.play_out())
        .into_iter()
        .skip(1)
        .step_by(2)
        .collect();
    assert_eq!(own_stones, [156, 157, 158, 159, 160]);
    bot.wait_to_say(&format!("{game}: patient won (line)"));
    let rematch = game.rematch();
    assert_eq!(rematch.wait_for_turn()["move_count"], 1);
    assert_eq!(bot.said().matches("won (line)").count(), 1);
}

#[test]
fn a_linked_permission_signs_once_its_links_are_there() {
    let bot = SHARED.start_bot("linked@bot", &SHARED.scripted_engine(), &[]);
    let game = bot.challenge("six.a", Terms::size(13));
    bot.wait_to_say(&format!("warning: {game}: cannot accept"));
    SHARED.link("linked", "bot", &["accept", "play"]);
    game.act();
    assert_eq!(game.wait_for_turn()["move_count"], 2);
}

#[test]
fn a_bot_that_could_not_play_does_not_start() {
    SHARED.chain.create_accounts(&["hopeful"]).unwrap();
    for (account, engine, cause) in [
        (
            "hopeful",
            "./absent",
            r#"the engine cannot be started as "./absent""#,
        ),
        (
            "hopeful",
            "true",
            "the engine stopped (exit status: 0) instead of answering START 15",
        ),
        ("hopeful", "'open", "missing closing quote"),
        ("hopeful", " ", "expected a program"),
        ("nobody", "cat", "there is no account nobody"),
        ("tictactoe", "cat", "the game's own account"),
    ] {
        let output = SHARED
            .command(SHARED.api_node.url(), account, engine)
            .output()
            .unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert!(
            !output.status.success() && stderr.contains(cause),
            "{stderr}"
        );
    }
}
