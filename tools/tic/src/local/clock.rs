//! Skipping time: libfaketime adds to the node's clock the seconds that a file holds.

use std::{
    fs,
    os::unix::fs::symlink,
    path::{self, Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};

use crate::install;

/// Relative to the sandbox, where the node runs: `LD_PRELOAD` cannot hold a path with spaces.
const LIBRARY: &str = "./libfaketime.so";

#[derive(Debug, Clone, Default)]
pub enum Clock {
    #[default]
    Real,
    /// Allows [`super::LocalChain::skip_time`]. Reading the time gets slow: measure on `Real`.
    Skippable,
    /// Like `Skippable`; another program can also skip, by writing `+SECONDS` to this file.
    File(PathBuf),
}

pub(super) struct TimeFile {
    path: PathBuf,
}

impl TimeFile {
    pub fn for_clock(clock: Clock, sandbox: &Path) -> Result<Option<Self>> {
        let path = match clock {
            Clock::Real => return Ok(None),
            Clock::Skippable => sandbox.join("time"),
            Clock::File(path) => path::absolute(path)?,
        };
        symlink(install::libfaketime()?, sandbox.join(LIBRARY))?;
        let file = Self { path };
        if fs::metadata(&file.path).map_or(true, |found| found.len() == 0) {
            file.write(0)?;
        }
        file.read()?;
        Ok(Some(file))
    }

    pub fn govern(&self, command: &mut Command) {
        command
            .env("LD_PRELOAD", LIBRARY)
            .env("FAKETIME_TIMESTAMP_FILE", &self.path)
            .env_remove("FAKETIME");
        command
            // A date in the file, which stops the clock, is read as local time.
            .env("TZ", "UTC")
            .env("FAKETIME_NO_CACHE", "1")
            .env("FAKETIME_DONT_FAKE_MONOTONIC", "1");
    }

    pub fn advance(&self, seconds: u64) -> Result<()> {
        self.write(self.read()? + seconds)
    }

    fn read(&self) -> Result<u64> {
        let path = self.path.display();
        let text = fs::read_to_string(&self.path)
            .with_context(|| format!("cannot read the time file {path}"))?;
        let seconds = text
            .trim()
            .strip_prefix('+')
            .and_then(|digits| digits.parse().ok());
        seconds.with_context(|| format!("the time file {path} holds something other than +SECONDS"))
    }

    /// Replaces the file in one step, so that the node never reads half of it.
    fn write(&self, seconds: u64) -> Result<()> {
        let next = self.path.with_added_extension("next");
        fs::write(&next, format!("+{seconds}\n"))
            .and_then(|()| fs::rename(&next, &self.path))
            .with_context(|| format!("cannot write the time file {}", self.path.display()))
    }
}
