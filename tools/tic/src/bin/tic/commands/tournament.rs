//! `tic tournament`.

use anyhow::{Result, anyhow};
use tic_core::{Name, Seconds};
use tic_tournaments::{
    rows::State,
    terms::{SWISS, Terms},
};

use super::options::{self, Location, Signing};
use crate::{
    chain::Level,
    deployment::tournaments::{Tournament, Tournaments},
    ops::{history::Time, tournament},
    signing,
    text::{amount, parse, terminal::note},
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Announce a tournament, at the organiser's RAM cost
    Announce(Box<Announce>),
    /// List the tournaments that are stored
    List {
        #[command(flatten)]
        source: Source,
        /// Print them as one line of JSON
        #[arg(long)]
        json: bool,
    },
    /// Show a tournament and its standings
    Show {
        id: u64,
        #[command(flatten)]
        source: Source,
        /// Print it as one line of JSON
        #[arg(long)]
        json: bool,
    },
    /// Do a tournament's work that is due, as its entrants' pages would
    Advance {
        id: u64,
        #[command(flatten)]
        source: Source,
        /// Who pays for the CPU: any account, or ACCOUNT@PERMISSION
        #[arg(long = "as", value_name = "ACCOUNT", value_parser = Level::parse)]
        signer: Level,
    },
}

#[derive(clap::Args)]
pub struct Source {
    #[command(flatten)]
    location: Location,
    /// The tournaments contract's account [default: the game's pairer]
    #[arg(long, value_name = "ACCOUNT", value_parser = parse::account)]
    tournaments: Option<Name>,
}

#[derive(clap::Args)]
pub struct Announce {
    #[command(flatten)]
    location: Location,
    /// The organiser: a member's account, or ACCOUNT@PERMISSION
    #[arg(long = "as", value_name = "ACCOUNT", value_parser = Level::parse)]
    organiser: Level,
    /// Up to 100 bytes
    #[arg(long, value_parser = title)]
    title: String,
    /// A moment in UTC, such as 2026-01-31T18:00, or a time from now, such as 2h
    #[arg(long, value_name = "WHEN", value_parser = start)]
    starts: Start,
    #[arg(long, default_value = "swiss", value_parser = ["swiss", "roundrobin"])]
    format: String,
    /// Of a Swiss [default: 5]
    #[arg(long, value_name = "NUMBER")]
    rounds: Option<u8>,
    /// For each pairing: 1, 2 or 4
    #[arg(long, value_name = "NUMBER", default_value_t = 1)]
    games: u8,
    #[arg(long, value_name = "NUMBER", default_value_t = 16)]
    max_players: u8,
    #[arg(long, default_value = "open", value_parser = ["open", "members", "invited"])]
    admission: String,
    /// From the end of one set's last game to the next set
    #[arg(long = "break", value_name = "TIME", default_value = "2m", value_parser = parse::seconds)]
    break_seconds: u32,
    /// What entering costs
    #[arg(long, value_name = "AMOUNT", default_value = "0")]
    fee: String,
    /// The percentages of the pot, from first place down, such as 50,30,20
    #[arg(long, value_name = "PERCENT", default_value = "100", value_delimiter = ',', value_parser = parse::percent)]
    prizes: Vec<u8>,
    #[command(flatten)]
    signing: Signing,
    /// The stones in a row that win [default: 5, or the side of a smaller board]
    #[arg(long, value_name = "STONES", help_heading = "The games")]
    win_length: Option<u8>,
    #[command(flatten, next_help_heading = "The games")]
    terms: options::Terms,
}

#[derive(Clone, Copy)]
enum Start {
    At(Seconds),
    After(u32),
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Announce(args) => announce(*args),
        Command::List { source, json } => source.with(|contract| tournament::list(contract, json)),
        Command::Show { id, source, json } => {
            source.with(|contract| tournament::show(contract, id, json))
        }
        Command::Advance { id, source, signer } => source.with(|contract| {
            contract.deployment.chain.require_permission(signer)?;
            if tournament::advance(contract, &contract.find(id)?, signer, || true)? == 0 {
                note("Nothing to do: nothing is due.");
            }
            Ok(())
        }),
    }
}

impl Source {
    fn with(self, work: impl FnOnce(Tournaments<'_>) -> Result<()>) -> Result<()> {
        work(tournament::locate(
            &self.location.open()?,
            self.tournaments,
        )?)
    }
}

fn announce(args: Announce) -> Result<()> {
    let deployment = args.location.open()?;
    let contract = tournament::locate(&deployment, None)?;
    let symbol = contract.require_books()?.0.max_fee.symbol;
    let word = |text: &str| parse::account(text).map_err(anyhow::Error::msg);
    let (format, terms) = (word(&args.format)?, &args.terms);
    let wanted = Tournament {
        state: State::default(),
        organiser: args.organiser.actor,
        title: args.title,
        terms: Terms {
            format,
            rounds: args.rounds.unwrap_or(if format == SWISS { 5 } else { 0 }),
            games: args.games,
            max_players: args.max_players,
            admission: word(&args.admission)?,
            starts: match args.starts {
                Start::At(time) => time,
                Start::After(wait) => Seconds(deployment.chain.now()?.0.saturating_add(wait)),
            },
            break_seconds: args.break_seconds,
            game: terms.with_win_length(args.win_length.unwrap_or(terms.size.min(5)))?,
            fee: amount::parse(&args.fee, symbol).map_err(|problem| anyhow!("--fee: {problem}"))?,
        },
        prizes: args.prizes,
    };
    let signing = signing::Signing {
        permission: args.organiser.permission,
        ..args.signing.into()
    };
    tournament::announce(contract, &wanted, &signing)
}

/// cleos would change a control character into letters.
fn title(text: &str) -> Result<String, &'static str> {
    let is_plain = !text.contains(char::is_control);
    is_plain
        .then(|| text.to_owned())
        .ok_or("expected one line of text, with no control characters")
}

fn start(text: &str) -> Result<Start, String> {
    let moment = Time::parse_start(text).map(|time| Start::At(time.seconds()));
    moment
        .or_else(|_| parse::seconds(text).map(Start::After))
        .map_err(|_| {
            "expected a moment in UTC, such as 2026-01-31T18:00, or a time from now, such as 2h"
                .into()
        })
}
