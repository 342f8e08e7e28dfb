//! Proposing steps through `eosio.msig`, for accounts whose keys no one wallet holds.

use std::{fs, time::Duration};

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tic::{Query, json::as_u64};
use tic_core::{Name, name};

use super::wallet::Wallet;
use crate::{
    chain::{Call, Chain, Level, Step, list},
    deployment::ram,
    text::terminal::{Advice, count, note, say, timestamp},
};

const MSIG: Name = name!("eosio.msig");
/// Two rows and their tables' headers, with room for a dozen approvers.
const RAM_BESIDES_DATA: i64 = 1024;
/// An action's names, authorization and lengths.
const RAM_PER_ACTION: i64 = 40;

#[derive(Clone)]
pub struct Proposing {
    pub proposer: Name,
    /// If empty, the accounts in each signer's permission.
    pub approvers: Vec<Level>,
    pub lifetime: Duration,
}

/// A proposal as the chain holds it.
struct Stored {
    packed_transaction: Vec<u8>,
}

struct Proposal<'a> {
    chain: &'a Chain,
    proposer: Name,
    name: String,
    approvers: Vec<Level>,
}

/// The steps become one transaction, so they take effect together or not at all.
pub fn propose(chain: &Chain, options: &Proposing, steps: &[Step]) -> Result<()> {
    let proposer = options.proposer;
    chain.account(proposer)?;
    ensure!(
        chain.has_action(MSIG, "propose")?,
        "this chain has no multisig contract at {MSIG}"
    );
    let wallet = Wallet::find(chain)?;
    let actions = wallet.actions(steps.iter().map(|step| &step.call))?;
    let proposal = Proposal {
        chain,
        proposer,
        name: name_for(&actions),
        approvers: match &options.approvers[..] {
            [] => usual_approvers(chain, steps)?,
            named => distinct(named.iter().copied()),
        },
    };

    let stored = match proposal.stored()? {
        Some(stored) => {
            proposal.check_reusable(&stored, &actions)?;
            note(&format!("{proposer} has proposed this already."));
            stored
        }
        None => {
            proposal.check_ram(&actions)?;
            proposal.submit(&wallet, &actions, options.lifetime)?
        }
    };
    note(&format!(
        "Proposal {} by {proposer} holds {}, and expires at {}:",
        proposal.name,
        count(steps.len(), "step"),
        timestamp(stored.expiry())
    ));
    for step in steps {
        note(&format!("  {}", step.purpose));
        step.side_effects
            .iter()
            .for_each(|effect| note(&format!("    {effect}")));
    }
    note("Nothing changes until it has enough approvals and the last command is run:");
    proposal.print_commands(&stored);
    Ok(())
}

impl Proposal<'_> {
    fn stored(&self) -> Result<Option<Stored>> {
        let query = Query::new(&MSIG.to_string(), "proposal")
            .scope(self.proposer.raw())
            .key(&self.name);
        let Some(row) = self.chain.node.row::<Value>(&query)? else {
            return Ok(None);
        };
        let packed = row["packed_transaction"].as_str().map(hex::decode);
        let packed_transaction = packed
            .and_then(Result::ok)
            .with_context(|| format!("{MSIG}'s table of proposals has an unknown layout"))?;
        Ok(Some(Stored { packed_transaction }))
    }

    fn check_reusable(&self, stored: &Stored, actions: &[Value]) -> Result<()> {
        let Self { name, proposer, .. } = self;
        let arguments = json!([
            proposer.to_string(),
            name,
            [],
            transaction(actions, stored.expiry())
        ]);
        let encoded = self
            .chain
            .node
            .encode(&MSIG.to_string(), "propose", &arguments)?;
        // The transaction follows two names and the length of an empty list.
        let flaw = if encoded.get(8 + 8 + 1..) != Some(&stored.packed_transaction) {
            "holds something other than these steps"
        } else if stored.expiry() <= self.chain.now()?.0.into() {
            "has expired"
        } else {
            return Ok(());
        };
        bail!(Advice::new(
            format!("{proposer}'s proposal {name} {flaw}. Cancel it, then run this again:"),
            [self.line(Level::active(*proposer), "cancel", &[proposer])],
        ))
    }

    fn check_ram(&self, actions: &[Value]) -> Result<()> {
        let size = |action: &Value| action["data"].as_str().map_or(0, str::len) as i64 / 2;
        let sizes = actions.iter().map(|action| size(action) + RAM_PER_ACTION);
        let needed = RAM_BESIDES_DATA + sizes.sum::<i64>();
        ram::require(self.chain, self.proposer, needed, "to hold the proposal")
    }

    fn submit(&self, wallet: &Wallet, actions: &[Value], lifetime: Duration) -> Result<Stored> {
        let expiry = u64::from(self.chain.now()?.0) + lifetime.as_secs();
        // A contract is too long for a command line.
        let file = tempfile::Builder::new().suffix(".json").tempfile()?;
        fs::write(&file, transaction(actions, expiry).to_string())?;
        let requested: Value = self.approvers.iter().map(|level| level.to_json()).collect();
        let Self { name, proposer, .. } = self;
        let path = file.path().display();
        let call = Call::new(
            *proposer,
            &[
                &"multisig",
                &"propose_trx",
                name,
                &requested,
                &path,
                proposer,
            ],
        );
        let (_, stored) = wallet
            .send(&call, || self.stored())
            .context("cannot make the proposal")?;
        Ok(stored)
    }

    /// An approval names the transaction's hash, so it cannot be spent on another of the same name.
    fn print_commands(&self, stored: &Stored) {
        let hash = hex::encode(Sha256::digest(&stored.packed_transaction));
        let Self { name, proposer, .. } = self;
        // The node would read a scope such as 112233445511 as a number, so it gets the number.
        let scope = match proposer.to_string() {
            digits if digits.parse::<u64>().is_ok() => proposer.raw().to_string(),
            letters => letters,
        };
        let review = ["multisig", "review", &scope, name];
        say(&self.chain.reading_line(&review));
        for approver in &self.approvers {
            say(&self.line(*approver, "approve", &[&approver.to_json(), &hash]));
        }
        say(&self.line(Level::active(*proposer), "exec", &[proposer]));
    }

    fn line(&self, signer: Level, verb: &str, rest: &[&dyn ToString]) -> String {
        let start: [&dyn ToString; 4] = [&"multisig", &verb, &self.proposer, &self.name];
        let call = Call::new(signer.actor, &[&start, rest].concat()).under(signer.permission);
        self.chain.line(&call)
    }
}

impl Stored {
    /// A transaction starts with it.
    fn expiry(&self) -> u64 {
        let bytes = self.packed_transaction.first_chunk();
        bytes.map_or(0, |bytes| u32::from_le_bytes(*bytes).into())
    }
}

fn transaction(actions: &[Value], expiry: u64) -> Value {
    json!({
        "expiration": timestamp(expiry).trim_end_matches('Z'),
        "ref_block_num": 0, "ref_block_prefix": 0,
        "max_net_usage_words": 0, "max_cpu_usage_ms": 0, "delay_sec": 0,
        "context_free_actions": [], "actions": actions, "transaction_extensions": [],
    })
}

/// The same steps get the same name, so a second run finds the first one's proposal.
fn name_for(actions: &[Value]) -> String {
    let digest = Sha256::digest(json!(actions).to_string());
    let letters = digest[..9].iter().map(|byte| char::from(b'a' + byte % 26));
    "tic".chars().chain(letters).collect()
}

/// The accounts in each signer's permission, and the permission itself where they are not enough.
fn usual_approvers(chain: &Chain, steps: &[Step]) -> Result<Vec<Level>> {
    let mut approvers = Vec::new();
    for signer in distinct(steps.iter().map(|step| step.call.signer)) {
        let account = chain.account(signer.actor)?;
        let authority = account
            .authority(&signer.permission.to_string())
            .with_context(|| format!("there is no permission {signer}"))?;
        let entries = list(&authority["accounts"]).iter();
        let people: Vec<(Level, u64)> = entries
            .filter_map(|entry| {
                Level::from_json(&entry["permission"]).zip(as_u64(&entry["weight"]))
            })
            .filter(|(level, _)| level.permission != name!("eosio.code"))
            .collect();
        let weight = people.iter().map(|(_, weight)| weight).sum();
        if Some(weight) >= as_u64(&authority["threshold"]) {
            approvers.extend(people.into_iter().map(|(level, _)| level));
        } else {
            approvers.push(signer);
        }
    }
    Ok(distinct(approvers))
}

fn distinct(levels: impl IntoIterator<Item = Level>) -> Vec<Level> {
    let mut levels: Vec<_> = levels.into_iter().collect();
    levels.sort_by_key(Level::to_string);
    levels.dedup();
    levels
}
