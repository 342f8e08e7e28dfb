//! Skipping time: libfaketime adds to the nodes' clocks the seconds that a file holds.

use std::{
    fs,
    os::unix::fs::symlink,
    path::{self, Path, PathBuf},
    process::Command,
    sync::{Arc, Mutex, Weak},
    thread,
    time::Duration,
};

use anyhow::{Context, Result, ensure};

use super::lock;
use crate::{Node, install};

/// Relative to the sandbox, where the node runs: `LD_PRELOAD` cannot hold a path with spaces.
const LIBRARY: &str = "./libfaketime.so";
/// nodeos exits if a read seems to take over 71 minutes, and skipped time counts.
const LONGEST_STEP: u64 = 3_600;
const POLL_INTERVAL: Duration = Duration::from_millis(20);

#[derive(Debug, Clone, Default)]
pub enum Clock {
    #[default]
    Real,
    /// Allows [`super::LocalChain::skip_time`]. Reading the time gets slow: measure on `Real`.
    Skippable,
    /// Like `Skippable`; another program can also skip, by writing `+SECONDS` to this file.
    File(PathBuf),
}

pub(super) struct SkippingClock {
    /// The file that says how far ahead the nodes are to be.
    wanted: PathBuf,
    /// The file that the nodes read, which follows it in steps.
    applied: PathBuf,
    nodes: Mutex<Vec<Node>>,
}

impl SkippingClock {
    pub fn start(clock: Clock, sandbox: &Path) -> Result<Option<Arc<Self>>> {
        let wanted = match &clock {
            Clock::Real => return Ok(None),
            Clock::Skippable => sandbox.join("wanted-time"),
            Clock::File(path) => path::absolute(path)?,
        };
        symlink(install::libfaketime()?, sandbox.join(LIBRARY))?;
        if !wanted.exists() {
            write(&wanted, 0)?;
        }
        let applied = sandbox.join("time");
        write(&applied, read(&wanted)?.unwrap_or(0))?;
        let started = Arc::new(Self {
            wanted,
            applied,
            nodes: Mutex::default(),
        });
        if let Clock::File(_) = clock {
            let followed = Arc::downgrade(&started);
            thread::spawn(move || follow(&followed));
        }
        Ok(Some(started))
    }

    /// Puts the nodeos of `command`, which will answer as `node`, on this clock.
    pub fn govern(&self, command: &mut Command, node: &Node) {
        lock(&self.nodes).push(node.clone());
        command
            .arg("--http-threads=1")
            .env("LD_PRELOAD", LIBRARY)
            .env("FAKETIME_TIMESTAMP_FILE", &self.applied)
            .env_remove("FAKETIME");
        command
            // A date in the file, which stops the clock, is read as local time.
            .env("TZ", "UTC")
            .env("FAKETIME_NO_CACHE", "1")
            .env("FAKETIME_DONT_FAKE_MONOTONIC", "1");
    }

    pub fn advance(&self, seconds: u64) -> Result<()> {
        write(&self.wanted, read(&self.wanted)?.unwrap_or(0) + seconds)?;
        self.apply()
    }

    fn apply(&self) -> Result<()> {
        let nodes = lock(&self.nodes);
        let mut applied = read(&self.applied)?.unwrap_or(0);
        let wanted = read(&self.wanted)?.unwrap_or(applied);
        ensure!(
            wanted >= applied,
            "the time file {} asks for +{wanted}, but the chain cannot go back from +{applied}",
            self.wanted.display()
        );
        while applied < wanted {
            applied = wanted.min(applied + LONGEST_STEP);
            write(&self.applied, applied)?;
            // On its one HTTP thread, a node answers only after the read that this step fell into.
            for node in nodes.iter() {
                let _ = node.info();
            }
        }
        Ok(())
    }
}

/// Applies what another program writes. A slip there is reported once, and the chain goes on.
fn follow(clock: &Weak<SkippingClock>) {
    let mut last_problem = None;
    while let Some(clock) = clock.upgrade() {
        let problem = clock.apply().err().map(|error| format!("{error:#}"));
        if let Some(new) = problem.as_ref().filter(|_| problem != last_problem) {
            eprintln!("warning: {new}");
        }
        last_problem = problem;
        thread::sleep(POLL_INTERVAL);
    }
}

/// `None` for an empty file, as a shell leaves it for a moment before it writes.
fn read(file: &Path) -> Result<Option<u64>> {
    let path = file.display();
    let text =
        fs::read_to_string(file).with_context(|| format!("cannot read the time file {path}"))?;
    let seconds = text
        .trim()
        .strip_prefix('+')
        .and_then(|digits| digits.parse().ok());
    ensure!(
        seconds.is_some() || text.is_empty(),
        "the time file {path} holds something other than +SECONDS"
    );
    Ok(seconds)
}

/// Replaces the file in one step, so that nobody reads half of it.
fn write(file: &Path, seconds: u64) -> Result<()> {
    let next = file.with_added_extension("next");
    fs::write(&next, format!("+{seconds}\n"))
        .and_then(|()| fs::rename(&next, file))
        .with_context(|| format!("cannot write the time file {}", file.display()))
}
