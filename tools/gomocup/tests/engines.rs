//! The driver against small shell scripts that play an engine's part, well or badly.

use std::time::Duration;

use gomocup::{Engine, Fault, Point, Swap2Reply, Terms};

const LONG: Duration = Duration::from_secs(60);
const TERMS: Terms = Terms {
    size: 15,
    exact: true,
};

/// An engine that answers `START`, and whatever the `case` arms match.
fn engine(arms: &str) -> Engine {
    let script = format!(
        r#"while read -r line; do line=${{line%?}}; seen="$seen$line;"
           case $line in START*) echo OK;; {arms} esac; done"#
    );
    Engine::start(&["sh".into(), "-c".into(), script], TERMS, LONG).unwrap()
}

fn at(points: &[(u8, u8)]) -> Vec<Point> {
    points.iter().map(|&(x, y)| Point { x, y }).collect()
}

/// The engine's last answer is a refusal that quotes all it was sent.
fn transcript(fault: Fault) -> String {
    match fault {
        Fault::Refused { answer, .. } => answer,
        other => panic!("{other}"),
    }
}

#[test]
fn a_game_goes_on_by_turns_and_any_other_position_is_sent_whole() {
    let mut engine = engine(
        r#"BEGIN) echo 7,7;; TURN*) echo 1,2;; RESTART) echo OK;; DONE) echo "ERROR $seen";;"#,
    );
    assert_eq!(engine.play(&[], LONG).unwrap(), Point { x: 7, y: 7 });
    let reply = engine.play(&at(&[(7, 7), (8, 9)]), LONG).unwrap();
    assert_eq!(reply, Point { x: 1, y: 2 });
    let fault = engine.play(&at(&[(0, 1), (2, 3), (4, 5)]), LONG);
    assert_eq!(
        transcript(fault.unwrap_err()),
        "ERROR START 15;INFO rule 1;BEGIN;TURN 8,9;RESTART;BOARD;0,1,2;2,3,1;4,5,2;DONE;"
    );
}

#[test]
fn an_engine_without_restart_is_started_again_with_its_settings() {
    let mut engine =
        engine(r#"BEGIN) echo 7,7;; RESTART) echo UNKNOWN;; DONE) echo "ERROR $seen";;"#);
    engine.info("timeout_turn", 5);
    engine.info("timeout_turn", 9);
    engine.play(&[], LONG).unwrap();
    let fault = engine.play(&at(&[(0, 1), (2, 3)]), LONG);
    assert_eq!(
        transcript(fault.unwrap_err()),
        "ERROR START 15;INFO rule 1;INFO timeout_turn 9;BOARD;0,1,1;2,3,2;DONE;"
    );
}

#[test]
fn every_form_of_answer_that_the_protocol_allows_is_read() {
    for arms in [
        r"BEGIN) printf '3,4\r';;",
        r"BEGIN) printf '\r\n 3 , 4 \r\n';;",
        r"BEGIN) printf 'MESSAGE \377%0900d\ndebug 1,1\n3,4\n' 0;;",
        r"BEGIN) printf 'depth 7, score 12\nOK\n3,4\n';;",
        r#"BEGIN) echo SUGGEST 3,4;; PLAY*) echo "${line#PLAY }";;"#,
    ] {
        let reply = engine(arms).play(&[], LONG).unwrap();
        assert_eq!(reply, Point { x: 3, y: 4 }, "{arms}");
    }
}

#[test]
fn each_fault_says_what_the_engine_did() {
    let answered = |rest: &str| format!("answered TURN 7,7 with {rest}");
    for (action, message) in [
        ("echo 7,7", answered(r#""7,7", which is taken"#)),
        ("echo 15,0", answered(r#""15,0", which is off the board"#)),
        (
            "echo 1,1 2,2",
            answered(r#""1,1 2,2", which is the wrong number of stones"#),
        ),
        (
            r"printf 'ERROR no\033[2J\n'",
            r#"refused TURN 7,7: "ERROR no\u{1b}[2J""#.into(),
        ),
        (
            "exit 3",
            "stopped (exit status: 3) instead of answering TURN 7,7".into(),
        ),
    ] {
        let fault = engine(&format!("TURN*) {action};;")).play(&at(&[(7, 7)]), LONG);
        assert_eq!(fault.unwrap_err().to_string(), message);
    }
    let missing = Engine::start(&["./no such engine".into()], TERMS, LONG);
    assert!(matches!(missing, Err(Fault::CannotStart { .. })));
}

#[test]
fn neither_silence_nor_endless_talk_outlasts_the_patience() {
    for action in ["sleep 600", "yes MESSAGE thinking"] {
        let fault = engine(&format!("BEGIN) {action};;")).play(&[], Duration::from_millis(200));
        let message = fault.unwrap_err().to_string();
        assert_eq!(message, "did not answer BEGIN within 0.2 s");
    }
}

#[test]
fn a_banner_is_skipped_and_a_stray_line_is_quoted_if_no_answer_follows() {
    let script = r"echo Engine 1.0; read -r _; printf 'OK\nh8\n'; sleep 600";
    let mut engine =
        Engine::start(&["sh".into(), "-c".into(), script.into()], TERMS, LONG).unwrap();
    let fault = engine.play(&[], Duration::from_secs(1)).unwrap_err();
    assert_eq!(
        fault.to_string(),
        r#"answered BEGIN with "h8", which is not a move"#
    );
}

#[test]
fn an_engine_starts_in_its_own_folder_unless_its_command_names_a_file_in_ours() {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("sh");
    std::os::unix::fs::symlink("/bin/sh", &program).unwrap();
    for (argument, expected) in [
        ("fast", folder.path()),
        ("--config=Cargo.toml", ".".as_ref()),
    ] {
        let script = r#"read -r _; echo "ERROR $(pwd -P)""#;
        let command = [program.to_str().unwrap(), "-c", script, argument].map(String::from);
        let fault = Engine::start(&command, TERMS, LONG).err().unwrap();
        let expected = expected.canonicalize().unwrap();
        assert_eq!(transcript(fault), format!("ERROR {}", expected.display()));
    }
}

#[test]
fn a_swap2_answer_must_fit_the_step() {
    let five = at(&[(1, 1), (2, 2), (3, 3), (4, 4), (5, 5)]);
    let stones = |points| Some(Swap2Reply::Stones(at(points)));
    for (placed, answer, expected) in [
        (0, "7,7 8,8 9,9", stones(&[(7, 7), (8, 8), (9, 9)])),
        (0, "7,7 8,8 7,7", None),
        (0, "SWAP", None),
        (3, "swap", Some(Swap2Reply::Swap)),
        (3, "7,7", stones(&[(7, 7)])),
        (3, "7,7 8,8", stones(&[(7, 7), (8, 8)])),
        (5, "7,7", stones(&[(7, 7)])),
        (5, "7,7 8,8", None),
    ] {
        let reply = engine(&format!("DONE) echo {answer};;")).swap2(&five[..placed], LONG);
        assert_eq!(reply.ok(), expected, "{answer} after {placed}");
    }
}

#[test]
fn an_engine_that_refuses_bare_swap2_stones_gets_them_with_their_owners() {
    let arms = r#"?,?) echo ERROR colour;; DONE) echo "ERROR $seen";;"#;
    let fault = engine(arms).swap2(&at(&[(1, 1), (2, 2), (3, 3)]), LONG);
    assert_eq!(
        transcript(fault.unwrap_err()),
        "ERROR START 15;INFO rule 1;SWAP2BOARD;1,1,2;2,2,1;3,3,2;DONE;"
    );
}
