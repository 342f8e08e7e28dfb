//! A node's clock that stands still, so that a test decides the very time that a contract sees.
//!
//! libfaketime freezes a process whose time file holds a date. The node then keeps one block open,
//! dated half a second after the clock that opened it, until the date moves on. That block takes
//! about 2,000 transactions.

use std::fs;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, UNIX_EPOCH};

use anyhow::{Result, ensure};
use tic::{LocalChain, wait_for};

const BLOCK_MS: u64 = 500;
/// 2050-01-01: a node's time cannot go back, and it starts at the wall's.
const FIRST_HELD_MS: u64 = 2_524_608_000_000;
/// Transactions are dated by the head block, and those of cleos expire 30 seconds after it.
const OLDEST_HEAD_MS: u64 = 20_000;
/// A transaction that runs into the open block's end waits for the next block, and so for ever.
/// With the clock set back this far, the node's limit on one transaction comes first.
const SETBACK_MS: u64 = 400;

pub struct HeldClock {
    file: PathBuf,
    now_ms: AtomicU64,
}

impl HeldClock {
    /// The chain's clock must be [`tic::Clock::Skippable`].
    pub fn stop(chain: &LocalChain) -> Result<Self> {
        let clock = Self {
            file: chain.dir().join("time"),
            now_ms: AtomicU64::new(0),
        };
        // A block that was due anyway can pass for the first step's, which leaves the head stale.
        clock.open_block(chain, FIRST_HELD_MS - OLDEST_HEAD_MS - BLOCK_MS)?;
        clock.move_to(chain, FIRST_HELD_MS)?;
        Ok(clock)
    }

    /// What every transaction sees.
    pub fn now_ms(&self) -> u64 {
        self.now_ms.load(Ordering::Relaxed)
    }

    pub fn move_to(&self, chain: &LocalChain, time_ms: u64) -> Result<()> {
        ensure!(
            time_ms >= self.now_ms() && time_ms.is_multiple_of(BLOCK_MS),
            "no block to come has the time {time_ms} ms"
        );
        if time_ms - self.now_ms() > OLDEST_HEAD_MS {
            self.open_block(chain, time_ms - BLOCK_MS)?;
        }
        if time_ms > self.now_ms() {
            self.open_block(chain, time_ms)?;
            self.show(time_ms - BLOCK_MS - SETBACK_MS)?;
        }
        Ok(())
    }

    fn open_block(&self, chain: &LocalChain, time_ms: u64) -> Result<()> {
        let head = || chain.node().info().map(|info| info.head_block_num);
        let before = head()?;
        self.show(time_ms - BLOCK_MS)?;
        self.now_ms.store(time_ms, Ordering::Relaxed);
        wait_for("the next block", || Ok((head()? > before).then_some(())))
    }

    fn show(&self, time_ms: u64) -> Result<()> {
        let date = UNIX_EPOCH + Duration::from_millis(time_ms);
        let date = humantime::format_rfc3339_millis(date).to_string();
        // Replaced in one step, so that the node never reads half of it.
        let next = self.file.with_extension("next");
        fs::write(&next, date.replace('T', " ").replace('Z', "\n"))?;
        Ok(fs::rename(next, &self.file)?)
    }
}
