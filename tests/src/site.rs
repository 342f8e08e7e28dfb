//! A few chains, each lent to one test at a time, which may then skip its time or pause its oracle.

use std::ops::Deref;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, TryLockError};

use anyhow::Result;
use serde_json::json;
use tic::{Artifacts, ChainOptions, Clock, LocalChain, Pause, Protocol, StandIn};

use crate::held_clock::HeldClock;
use crate::numbered_name;

pub const HOUR: u64 = 3_600;
pub const DAY: u64 = 24 * HOUR;

/// They exist on every chain, as do `none` and `draw`.
pub const PLAYERS: [&str; 4] = ["alice", "bob", "carol", "dave"];

/// They pay for what all the tests on their chain leave behind.
const PLAYER_RAM_BYTES: u32 = 2_000_000;
/// A test starts at least this long before midnight UTC, when the daily limits start afresh.
const ROOM_BEFORE_MIDNIGHT: u64 = 8 * HOUR;

type Pool = [Mutex<Option<Site>>; 4];

static RUNNING: Pool = [const { Mutex::new(None) }; 4];
static HELD: Pool = [const { Mutex::new(None) }; 4];

/// How a chain's time passes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Time {
    /// With the wall's, and in skips.
    Running,
    /// In skips alone, each exactly as long as asked. A test starts at an hour past midnight UTC.
    Held,
}

/// A chain with the stand-in oracle and the players on it.
pub struct Site {
    pub chain: LocalChain,
    pub oracle: StandIn,
    pub artifacts: Artifacts,
    held: Option<HeldClock>,
}

pub struct Lease(MutexGuard<'static, Option<Site>>);

impl Site {
    /// Waits for a free chain. A test must not hold two at once.
    pub fn lease() -> Lease {
        Self::lease_if(Time::Running, |_| true)
    }

    /// Like [`Site::lease`], but boots a new chain in place of one that does not suit.
    pub(crate) fn lease_if(time: Time, suits: impl Fn(&Self) -> bool) -> Lease {
        let mut slot = free_slot(match time {
            Time::Running => &RUNNING,
            Time::Held => &HELD,
        });
        let site = slot.take().filter(suits);
        let site = site.unwrap_or_else(|| Self::boot(time).expect("the chain boots"));
        site.reset().expect("the chain answers");
        *slot = Some(site);
        Lease(slot)
    }

    /// A 12-character name that no account has, starting with up to nine characters of `stem`.
    pub fn unused_name(&self, stem: &str) -> String {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let count = COUNT.fetch_add(1, Ordering::Relaxed);
        numbered_name(&format!("{stem:1<9.9}"), count)
    }

    pub fn new_account(&self, stem: &str) -> String {
        let name = self.unused_name(stem);
        self.chain.create_accounts(&[&name]).unwrap();
        name
    }

    pub fn ram_usage(&self, account: &str) -> i64 {
        self.chain.ram_usage(account).unwrap()
    }

    /// The next transaction sees this time, or on a running clock a later one.
    pub fn now(&self) -> u64 {
        match &self.held {
            Some(clock) => clock.now_ms() / 1000,
            None => self.chain.node().info().unwrap().head_block_time,
        }
    }

    pub fn now_ms(&self) -> u64 {
        self.held_clock().now_ms()
    }

    /// Blocks are half a second apart, so `ms` is a multiple of 500.
    pub fn skip_ms(&self, ms: u64) {
        let clock = self.held_clock();
        clock.move_to(&self.chain, clock.now_ms() + ms).unwrap();
    }

    /// Makes sure that the next transaction sees `time` or later.
    pub fn skip_to(&self, time: u64) {
        if let Some(gap @ 1..) = time.checked_sub(self.now()) {
            self.skip(gap);
        }
    }

    /// Moves at least `seconds` past every transaction so far.
    pub fn skip(&self, seconds: u64) {
        match self.held {
            Some(_) => self.skip_ms(seconds * 1000),
            None => self.chain.skip_time(seconds).unwrap(),
        }
    }

    pub fn skip_to_midnight(&self) {
        self.skip_to((self.now() / DAY + 1) * DAY);
    }

    fn held_clock(&self) -> &HeldClock {
        self.held.as_ref().expect("only a held clock is this exact")
    }

    pub(crate) fn boot(time: Time) -> Result<Self> {
        let artifacts = Artifacts::built()?;
        let chain = LocalChain::boot_with(ChainOptions {
            clock: Clock::Skippable,
            ..ChainOptions::default()
        })?;
        for player in PLAYERS {
            chain.create_account(player, PLAYER_RAM_BYTES)?;
        }
        chain.create_accounts(&["none", "draw"])?;
        Ok(Self {
            oracle: StandIn::deploy(&chain, &artifacts)?,
            held: (time == Time::Held)
                .then(|| HeldClock::stop(&chain))
                .transpose()?,
            chain,
            artifacts,
        })
    }

    fn reset(&self) -> Result<()> {
        if let Some(clock) = &self.held {
            clock.move_to(&self.chain, ((self.now() / DAY + 1) * DAY + HOUR) * 1000)?;
        }
        self.oracle.set_protocol(Protocol::Current)?;
        self.oracle.set_pause(Pause::None)?;
        let open = self.oracle.requests()?;
        let ids: Vec<_> = open.iter().map(|request| request.id).collect();
        let oracle = StandIn::ACCOUNT;
        self.chain.push(oracle, "killjobs", oracle, json!([ids]))?;
        if self.now() % DAY > DAY - ROOM_BEFORE_MIDNIGHT {
            self.skip_to_midnight();
        }
        Ok(())
    }
}

impl Deref for Lease {
    type Target = Site;

    fn deref(&self) -> &Site {
        self.0.as_ref().expect("a lease holds a chain")
    }
}

/// A failed test poisons its lock, but leaves nothing on the chain that `reset` cannot undo.
fn free_slot(pool: &'static Pool) -> MutexGuard<'static, Option<Site>> {
    static QUEUE: AtomicUsize = AtomicUsize::new(0);
    let free = pool.iter().find_map(|site| match site.try_lock() {
        Ok(slot) => Some(slot),
        Err(TryLockError::Poisoned(slot)) => Some(slot.into_inner()),
        Err(TryLockError::WouldBlock) => None,
    });
    free.unwrap_or_else(|| {
        let site = &pool[QUEUE.fetch_add(1, Ordering::Relaxed) % pool.len()];
        site.lock().unwrap_or_else(|slot| slot.into_inner())
    })
}
