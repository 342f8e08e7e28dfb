//! Plays two Gomocup engines against each other and prints the first one's score.

mod game;
mod player;
mod score;

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{Parser, ValueEnum, value_parser};
use gomocup::{Point, Terms};
use tic_rules::swap2;

use game::{Game, random_opening};
use player::{Player, Setting};
use score::Score;

/// Plays two Gomocup engines against each other. Each opening is played from both sides.
#[derive(Parser)]
#[command(version)]
struct Options {
    /// The engine whose score is printed: a program and its arguments, quoted as in a shell
    first: String,
    /// Its opponent
    second: String,
    /// How many games, an even number
    #[arg(long, default_value_t = 400, value_parser = value_parser!(u32).range(2..))]
    games: u32,
    /// The number of rows, and of columns
    #[arg(long, default_value_t = 15, value_parser = value_parser!(u8).range(5..=20))]
    size: u8,
    #[arg(long, value_enum, default_value_t = Rule::Freestyle)]
    rule: Rule,
    #[arg(long, value_enum, default_value_t = Opening::Random)]
    opening: Opening,
    /// Picks the random openings
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Sent to the first engine as INFO KEY VALUE; may be repeated
    #[arg(long, value_name = "KEY=VALUE")]
    first_info: Vec<Setting>,
    /// Sent to the second engine as INFO KEY VALUE; may be repeated
    #[arg(long, value_name = "KEY=VALUE")]
    second_info: Vec<Setting>,
    /// How long to wait for an answer before the match is called off
    #[arg(long, value_name = "SECONDS", default_value_t = 60, value_parser = value_parser!(u32).range(1..))]
    patience: u32,
    /// Print every game's result and stones
    #[arg(long)]
    moves: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Rule {
    /// Five or more in a row win
    Freestyle,
    /// Exactly five win
    Exact,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Opening {
    /// Four random stones in the middle 9x9
    Random,
    /// The engines open in turn, by SWAP2BOARD
    Swap2,
    /// The engines begin in turn, on an empty board
    Empty,
}

fn main() -> ExitCode {
    let mut score = Score::default();
    let outcome = play_match(&Options::parse(), &mut score);
    let printed = match score.games() {
        0 => Ok(()),
        _ => writeln!(io::stdout(), "{score}"),
    };
    if let Err(problem) = outcome.and(printed.map_err(Into::into)) {
        eprintln!("gomocup-match: {problem:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn play_match(options: &Options, score: &mut Score) -> Result<()> {
    ensure!(
        options.games.is_multiple_of(2),
        "--games must be even, so that each opening is played from both sides"
    );
    ensure!(
        options.opening != Opening::Swap2 || options.size >= swap2::MIN_SIZE,
        "Swap2 needs a --size of {} or more",
        swap2::MIN_SIZE
    );
    let terms = Terms {
        size: options.size,
        exact: options.rule == Rule::Exact,
    };
    let patience = Duration::from_secs(options.patience.into());
    let start = |name, command, settings| Player::start(name, command, settings, terms, patience);
    let mut players = [
        start("first", &options.first, &options.first_info)?,
        start("second", &options.second, &options.second_info)?,
    ];

    for number in 0..options.games {
        let opener = number as usize % 2;
        let stones = match options.opening {
            Opening::Random => random_opening(options.size, options.seed, number / 2),
            Opening::Swap2 | Opening::Empty => Vec::new(),
        };
        let mut game = Game::new(terms, opener, &stones);
        let winner = game
            .play(&mut players, options.opening == Opening::Swap2)
            .with_context(|| format!("game {}, after [{}]", number + 1, listed(game.stones())))?;
        score.add(winner);
        if options.moves {
            let x = players[game.x_holder()].name;
            let winner = winner.map_or("neither", |winner| players[winner].name);
            let stones = listed(game.stones());
            writeln!(
                io::stdout(),
                "{}: {x} has X, {winner} wins: {stones}",
                number + 1
            )?;
        }
    }
    Ok(())
}

fn listed(stones: &[Point]) -> String {
    let stones: Vec<String> = stones.iter().map(Point::to_string).collect();
    stones.join(" ")
}
