//! Drives an engine that speaks the Gomocup protocol. Every wait has a limit and every answer is
//! checked, so whatever an engine does wrong comes back as a [`Fault`].

mod process;

use std::{fmt, io, process::ExitStatus, time::Duration};

use process::{Expected, Process};

const MOVE: Expected = Expected {
    fits: |line| points(line).is_some(),
    problem: "which is not a move",
};
const MOVE_OR_SWAP: Expected = Expected {
    fits: |line| line.eq_ignore_ascii_case("SWAP") || points(line).is_some(),
    ..MOVE
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Terms {
    pub size: u8,
    /// Whether a line of more than five wins nothing.
    pub exact: bool,
}

/// Column and row, from 0 at the top left.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Point {
    pub x: u8,
    pub y: u8,
}

impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{},{}", self.x, self.y)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Swap2Reply {
    /// The engine takes the first stone's colour.
    Swap,
    /// Three open the game, two leave the choice to the opener, and one takes the second colour.
    Stones(Vec<Point>),
}

/// Each text completes "the engine ...". After one, the engine's state is unknown: start another.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("cannot be started as {program:?}: {cause}")]
    CannotStart { program: String, cause: io::Error },
    #[error("stopped ({status}) instead of answering {command}")]
    Stopped { command: String, status: ExitStatus },
    #[error("did not answer {command} within {:.1} s", patience.as_secs_f64())]
    Silent { command: String, patience: Duration },
    /// It answered `ERROR` or `UNKNOWN`.
    #[error("refused {command}: {answer:?}")]
    Refused { command: String, answer: String },
    #[error("answered {command} with {answer:?}, {problem}")]
    Nonsense {
        command: String,
        answer: String,
        problem: &'static str,
    },
}

/// A running engine, which is stopped when this is dropped.
pub struct Engine {
    process: Process,
    command: Vec<String>,
    terms: Terms,
    /// The stones on the engine's own board.
    known: Vec<Point>,
    /// The latest `INFO` value for each key, for a process that replaces this one.
    settings: Vec<(String, String)>,
}

impl Engine {
    /// `command` is the program and its arguments; no shell sees it.
    pub fn start(command: &[String], terms: Terms, patience: Duration) -> Result<Self, Fault> {
        let mut engine = Self {
            process: Self::launch(command, terms, patience)?,
            command: command.to_vec(),
            terms,
            known: Vec::new(),
            settings: Vec::new(),
        };
        engine.info("rule", u8::from(terms.exact));
        Ok(engine)
    }

    /// `INFO` has no answer, so an engine's complaint about it comes with the next question.
    pub fn info(&mut self, key: &str, value: impl fmt::Display) {
        self.process.tell(&format!("INFO {key} {value}"));
        self.settings.retain(|(known, _)| known != key);
        self.settings.push((key.to_owned(), value.to_string()));
    }

    /// The engine's move after `stones`, which are in playing order and alternate in colour.
    /// It need not be the position that the engine saw last.
    pub fn play(&mut self, stones: &[Point], patience: Duration) -> Result<Point, Fault> {
        let question = match stones.split_last() {
            Some((last, earlier)) if earlier == self.known => format!("TURN {last}"),
            Some(_) => {
                self.restart(patience)?;
                listing("BOARD", with_owners(stones))
            }
            None => {
                self.restart(patience)?;
                "BEGIN".into()
            }
        };
        let answer = self.process.ask(&question, &MOVE, patience)?;
        let point = self.free_points(&question, &answer, stones, &[1])?[0];
        self.known = [stones, &[point]].concat();
        Ok(point)
    }

    /// The engine's part in a Swap2 opening that has none, three or five `stones` so far.
    pub fn swap2(&mut self, stones: &[Point], patience: Duration) -> Result<Swap2Reply, Fault> {
        self.restart(patience)?;
        let question = listing("SWAP2BOARD", stones.iter().map(Point::to_string));
        let answer = match self.process.ask(&question, &MOVE_OR_SWAP, patience) {
            // Rapfi wants each stone's owner here too, and has more errors to come.
            Err(Fault::Refused { .. }) if !stones.is_empty() => {
                self.relaunch(patience)?;
                let question = listing("SWAP2BOARD", with_owners(stones));
                self.process.ask(&question, &MOVE_OR_SWAP, patience)?
            }
            answer => answer?,
        };
        self.known = stones.to_vec();
        let counts: &[usize] = match stones.len() {
            0 => &[3],
            _ if answer.eq_ignore_ascii_case("SWAP") => return Ok(Swap2Reply::Swap),
            3 => &[1, 2],
            _ => &[1],
        };
        let points = self.free_points(&question, &answer, stones, counts)?;
        self.known.extend(&points);
        Ok(Swap2Reply::Stones(points))
    }

    /// Empties the engine's board. The protocol lets an engine do without `RESTART`.
    pub fn restart(&mut self, patience: Duration) -> Result<(), Fault> {
        if self.known.is_empty() {
            return Ok(());
        }
        self.known.clear();
        match self.process.order("RESTART", patience) {
            Err(Fault::Refused { .. }) => self.relaunch(patience),
            done => done,
        }
    }

    fn relaunch(&mut self, patience: Duration) -> Result<(), Fault> {
        self.process = Self::launch(&self.command, self.terms, patience)?;
        for (key, value) in &self.settings {
            self.process.tell(&format!("INFO {key} {value}"));
        }
        Ok(())
    }

    fn launch(command: &[String], terms: Terms, patience: Duration) -> Result<Process, Fault> {
        let mut process = Process::spawn(command)?;
        process.order(&format!("START {}", terms.size), patience)?;
        Ok(process)
    }

    fn free_points(
        &self,
        question: &str,
        answer: &str,
        taken: &[Point],
        counts: &[usize],
    ) -> Result<Vec<Point>, Fault> {
        let nonsense = |problem| process::nonsense(question, answer, problem);
        let points = points(answer).ok_or_else(|| nonsense(MOVE.problem))?;
        if !counts.contains(&points.len()) {
            return Err(nonsense("which is the wrong number of stones"));
        }
        for (index, point) in points.iter().enumerate() {
            if point.x.max(point.y) >= self.terms.size {
                return Err(nonsense("which is off the board"));
            }
            if taken.contains(point) || points[..index].contains(point) {
                return Err(nonsense("which is taken"));
            }
        }
        Ok(points)
    }
}

/// 1 is the engine, which is to move, and 2 its opponent.
fn with_owners(stones: &[Point]) -> impl Iterator<Item = String> {
    let line =
        |(index, stone): (usize, &Point)| format!("{stone},{}", 1 + (stones.len() - index) % 2);
    stones.iter().enumerate().map(line)
}

fn listing(command: &str, lines: impl Iterator<Item = String>) -> String {
    let lines: String = lines.map(|line| line + "\r\n").collect();
    format!("{command}\r\n{lines}DONE")
}

/// Reads `7,7`, `7, 7` or `7,7 8,8`.
fn points(text: &str) -> Option<Vec<Point>> {
    let joined = text.split(',').map(str::trim).collect::<Vec<_>>().join(",");
    let point = |pair: &str| {
        let (x, y) = pair.split_once(',')?;
        Some(Point {
            x: x.parse().ok()?,
            y: y.parse().ok()?,
        })
    };
    joined.split_whitespace().map(point).collect()
}
