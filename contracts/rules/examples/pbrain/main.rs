//! The bot as a Gomocup engine: five in a row over standard input and output.
//!
//!     cargo run --release --example pbrain -- [LEVEL [SEED]]

mod engine;
mod player;
mod session;
#[cfg(test)]
mod tests;

use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;
use std::{env, io};

use tic_rules::Level;

use engine::Engine;
use player::Player;

const USAGE: &str = "usage: pbrain [random|easy|medium|hard|master|deep [SEED]]";

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let arguments: Vec<_> = arguments
        .iter()
        .map(|text| text.to_string_lossy())
        .collect();
    let arguments: Vec<&str> = arguments.iter().map(AsRef::as_ref).collect();
    if let ["-h" | "--help"] = arguments[..] {
        println!("{USAGE}");
        return ExitCode::SUCCESS;
    }
    let engine = match engine_for(&arguments) {
        Ok(engine) => engine,
        Err(problem) => {
            eprintln!("pbrain: {problem}\n{USAGE}");
            return ExitCode::from(2);
        }
    };
    match session::run(engine, io::stdin().lock(), io::stdout().lock()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("pbrain: {error}");
            ExitCode::FAILURE
        }
    }
}

fn engine_for(arguments: &[&str]) -> Result<Engine, String> {
    let player = match arguments.first().copied() {
        None | Some("hard") => Player::Bot(Level::Hard),
        Some("deep") => Player::Deep(None),
        Some("master") => Player::Bot(Level::Master),
        Some("medium") => Player::Bot(Level::Medium),
        Some("easy") => Player::Bot(Level::Easy),
        Some("random") => Player::Bot(Level::Random),
        Some(other) => return Err(format!("`{other}` is not a level")),
    };
    let seed = match arguments {
        // A manager starts the engine anew for each game, and the games should differ.
        [] | [_] => RandomState::new().hash_one(()),
        [_, seed] => seed
            .parse()
            .map_err(|_| format!("the seed `{seed}` is not a whole number"))?,
        _ => return Err("too many arguments".into()),
    };
    Ok(Engine::new(player, seed))
}
