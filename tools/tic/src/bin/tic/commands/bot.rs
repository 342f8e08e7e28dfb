//! `tic bot`.

use std::time::Duration;

use anyhow::Result;
use tic_core::Name;

use super::options::{self, Location, Terms};
use crate::{
    chain::Level,
    ops::{
        bot::{Bot, EngineOptions, SeatTerms, WIN_LENGTH},
        stop::Stop,
    },
    text::parse,
};

#[derive(clap::Args)]
#[command(mut_arg("deadline", options::as_end_of_run), mut_group("Terms", |terms| terms.requires("seek")))]
pub struct Args {
    #[command(flatten)]
    location: Location,
    /// Who plays: an account, or ACCOUNT@PERMISSION
    #[arg(long = "as", value_name = "ACCOUNT", value_parser = Level::parse)]
    player: Level,
    /// A Gomocup engine with its arguments, quoted as for a shell
    #[arg(long, value_name = "COMMAND", value_parser = words)]
    engine: Words,
    /// The most that the engine may think about a move; less when the clock is short
    #[arg(long, value_name = "TIME", default_value = "5s", value_parser = parse::duration)]
    think: Duration,
    /// How many copies of the engine may think at once
    #[arg(long, value_name = "NUMBER", default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..))]
    engines: u8,
    /// New challenges wait while this many games have had a move in the last minute
    #[arg(long, value_name = "NUMBER", default_value_t = 8, value_parser = clap::value_parser!(u8).range(1..))]
    games: u8,
    /// Take up no rated game
    #[arg(long, conflicts_with = "rated")]
    unrated: bool,
    /// Keep a seat open, on the terms below
    #[arg(long, help_heading = "The open seat")]
    seek: bool,
    /// Who opens
    #[arg(long, default_value = "toss", requires = "seek", help_heading = "The open seat", value_parser = starter)]
    starter: Name,
    #[command(flatten, next_help_heading = "The open seat")]
    terms: Terms,
}

/// Named, since clap would take a bare `Vec` for an option that is repeated.
type Words = Vec<String>;

pub fn run(args: Args) -> Result<()> {
    let terms = args.terms.with_win_length(WIN_LENGTH)?;
    let bot = Bot {
        player: args.player,
        engine: EngineOptions {
            command: args.engine,
            think: args.think,
        },
        engines: args.engines.into(),
        most_lively: args.games.into(),
        unrated: args.unrated,
        seat: args.seek.then_some(SeatTerms {
            terms,
            starter: args.starter,
        }),
    };
    let deployment = args.location.connect_for_good()?;
    bot.run(&deployment, || {
        Stop::on_signal_or_after(args.location.patience.deadline)
    })
}

fn words(text: &str) -> Result<Words, String> {
    match shell_words::split(text) {
        Ok(words) if words.is_empty() => Err("expected a program".into()),
        words => words.map_err(|cause| cause.to_string()),
    }
}

fn starter(text: &str) -> Result<Name, String> {
    match text {
        "toss" | "host" | "challenger" => parse::account(text),
        _ => Err("expected toss, host or challenger".into()),
    }
}
