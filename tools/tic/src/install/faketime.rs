//! libfaketime, which lets a running node skip time.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};

use super::cached;
use crate::process;

/// A private copy of the library that leaves `timerfd_settime` alone.
///
/// To fire a timer that is already due, nodeos sets it for the absolute time of 1 ns. libfaketime
/// 0.9.10 subtracts the skipped time from that, the kernel refuses the negative result, and no
/// block is ever made again. The node's other timers are relative and need no faking.
pub fn libfaketime() -> Result<PathBuf> {
    const COPY: &str = "libfaketime.so";

    let dir = cached("libfaketime-unhooked", |dir| {
        let original = original()?;
        let mut library = fs::read(&original)?;
        unhook(&mut library).with_context(|| format!("cannot adapt {}", original.display()))?;
        Ok(fs::write(dir.join(COPY), library)?)
    })?;
    Ok(dir.join(COPY))
}

/// The first mention is the exported name; under another, the loader passes it over.
fn unhook(library: &mut [u8]) -> Result<()> {
    const SYMBOL: &[u8] = b"timerfd_settime\0";

    let start = library
        .windows(SYMBOL.len())
        .position(|bytes| bytes == SYMBOL)
        .context("it has no hook timerfd_settime to turn off: install libfaketime 0.9.10")?;
    library[start] = b'T';
    Ok(())
}

/// The system's copy, or else the distribution's package unpacked in the cache, without root.
fn original() -> Result<PathBuf> {
    if let Some(library) = find_under(Path::new("/")) {
        return Ok(library);
    }
    let root = cached("libfaketime", fetch)
        .context("skipping time takes libfaketime: install it from your distribution")?;
    find_under(&root).with_context(|| {
        format!(
            "{} holds no libfaketime: remove it and try again",
            root.display()
        )
    })
}

fn find_under(root: &Path) -> Option<PathBuf> {
    let debian = format!("usr/lib/{}-linux-gnu", env::consts::ARCH);
    [&debian, "usr/lib64", "usr/lib", "usr/local/lib"]
        .into_iter()
        .map(|dir| root.join(dir).join("faketime/libfaketimeMT.so.1"))
        .find(|library| library.is_file())
}

fn fetch(root: &Path) -> Result<()> {
    eprintln!("Fetching libfaketime; this happens once");
    let scratch = tempfile::tempdir()?;
    let downloads = scratch.path().join("downloads");
    fs::create_dir(&downloads)?;
    let apt = |options: &[String], arguments: &[&str]| {
        process::run(
            Command::new("apt-get")
                .args(options)
                .args(arguments)
                .current_dir(&downloads),
        )
    };

    // apt checks the package against its signed lists. If the system's are missing or stale,
    // fetch a private set, which needs no root.
    if apt(&[], &["download", "libfaketime"]).is_err() {
        fs::create_dir(scratch.path().join("partial"))?;
        let private = ["Dir::State::lists", "Dir::Cache"]
            .map(|key| format!("-o{key}={}", scratch.path().display()));
        apt(&private, &["update"])?;
        apt(&private, &["download", "libfaketime"])?;
    }
    let package = fs::read_dir(&downloads)?
        .next()
        .context("apt-get downloaded nothing")??
        .path();
    process::run(
        Command::new("dpkg-deb")
            .arg("--extract")
            .arg(package)
            .arg(root),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_exported_hook_is_renamed_and_a_library_without_it_is_refused() {
        let mut library = *b"\0timerfd_settime\0timerfd_settime\0";
        unhook(&mut library).unwrap();
        assert_eq!(&library, b"\0Timerfd_settime\0timerfd_settime\0");
        let error = unhook(&mut b"another library".to_owned()).unwrap_err();
        assert!(error.to_string().contains("no hook timerfd_settime"));
    }
}
