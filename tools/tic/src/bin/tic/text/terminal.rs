//! All output. Much of it quotes a node, so every line is made plain text first.

use std::{
    io::{self, Write},
    time::{Duration, UNIX_EPOCH},
};

/// A problem, and the commands that get past it.
#[derive(Debug, thiserror::Error)]
#[error("{problem}")]
pub struct Advice {
    problem: String,
    commands: Vec<String>,
}

impl Advice {
    pub fn new(problem: String, commands: impl IntoIterator<Item = String>) -> Self {
        let commands = commands.into_iter().collect();
        Self { problem, commands }
    }

    pub fn warn(&self) {
        note(&format!("warning: {self}"));
        self.list_commands();
    }

    fn list_commands(&self) {
        for command in &self.commands {
            note(&format!("    {command}"));
        }
    }
}

/// Spells out whatever could move the cursor, start a line or reorder the text.
pub fn plain(text: &str) -> String {
    let mut safe = String::new();
    for letter in text.chars() {
        if letter.is_control()
            || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        {
            safe.extend(letter.escape_default());
        } else {
            safe.push(letter);
        }
    }
    safe
}

/// A line of the result. A reader who has gone away must not stop a deployment halfway.
pub fn say(line: &str) {
    let _ = writeln!(io::stdout(), "{}", plain(line));
}

/// A line on standard error.
pub fn note(line: &str) {
    let _ = writeln!(io::stderr(), "{}", plain(line));
}

pub fn report_error(error: &anyhow::Error) {
    note(&format!("error: {error:#}"));
    if let Some(advice) = error.downcast_ref::<Advice>() {
        advice.list_commands();
    }
}

/// `1 game`, `2 games`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `2026-01-31T18:00:00Z`, from seconds since 1970.
pub fn timestamp(seconds: u64) -> String {
    humantime::format_rfc3339_seconds(UNIX_EPOCH + Duration::from_secs(seconds)).to_string()
}
