//! Two load runs on a local node: [`mixed`] games through faults, then a [`crowd`] of free accounts
//! against the members. `docs/testing.md` says what each must show to pass.

mod audit;
mod crowd;
mod faults;
mod lobby;
mod logs;
mod mixed;
mod rows;
mod script;
mod stage;
mod tally;

use std::time::Instant;

use anyhow::Result;
use clap::{Parser, ValueEnum};

#[derive(Parser)]
#[command(
    about = "Plays many games through oracle faults and a node restart, then sets a crowd of free accounts on the members"
)]
struct Args {
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u16).range(2..=2000))]
    players: u16,
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(2..=20_000))]
    games: u32,
    /// Decides the games, the moves and the oracle's faults
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The crowd's size; the members and the daily limits are in proportion
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u16).range(20..=2000))]
    free_accounts: u16,
    /// Leave the other run out
    #[arg(long)]
    only: Option<Run>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Run {
    Games,
    Crowd,
}

fn main() -> Result<()> {
    let Args {
        players,
        games,
        seed,
        free_accounts,
        only,
    } = Args::parse();
    if only != Some(Run::Crowd) {
        let start = Instant::now();
        mixed::run(players, games, seed)?.print();
        let seconds = start.elapsed().as_secs();
        println!("Passed with {players} players, {games} games and seed {seed}, in {seconds} s.\n");
    }
    if only != Some(Run::Games) {
        let start = Instant::now();
        crowd::run(free_accounts.into())?.print();
        let seconds = start.elapsed().as_secs();
        println!("Passed with {free_accounts} free accounts, in {seconds} s.");
    }
    Ok(())
}
