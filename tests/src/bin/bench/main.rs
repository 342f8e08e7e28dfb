//! `make bench`: what each action costs on the real node, as Markdown tables.
//!
//! Name sections, as in [`SECTIONS`], to run only those.

mod actions;
mod bots;
mod keys;
mod moves;
mod pairing;
mod ram;
mod rig;
mod samples;
mod scale;
mod sizes;
mod tournaments;
mod worst;

use anyhow::{Result, bail};
use rig::Rig;

type Section = fn(&Rig) -> Result<()>;

const SECTIONS: &[(&str, Section)] = &[
    ("sizes", sizes::report),
    ("ram", ram::report),
    ("actions", actions::report),
    ("move", moves::report),
    ("keys", keys::report),
    ("scale", scale::report),
    ("bots", bots::report),
    ("worst", worst::report),
    ("tournaments", tournaments::report),
    ("pairing", pairing::report),
];

fn main() -> Result<()> {
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    if let Some(unknown) = wanted
        .iter()
        .find(|word| SECTIONS.iter().all(|(name, _)| name != word))
    {
        bail!(
            "there is no section {unknown:?}: choose from {:?}",
            Vec::from_iter(SECTIONS.iter().map(|(name, _)| name))
        );
    }
    for (name, report) in SECTIONS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("### `{name}`\n");
            report(&Rig::boot()?)?;
            println!();
        }
    }
    Ok(())
}
