//! The commands for a deployment on somebody else's chain. They read through the node's API and
//! sign through the operator's own cleos, so no key passes through this program.

mod amount;
mod bot;
mod calls;
mod controls;
mod deploy;
mod deposit;
mod doctor;
mod guards;
mod history;
mod icon;
mod installed;
mod options;
mod oracle;
mod proposal;
mod ram;
mod relay;
mod settings;
mod signing;
mod site;
mod smoke;
mod step;
mod survey;
mod sweep;
mod terminal;
mod wallet;

use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Put the game on a chain, doing only the steps that are still missing
    Deploy(deploy::Args),
    /// Check a deployment, and print the command that fixes each finding
    Doctor(doctor::Args),
    /// Show the game's settings, or change some by name
    Config(settings::Args),
    /// Refuse new rounds; those in progress go on
    Pause(signing::Operating),
    /// Allow new rounds again
    Resume(signing::Operating),
    /// Keep accounts from starting games, chatting and earning
    Block(controls::Accounts),
    /// Lift the block on accounts
    Unblock(controls::Accounts),
    /// Prepay the game's calls to the oracle
    Deposit(deposit::Args),
    /// Remove the games that are past their keeping time
    Sweep(sweep::Args),
    /// Play one game against the bot and close it, to prove a deployment
    Smoke(smoke::Args),
    /// List finished games from a history service
    History(history::Args),
    /// Let a Gomocup engine accept challenges and play them
    Bot(bot::Args),
}

pub fn run(command: Command) -> ExitCode {
    let outcome = match command {
        Command::Doctor(args) => return doctor::run(&args),
        Command::Deploy(args) => deploy::run(&args),
        Command::Config(args) => settings::run(&args),
        Command::Pause(args) => controls::set_paused(&args, true),
        Command::Resume(args) => controls::set_paused(&args, false),
        Command::Block(args) => controls::set_blocked(&args, true),
        Command::Unblock(args) => controls::set_blocked(&args, false),
        Command::Deposit(args) => deposit::run(&args),
        Command::Sweep(args) => sweep::run(&args),
        Command::Smoke(args) => smoke::run(&args),
        Command::History(args) => history::run(&args),
        Command::Bot(args) => bot::run(&args),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::report_error(&error);
            ExitCode::FAILURE
        }
    }
}
