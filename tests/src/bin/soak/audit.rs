//! After the last game: everybody claims and leaves, and the tables must agree with the traces.

use std::{collections::BTreeMap, fmt::Debug};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use tic::{Action, Query};

use crate::{
    rows::{Account, Player},
    stage::{GAME, Stage, TOKEN},
    tally::Score,
};

const BALANCE_ROW_BYTES: i64 = 240;
const TABLE_HEADER_BYTES: i64 = 112;
const UNITS_A_TIC: i64 = 10_000;

/// How things stood before the first game.
pub struct Audit {
    ram: BTreeMap<String, i64>,
    treasury: i64,
}

impl Audit {
    pub fn open(stage: &Stage) -> Result<Self> {
        let accounts = stage
            .players
            .iter()
            .map(String::as_str)
            .chain([GAME, TOKEN]);
        let ram = accounts.map(|name| Ok((name.to_owned(), stage.chain.ram_usage(name)?)));
        Ok(Self {
            ram: ram.collect::<Result<_>>()?,
            treasury: treasury(stage)?,
        })
    }

    /// `rounds` has the number that each game began.
    pub fn close(
        mut self,
        stage: &mut Stage,
        rounds: &BTreeMap<u64, u32>,
        requests_seen: u64,
    ) -> Result<()> {
        let begun = rounds
            .iter()
            .flat_map(|(&id, &last)| (1..=last).map(move |round| (id, round)));
        ensure!(
            begun.eq(stage.tally.settled.iter().copied()),
            "the rounds settled are not those that were begun"
        );
        let books = stage.ledger()?;
        same("the ledger's count of games", books.games, 0)?;
        same(
            "the ledger's count of requests",
            books.requests,
            stage.tally.requests,
        )?;
        same(
            "the number of requests that reached the oracle",
            requests_seen,
            stage.tally.requests,
        )?;

        let records: Vec<Player> = stage.rows(&Query::new(GAME, "players"))?;
        check_records(stage, &records)?;
        let owed = records.iter().map(|record| record.owed).sum();
        same("the ledger's TIC owed", books.owed, owed)?;

        // Players may leave once the keeping time and the day are over.
        stage.chain.skip_time(86_400)?;
        for record in &records {
            self.claim_and_leave(stage, record)?;
        }
        self.check_tic(stage)?;
        self.check_ram(stage)
    }

    fn claim_and_leave(&mut self, stage: &mut Stage, record: &Player) -> Result<()> {
        let owner = record.owner.clone();
        if record.owed > 0 {
            if balance(stage, &owner)?.is_none() {
                stage.send(Action::new(
                    TOKEN,
                    "open",
                    &owner,
                    json!([owner, "4,TIC", owner]),
                ))?;
                stage.tally.add("Balance rows paid by", "players", 1);
                self.expect_ram(&owner, BALANCE_ROW_BYTES);
            }
            stage.push("claim", &owner, json!([owner]))?;
        }
        stage.push("leave", &owner, json!([owner])).map(drop)
    }

    fn check_tic(&self, stage: &mut Stage) -> Result<()> {
        let mut total = 0;
        for player in &stage.players {
            let earned = score(stage, player).earned;
            same(
                &format!("{player}'s final balance"),
                balance(stage, player)?.unwrap_or(0),
                earned,
            )?;
            total += earned;
        }
        let books = stage.ledger()?;
        same(
            "the ledger's TIC paid and owed",
            (books.paid, books.owed),
            (total, 0),
        )?;
        same("the treasury", treasury(stage)?, self.treasury - total)?;
        stage.tally.add(
            "In all",
            "TIC earned and paid",
            (total / UNITS_A_TIC).try_into()?,
        );
        Ok(())
    }

    fn check_ram(mut self, stage: &mut Stage) -> Result<()> {
        let funded = stage.ledger()?.rows_funded;
        stage
            .tally
            .add("Balance rows paid by", "the game", funded as usize);
        // Funded rows come out of the reserve, whose table goes with its last row.
        let mut kept = vec!["config", "ledger"];
        if funded < stage.config.funded_rows {
            kept.push("reserve");
        } else {
            self.expect_ram(GAME, -TABLE_HEADER_BYTES);
        }
        let tables: Value = stage
            .chain
            .node()
            .call("chain/get_table_by_scope", &json!({"code": GAME}))?;
        let names = tables["rows"]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(|row| row["table"].as_str());
        same("the game's remaining tables", names.collect(), kept)?;

        for (account, expected) in self.ram {
            same(
                &format!("{account}'s RAM"),
                stage.chain.ram_usage(&account)?,
                expected,
            )?;
        }
        Ok(())
    }

    fn expect_ram(&mut self, payer: &str, bytes: i64) {
        *self.ram.entry(payer.to_owned()).or_default() += bytes;
    }
}

fn check_records(stage: &Stage, records: &[Player]) -> Result<()> {
    for player in &stage.players {
        let record = records.iter().find(|record| record.owner == *player);
        let record = record.cloned().unwrap_or_default();
        let recorded = Score {
            wins: record.wins,
            losses: record.losses,
            draws: record.draws,
            earned: balance(stage, player)?.unwrap_or(0) + record.owed,
        };
        same(
            &format!("{player}'s record"),
            recorded,
            score(stage, player),
        )?;
    }
    Ok(())
}

pub fn same<T: PartialEq + Debug>(what: &str, found: T, expected: T) -> Result<()> {
    ensure!(
        found == expected,
        "{what}: found {found:?}, expected {expected:?}"
    );
    Ok(())
}

fn score(stage: &Stage, player: &str) -> Score {
    stage.tally.scores.get(player).copied().unwrap_or_default()
}

fn balance(stage: &Stage, owner: &str) -> Result<Option<i64>> {
    let mut rows = stage.rows::<Account>(&Query::new(TOKEN, "accounts").scope(owner))?;
    Ok(rows.pop().map(|row| row.balance))
}

fn treasury(stage: &Stage) -> Result<i64> {
    balance(stage, GAME)?.context("the game has no balance")
}
