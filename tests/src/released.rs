//! The contracts of the first release.

use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Result, anyhow, ensure};
use tic::{Artifacts, project_dir};

/// Builds them from git's history, unless they are cached.
pub fn released() -> Result<Artifacts> {
    static BUILT: LazyLock<Result<Artifacts>> = LazyLock::new(|| {
        let output = Command::new(project_dir().join("scripts/build-released.sh")).output()?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "{}", complaint.trim_end());
        let dir = String::from_utf8(output.stdout)?.trim_end().into();
        Ok(Artifacts { dir })
    });
    let built = BUILT.as_ref().map_err(|error| anyhow!("{error:#}"));
    built.cloned()
}
