//! The free accounts. They may be refused, but only by a limit that is meant for them.

use std::collections::BTreeSet;

use anyhow::{Result, bail, ensure};
use serde_json::{Value, json};
use tic::{Action, Error, PlayKey, StandIn, Trace};
use tic_tests::{STARTER_WINS, Terms};

use super::{Bill, RELAY, await_oracle, relays_ledger};
use crate::stage::{GAME, Stage, game_id};

const ORACLE_BUSY: &str = "the oracle is busy: guests must wait for it, or stake WAX";
const REFUSALS: [&str; 5] = [
    ORACLE_BUSY,
    "a seat that somebody has left is for members: stake WAX to yourself",
    "the guests' oracle requests for today are used up: stake WAX to yourself",
    "the guests' sponsored actions for today are used up",
    "rated matches are for members: stake WAX to yourself",
];
/// With these, the two limits that refuse nothing: they grant no key and pay no reward.
const DENIALS: [&str; 2] = ["guestsfull", "dailylimit"];
/// A third more than the guests' share of requests, for each of them.
const BURNS_A_WAVE: u64 = 10;

pub struct Guests {
    pub names: Vec<String>,
    pub bill: Bill,
    /// Each guest's game from `create`, which they restart for ever.
    farms: Vec<u64>,
    limits_met: BTreeSet<String>,
}

impl Guests {
    pub fn arrive(stage: &mut Stage, names: Vec<String>) -> Result<Self> {
        let mut guests = Self {
            names,
            bill: Bill::default(),
            farms: Vec::new(),
            limits_met: BTreeSet::new(),
        };
        for number in 0..guests.names.len() {
            let [guest, partner] = guests.pair(number);
            guests.farms.push(stage.ledger()?.next_id);
            guests.insist(stage, &[action("create", &guest, json!([partner, guest]))])?;
        }
        await_oracle(stage)?;
        Ok(guests)
    }

    pub fn take_everything(&mut self, stage: &mut Stage) -> Result<()> {
        let spent = relays_ledger(stage, "spent")?;
        for number in 0..self.names.len() {
            let [guest, partner] = self.pair(number);
            self.farm_wins(stage, self.farms[number], [&guest, &partner])?;
            self.burn_requests(stage, &guest, [GAME, &partner][number % 2])?;
            self.burn_units(stage, &guest)?;
            let rated = Terms::new(&guest, &partner).tournament().rated();
            self.attempt(stage, &[action("offer", &guest, json!(rated))])?;
        }
        self.bill.units += relays_ledger(stage, "spent")? - spent;
        Ok(())
    }

    /// The guest who got the seat, if the one with this number did.
    pub fn take_seat(
        &mut self,
        stage: &mut Stage,
        id: u64,
        number: usize,
    ) -> Result<Option<String>> {
        let [guest, _] = self.pair(number);
        let taken = self.attempt(stage, &[action("accept", &guest, json!([id, guest]))])?;
        Ok(taken.map(|_| guest))
    }

    /// Or the run would show nothing about the limits.
    pub fn check_met_every_limit(&self) -> Result<()> {
        for limit in REFUSALS.into_iter().chain(DENIALS) {
            let met = self.limits_met.contains(limit);
            ensure!(met, "the crowd was never told: {limit}");
        }
        Ok(())
    }

    fn pair(&self, number: usize) -> [String; 2] {
        [number, number + 1].map(|place| self.names[place % self.names.len()].clone())
    }

    /// A win in a game from `create`, which also trades rating, and one in a match.
    fn farm_wins(&mut self, stage: &mut Stage, farm: u64, players: [&str; 2]) -> Result<()> {
        let ([guest, partner], next_id) = (players, stage.ledger()?.next_id);
        let win = |id: u64| {
            let turns = STARTER_WINS.into_iter().zip(players.into_iter().cycle());
            turns.map(move |((row, column), by)| action("move", by, json!([id, by, row, column])))
        };
        let between = [
            action("restart", guest, json!([farm, guest])),
            action("offer", guest, json!(Terms::new(guest, partner))),
            action("accept", partner, json!([next_id, partner])),
        ];
        let both = Vec::from_iter(win(farm).chain(between).chain(win(next_id)));
        self.attempt(stage, &both).map(drop)
    }

    fn burn_requests(&mut self, stage: &mut Stage, guest: &str, challenger: &str) -> Result<()> {
        let next_id = stage.ledger()?.next_id;
        let burns = (next_id..next_id + BURNS_A_WAVE).flat_map(|id| {
            [
                action("create", guest, json!([challenger, guest])),
                action("close", guest, json!([id])),
            ]
        });
        self.insist(stage, &Vec::from_iter(burns))
    }

    /// Guests wait for the oracle only when they must, so members find it with requests open.
    fn insist(&mut self, stage: &mut Stage, actions: &[Action]) -> Result<()> {
        let mut sent = stage.chain.transact(actions);
        if matches!(&sent, Err(error) if error.assertion() == Some(ORACLE_BUSY)) {
            self.meet_limit(stage, ORACLE_BUSY);
            await_oracle(stage)?;
            sent = stage.chain.transact(actions);
        }
        self.note(stage, sent).map(drop)
    }

    /// Takes a key, and has the relay pay for the bot's replies until it will not.
    fn burn_units(&mut self, stage: &mut Stage, guest: &str) -> Result<()> {
        let key = PlayKey::new(stage.chain.node(), RELAY, guest);
        let had_one = key.row()?.is_some();
        let answer = stage.send(key.set_key())?.return_value().clone();
        if answer != "granted" {
            self.meet_limit(stage, answer.as_str().unwrap_or_default());
            return Ok(());
        }
        self.bill.keys += u64::from(!had_one);
        loop {
            let terms = Terms::new(guest, GAME).level("hard");
            let id = game_id(&stage.push("offer", guest, json!(terms))?)?;
            let played = key.push(GAME, "play", json!([id, guest, 1, 0, 1, 1]));
            let played = self.note(stage, played)?;
            stage.act("resign", id, guest)?;
            stage.push("close", guest, json!([id]))?;
            if played.is_none() {
                return Ok(());
            }
        }
    }

    fn attempt(&mut self, stage: &mut Stage, actions: &[Action]) -> Result<Option<Trace>> {
        let sent = stage.chain.transact(actions);
        self.note(stage, sent)
    }

    fn note(&mut self, stage: &mut Stage, sent: Result<Trace, Error>) -> Result<Option<Trace>> {
        let trace = match sent {
            Ok(trace) => trace,
            Err(error) => match error.assertion().filter(|text| REFUSALS.contains(text)) {
                Some(limit) => {
                    self.meet_limit(stage, limit);
                    return Ok(None);
                }
                None => bail!("a guest was refused by no limit of theirs: {error}"),
            },
        };
        stage.tally.observe(&trace)?;
        self.bill.requests += trace.calls(StandIn::ACCOUNT, "requestrand").len() as u64;
        for result in trace.calls(GAME, "logresult") {
            if result.data["payout"] == "dailylimit" {
                self.meet_limit(stage, "dailylimit");
            }
        }
        Ok(Some(trace))
    }

    fn meet_limit(&mut self, stage: &mut Stage, limit: &str) {
        let told = format!("\"{limit}\"");
        stage.tally.add("The guests were told", &told, 1);
        self.limits_met.insert(limit.to_owned());
    }
}

fn action(name: &str, actor: &str, arguments: Value) -> Action {
    Action::new(GAME, name, actor, arguments)
}
