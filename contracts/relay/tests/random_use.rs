//! The relay's own code, natively, under random keys, visitors, blocks and days.

use bytemuck::{bytes_of, pod_read_unaligned};
use fastrand::Rng;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use tic_core::store::{Address, Store};
use tic_core::{Asset, Name, PublicKey, Seconds, Unaligned, encode, name};
use tic_relay::actions::{Action, DropKey, FORWARD, Forward, SetKey};
use tic_relay::contract::{Host, execute};
use tic_relay::error::Error;
use tic_relay::game::ADVANCE_UNITS;
use tic_relay::permission::UPDATE_AUTH;
use tic_relay::rows::{Config, DROPPED, KEYS, Key, LEDGER, Ledger, RESERVE, Terms};
use tic_view::actions::{ACCEPT, ADVANCE, Actor};
use tic_view::rows::{BLOCKED, GUARDS, GuardSettings, PAIRER};
use tic_view::visitor::{self, account_behind, is_visitor};

const RELAY: Name = name!("relay");
const GAME: Name = name!("game");
const TOURNAMENTS: Name = name!("tourney");
const RESIGN: Name = name!("resign");
const MEMBER: Name = name!("alice");
const PEOPLE: [Name; 3] = [MEMBER, name!("bob"), name!("carol")];
const SLOTS: u32 = 4;
const ALLOWANCE: u32 = ADVANCE_UNITS + 3;

#[derive(Clone, Default)]
struct World {
    /// Every table here has its contract as its scope.
    rows: BTreeMap<Address, Vec<u8>>,
    permissions: BTreeSet<Name>,
    signer: Name,
    now: Seconds,
    sent: Option<Name>,
}

#[derive(Clone, Copy)]
struct Account<'a>(Name, &'a RefCell<World>);

fn address(contract: Name, table: Name, key: Name) -> Address {
    let (scope, key) = (contract.raw(), key.raw());
    Address { table, scope, key }
}

impl World {
    fn table(&self, contract: Name, table: Name) -> impl Iterator<Item = (&Address, &Vec<u8>)> {
        let ends = [0, u64::MAX].map(|key| address(contract, table, Name::new(key)));
        self.rows.range(ends[0]..=ends[1])
    }

    fn keys(&self, table: Name) -> Vec<Key> {
        let rows = self.table(RELAY, table);
        rows.map(|(_, bytes)| pod_read_unaligned(bytes)).collect()
    }

    /// All of the action or none of it. Returns the contract that it sent something on to.
    fn apply(&mut self, signer: Name, action: Action<'_>) -> Result<Option<Name>, Error> {
        let next = RefCell::new(Self {
            signer,
            ..self.clone()
        });
        execute(Account(RELAY, &next), action)?;
        *self = next.into_inner();
        Ok(self.sent.take())
    }

    fn check_slots(&self) {
        let (live, dropped) = (self.keys(KEYS), self.keys(DROPPED));
        let all = [live.clone(), dropped].concat();
        let ledger: Ledger = pod_read_unaligned(&self.rows[&address(RELAY, LEDGER, LEDGER)]);
        let guests = all.iter().filter(|key| key.guest.is_set()).count() as u32;
        assert_eq!(
            [ledger.slots_used, ledger.guest_slots_used],
            [all.len() as u32, guests]
        );
        assert!(guests <= SLOTS / 2);
        let reserve = self.table(RELAY, RESERVE).count();
        assert_eq!(
            all.len() + reserve,
            SLOTS as usize + usize::from(all.is_empty())
        );
        let held = BTreeSet::from_iter(live.iter().map(|key| key.permission));
        assert!(
            self.permissions.is_subset(&held),
            "a permission outlived its key"
        );
    }
}

impl Store for Account<'_> {
    type Cursor = Address;

    fn account(self) -> Name {
        self.0
    }

    fn find(self, at: &Address) -> Option<(Address, Vec<u8>)> {
        Some((*at, self.1.borrow().rows.get(at)?.clone()))
    }

    fn last_key(self, table: Name, _: u64) -> Option<u64> {
        Some(self.1.borrow().table(self.0, table).last()?.0.key)
    }

    fn insert(self, at: &Address, payer: Name, bytes: &[u8]) {
        assert_eq!(payer, RELAY);
        assert_eq!(self.1.borrow_mut().rows.insert(*at, bytes.into()), None);
    }

    fn update(self, at: Address, _: Name, bytes: &[u8]) {
        self.1.borrow_mut().rows.insert(at, bytes.into()).unwrap();
    }

    fn remove(self, at: Address) {
        self.1.borrow_mut().rows.remove(&at).unwrap();
    }

    fn insert_entry(self, _: &Address, _: u8, _: Name, _: u64) {
        unreachable!("the relay has no index");
    }

    fn update_entry(self, _: &Address, _: u8, _: Option<u64>) {
        unreachable!("the relay has no index");
    }

    fn count_entries(self, _: Name, _: u64, _: u8, _: u64, _: u32) -> u32 {
        unreachable!("the relay has no index");
    }
}

impl Host for Account<'_> {
    fn now(self) -> Seconds {
        self.1.borrow().now
    }

    fn require_auth(self, account: Name) {
        assert!(self.has_auth(account), "missing authority of {account}");
    }

    fn require_permission(self, permission: Name) {
        self.require_auth(permission);
    }

    fn has_auth(self, account: Name) -> bool {
        self.1.borrow().signer == account
    }

    fn is_held_by(self, permission: Name, _: &PublicKey) -> bool {
        self.1.borrow().permissions.contains(&permission)
    }

    /// A header with the loosest limits, and one `forward` with one authorization.
    fn transaction(self) -> Vec<u8> {
        let header = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 64, 20, 0, 0, 1];
        [&header[..], bytes_of(&[RELAY, FORWARD]), &[1]].concat()
    }

    fn is_account(self, account: Name) -> bool {
        account == GAME
    }

    fn has_stake(self, account: Name, _: &Asset) -> bool {
        account == MEMBER
    }

    fn store_of(self, contract: Name) -> impl Store {
        Self(contract, self.1)
    }

    fn send_to_system(self, action: Name, data: &[u8]) {
        let permission = pod_read_unaligned(&data[8..16]);
        let permissions = &mut self.1.borrow_mut().permissions;
        if action == UPDATE_AUTH {
            permissions.insert(permission);
        } else {
            assert!(permissions.remove(&permission), "no such permission");
        }
    }

    fn send_unsigned(self, contract: Name, _: Name, _: &[u8]) {
        self.1.borrow_mut().sent = Some(contract);
    }

    fn reply(self, _: &[u8]) {}
}

fn set_up() -> World {
    let mut world = World::default();
    let guards = GuardSettings {
        guest_percent: 50,
        relay: RELAY,
        ..GuardSettings::default()
    };
    world
        .rows
        .insert(address(GAME, GUARDS, GUARDS), encode(&guards));
    world
        .rows
        .insert(address(GAME, PAIRER, PAIRER), encode(&TOURNAMENTS));
    let config = Config {
        terms: &mut Terms {
            game: GAME,
            key_seconds: 50_000,
            key_slots: SLOTS,
            units_per_player: ALLOWANCE,
            ..Terms::default()
        },
        actions: &mut [Unaligned(RESIGN)],
        answered: &mut [],
        level_path: &mut [],
        levels: &mut [],
        level_costs: &mut [],
    };
    world.apply(RELAY, Action::SetConfig(config)).unwrap();
    world
}

#[test]
fn slots_permissions_and_allowances_add_up_whatever_happens() {
    let (mut world, mut rng) = (set_up(), Rng::with_seed(1));
    let (mut spent, mut refusals) = (BTreeMap::new(), BTreeSet::new());
    for _ in 0..20_000 {
        let account = rng.choice(PEOPLE).unwrap();
        let owner = rng.choice([account, visitor::of(account)]).unwrap();
        let key = world.keys(KEYS).into_iter().find(|key| key.owner == owner);
        let block = address(GAME, BLOCKED, account);
        let is_blocked = world.rows.contains_key(&block);
        match (rng.u32(..20), key) {
            (0, _) => world.now.0 += rng.u32(..40_000),
            (1, _) if rng.u32(..4) == 0 => drop(world.rows.insert(block, encode(&account))),
            (1, _) => drop(world.rows.remove(&block)),
            // The operator deletes it by hand.
            (2, Some(key)) => drop(world.permissions.remove(&key.permission)),
            (3..6, Some(key)) => {
                let signer = rng.choice(PEOPLE).unwrap();
                let may_drop = signer == account || is_blocked || key.has_expired(world.now);
                let dropped = world.apply(signer, Action::DropKey(&mut DropKey { owner }));
                assert_eq!(dropped.is_ok(), may_drop);
            }
            (6..18, Some(key)) => {
                let action = rng.choice([RESIGN, RESIGN, ACCEPT, ADVANCE]).unwrap();
                let data = &mut encode(&Actor {
                    game_id: 1,
                    by: owner,
                });
                let forward = Action::Forward(Forward {
                    owner,
                    action,
                    data,
                });
                let units = match world.apply(key.permission, forward) {
                    Ok(Some(TOURNAMENTS)) if action == ADVANCE && !is_visitor(owner) => {
                        ADVANCE_UNITS
                    }
                    Ok(Some(GAME))
                        if action == RESIGN || (action == ACCEPT && is_visitor(owner)) =>
                    {
                        1
                    }
                    Ok(receiver) => panic!("{action} by {owner} went to {receiver:?}"),
                    Err(error) => {
                        refusals.insert(error);
                        continue;
                    }
                };
                let today = spent
                    .entry((world.now.day(), account_behind(owner)))
                    .or_insert(0);
                *today += units;
                assert!(*today <= ALLOWANCE && !is_blocked && !key.has_expired(world.now));
            }
            _ => {
                let arguments = &mut SetKey {
                    owner,
                    key: PublicKey::default(),
                };
                world.apply(account, Action::SetKey(arguments)).unwrap();
            }
        }
        world.check_slots();
    }
    use Error::{ActionNotAllowed, Blocked, Expired, PlayerLimit};
    assert_eq!(
        refusals,
        [Expired, Blocked, ActionNotAllowed, PlayerLimit].into()
    );
    assert!(spent.values().any(|&units| units == ALLOWANCE));
}
