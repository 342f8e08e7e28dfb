//! Finds the programs that a local chain needs, and fetches what is lacking into `.cache/`.

mod antelope;
mod faketime;

use std::{
    env,
    fs::{self, File},
    path::{self, Path, PathBuf},
};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

pub use antelope::{cleos, keosd, nodeos, stock_contract};
pub(crate) use faketime::libfaketime;

use crate::project_dir;

fn cache_dir() -> Result<PathBuf> {
    let dir = path::absolute(
        env::var_os("TIC_CACHE_DIR").map_or_else(|| project_dir().join(".cache"), PathBuf::from),
    )?;
    fs::create_dir_all(&dir).with_context(|| {
        format!(
            "cannot create {}: set TIC_CACHE_DIR to a writable folder",
            dir.display()
        )
    })?;
    Ok(dir)
}

/// A file in the cache with this name and content, for a command that is run later.
pub fn keep(name: &str, content: &str) -> Result<PathBuf> {
    let folder = format!(
        "kept-{}",
        hex::encode(&Sha256::digest([name, content].concat())[..8])
    );
    Ok(cached(&folder, |dir| Ok(fs::write(dir.join(name), content)?))?.join(name))
}

/// Keeps other threads and processes out until the file is dropped.
pub(crate) fn lock(name: &str) -> Result<File> {
    let path = cache_dir()?.join(format!("{name}.lock"));
    let file = File::create(&path).with_context(|| format!("cannot create {}", path.display()))?;
    file.lock()
        .with_context(|| format!("cannot lock {}", path.display()))?;
    Ok(file)
}

/// The cache's folder `name`, which `fill` makes on first use. It appears whole or not at all.
pub(crate) fn cached(name: &str, fill: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let dir = cache_dir()?.join(name);
    if dir.exists() {
        return Ok(dir);
    }
    let _lock = lock(name)?;
    if !dir.exists() {
        let partial = dir.with_added_extension("partial");
        if partial.exists() {
            fs::remove_dir_all(&partial)?;
        }
        fs::create_dir(&partial)?;
        fill(&partial)?;
        fs::rename(&partial, &dir)?;
    }
    Ok(dir)
}
