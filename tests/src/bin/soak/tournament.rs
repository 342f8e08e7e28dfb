//! A full Swiss from its fees to its payout, with no-shows, withdrawals, late entries and a restart
//! of the node in mid-round. It fails on any refused action, on a repeated pairing, and on points,
//! balances or RAM that differ from the players' own account of them.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};
use fastrand::Rng;
use serde_json::json;
use tic_tests::{
    Arena, Club, DAY, Event, Game, HOUR, NOBODY_WINS, STARTER_LOSES, STARTER_WINS, number, units,
};

const PLAYERS: usize = 128;
const LATE_PLAYERS: usize = 5;
const ROUNDS: u64 = 15;
const PRIZES: [u64; 8] = [30, 20, 15, 10, 10, 5, 5, 5];
const ONE_TIC: u64 = 10_000;

/// What the players saw happen.
#[derive(Default)]
struct Diary {
    half_points: BTreeMap<String, u64>,
    met: BTreeSet<[String; 2]>,
    no_shows: usize,
}

pub fn run(seed: u64) -> Result<()> {
    let club = Club::beside(Arena::deploy());
    let names = club.new_accounts(PLAYERS);
    let players = Vec::from_iter(names.iter().map(String::as_str));
    club.fund(&players);
    club.open_balance(&club.account);
    // The first such quota adds a row of the system's.
    club.chain.set_free_ram(&club.account, 100_000)?;
    let ram = || ["dave", &club.account].map(|account| club.ram_usage(account));
    let ram_before = ram();

    let (early, late) = players.split_at(PLAYERS - LATE_PLAYERS);
    let terms = json!({
        "max_players": PLAYERS, "rounds": ROUNDS, "fee": "1.0000 TIC", "prizes": PRIZES,
        "move_seconds": HOUR, "break_seconds": 2 * HOUR, "rated": true,
    });
    let event = club.event(terms, early);
    club.chain.set_free_ram(&club.account, 0)?;
    let (mut rng, mut diary) = (Rng::with_seed(seed), Diary::default());
    for round in 1..=ROUNDS {
        let games = event.next_set();
        let (first_half, second_half) = games.split_at(games.len() / 2);
        diary.play(first_half, &club, &mut rng)?;
        event.advance();
        if round == ROUNDS / 2 {
            club.chain.restart_node()?;
        }
        diary.play(second_half, &club, &mut rng)?;
        if let Some(bye) = (number(&event.round(round)["bye"]) as usize).checked_sub(1) {
            diary.score(event.entries()[bye]["player"].as_str().unwrap(), 2);
        }
        come_and_go(&event, late.get(round as usize - 1), &mut rng)?;
        club.skip(HOUR + 1);
        event.advance();
        eprintln!("round {round}: {} games", games.len());
    }

    club.skip(7 * DAY);
    event.advance();
    let paid = check_result(&club, &event, &diary)?;
    event.order("remove", "dave")?;
    ensure!(
        ram() == ram_before,
        "RAM went from {ram_before:?} to {:?}",
        ram()
    );
    println!(
        "{PLAYERS} players had {} games in {ROUNDS} rounds, {} of them forfeited, and {paid} got a prize.",
        diary.met.len(),
        diary.no_shows
    );
    Ok(())
}

impl Diary {
    fn play(&mut self, games: &[Game<'_>], club: &Club, rng: &mut Rng) -> Result<()> {
        for game in games {
            let players = ["host", "challenger"].map(|seat| game.text(seat));
            let mut couple = players.clone();
            couple.sort();
            ensure!(self.met.insert(couple), "{players:?} have met before");
            let (cells, hosts_share) = match rng.u8(..40) {
                0 => (&[][..], 0),
                1 => (&STARTER_WINS[..1], 2),
                2..8 => (&NOBODY_WINS[..], 1),
                8..24 => (&STARTER_WINS[..], 2),
                _ => (&STARTER_LOSES[..], 0),
            };
            self.no_shows += usize::from(cells.len() < 2);
            self.score(&players[0], hosts_share);
            self.score(&players[1], 2 - hosts_share);
            let turns = cells.iter().zip(players.iter().cycle());
            let moves = Vec::from_iter(turns.map(|(&cell, by)| game.move_action(by, cell)));
            if !moves.is_empty() {
                club.chain.transact(&moves)?;
            }
        }
        Ok(())
    }

    fn score(&mut self, player: &str, half_points: u64) {
        *self.half_points.entry(player.into()).or_default() += half_points;
    }
}

/// Half of the absent come back, and now and then somebody withdraws.
fn come_and_go(event: &Event<'_>, latecomer: Option<&&str>, rng: &mut Rng) -> Result<()> {
    for entry in event.entries() {
        let player = entry["player"].as_str().unwrap();
        match entry["presence"].as_str() {
            Some("absent") if rng.bool() => drop(event.act("enter", player)?),
            Some("present") if rng.u8(..100) == 0 => drop(event.act("withdraw", player)?),
            _ => {}
        }
    }
    latecomer.map(|player| event.join(player)).transpose()?;
    Ok(())
}

/// Returns how many got a prize.
fn check_result(club: &Club, event: &Event<'_>, diary: &Diary) -> Result<usize> {
    let (row, mut entries) = (event.row(), event.entries());
    ensure!(
        row["reason"] == "complete" && entries.len() == PLAYERS,
        "{row}"
    );
    ensure!(club.held() == "0.0000 TIC", "the contract kept money");
    for entry in &entries {
        let player = entry["player"].as_str().unwrap();
        let points = diary.half_points.get(player).unwrap_or(&0) * 50;
        ensure!(entry["points"] == points, "{entry} should have {points}");
        let balance = units(&json!(club.balance(player)));
        ensure!(balance == 9 * ONE_TIC + units(&entry["prize"]), "{entry}");
    }
    entries.sort_by_key(|entry| number(&entry["rank"]));
    let prizes = Vec::from_iter(entries.iter().map(|entry| units(&entry["prize"])));
    ensure!(prizes.iter().rev().is_sorted(), "{prizes:?}");
    ensure!(prizes.iter().sum::<u64>() == PLAYERS as u64 * ONE_TIC);
    Ok(prizes.iter().filter(|&&prize| prize != 0).count())
}
