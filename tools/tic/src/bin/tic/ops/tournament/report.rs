//! Tournaments and their standings, as text or JSON.

use anyhow::Result;
use serde_json::{Value, json};
use tic_core::{Name, Seconds};
use tic_tournaments::{
    competition::{Format, POINT},
    rows::{Entry, reason, status},
};

use super::announce::arguments;
use crate::{
    deployment::tournaments::{Tournament, Tournaments},
    text::{
        amount,
        terminal::{count, note, say, timestamp},
    },
};

pub fn list(contract: Tournaments<'_>, as_json: bool) -> Result<()> {
    let all = contract.since(0)?;
    if as_json {
        say(&Value::from_iter(all.iter().map(summary)).to_string());
        return Ok(());
    }
    if all.is_empty() {
        note("There are no tournaments.");
    }
    for tournament in &all {
        let Tournament { state, terms, .. } = tournament;
        say(&format!(
            "{:>4}  {:<9}  {}  {:>3}/{:<3}  {:>16}  {}",
            { state.id },
            state.status.to_string(),
            timestamp(terms.starts.0.into()),
            state.entrants,
            terms.max_players,
            amount::show(state.pot),
            tournament.title,
        ));
    }
    Ok(())
}

pub fn show(contract: Tournaments<'_>, id: u64, as_json: bool) -> Result<()> {
    let (tournament, mut entries) = (contract.find(id)?, contract.entries(id)?);
    entries.sort_by_key(|entry| entry.rank);
    if as_json {
        let mut report = summary(&tournament);
        report["standings"] = entries.iter().map(standing).collect();
        say(&report.to_string());
        return Ok(());
    }
    heading(&tournament).iter().for_each(|line| say(line));
    let [first, second] = match tournament.terms.format() {
        Format::Swiss => ["Median", "Buchholz"],
        Format::RoundRobin => ["Direct", "S-B"],
    };
    say("");
    say(&format!(
        "Rank  Player        Points  Games  {first:>8}  {second:>8}  Prize"
    ));
    for entry in &entries {
        let [points, games, first, second] = scores(entry);
        let mut line = format!(
            "{:>4}  {:<12}  {points:>6}  {games:>5}  {first:>8}  {second:>8}",
            rank(entry),
            entry.player.to_string(),
        );
        if entry.prize.amount != 0 {
            line += &format!("  {}", amount::show(entry.prize));
        }
        if entry.owed.amount != 0 {
            line += &format!("  (owed {})", amount::show(entry.owed));
        }
        if !entry.is_present() {
            line += &format!("  ({})", { entry.presence });
        }
        say(&line);
    }
    Ok(())
}

fn heading(tournament: &Tournament) -> [String; 3] {
    let Tournament { state, terms, .. } = tournament;
    let format = match terms.format() {
        Format::Swiss => format!("Swiss of {}", count(terms.rounds.into(), "round")),
        Format::RoundRobin => "Round robin".into(),
    };
    let at = |time: Seconds| timestamp(time.0.into());
    let round = format!("round {} of {}", state.rounds_paired, state.total_rounds);
    let stage = match state.status {
        status::OPEN => format!("Starts at {}", at(terms.starts)),
        status::RUNNING if state.next_set.0 == 0 => format!("Playing {round}"),
        status::RUNNING => format!("After {round}; more games at {}", at(state.next_set)),
        status::FINISHED => format!("Finished at {}{}", at(state.ended), why(state.reason)),
        _ => format!("Cancelled at {}{}", at(state.ended), why(state.reason)),
    };
    let (size, length) = (terms.game.size, terms.game.win_length);
    [
        format!("{}, by {}", tournament.title, tournament.organiser),
        format!(
            "{format}, {} a pairing, {length} in a row on {size}x{size}. The fee is {} and the pot {}.",
            count(terms.games.into(), "game"),
            amount::show(terms.fee),
            amount::show(state.pot),
        ),
        format!("{stage}."),
    ]
}

fn why(reason: Name) -> &'static str {
    match reason {
        reason::MISSED => ", as a set did not start in time",
        reason::LOST => ", as a game was removed before its result was recorded",
        reason::TOO_FEW => ", as fewer than two entered",
        reason::UNPLAYED => ", as nobody played",
        reason::ORGANISER => " by the organiser",
        _ => "",
    }
}

fn summary(tournament: &Tournament) -> Value {
    let state = tournament.state;
    let time = |time: Seconds| (time.0 != 0).then(|| timestamp(time.0.into()));
    json!({
        "id": ({ state.id }),
        "status": state.status.to_string(),
        "reason": state.has_ended().then(|| state.reason.to_string()),
        "entrants": state.entrants,
        "rounds_paired": state.rounds_paired,
        "total_rounds": state.total_rounds,
        "next_set": time(state.next_set),
        "ended": time(state.ended),
        "pot": amount::show(state.pot),
        "terms": arguments(tournament),
    })
}

fn standing(entry: &Entry) -> Value {
    let [points, game_points, first, second] = scores(entry);
    json!({
        "player": entry.player.to_string(),
        "rank": rank(entry),
        "points": points,
        "game_points": game_points,
        "tiebreaks": [first, second],
        "seed": entry.seed,
        "presence": entry.presence.to_string(),
        "played": entry.played.is_set(),
        "prize": amount::show(entry.prize),
        "owed": amount::show(entry.owed),
    })
}

/// Before the start, everybody is level.
fn rank(entry: &Entry) -> u8 {
    entry.rank.max(1)
}

fn scores(entry: &Entry) -> [f64; 4] {
    let hundredths = [
        entry.points,
        entry.game_points,
        entry.tiebreak1,
        entry.tiebreak2,
    ];
    hundredths.map(|score| f64::from(score) / f64::from(POINT))
}
