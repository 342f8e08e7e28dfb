//! Three load runs on a local node: [`mixed`] games through faults, a [`crowd`] of free accounts
//! against the members, and a full [`tournament`]. `docs/testing.md` says what each must show to pass.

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
mod tournament;

use std::time::Instant;

use anyhow::Result;
use clap::{Parser, ValueEnum};

#[derive(Parser)]
#[command(
    about = "Plays many games through oracle faults and a node restart, sets a crowd of free accounts on the members, and plays a tournament of 128"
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
    /// Leave the other runs out
    #[arg(long)]
    only: Option<Run>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Run {
    Games,
    Crowd,
    Tournament,
}

fn main() -> Result<()> {
    let Args {
        players,
        games,
        seed,
        free_accounts,
        only,
    } = Args::parse();
    if only.is_none_or(|run| run == Run::Games) {
        let start = Instant::now();
        mixed::run(players, games, seed)?.print();
        let seconds = start.elapsed().as_secs();
        println!("Passed with {players} players, {games} games and seed {seed}, in {seconds} s.\n");
    }
    if only.is_none_or(|run| run == Run::Crowd) {
        let start = Instant::now();
        crowd::run(free_accounts.into())?.print();
        let seconds = start.elapsed().as_secs();
        println!("Passed with {free_accounts} free accounts, in {seconds} s.");
    }
    if only.is_none_or(|run| run == Run::Tournament) {
        let start = Instant::now();
        tournament::run(seed)?;
        let seconds = start.elapsed().as_secs();
        println!("Passed the tournament with seed {seed}, in {seconds} s.");
    }
    Ok(())
}
