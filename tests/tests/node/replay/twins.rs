//! A deployment and a model, kept in step.

use bytemuck::bytes_of;
use serde_json::json;
use tic::{Action, Framing, Pause, Protocol, StandIn, Trace};
use tic_core::{Millis, Name, name};
use tic_model::{Call, Fault, Op, Outcome, Refusal, World};
use tic_tests::{Arena, MEMBERS_STAKE, Pushed, number, stake};
use tictactoe::oracle::Notification;

pub const TREASURY: i64 = 1000_0000;
#[rustfmt::skip]
const TABLES: [&str; 8] =
    ["ledger", "games", "players", "guards", "requests", "config", "blocked", "pairer"];

pub fn tic(units: i64) -> String {
    format!("{}.{:04} TIC", units / 10_000, units % 10_000)
}

pub struct Twins {
    pub arena: Arena,
    pub world: World,
    protocol: Protocol,
    sent: u32,
}

impl Twins {
    /// The arena's clock must be held: the model is told the time before the node has run.
    pub fn new(arena: Arena, protocol: Protocol) -> Self {
        arena.oracle.set_protocol(protocol).unwrap();
        arena.set_treasury(&tic(TREASURY));
        let mut world = World::new(arena.contract.parse().unwrap(), TREASURY);
        world.config.token_account = arena.token.parse().unwrap();
        Self {
            arena,
            world,
            protocol,
            sent: 0,
        }
    }

    /// Both must take it with the same effects, or both refuse it in the same words.
    pub fn apply(&mut self, op: &Op) -> Pushed {
        let now = Millis(self.arena.now_ms());
        self.sent += 1;
        let pushed = self.send(self.action(op, &self.arena), &self.arena);
        let mut op = op.clone();
        if let Op::SetConfig(config) = &mut op {
            config.token_account = self.world.config.token_account;
        }
        match &pushed {
            Ok(trace) => {
                println!("at {now:?}: {op:?}");
                let id = hex::decode(&trace.id).unwrap();
                self.world.transaction_seed = bytemuck::pod_read_unaligned(&id[..8]);
                let outcome = self.world.apply_at(&op, now);
                let outcome = outcome.expect("the model accepts what the node does");
                self.compare_effects(trace, &outcome);
                self.compare_rows(self.tables_at_stake(&op));
                if outcome.payment.is_some() {
                    self.compare_balances();
                }
            }
            Err(error) => {
                println!("at {now:?}: {op:?}: {error}");
                let refusal = self.world.apply_at(&op, now);
                let refusal = refusal.expect_err("the model refuses what the node does");
                assert_eq!(error.to_string(), self.explain(refusal));
            }
        }
        pushed
    }

    /// The operation as it is sent to `arena`, under that deployment's names.
    pub fn action(&self, op: &Op, arena: &Arena) -> Action {
        let game: Name = arena.contract.parse().unwrap();
        let mut op = op.clone();
        match &mut op {
            Op::SetConfig(config) => config.token_account = arena.token.parse().unwrap(),
            Op::NewGame(settings) if { settings.challenger } == self.world.contract => {
                settings.challenger = game;
            }
            &mut Op::Answer(answer) if self.protocol == Protocol::Current => {
                let notification = Notification {
                    request_id: 0,
                    dapp: game,
                    answer,
                };
                let oracle = StandIn::ACCOUNT;
                return Action::raw(oracle, "randnotify", oracle, bytes_of(&notification));
            }
            _ => {}
        }
        let Call { action, by, data } = op.call(&self.world);
        let signer = match by {
            Name::EMPTY => name!("dave"),
            _ if by == self.world.contract => game,
            _ => by,
        };
        let (action, signer) = (action.to_string(), signer.to_string());
        Action::raw(&arena.contract, &action, &signer, data)
    }

    /// A transaction's id can seed the bot, so nothing in it may differ from one run to the next.
    /// Sent to another new chain after [`Self::apply`], the action has the same id there.
    pub fn send(&self, action: Action, arena: &Arena) -> Pushed {
        let framing = Framing {
            fixed_expiry: Some(self.arena.now() as u32 + 60),
            // Far more than it needs. This only keeps equal actions from being one transaction.
            max_net_usage_words: 1_000 + self.sent,
            ..Framing::default()
        };
        let signer = arena.chain.signer();
        signer.transact_framed(&[action], &framing)
    }

    fn explain(&self, refusal: Refusal) -> String {
        match refusal {
            Refusal::Game(error) => {
                String::from_utf8_lossy(error.explain(&self.world.config).text().0).into()
            }
            Refusal::Oracle => "Orng.wax are under maintenance, please try again later".into(),
            other => panic!("no fault in a replay leads to {other:?}"),
        }
    }

    fn compare_effects(&self, trace: &Trace, outcome: &Outcome) {
        let (contract, node) = (&self.arena.contract, self.arena.chain.node());
        let ours = || {
            trace
                .actions
                .iter()
                .filter(|call| call.inline && call.contract == *contract)
        };
        let logs = ours().filter(|log| !log.is_notification()).map(|log| {
            let data = node.encode(contract, &log.name, &log.data).unwrap();
            (log.name.parse().unwrap(), data)
        });
        assert_eq!(Vec::from_iter(logs), outcome.logs);
        let notices = ours().filter(|log| log.is_notification());
        let notified = notices.map(|notice| notice.receiver.parse::<Name>().unwrap());
        assert_eq!(Vec::from_iter(notified), outcome.notified);
        assert_eq!(trace.actions[0].return_bytes, outcome.reply);

        assert_eq!(requests(trace), outcome.request.as_slice());
        let transfers = trace.calls(&self.arena.token, "transfer").into_iter();
        let payments = transfers.map(|sent| json!([sent.data["to"], sent.data["quantity"]]));
        let payment = outcome
            .payment
            .map(|(to, sum)| json!([to.to_string(), tic(sum.amount)]));
        assert_eq!(Vec::from_iter(payments), payment.as_slice());
    }

    /// Reads are slow on a faked clock, so the operator's tables are left to [`Self::compare_all`].
    fn tables_at_stake(&self, op: &Op) -> &'static [&'static str] {
        match op {
            Op::SetConfig(_) | Op::Block(_) | Op::SetPairer(_) => &TABLES,
            _ if self.world.guards.is_some() => &TABLES[..5],
            _ => &TABLES[..3],
        }
    }

    fn compare_rows(&self, wanted: &[&str]) {
        let world = &self.world;
        let players = world.players.keys().map(|&owner| world.player_row(owner));
        let pairer = Some(world.pairer).filter(|&name| name != Name::EMPTY);
        let tables: [(&str, Vec<String>); 8] = [
            ("config", vec![hex::encode(bytes_of(&world.config))]),
            ("ledger", vec![hex::encode(bytes_of(&world.ledger))]),
            ("games", world.games.values().map(hex::encode).collect()),
            (
                "requests",
                world
                    .requests
                    .iter()
                    .map(bytes_of)
                    .map(hex::encode)
                    .collect(),
            ),
            (
                "pairer",
                pairer.iter().map(bytes_of).map(hex::encode).collect(),
            ),
            ("players", players.flatten().map(hex::encode).collect()),
            (
                "guards",
                world.guards.iter().map(bytes_of).map(hex::encode).collect(),
            ),
            (
                "blocked",
                world
                    .blocked
                    .iter()
                    .map(bytes_of)
                    .map(hex::encode)
                    .collect(),
            ),
        ];
        for (table, expected) in tables.into_iter().filter(|(name, _)| wanted.contains(name)) {
            let stored = self.arena.raw_rows(&self.arena.table(table));
            let stored = stored.iter().map(|row| hex::encode(&row.data));
            assert_eq!(Vec::from_iter(stored), expected, "{table}");
        }
    }

    /// Every table, and that each index entry is under the model's key and there is no other.
    pub fn compare_all(&self) {
        self.compare_rows(&TABLES);
        for (table, indexes) in [(name!("games"), 3), (name!("players"), 2)] {
            for index in 0..indexes {
                let query = self.arena.table(&table.to_string()).index(index + 2);
                let keys = |query| -> Vec<u64> {
                    let rows = self.arena.raw_rows(&query).into_iter();
                    rows.map(|row| bytemuck::pod_read_unaligned(&row.data[..8]))
                        .collect()
                };
                let range = (table, index, 0)..=(table, index, u64::MAX);
                let entries = self.world.entries.range(range);
                assert_eq!(keys(query.clone()).len(), entries.clone().count());
                for (&(_, _, key), &value) in entries {
                    let found = keys(query.clone().key(value));
                    assert!(found.contains(&key), "{key} in index {index} of {table}");
                }
            }
        }
    }

    fn compare_balances(&self) {
        for (owner, &units) in &self.world.balances {
            let stored = self.arena.balance(&owner.to_string());
            assert_eq!(stored, tic(units), "{owner}");
        }
    }

    pub fn strike(&mut self, fault: Fault) {
        println!("{fault:?}");
        self.strike_deployment(fault, &self.arena);
        fault.strike(&mut self.world);
    }

    /// Call it before the fault strikes the model.
    pub fn strike_deployment(&self, fault: Fault, arena: &Arena) {
        let chain = &arena.chain;
        match fault {
            Fault::OracleRefuses(refuses) => {
                let pause = if refuses {
                    Pause::Requests
                } else {
                    Pause::None
                };
                arena.oracle.set_pause(pause).unwrap();
            }
            Fault::Treasury(units) => arena.set_treasury(&tic(units)),
            Fault::OpenBalance(owner) => arena.open_balance(&owner.to_string()),
            Fault::CloseBalance(owner) => {
                if let Some(&units) = self.world.balances.get(&owner) {
                    let owner = owner.to_string();
                    if units > 0 {
                        arena.transfer(&owner, &arena.contract, &tic(units));
                    }
                    let close = json!([owner, "4,TIC"]);
                    chain.push(&arena.token, "close", &owner, close).unwrap();
                }
            }
            Fault::Stake(owner, stakes) if stakes == self.world.stakers.contains(&owner) => {}
            Fault::Stake(owner, true) => {
                let staked = chain.transact(&[stake(&owner.to_string(), MEMBERS_STAKE)]);
                staked.unwrap();
            }
            Fault::Stake(owner, false) => arena.unstake(&owner.to_string(), MEMBERS_STAKE),
            other => panic!("{other:?} is for the model alone"),
        }
    }
}

/// The `assoc_id` of each oracle request that the transaction made.
pub fn requests(trace: &Trace) -> Vec<u64> {
    let requests = trace.calls(StandIn::ACCOUNT, "requestrand").into_iter();
    requests
        .map(|request| number(&request.data["assoc_id"]))
        .collect()
}
