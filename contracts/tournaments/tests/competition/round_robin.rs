use std::collections::BTreeSet;
use tic_tournaments::competition::berger;

/// Berger's tables as in FIDE's Handbook, C.05: each round's boards, with the opener first.
const SIX: &str = "16 25 34, 64 53 12, 26 31 45, 65 14 23, 36 42 51";
const EIGHT: &str = "18 27 36 45, 85 64 73 12, 28 31 47 56, 86 75 14 23, \
                     38 42 51 67, 87 16 25 34, 48 53 62 71";

fn table(players: usize) -> String {
    let round = |round| {
        let boards = berger::pair(players, round).boards;
        let boards = boards
            .iter()
            .map(|it| format!("{}{}", it[0] + 1, it[1] + 1));
        boards.collect::<Vec<_>>().join(" ")
    };
    Vec::from_iter((0..berger::rounds(players)).map(round)).join(", ")
}

#[test]
fn the_rounds_are_those_of_the_published_tables() {
    assert_eq!(table(2), "12");
    assert_eq!(table(5), "25 34, 53 12, 31 45, 14 23, 42 51");
    assert_eq!(table(6), SIX);
    assert_eq!(table(8), EIGHT);
}

#[test]
fn everybody_meets_everybody_once_and_sits_once_a_round() {
    for players in 2..=24 {
        let mut met = BTreeSet::new();
        for round in 0..berger::rounds(players) {
            let pairing = berger::pair(players, round);
            let mut seated = [pairing.boards.concat(), Vec::from_iter(pairing.bye)].concat();
            seated.sort_unstable();
            assert_eq!(seated, Vec::from_iter(0..players));
            for [one, other] in pairing.boards {
                assert!(met.insert((one.min(other), one.max(other))));
            }
        }
        assert_eq!(met.len(), players * (players - 1) / 2);
    }
}
