//! A round in SGF: `B` owns the first stone, and a point is its column, then its row.

use super::log::{Log, Round, Word};

/// One game tree. Several in a row make a collection.
pub fn tree(
    Round {
        log, time, pairing, ..
    }: &Round,
) -> String {
    let [black, white] = log.in_playing_order();
    let mut tree = format!(
        "(;FF[4]GM[4]CA[UTF-8]SZ[{}]GN[Game {}, round {}]PB[{}]PW[{}]RE[{}]RU[{}]DT[{}]",
        log.size,
        log.game_id,
        log.round,
        log.label(black),
        log.label(white),
        result(log, pairing.forfeiter(), black),
        rules(log),
        time.day(),
    );
    if let Some(id) = pairing.tournament() {
        tree += &format!("EV[Tournament {id}]");
    }
    if log.clock_seconds > 0 {
        tree += &format!("TM[{}]", log.clock_seconds);
    }
    if log.increment_seconds > 0 {
        tree += &format!("OT[{} fischer]", log.increment_seconds);
    }
    tree.push('\n');
    let size = u16::from(log.size);
    let letter = |line: u16| char::from(b'a' + line as u8);
    for (cell, colour) in log.moves.iter().zip(['B', 'W'].iter().cycle()) {
        tree += &format!(";{colour}[{}{}]", letter(cell % size), letter(cell / size));
    }
    tree + ")"
}

fn result(log: &Log, forfeiter: Option<Word>, black: Word) -> String {
    if let Some(loser) = forfeiter {
        return if loser == black { "W+F" } else { "B+F" }.into();
    }
    let winner = if log.winner == black { 'B' } else { 'W' };
    match (&*log.outcome.to_string(), &*log.reason.to_string()) {
        ("win", "resigned") => format!("{winner}+R"),
        ("win", "timeout") => format!("{winner}+T"),
        ("win", _) => format!("{winner}+"),
        ("draw", _) => "0".into(),
        _ => "Void".into(),
    }
}

fn rules(log: &Log) -> String {
    let rules = format!("{} in a row, {}", log.win_length, log.rule);
    match (log.first_choice, log.second_choice) {
        _ if !log.opening.is("swap2") => rules,
        (first, _) if first.is("") => format!("{rules}, swap2 (no choice)"),
        (first, second) if second.is("") => format!("{rules}, swap2 ({first})"),
        (first, second) => format!("{rules}, swap2 ({first}, {second})"),
    }
}
