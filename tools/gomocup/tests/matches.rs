//! `gomocup-match` between shell scripts that play from a list.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

/// An engine that gives these answers in order, from the top again in each game.
fn engine(answers: &[&str]) -> String {
    let answers = shell_words::join(answers);
    let script = format!(
        r#"while read -r line; do case $line in
             *START*) set -- {answers}; echo OK;;
             "INFO "*) info="$info${{line%?}};";;
             BEGIN*|TURN*|DONE*) [ "$1" = INFO ] && echo "ERROR $info" || echo "$1"; shift;;
             END*) exit;;
           esac; done"#
    );
    shell_words::join(["sh", "-c", &script])
}

/// Whether the match finished, its output and its complaint.
fn run(first: &str, second: &str, options: &str) -> (bool, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_gomocup-match"))
        .args([first, second])
        .args(options.split(' '))
        .output()
        .unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    (output.status.success(), out, err)
}

/// Fills its row from the left, outside the random openings' square.
fn row(y: u8) -> String {
    let stones: Vec<String> = (0..5).map(|x| format!("{x},{y}")).collect();
    engine(&stones.iter().map(String::as_str).collect::<Vec<_>>())
}

#[test]
fn each_opening_is_played_from_both_sides() {
    let (finished, out, _) = run(&row(0), &row(14), "--games 4 --moves --seed 3");
    let lines: Vec<&str> = out.lines().collect();
    assert!(finished);
    assert!(lines[0].starts_with("1: first has X, first wins: "));
    assert!(lines[1].starts_with("2: second has X, second wins: "));
    let score = "The first engine won 2, drew 0 and lost 2: 50.0%, give or take 0.0";
    assert_eq!(lines[4], score);

    let opening = |game: usize| lines[game].split(' ').skip(6).take(4).collect::<Vec<_>>();
    assert!(opening(0) == opening(1) && opening(1) != opening(2) && opening(2) == opening(3));
    let mut coordinates = (0..4).flat_map(opening).flat_map(|stone| stone.split(','));
    assert!(coordinates.all(|number| (3..=11).contains(&number.parse::<u8>().unwrap())));
    let (_, other, _) = run(&row(0), &row(14), "--games 4 --moves --seed 4");
    assert_ne!(out, other);
}

#[test]
fn six_in_a_row_wins_only_in_freestyle() {
    let six = engine(&["0,0", "1,0", "2,0", "4,0", "5,0", "3,0", "9,9"]);
    let slow = engine(&["9,5", "9,7", "0,2", "1,2", "2,2", "3,2", "4,2"]);
    for (rule, score) in [
        ("freestyle", "won 2, drew 0 and lost 0: 100.0%"),
        ("exact", "won 0, drew 0 and lost 2: 0.0%"),
    ] {
        let options = format!("--games 2 --opening empty --rule {rule}");
        assert_eq!(
            run(&six, &slow, &options).1,
            format!("The first engine {score}\n")
        );
    }
}

#[test]
fn swap2_gives_each_engine_the_side_that_was_chosen() {
    let row_of = |y| (0..5).map(|x| format!("{x},{y}")).collect::<Vec<_>>();
    let three = "7,7 9,8 5,9";
    for (opener, responder, first_game) in [
        (&[three][..], &["SWAP"][..], "second has X, first wins"),
        (&[three], &[], "first has X, second wins"),
        (&[three, "SWAP"], &["11,4 3,6"], "first has X, second wins"),
        (&[three], &["11,4 3,6"], "second has X, first wins"),
    ] {
        let [first, second] =
            [(opener, row_of(0)), (responder, row_of(14))].map(|(opening, row)| {
                let row = row.iter().map(String::as_str);
                engine(&opening.iter().copied().chain(row).collect::<Vec<_>>())
            });
        // Only the first game follows these scripts, which must not start again within it.
        let keep_place = |engine: &str| engine.replace("*START*)", "RESTART*) echo OK;; START*)");
        let options = "--games 2 --opening swap2 --moves";
        let (_, out, _) = run(&keep_place(&first), &keep_place(&second), options);
        assert!(
            out.starts_with(&format!("1: {first_game}: {three} ")),
            "{out}"
        );
    }
}

#[test]
fn a_fault_names_the_engine_and_the_position() {
    let options = "--opening empty --second-info MAX_NODE=1000 --first-info a=b";
    let (finished, out, complaint) = run(&row(0), &engine(&["INFO"]), options);
    assert!(!finished && out.is_empty());
    assert_eq!(
        complaint,
        "gomocup-match: game 1, after [0,0]: the second engine refused TURN 0,0: \
         \"ERROR INFO rule 0;INFO MAX_NODE 1000;\"\n"
    );
}

#[test]
fn bad_options_are_explained() {
    for (first, options, cause) in [
        ("true", "--games 3", "--games must be even"),
        ("true", "--opening swap2 --size 8", "needs a --size of 9"),
        ("true", "--first-info MAX_NODE", "expected KEY=VALUE"),
        (
            "'true",
            "--games 2",
            "first engine's command: missing closing",
        ),
        (
            "./absent",
            "--games 2",
            "the first engine cannot be started",
        ),
    ] {
        let (finished, _, complaint) = run(first, "true", options);
        assert!(!finished && complaint.contains(cause), "{complaint}");
    }
}

#[test]
fn a_busy_engine_does_not_outlive_a_manager_that_is_killed() {
    let busy = "sh -c 'echo busy >&2; sleep 30; echo still here >&2'";
    let mut manager = Command::new(env!("CARGO_BIN_EXE_gomocup-match"))
        .args([busy, busy])
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(manager.stderr.take().unwrap()).lines();
    assert_eq!(lines.next().unwrap().unwrap(), "busy");
    manager.kill().unwrap();
    manager.wait().unwrap();
    assert!(lines.next().is_none());
}
