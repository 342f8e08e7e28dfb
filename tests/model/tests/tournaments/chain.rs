//! The tournaments contract's own code, on maps, beside the game's model and a token's balances.

use std::cell::RefCell;
use std::collections::BTreeMap;
use tic_core::store::{Address, Store};
use tic_core::token::{Payment, TRANSFER, Transfer};
use tic_core::{Asset, Millis, Name, Symbol, Text, decode, encode, name};
use tic_model::{Call, Op, World};
use tic_tournaments::actions::Action;
use tic_tournaments::contract::{self, Host};
use tic_tournaments::error::Refusal;

pub const GAME: Name = name!("tictactoe");
pub const TOKEN: Name = name!("tic.token");
pub const TOURNEY: Name = name!("tic.tourney");
pub const TIC: Symbol = Symbol::new(4, "TIC");

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Failure {
    Refused(Refusal),
    /// A hostile contract refused the money that it was sent.
    Rejected,
    Overdrawn,
}

#[derive(Clone, Default)]
pub struct Tables {
    /// Each row, and who pays for it.
    pub rows: BTreeMap<Address, (Name, Vec<u8>)>,
    pub entries: BTreeMap<(Address, u8), (Name, u64)>,
}

#[derive(Clone)]
pub struct Chain {
    /// Its `contracts` are the hostile accounts. Its own balances stay out of play.
    pub game: World,
    pub tables: Tables,
    pub balances: BTreeMap<Name, i64>,
    pub has_code_permission: bool,
    /// Whether the hostile accounts take money, as they do when they claim it.
    pub hostiles_relent: bool,
    pub now: Millis,
    pub logs: Vec<Vec<u8>>,
}

impl Chain {
    pub fn push(&mut self, action: Name, signer: Name, mut data: Vec<u8>) -> Result<(), Failure> {
        let action = Action::decode(action, &mut data).expect("an action");
        self.transact(signer, |run| contract::execute(run, action))
    }

    pub fn pay_in(&mut self, from: Name, amount: i64, memo: &str) -> Result<(), Failure> {
        let payment = &mut Payment {
            from,
            to: TOURNEY,
            quantity: Asset::new(amount, TIC),
        };
        let memo = Text(memo.as_bytes());
        let data = &mut encode(&Transfer { payment, memo });
        let mut next = self.clone();
        next.transfer(from, TOURNEY, amount)?;
        // A notification can bill nobody but its receiver.
        next.transact(Name::EMPTY, |run| {
            Ok(contract::take_transfer(run, TOKEN, data)?)
        })?;
        *self = next;
        Ok(())
    }

    /// What a node would bill, but for tables' headers.
    pub fn ram(&self, payer: Name) -> usize {
        let rows = self.tables.rows.values().filter(|row| row.0 == payer);
        let entries = self.tables.entries.values().filter(|it| it.0 == payer);
        let games = self.game.games.values().filter(|_| payer == TOURNEY);
        rows.map(|row| row.1.len() + 112).sum::<usize>()
            + entries.count() * 128
            + games.map(|row| row.len() + 112 + 3 * 128).sum::<usize>()
    }

    /// Applies all of an action and of what it sends, or none of it.
    fn transact(
        &mut self,
        signer: Name,
        act: impl FnOnce(&Run<'_>) -> Result<(), Refusal>,
    ) -> Result<(), Failure> {
        let run = Run {
            chain: self,
            signer,
            tables: self.tables.clone().into(),
            sent: RefCell::default(),
        };
        act(&run).map_err(Failure::Refused)?;
        let (tables, sent) = (run.tables.take(), run.sent.take());
        let mut next = Self {
            tables,
            ..self.clone()
        };
        for (contract, action, data) in sent {
            next.run_inline(contract, action, data)?;
        }
        *self = next;
        Ok(())
    }

    fn run_inline(&mut self, to: Name, action: Name, mut data: Vec<u8>) -> Result<(), Failure> {
        match (to, action) {
            (TOURNEY, _) => self.logs.push(data),
            (GAME, _) => {
                let by = TOURNEY;
                let sent = (self.game).apply_at(&Op::Sent(Call { action, by, data }), self.now);
                sent.unwrap_or_else(|refusal| panic!("the game refused {action}: {refusal:?}"));
            }
            (TOKEN, TRANSFER) => {
                let Transfer { payment, .. } = decode(&mut data).expect("a transfer");
                let (to, amount) = (payment.to, payment.quantity.amount);
                assert!(amount > 0 && self.balances.contains_key(&to), "{payment:?}");
                if self.game.contracts.contains(&to) && !self.hostiles_relent {
                    return Err(Failure::Rejected);
                }
                self.transfer(TOURNEY, to, amount).expect("it is solvent");
            }
            _ => panic!("it sent {to}::{action}"),
        }
        Ok(())
    }

    pub fn transfer(&mut self, from: Name, to: Name, amount: i64) -> Result<(), Failure> {
        let balance = self.balances.get_mut(&from).filter(|it| **it >= amount);
        *balance.ok_or(Failure::Overdrawn)? -= amount;
        *self.balances.entry(to).or_default() += amount;
        Ok(())
    }
}

pub struct Run<'a> {
    chain: &'a Chain,
    signer: Name,
    tables: RefCell<Tables>,
    sent: RefCell<Vec<(Name, Name, Vec<u8>)>>,
}

impl Run<'_> {
    fn check_payer(&self, payer: Name) {
        let may_pay = payer == TOURNEY || (payer == self.signer && payer != Name::EMPTY);
        assert!(may_pay, "{payer} was billed without having signed");
    }
}

impl Store for &Run<'_> {
    type Cursor = Address;

    fn account(self) -> Name {
        TOURNEY
    }

    fn find(self, at: &Address) -> Option<(Address, Vec<u8>)> {
        Some((*at, self.tables.borrow().rows.get(at)?.1.clone()))
    }

    fn last_key(self, table: Name, scope: u64) -> Option<u64> {
        let at = |key| Address { table, scope, key };
        let tables = self.tables.borrow();
        Some(tables.rows.range(at(0)..=at(u64::MAX)).next_back()?.0.key)
    }

    fn insert(self, at: &Address, payer: Name, bytes: &[u8]) {
        self.check_payer(payer);
        let rows = &mut self.tables.borrow_mut().rows;
        assert_eq!(rows.insert(*at, (payer, bytes.to_vec())), None);
    }

    fn update(self, at: Address, payer: Name, bytes: &[u8]) {
        assert_eq!(payer, Name::EMPTY);
        let rows = &mut self.tables.borrow_mut().rows;
        rows.get_mut(&at).unwrap().1.copy_from_slice(bytes);
    }

    fn remove(self, at: Address) {
        self.tables.borrow_mut().rows.remove(&at).unwrap();
    }

    fn insert_entry(self, at: &Address, index: u8, payer: Name, value: u64) {
        self.check_payer(payer);
        let entries = &mut self.tables.borrow_mut().entries;
        assert_eq!(entries.insert((*at, index), (payer, value)), None);
    }

    fn update_entry(self, at: &Address, index: u8, value: Option<u64>) {
        let entries = &mut self.tables.borrow_mut().entries;
        let (payer, _) = entries.remove(&(*at, index)).unwrap();
        entries.extend(value.map(|value| ((*at, index), (payer, value))));
    }

    fn count_entries(self, table: Name, _: u64, index: u8, value: u64, limit: u32) -> u32 {
        let tables = self.tables.borrow();
        let entries = tables.entries.iter();
        let found = entries.filter(|((at, i), it)| (at.table, *i, it.1) == (table, index, value));
        limit.min(found.count() as u32)
    }
}

impl Host for &Run<'_> {
    fn now(self) -> Millis {
        self.chain.now
    }

    fn require_auth(self, account: Name) {
        assert_eq!(self.signer, account);
    }

    fn sender(self) -> Name {
        Name::EMPTY
    }

    fn tables_of(self, account: Name) -> impl Store {
        assert_eq!(account, GAME);
        self.chain.game.tables().0
    }

    fn is_account(self, _: Name) -> bool {
        true
    }

    fn has_code(self, account: Name) -> bool {
        self.chain.game.contracts.contains(&account)
    }

    fn has_stake(self, account: Name, _: &Asset) -> bool {
        !self.chain.game.is_guest(account)
    }

    fn balance(self, _: Name, owner: Name, _: Symbol) -> Option<i64> {
        self.chain.balances.get(&owner).copied()
    }

    fn may_send(self, _: Name, _: Name) -> bool {
        self.chain.has_code_permission
    }

    fn send(self, contract: Name, action: Name, data: &[u8]) {
        // Only a claim may run into a missing permission, and the dice send none then.
        assert!(self.chain.has_code_permission, "{action} had no permission");
        self.sent.borrow_mut().push((contract, action, data.into()));
    }

    fn log(self, action: Name, data: &[u8]) {
        self.sent.borrow_mut().push((TOURNEY, action, data.into()));
    }

    fn reply(self, _: &[u8]) {}
}
