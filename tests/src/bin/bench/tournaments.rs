//! The RAM of a tournament, and each kind of `advance` at the largest size.
//!
//! Fourteen rounds would take an hour of breaks, so their rows are written by the probe.

use crate::pairing::play;
use crate::rig::{GAME, Rig, TOKEN};
use crate::samples::percentile_ms;
use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use serde_json::{Value, json};
use tic::{Action, GameAccounts, Query, TOURNAMENTS_ACCOUNT as TOURNEY, Trace, poll};
use tic_core::{Seconds, decode};
use tic_tests::{announcement, number, numbered_name, probe_contract};
use tic_tournaments::competition::{Meeting, POINT, Round, berger, swiss};
use tic_tournaments::error::Error;
use tic_tournaments::rows::{GameResult, RoundRow, Tournament, Verdict, status};

const PLAYERS: usize = 128;
const ROUNDS: u8 = 15;
const GAMES: u8 = 4;
const FEE: &str = "1.0000 TIC";
const REHEARSALS: usize = 21;

struct Bench<'a> {
    rig: &'a Rig,
    players: Vec<String>,
}

pub fn report(rig: &Rig) -> Result<()> {
    let bench = Bench::set_up(rig)?;
    bench.print_ram()?;
    println!("\n| Costliest `advance` of | Calls | Fastest of {REHEARSALS}, ms | Median, ms |");
    println!("|---|--:|--:|--:|");

    let id = bench.before_set(&usual_history(), (ROUNDS - 1) * GAMES)?;
    bench.measure("pairing round 15, and starting its games", id)?;
    let hard = bench.before_set(&hardest_history(), (ROUNDS - 1) * GAMES)?;
    bench.measure("the same, in the hardest field", hard)?;

    let last = bench.before_set(&usual_history(), ROUNDS * GAMES - 1)?;
    bench.measure("starting a set", last)?;
    bench.finish_games(last)?;
    bench.wait_until(bench.now()? + 61)?;
    bench.measure("ending overdue games, and closing them", id)?;
    bench.measure("closing games with chat, ranking, and paying", last)?;

    let starts = bench.now()? + 30;
    let fresh = bench.announce_and_fill(starts)?;
    bench.wait_until(starts)?;
    bench.measure("seeding, and pairing round 1", fresh)
}

fn usual_history() -> Vec<Round> {
    let (mut rng, mut history) = (Rng::with_seed(1), Vec::new());
    for _ in 0..ROUNDS {
        let pairing = swiss::pair(&Vec::from_iter(0..PLAYERS), &history);
        history.push(play(&pairing.boards, PLAYERS, 10, &mut rng));
    }
    history
}

/// No more than 29 players are ever searched for a pairing. Here four groups of 30 each have their
/// own points, and have met only each other, which leaves them the fewest partners.
fn hardest_history() -> Vec<Round> {
    let round = |number: usize| {
        let groups = [(0, 8), (8, 30), (38, 30), (68, 30), (98, 30)];
        let meetings = groups.into_iter().flat_map(|(first, size)| {
            let boards = berger::pair(size, number % berger::rounds(size)).boards;
            boards.into_iter().map(move |board| Meeting {
                players: board.map(|seed| first + seed),
                game_points: [POINT / 2 * u16::from(number >= first / 8); 2],
                opened: [1, 0],
            })
        });
        Round {
            meetings: meetings.collect(),
            ..Round::default()
        }
    };
    (0..ROUNDS.into()).map(round).collect()
}

impl<'a> Bench<'a> {
    fn set_up(rig: &'a Rig) -> Result<Self> {
        let chain = &rig.chain;
        chain.deploy_tournaments(&rig.artifacts, &GameAccounts::default(), TOURNEY)?;
        let players = Vec::from_iter((0..PLAYERS).map(|it| numbered_name("player.", it)));
        chain.create_accounts(&players)?;
        // The game pays for the balance rows of those whom it funds.
        chain.set_free_ram(GAME, 100_000)?;
        let bench = Self { rig, players };
        bench.send_all(bench.players.iter().map(|player| {
            Action::new(
                TOKEN,
                "transfer",
                GAME,
                json!([GAME, player, "9.0000 TIC", ""]),
            )
        }))?;
        Ok(bench)
    }

    fn print_ram(&self) -> Result<()> {
        let (chain, code) = (
            &self.rig.chain,
            self.rig.artifacts.tournaments()?.wasm.len(),
        );
        let deployed = chain.ram_usage(TOURNEY)?;
        println!("The contract is {code} B of wasm, and its account takes {deployed} B.\n");
        chain.set_free_ram(TOURNEY, 1_000_000)?;
        // Left open, so that nothing measured pays for a shared table's header.
        self.announce("bob", self.now()? + 86_400, json!({}))?;
        println!("| Swiss on 15x15 | Organiser's RAM, B | Contract's RAM, B |\n|---|--:|--:|");
        for (players, rounds, games) in [(16, 5, 1), (128, 9, 1), (128, ROUNDS, GAMES)] {
            let terms =
                json!({"max_players": players, "rounds": rounds, "games": games, "size": 15});
            let trace = self.announce("alice", self.now()? + 86_400, terms)?;
            let [own, games_rows] = ["alice", TOURNEY].map(|payer| trace.ram_delta(payer));
            println!("| {players} players, {rounds} rounds of {games} | {own} | {games_rows} |");
            chain.push(TOURNEY, "cancel", "alice", json!([trace.return_value()]))?;
        }
        Ok(())
    }

    fn announce(&self, organiser: &str, starts: u64, changes: Value) -> Result<Trace> {
        let terms = announcement(organiser, starts, changes);
        Ok(self.rig.chain.push(TOURNEY, "announce", organiser, terms)?)
    }

    fn announce_and_fill(&self, starts: u64) -> Result<u64> {
        let terms = json!({
            "max_players": PLAYERS, "rounds": ROUNDS, "games": GAMES, "size": 20, "win_length": 5,
            "move_seconds": 60, "rated": true, "fee": FEE, "prizes": [30, 20, 15, 10, 10, 5, 5, 5],
        });
        let id = number(self.announce("alice", starts, terms)?.return_value());
        self.send_all(self.players.iter().map(|player| {
            let entry = json!([player, TOURNEY, FEE, format!("enter {id}")]);
            Action::new(TOKEN, "transfer", player, entry)
        }))?;
        Ok(id)
    }

    /// A tournament that has had the first `sets` of `history`, with the next one due.
    fn before_set(&self, history: &[Round], sets: u8) -> Result<u64> {
        let (chain, now) = (&self.rig.chain, self.now()?);
        let id = self.announce_and_fill(now + 3_600)?;
        let stored = chain
            .node()
            .raw_rows(&Query::new(TOURNEY, "tournaments").key(id))?;
        let mut bytes = stored.into_iter().next().context("no tournament")?.data;
        let row: Tournament<'_> = decode(&mut bytes).expect("the contract's own row");
        let (state, terms) = (row.state, row.announcement.terms);
        terms.starts = Seconds(now as u32);
        (state.status, state.next_set) = (status::RUNNING, terms.starts);
        (state.total_rounds, state.rounds_paired) = (ROUNDS, sets.div_ceil(GAMES));
        (state.sets_begun, state.sets_counted) = (sets, sets);

        let put = |table: &str, scope: u64, key: u64, row: &[u8]| {
            let row = json!([table, scope, key, "alice", hex::encode(row)]);
            Action::new(TOURNEY, "putrow", "alice", row)
        };
        let mut writes = Vec::new();
        for (round, number) in history.iter().zip(1..=state.rounds_paired) {
            let mut row = RoundRow::blank(terms, number);
            let games = GAMES.min(sets - (number - 1) * GAMES);
            fill(decode(&mut row).expect("a blank row"), round, games.into());
            writes.push(put("rounds", id, number.into(), &row));
        }
        writes.push(put("tournaments", tic::name_to_u64(TOURNEY)?, id, &bytes));
        chain.set_contract(TOURNEY, &probe_contract(&self.rig.artifacts))?;
        self.send_all(writes.into_iter())?;
        chain.set_contract(TOURNEY, &self.rig.artifacts.tournaments()?)?;
        Ok(id)
    }

    /// Every game gets under way and a full chat, and its host resigns.
    fn finish_games(&self, id: u64) -> Result<()> {
        let games: Vec<Value> = self.rig.chain.node().rows(&Query::new(GAME, "games"))?;
        for game in games.iter().filter(|game| game["tag"] == id) {
            let [host, challenger] = ["host", "challenger"].map(|it| game[it].as_str().unwrap());
            let act = |name, by: &str, rest: &[Value]| {
                Action::new(
                    GAME,
                    name,
                    by,
                    [&[game["id"].clone(), json!(by)], rest].concat().into(),
                )
            };
            let mut actions = vec![act("say", host, &[json!("x".repeat(200))]); 10];
            actions.push(act("move", host, &[json!(0), json!(0)]));
            actions.push(act("move", challenger, &[json!(0), json!(1)]));
            actions.push(act("resign", host, &[]));
            self.rig.chain.transact(&actions)?;
        }
        Ok(())
    }

    /// Sends `advance` until nothing is due. Each call is first rehearsed, which the node undoes.
    fn measure(&self, label: &str, id: u64) -> Result<()> {
        let chain = &self.rig.chain;
        let advance = [Action::new(TOURNEY, "advance", "bob", json!([id, "bob"]))];
        let mut calls = Vec::new();
        loop {
            let rehearsals =
                (0..REHEARSALS).map(|_| Ok(chain.node().rehearse(&advance)?.elapsed_us));
            match rehearsals.collect::<Result<Vec<_>, tic::Error>>() {
                Err(error) if error.assertion() == Some(Error::NothingDue.message()) => break,
                times => calls.push(times?),
            }
            chain.transact(&advance)?;
        }
        ensure!(!calls.is_empty(), "nothing was due for {label}");
        let worst = |percent| {
            let each = calls.iter().map(|times| percentile_ms(times, percent));
            each.fold(0.0, f64::max)
        };
        let (fastest, median) = (worst(0), worst(50));
        println!("| {label} | {} | {fastest:.1} | {median:.1} |", calls.len());
        Ok(())
    }

    fn send_all(&self, actions: impl Iterator<Item = Action>) -> Result<()> {
        for batch in Vec::from_iter(actions).chunks(16) {
            self.rig.chain.transact(batch)?;
        }
        Ok(())
    }

    fn now(&self) -> Result<u64> {
        Ok(self.rig.chain.node().info()?.head_block_time)
    }

    fn wait_until(&self, time: u64) -> Result<()> {
        let [patience, interval] = [120, 1].map(std::time::Duration::from_secs);
        poll("the chain's time", patience, interval, || {
            Ok((self.now()? >= time).then_some(()))
        })
    }
}

/// Gives the first `games` of each board the result of its meeting.
fn fill(row: RoundRow<'_>, round: &Round, games: usize) {
    row.head.boards = round.meetings.len() as u8;
    for (board, meeting) in round.meetings.iter().enumerate() {
        [row.firsts[board].0, row.seconds[board].0] = meeting.players.map(|seed| seed as u8 + 1);
        let verdict = match meeting.game_points {
            [0, 0] => Verdict::BothAbsent,
            [POINT, _] => Verdict::FirstWon,
            [_, POINT] => Verdict::SecondWon,
            _ => Verdict::Draw,
        };
        for game in 0..games {
            row.results[row.slot(board, game)].0 = GameResult::new(verdict, [true; 2]).0;
        }
    }
}
