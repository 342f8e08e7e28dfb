//! The contracts of each release.

use std::process::Command;
use std::sync::OnceLock;

use anyhow::{Result, anyhow, ensure};
use tic::{Artifacts, project_dir};

#[derive(Clone, Copy, Debug)]
pub enum Release {
    /// Commit 8b27a34: plain games.
    First,
    /// Commit e9a1014: matches, members and the relay.
    Second,
}

impl Release {
    /// Builds them from git's history, unless they are cached.
    pub fn contracts(self) -> Result<Artifacts> {
        static BUILT: [OnceLock<Result<Artifacts>>; 2] = [const { OnceLock::new() }; 2];
        let built = BUILT[self as usize].get_or_init(|| {
            let script = project_dir().join("scripts/build-released.sh");
            let name = ["first", "second"][self as usize];
            let output = Command::new(script).arg(name).output()?;
            let complaint = String::from_utf8_lossy(&output.stderr);
            ensure!(output.status.success(), "{}", complaint.trim_end());
            let dir = String::from_utf8(output.stdout)?.trim_end().into();
            Ok(Artifacts { dir })
        });
        let built = built.as_ref().map_err(|error| anyhow!("{error:#}"));
        built.cloned()
    }
}
