//! The contract's rows and its surroundings.

use crate::Op;
use crate::host::Run;
use crate::tables::Tables;
use std::collections::{BTreeMap, BTreeSet};
use tic_core::store::Store;
use tic_core::{Asset, Millis, Name, Seconds, decode, name};
use tic_view::rows::{Config, GameRow, Guards, Ledger, Player, Standing};
use tic_view::{GameTables, Round};
use tictactoe::actions::{RoundResult, RoundSummary};
use tictactoe::error::Error;
use tictactoe::rows::Requests;

/// The sender of every [`Op::Keyed`].
pub const RELAY: Name = name!("tic.relay");

/// What an action asked of others.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub results: Vec<RoundResult>,
    /// The last of the bot's moves.
    pub bot_move: Option<(u16, u16)>,
    pub request: Option<u64>,
    /// By how much the day's count of oracle requests rose.
    pub charged: u32,
    pub payment: Option<(Name, Asset)>,
    /// Each `loggame`, with its stones.
    pub games: Vec<(RoundSummary, Vec<u16>)>,
    /// The name and data of every action that the contract sent itself, in order.
    pub logs: Vec<(Name, Vec<u8>)>,
    pub notified: Vec<Name>,
    pub reply: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Refusal {
    Game(Error),
    Oracle,
    /// The node's: an inline action needed the game's `eosio.code`.
    CodePermission,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::Game(error)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    pub contract: Name,
    pub config: Config,
    pub ledger: Ledger,
    pub games: BTreeMap<u64, Vec<u8>>,
    pub players: BTreeMap<Name, Player>,
    /// The extensions of those players' rows that have one.
    pub standings: BTreeMap<Name, Standing>,
    pub guards: Option<Guards>,
    /// Empty if there is none.
    pub pairer: Name,
    pub requests: Option<Requests>,
    pub blocked: BTreeSet<Name>,
    /// Index entries, by table, index number and the row's key.
    pub entries: BTreeMap<(Name, u8, u64), u64>,
    pub reserve_rows: u64,

    /// Token balances, the contract's included. No entry is no row.
    pub balances: BTreeMap<Name, i64>,
    pub oracle_refuses: bool,
    pub code_permission_missing: bool,
    /// Accounts with whatever stake the guards ask for.
    pub stakers: BTreeSet<Name>,
    /// Accounts with a contract on them.
    pub contracts: BTreeSet<Name>,
    /// On the node, the first eight bytes of the transaction's id, little-endian.
    pub transaction_seed: u64,
}

impl World {
    pub fn new(contract: Name, treasury: i64) -> Self {
        Self {
            contract,
            config: Config::STANDARD,
            ledger: Ledger::OPENING,
            games: BTreeMap::new(),
            players: BTreeMap::new(),
            standings: BTreeMap::new(),
            guards: None,
            pairer: Name::EMPTY,
            requests: None,
            blocked: BTreeSet::new(),
            entries: BTreeMap::new(),
            reserve_rows: Config::STANDARD.funded_rows.into(),
            balances: BTreeMap::from([(contract, treasury)]),
            oracle_refuses: false,
            code_permission_missing: false,
            stakers: BTreeSet::new(),
            contracts: BTreeSet::new(),
            transaction_seed: 0,
        }
    }

    /// Applies all of `op` or none of it.
    pub fn apply(&mut self, op: &Op, now: Seconds) -> Result<Outcome, Refusal> {
        self.apply_at(op, now.into())
    }

    pub fn apply_at(&mut self, op: &Op, now: Millis) -> Result<Outcome, Refusal> {
        let (mut next, mut outcome) = Run::execute(self.clone(), op, now)?;
        if self.code_permission_missing && (outcome.request.is_some() || outcome.payment.is_some())
        {
            return Err(Refusal::CodePermission);
        }
        if outcome.request.is_some() && self.oracle_refuses {
            return Err(Refusal::Oracle);
        }
        if let Some((payee, sum)) = outcome.payment {
            *next.balances.entry(self.contract).or_default() -= sum.amount;
            *next.balances.entry(payee).or_default() += sum.amount;
        }
        let counted = |world: &Self| { world.ledger.today }.roll(now.seconds()).requests_today;
        outcome.charged = counted(&next).saturating_sub(counted(self));
        *self = next;
        Ok(outcome)
    }

    /// The game's tables, as another contract reads them.
    pub fn tables(&self) -> GameTables<impl Store> {
        GameTables(Tables(self))
    }

    pub fn round(&self, id: u64) -> Option<Round> {
        self.tables().round(id)
    }

    /// Reads a stored game.
    pub fn with_row<T>(&self, id: u64, read: impl FnOnce(&GameRow<'_>) -> T) -> Option<T> {
        let mut bytes = self.games.get(&id)?.clone();
        Some(read(
            &decode(&mut bytes).expect("the contract writes whole rows"),
        ))
    }

    /// A player's row as it is stored.
    pub fn player_row(&self, owner: Name) -> Option<Vec<u8>> {
        let standing = self
            .standings
            .get(&owner)
            .map_or(&[][..], bytemuck::bytes_of);
        Some([bytemuck::bytes_of(self.players.get(&owner)?), standing].concat())
    }

    pub fn trusts_relay(&self) -> bool {
        self.guards
            .is_some_and(|guards| guards.settings.relay == RELAY)
    }

    pub fn is_guest(&self, account: Name) -> bool {
        let asks_for_stake = self
            .guards
            .is_some_and(|guards| guards.settings.min_stake.amount != 0);
        asks_for_stake && !self.stakers.contains(&account)
    }
}
