//! What `tic sweep` does about play keys: it frees the slots of those that have expired.

use anyhow::{Context, Result};
use serde_json::{Value, json};
use tic_core::Name;

use super::{expired_owners, named_in};
use crate::operator::{
    calls::Call,
    options::Level,
    signing::Signing,
    site::Site,
    terminal::{count, note, say},
    wallet::{self, Wallet},
};

/// Each key's removal runs the system contract too.
const BATCH: usize = 20;

pub fn run(site: &Site, signer: Name, signing: &Signing) -> Result<()> {
    match site.guards()?.and_then(named_in) {
        Some(relay) if signing.dry_run => print_commands(site, relay, signer),
        Some(relay) if signing.is_direct() => drop_all(site, relay, signer),
        Some(_) => {
            note("note: expired play keys are not proposed, since anyone can drop them: see --as");
            Ok(())
        }
        None => Ok(()),
    }
}

fn print_commands(site: &Site, relay: Name, signer: Name) -> Result<()> {
    let owners = expired_owners(site, relay, site.now()?)?;
    for batch in owners.chunks(BATCH) {
        say(&wallet::line(
            &site.location,
            &drop_keys(relay, signer, batch),
        ));
    }
    let keys = count(owners.len(), "expired play key");
    note(&format!("Dry run: {keys} to drop, nothing sent."));
    Ok(())
}

fn drop_all(site: &Site, relay: Name, signer: Name) -> Result<()> {
    // One time for the whole run, so that it ends however many keys expire meanwhile.
    let now = site.now()?;
    let mut left = expired_owners(site, relay, now)?;
    let mut dropped = 0;
    while !left.is_empty() {
        let batch = &left[..BATCH.min(left.len())];
        let are_gone = || {
            let still = expired_owners(site, relay, now)?;
            Ok((!still.iter().any(|owner| batch.contains(owner))).then_some(still))
        };
        let call = drop_keys(relay, signer, batch);
        left = match Wallet::find(site)?.send_and_see(&call, are_gone) {
            Ok((receipt, still)) => {
                say(&format!(
                    "sent: {} ({receipt})",
                    count(batch.len(), "play key")
                ));
                dropped += batch.len();
                still
            }
            Err(error) => {
                // One owner who has just renewed or dropped their key fails the whole batch.
                let still = expired_owners(site, relay, now)?;
                if batch.iter().all(|owner| still.contains(owner)) {
                    let keys = count(still.len(), "play key");
                    return Err(error).context(format!("stopped with {keys} left to drop"));
                }
                still
            }
        };
    }
    say(&format!("Dropped {}.", count(dropped, "expired play key")));
    Ok(())
}

fn drop_keys(relay: Name, signer: Name, owners: &[Name]) -> Call {
    let action = |owner: &Name| {
        json!({
            "account": relay.to_string(),
            "name": "dropkey",
            "authorization": [Level::active(signer).to_json()],
            "data": {"owner": owner.to_string()},
        })
    };
    let transaction = json!({"actions": owners.iter().map(action).collect::<Value>()});
    Call::new(signer, &[&"push", &"transaction", &transaction])
}
