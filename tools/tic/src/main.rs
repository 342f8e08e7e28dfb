//! The `tic` command.

mod commands;
mod operator;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

/// Runs, deploys and checks the game.
#[derive(Parser)]
#[command(name = "tic", version)]
enum Command {
    /// Play in the browser, on a local chain
    Play(commands::play::Args),
    /// Deploy on a local chain and play two games through cleos
    Demo,
    /// Keep a local chain up, with the game, funded players and the stand-in oracle
    Chain(commands::chain::Args),
    #[command(flatten)]
    Operator(Box<operator::Command>),
}

fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Play(args) => commands::play::run(args),
        Command::Demo => commands::demo::run(),
        Command::Chain(args) => commands::chain::run(args),
        Command::Operator(command) => Ok(operator::run(*command)),
    }
}

fn main() -> ExitCode {
    run(Command::parse()).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}
