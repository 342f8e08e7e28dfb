//! A day on which a crowd of free accounts takes all that it can, always ahead of the members.

mod guests;
mod members;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use tic::{Action, Artifacts, Query, json::as_u64, relay::ACCOUNT as RELAY};
use tic_tests::{DAY, HOST_STARTS, MEMBERS_STAKE, numbered_name, stake};

use crate::audit::same;
use crate::rows::Player;
use crate::stage::{GAME, Stage, configure};
use crate::tally::Tally;
use guests::Guests;
use members::{Members, WAVES};

const GUEST_PERCENT: u64 = 30;
const ORACLE_SECONDS: u64 = 5;
const REWARD: i64 = 10_0000;

/// What the operator pays for in a day.
#[derive(Clone, Copy, Debug, Default)]
struct Bill {
    rewards: u64,
    requests: u64,
    keys: u64,
    /// The relay's measure of sponsored actions.
    units: u64,
}

impl Bill {
    fn items(self) -> [(&'static str, u64); 4] {
        [
            ("rewards", self.rewards),
            ("oracle requests", self.requests),
            ("play keys", self.keys),
            ("sponsored units", self.units),
        ]
    }
}

pub fn run(free_accounts: usize) -> Result<Tally> {
    // For 200 free accounts these are the game's standard limits. The members need every reward,
    // key and unit that is not the guests', so one too many for the crowd is one that they miss.
    let scale = free_accounts as u64 / 20;
    let limits = Bill {
        rewards: 50 * scale,
        requests: 500 * scale,
        keys: 10 * scale,
        units: 250 * scale,
    };
    let names = |stem, count| Vec::from_iter((0..count).map(|number| numbered_name(stem, number)));
    let guests = names("guest.", free_accounts);
    let members = names("member.", 7 * scale as usize);
    let mut stage = set_the_stage(&guests, &members, limits)?;
    let mut guests = Guests::arrive(&mut stage, guests)?;
    let mut members = Members::new(&stage, members);

    for (number, wave) in (1..).zip(WAVES) {
        eprintln!("wave {number} of {}", WAVES.len());
        guests.take_everything(&mut stage)?;
        members.play(&mut stage, wave, &mut guests)?;
    }
    guests.check_met_every_limit()?;
    check_ladder(&stage, &members)?;
    let bills = [(guests.bill, &guests.names), (members.bill, &members.names)];
    let [of_guests, of_members] = bills.map(|(bill, names)| Bill {
        rewards: rewards_of(&stage, names),
        ..bill
    });
    check_bills(&mut stage, limits, of_guests, of_members)?;
    Ok(stage.tally)
}

fn set_the_stage(guests: &[String], members: &[String], limits: Bill) -> Result<Stage> {
    let settings = json!({"wins_per_day": limits.rewards, "requests_per_day": limits.requests});
    let stage = Stage::build([guests, members].concat(), settings)?;
    let chain = &stage.chain;
    for member in members {
        chain.transact(&[stake(member, MEMBERS_STAKE)])?;
    }
    chain.deploy_relay(&Artifacts::built()?, GAME, RELAY, limits.keys.try_into()?)?;
    configure(chain, RELAY, json!({"units_per_day": limits.units}))?;
    let guards = json!([MEMBERS_STAKE, GUEST_PERCENT, RELAY]);
    chain.push(GAME, "setguards", GAME, guards)?;
    chain.skip_time(DAY - stage.now()? % DAY)?;
    Ok(stage)
}

/// Waits as long as the real oracle may take, and answers what is open. Every toss goes to the host.
fn await_oracle(stage: &Stage) -> Result<()> {
    stage.chain.skip_time(ORACLE_SECONDS)?;
    let requests = stage.oracle.requests()?.into_iter();
    let answers: Vec<Action> = requests
        .map(|request| request.answer_action(HOST_STARTS))
        .collect();
    for batch in answers.chunks(5) {
        stage.chain.transact(batch)?;
    }
    Ok(())
}

fn relays_ledger(stage: &Stage, field: &str) -> Result<u64> {
    let rows = stage.rows::<Value>(&Query::new(RELAY, "ledger"))?;
    let found = rows.first().and_then(|row| as_u64(&row[field]));
    found.with_context(|| format!("the relay's ledger has no {field}"))
}

fn rewards_of(stage: &Stage, names: &[String]) -> u64 {
    let scores = names.iter().filter_map(|name| stage.tally.scores.get(name));
    (scores.map(|score| score.earned).sum::<i64>() / REWARD) as u64
}

fn check_ladder(stage: &Stage, members: &Members) -> Result<()> {
    let ladder = Query::new(GAME, "players").index(3);
    let listed = stage.rows::<Player>(&ladder.range(0, (65_535 << 48) - 1))?;
    let mut listed = Vec::from_iter(listed.into_iter().map(|player| player.owner));
    listed.sort();
    same("the players on the ladder", &listed, &members.names)
}

fn check_bills(stage: &mut Stage, limits: Bill, of_guests: Bill, of_members: Bill) -> Result<()> {
    let ledger = stage.ledger()?;
    let on_chain = Bill {
        rewards: ((ledger.paid + ledger.owed) / REWARD) as u64,
        requests: ledger.requests,
        keys: relays_ledger(stage, "slots_used")?,
        units: relays_ledger(stage, "spent")?,
    };
    for (place, (item, limit)) in limits.items().into_iter().enumerate() {
        let [guests, members, all] =
            [of_guests, of_members, on_chain].map(|bill| bill.items()[place].1);
        let share = limit * GUEST_PERCENT / 100;
        ensure!(
            guests <= share,
            "the guests took {guests} {item}, past their share of {share}"
        );
        same(&format!("the operator's {item}"), all, guests + members)?;
        for (topic, number) in [
            ("Daily limits", limit),
            ("The guests took", guests),
            ("The members took", members),
        ] {
            stage.tally.add(topic, item, number.try_into()?);
        }
    }
    Ok(())
}
