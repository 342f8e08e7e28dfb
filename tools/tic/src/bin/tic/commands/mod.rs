//! One file for each command: its options, and the call that does its work.

mod block;
mod bot;
mod chain;
mod config;
mod demo;
mod deploy;
mod deposit;
mod doctor;
mod history;
mod keep;
mod options;
mod pause;
mod play;
mod playground;
mod smoke;
mod sweep;
mod tournament;

use std::process::ExitCode;

use anyhow::Result;

/// Runs, deploys and checks the game.
#[derive(clap::Parser)]
#[command(name = "tic", version)]
pub enum Command {
    /// Play in the browser, on a local chain
    Play(play::Args),
    /// Deploy on a local chain and play two games through cleos
    Demo,
    /// Keep a local chain up, with the game, funded players and the stand-in oracle
    Chain(chain::Args),
    /// Put the game on a chain, doing only the steps that are still missing
    Deploy(deploy::Args),
    /// Check a deployment, and print the command that fixes each finding
    Doctor(doctor::Args),
    /// Look after a deployment unattended: end late games, sweep, and run the doctor
    Keep(keep::Args),
    /// Show the game's settings, or change some by name
    Config(config::Args),
    /// Refuse new rounds; those in progress go on
    Pause(pause::Args),
    /// Allow new rounds again
    Resume(pause::Args),
    /// Keep accounts from starting games, chatting and earning, and drop their play keys
    Block(block::Args),
    /// Lift the block on accounts
    Unblock(block::Args),
    /// Prepay the game's calls to the oracle
    Deposit(deposit::Args),
    /// Remove the games that are past their keeping time, and the play keys that are of no more use
    Sweep(sweep::Args),
    /// Play one game against the bot and close it, to prove a deployment
    Smoke(smoke::Args),
    /// List finished games from a history service
    History(history::Args),
    /// Let a Gomocup engine accept challenges and play them
    Bot(bot::Args),
    /// Announce, list, show or advance tournaments
    #[command(subcommand)]
    Tournament(tournament::Command),
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Self::Play(args) => return play::run(args),
            Self::Demo => return demo::run(),
            Self::Chain(args) => return chain::run(args),
            Self::Doctor(args) => return Ok(doctor::run(args)),
            Self::Deploy(args) => deploy::run(args),
            Self::Keep(args) => keep::run(args),
            Self::Config(args) => config::run(args),
            Self::Pause(args) => pause::run(args, true),
            Self::Resume(args) => pause::run(args, false),
            Self::Block(args) => block::run(args, true),
            Self::Unblock(args) => block::run(args, false),
            Self::Deposit(args) => deposit::run(args),
            Self::Sweep(args) => sweep::run(args),
            Self::Smoke(args) => smoke::run(&args),
            Self::History(args) => history::run(&args),
            Self::Bot(args) => bot::run(args),
            Self::Tournament(command) => tournament::run(command),
        }?;
        Ok(ExitCode::SUCCESS)
    }
}
