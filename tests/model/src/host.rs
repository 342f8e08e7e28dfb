//! A [`World`] as the contract's host, for the length of one action.

use crate::tables::Tables;
use crate::{Op, Outcome, RELAY, World};
use bytemuck::pod_read_unaligned;
use std::cell::{Cell, RefCell};
use tic_core::store::{Address, Store};
use tic_core::token::Transfer;
use tic_core::{Asset, Millis, Name, Symbol, decode};
use tictactoe::actions::Action;
use tictactoe::contract::{self, Host};
use tictactoe::error::Error;
use tictactoe::rows::{
    BLOCKED, CONFIG, GAMES, GUARDS, LEDGER, PAIRER, PLAYERS, PlayerRow, REQUESTS, RESERVE,
};

pub(crate) struct Run {
    world: RefCell<World>,
    outcome: RefCell<Outcome>,
    now: Millis,
    signer: Option<Name>,
    sender: Cell<Name>,
}

impl Run {
    /// Runs `op`, and then the logs that it sent.
    pub fn execute(world: World, op: &Op, now: Millis) -> Result<(World, Outcome), Error> {
        let (mut call, contract) = (op.call(&world), world.contract);
        let is_keyed = matches!(op, Op::Keyed(_));
        let run = Self {
            world: world.into(),
            outcome: RefCell::default(),
            now,
            signer: (!is_keyed).then_some(call.by),
            sender: Cell::new(if is_keyed { RELAY } else { Name::EMPTY }),
        };
        contract::execute(
            &run,
            Action::decode(call.action, &mut call.data).expect("an action"),
        )?;

        run.sender.set(contract);
        let logs = run.outcome.borrow().logs.clone();
        for (name, mut data) in logs {
            let log = Action::decode(name, &mut data).expect("a log is an action");
            run.note(&log);
            contract::execute(&run, log).expect("the contract accepts its own logs");
        }
        Ok((run.world.into_inner(), run.outcome.into_inner()))
    }

    fn note(&self, log: &Action<'_>) {
        let mut outcome = self.outcome.borrow_mut();
        match log {
            Action::Move(stone) => outcome.bot_move = Some((stone.row, stone.column)),
            Action::LogResult(log) => outcome.results.push(*log.result),
            Action::LogGame(log) => {
                let cells = log.moves.iter().map(|cell| cell.0).collect();
                outcome.games.push((*log.summary, cells));
            }
            _ => {}
        }
    }

    /// The node would refuse to bill anybody else.
    fn check_payer(&self, payer: Name) {
        let may_pay = Some(payer) == self.signer || payer == self.account();
        assert!(may_pay, "{payer} was billed without having signed");
    }

    fn write(&self, at: &Address, bytes: &[u8]) {
        let mut world = self.world.borrow_mut();
        match at.table {
            CONFIG => world.config = pod_read_unaligned(bytes),
            LEDGER => world.ledger = pod_read_unaligned(bytes),
            GUARDS => world.guards = Some(pod_read_unaligned(bytes)),
            REQUESTS => world.requests = Some(pod_read_unaligned(bytes)),
            PAIRER => world.pairer = pod_read_unaligned(bytes),
            GAMES => drop(world.games.insert(at.key, bytes.to_vec())),
            BLOCKED => drop(world.blocked.insert(Name::new(at.key))),
            RESERVE => world.reserve_rows += 1,
            PLAYERS => {
                let mut bytes = bytes.to_vec();
                let PlayerRow { player, standing } = decode(&mut bytes).expect("a whole row");
                world.players.insert(player.owner, *player);
                world
                    .standings
                    .extend(standing.0.map(|standing| (player.owner, *standing)));
            }
            other => panic!("no operation writes to {other}"),
        }
    }
}

impl Store for &Run {
    /// With the row's length when it was found.
    type Cursor = (Address, usize);

    fn account(self) -> Name {
        self.world.borrow().contract
    }

    fn find(self, at: &Address) -> Option<(Self::Cursor, Vec<u8>)> {
        let (_, bytes) = Tables(&self.world.borrow()).find(at)?;
        Some(((*at, bytes.len()), bytes))
    }

    fn last_key(self, table: Name, scope: u64) -> Option<u64> {
        Tables(&self.world.borrow()).last_key(table, scope)
    }

    fn insert(self, at: &Address, payer: Name, bytes: &[u8]) {
        self.check_payer(payer);
        self.write(at, bytes);
    }

    fn update(self, (at, length): Self::Cursor, payer: Name, bytes: &[u8]) {
        if bytes.len() > length {
            // Only records grow, and their key is who pays for them.
            assert_eq!(at.table, PLAYERS);
            self.check_payer(Name::new(at.key));
        }
        assert!(payer == Name::EMPTY || payer.raw() == at.key);
        self.write(&at, bytes);
    }

    fn remove(self, (at, _): Self::Cursor) {
        let (mut world, account) = (self.world.borrow_mut(), Name::new(at.key));
        match at.table {
            GAMES => drop(world.games.remove(&at.key)),
            BLOCKED => drop(world.blocked.remove(&account)),
            PAIRER => world.pairer = Name::EMPTY,
            RESERVE => world.reserve_rows -= 1,
            PLAYERS => {
                world.players.remove(&account);
                world.standings.remove(&account);
            }
            other => panic!("no operation removes from {other}"),
        }
    }

    fn insert_entry(self, at: &Address, index: u8, payer: Name, value: u64) {
        self.check_payer(payer);
        let earlier = self
            .world
            .borrow_mut()
            .entries
            .insert((at.table, index, at.key), value);
        assert_eq!(earlier, None, "an index entry was stored twice");
    }

    fn update_entry(self, at: &Address, index: u8, value: Option<u64>) {
        let (entries, entry) = (
            &mut self.world.borrow_mut().entries,
            (at.table, index, at.key),
        );
        entries
            .remove(&entry)
            .expect("the node aborts on a missing index entry");
        entries.extend(value.map(|value| (entry, value)));
    }

    fn count_entries(self, table: Name, scope: u64, index: u8, value: u64, limit: u32) -> u32 {
        Tables(&self.world.borrow()).count_entries(table, scope, index, value, limit)
    }
}

impl Host for &Run {
    fn now(self) -> Millis {
        self.now
    }

    fn require_auth(self, account: Name) {
        assert!(self.has_auth(account), "missing authority of {account}");
    }

    fn has_auth(self, account: Name) -> bool {
        self.signer == Some(account)
    }

    fn sender(self) -> Name {
        self.sender.get()
    }

    fn transaction_seed(self) -> u64 {
        self.world.borrow().transaction_seed
    }

    fn is_account(self, account: Name) -> bool {
        matches!(account.to_string().len(), 1..=12)
    }

    fn has_code(self, account: Name) -> bool {
        self.world.borrow().contracts.contains(&account)
    }

    fn has_stake(self, account: Name, _: &Asset) -> bool {
        !self.world.borrow().is_guest(account)
    }

    fn balance(self, _: Name, owner: Name, _: Symbol) -> Option<i64> {
        self.world.borrow().balances.get(&owner).copied()
    }

    fn may_transfer(self, _: Name) -> bool {
        !self.world.borrow().code_permission_missing
    }

    fn transfer(self, _: Name, Transfer { payment, .. }: &Transfer<'_>) {
        let earlier = self
            .outcome
            .borrow_mut()
            .payment
            .replace((payment.to, payment.quantity));
        assert_eq!(earlier, None, "one action paid twice");
    }

    fn request_random(self, assoc_id: u64, _: u64) {
        let earlier = self.outcome.borrow_mut().request.replace(assoc_id);
        assert_eq!(earlier, None, "one action asked twice");
    }

    fn log(self, action: Name, data: &[u8]) {
        self.outcome.borrow_mut().logs.push((action, data.to_vec()));
    }

    fn notify(self, account: Name) {
        self.outcome.borrow_mut().notified.push(account);
    }

    fn reply(self, packed: &[u8]) {
        self.outcome.borrow_mut().reply = packed.to_vec();
    }

    fn print(self, _: &[u8]) {}
}
