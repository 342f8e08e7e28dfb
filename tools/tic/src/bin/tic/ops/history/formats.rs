//! Rounds and days as a table, JSON, CSV or SGF.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Value;

use super::{days::Day, log::Round, sgf};
use crate::text::amount;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Table,
    Json,
    Csv,
    Sgf,
}

/// JSON and CSV hold every field, and the table what fits a terminal.
pub trait Record: Serialize {
    const HEADINGS: &[&str];
    /// The fields' names, which CSV needs even when there are no records.
    const FIELDS: &str;
    fn cells(&self) -> Vec<String>;
    fn sgf(&self) -> Option<String> {
        None
    }
}

pub fn write<R: Record>(out: &mut impl Write, format: Format, records: &[R]) -> io::Result<()> {
    match format {
        Format::Table => table(out, records),
        Format::Json => json(out, records),
        Format::Csv => csv(out, records),
        Format::Sgf => {
            (records.iter().filter_map(R::sgf)).try_for_each(|tree| writeln!(out, "{tree}"))
        }
    }
}

/// An array with a record on each line.
fn json<R: Record>(out: &mut impl Write, records: &[R]) -> io::Result<()> {
    write!(out, "[")?;
    for (index, record) in records.iter().enumerate() {
        writeln!(out, "{}", if index == 0 { "" } else { "," })?;
        serde_json::to_writer(&mut *out, record)?;
    }
    writeln!(out, "\n]")
}

/// No value can hold a comma or a quote, or start a formula, so none needs quoting.
fn csv<R: Record>(out: &mut impl Write, records: &[R]) -> io::Result<()> {
    fn cell(value: &Value) -> String {
        match value {
            Value::String(text) => text.clone(),
            Value::Array(items) => items.iter().map(cell).collect::<Vec<_>>().join(" "),
            number_or_flag => number_or_flag.to_string(),
        }
    }
    writeln!(out, "{}", R::FIELDS)?;
    for record in records {
        let record = serde_json::to_value(record)?;
        let cells: Vec<_> = R::FIELDS.split(',').map(|key| cell(&record[key])).collect();
        writeln!(out, "{}", cells.join(","))?;
    }
    Ok(())
}

fn table<R: Record>(out: &mut impl Write, records: &[R]) -> io::Result<()> {
    let headings = R::HEADINGS.iter().map(ToString::to_string).collect();
    let rows: Vec<Vec<String>> = [headings]
        .into_iter()
        .chain(records.iter().map(R::cells))
        .collect();
    let width = |column: usize| rows.iter().map(|row| row[column].len()).max();
    let widths: Vec<_> = (0..R::HEADINGS.len()).filter_map(width).collect();
    for row in &rows {
        let cells = row.iter().zip(&widths);
        let line: String = cells
            .map(|(cell, width)| format!("{cell:width$}  "))
            .collect();
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

impl Record for Round {
    const HEADINGS: &[&str] = &[
        "ENDED (UTC)",
        "GAME",
        "ROUND",
        "BOARD",
        "FIRST",
        "SECOND",
        "STONES",
        "RESULT",
        "REWARD",
    ];
    const FIELDS: &str = "time,game_id,round,host,challenger,is_match,size,win_length,rule,\
        opening,first,clock_seconds,increment_seconds,move_seconds,bot_level,rated,opener,starter,\
        first_choice,second_choice,outcome,winner,reason,reward,payout,rating_change,ladder_change,\
        host_entered,challenger_entered,moves,block_num,trx_id,tag,pairer,forfeit";

    fn cells(&self) -> Vec<String> {
        let log = &self.log;
        let [first, second] = log.in_playing_order();
        let result = match &*log.outcome.to_string() {
            _ if let Some(player) = self.pairing.forfeiter() => {
                format!("{player} forfeited ({})", log.reason)
            }
            "win" if log.is_bot(log.winner) => format!("{} won ({})", log.winner, log.reason),
            "win" => format!("{} won ({})", log.label(log.winner), log.reason),
            _ if log.outcome == log.reason => log.outcome.to_string(),
            outcome => format!("{outcome} ({})", log.reason),
        };
        vec![
            self.time.to_the_second(),
            log.game_id.to_string(),
            log.round.to_string(),
            format!("{0}x{0}/{1}", log.size, log.win_length),
            log.label(first),
            log.label(second),
            log.moves.len().to_string(),
            result,
            log.earned().map(amount::show).unwrap_or_default(),
        ]
    }

    fn sgf(&self) -> Option<String> {
        Some(sgf::tree(self))
    }
}

impl Record for Day {
    const HEADINGS: &[&str] = &["DAY (UTC)", "GAMES", "ABORTED", "PLAYERS", "REWARDS"];
    const FIELDS: &str = "day,games,aborted,players,rewards";

    fn cells(&self) -> Vec<String> {
        let rewards: Vec<_> = self.rewards.iter().map(|sum| amount::show(sum.0)).collect();
        vec![
            self.day.clone(),
            self.games.to_string(),
            self.aborted.to_string(),
            self.players.to_string(),
            rewards.join(", "),
        ]
    }
}
