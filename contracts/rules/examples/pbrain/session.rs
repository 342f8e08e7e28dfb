//! The Gomocup protocol: a command a line, and a line in answer.

use std::io::{self, Read, Write};

use crate::engine::{Engine, Point};

const ABOUT: &str = concat!(r#"name="tic", version=""#, env!("CARGO_PKG_VERSION"), '"');

/// Answers commands until `END` or the end of the input.
pub fn run(mut engine: Engine, input: impl Read, mut output: impl Write) -> io::Result<()> {
    let mut lines = lines(input);
    while let Some(line) = lines.next().transpose()? {
        let (command, arguments) = first_word(&line);
        let answer = match (command.to_ascii_uppercase().as_str(), arguments) {
            ("END", _) => break,
            ("INFO", _) => {
                let (key, value) = first_word(arguments);
                engine.set(&key.to_ascii_lowercase(), value);
                continue;
            }
            ("ABOUT", "") => Ok(ABOUT.into()),
            ("START", _) => numbers(arguments, "a size")
                .and_then(|[size]| engine.start(size))
                .map(ok),
            ("RESTART", "") => engine.restart().map(ok),
            ("BEGIN", "") => engine.begin().map(coordinates),
            ("TURN", _) => numbers(arguments, "x,y")
                .and_then(|at| engine.turn(at))
                .map(coordinates),
            ("TAKEBACK", _) => numbers(arguments, "x,y")
                .and_then(|at| engine.take_back(at))
                .map(ok),
            ("BOARD", "") => match stones(&mut lines, |line| numbers(line, "x,y,owner or DONE"))? {
                Some(stones) => stones
                    .and_then(|stones| engine.set_board(&stones))
                    .map(coordinates),
                None => break,
            },
            ("SWAP2BOARD", "") => match stones(&mut lines, swap2_stone)? {
                Some(stones) => stones
                    .and_then(|stones| engine.swap2(&stones))
                    .map(swap_or_stones),
                None => break,
            },
            (command @ ("ABOUT" | "RESTART" | "BEGIN" | "BOARD" | "SWAP2BOARD"), _) => {
                Err(format!("{command} takes no arguments, got `{arguments}`"))
            }
            _ => {
                writeln!(output, "UNKNOWN command `{command}`")?;
                output.flush()?;
                continue;
            }
        };
        writeln!(
            output,
            "{}",
            answer.unwrap_or_else(|problem| format!("ERROR {problem}"))
        )?;
        output.flush()?;
    }
    Ok(())
}

type Stones<const N: usize> = Result<Vec<[u16; N]>, String>;

/// Reads up to `DONE`, past any bad line, so that a board gets one answer. `None` after `END`.
fn stones<const N: usize>(
    lines: impl Iterator<Item = io::Result<String>>,
    read: impl Fn(&str) -> Result<[u16; N], String>,
) -> io::Result<Option<Stones<N>>> {
    let mut stones = Vec::new();
    for line in lines {
        let line = line?;
        match line.to_ascii_uppercase().as_str() {
            "DONE" => return Ok(Some(stones.into_iter().collect())),
            "END" => return Ok(None),
            _ => stones.push(read(&line)),
        }
    }
    Ok(Some(Err("the input ended before DONE".into())))
}

/// Some managers add the owner, which the order of the stones has told already.
fn swap2_stone(line: &str) -> Result<Point, String> {
    match numbers(line, "") {
        Ok([x, y, 1 | 2]) => Ok([x, y]),
        _ => numbers(line, "x,y or x,y,owner or DONE"),
    }
}

/// The lines that are not blank, trimmed. They are read as records and joined again, because that
/// reader ends a line at LF, CR or both without waiting for the next byte.
fn lines(input: impl Read) -> impl Iterator<Item = io::Result<String>> {
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .quoting(false)
        .flexible(true)
        .from_reader(input);
    let is_padding = |letter: char| letter.is_whitespace() || letter == '\u{feff}';
    let lines = reader.into_byte_records().map(move |record| {
        let line = Vec::from_iter(&record?).join(&b',');
        let line = String::from_utf8_lossy(&line);
        Ok(line.trim_matches(is_padding).to_owned())
    });
    lines.filter(|line| !line.as_ref().is_ok_and(String::is_empty))
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

fn numbers<const N: usize>(text: &str, expected: &str) -> Result<[u16; N], String> {
    let numbers: Option<Vec<u16>> = text
        .split(',')
        .map(|part| part.trim().parse().ok())
        .collect();
    numbers
        .and_then(|numbers| numbers.try_into().ok())
        .ok_or(format!("expected {expected}, got `{text}`"))
}

fn ok((): ()) -> String {
    "OK".into()
}

fn swap_or_stones(stones: Vec<Point>) -> String {
    if stones.is_empty() {
        return "SWAP".into();
    }
    let stones: Vec<String> = stones.into_iter().map(coordinates).collect();
    stones.join(" ")
}

fn coordinates([x, y]: Point) -> String {
    format!("{x},{y}")
}
