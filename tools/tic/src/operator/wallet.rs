//! Signing, through the operator's cleos and the wallet behind it. cleos only signs: the node gets
//! the result from this program, which can then send the same bytes again when a reply is lost.

use std::fmt;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde_json::Value;
use tic::{Cleos, Delivery, Error, Node, Program, Refusal, Setback, Trace, install, is_loopback};

use super::{calls::Call, options::Location, site::Site, terminal::note};

const WALLET_LOCKED: u64 = 3_120_003;
const NO_WALLET_OPEN: u64 = 3_120_006;
const KEYS_MISSING: u64 = 3_090_003;
const OUT_OF_NET: u64 = 3_080_002;
/// cleos's code for an HTTP error that is not the node's own.
const HTTP_FAILURE: u64 = 3_200_005;
/// Seconds for which a signed transaction is good. Equal calls within one second would be one
/// transaction, so a call that turns out to have a twin takes the next of these.
const LIFETIMES: [u32; 3] = [57, 58, 59];

/// The call as it can be pasted into a shell.
pub fn line(location: &Location, call: &Call) -> String {
    reading_line(location, &call.arguments())
}

/// The same, for a cleos command that signs nothing.
pub fn reading_line(location: &Location, arguments: &[impl AsRef<str>]) -> String {
    cleos(Program::at("cleos"), location).line(arguments)
}

pub struct Wallet {
    cleos: Cleos,
    site: Site,
}

/// A transaction that ran.
pub struct Receipt {
    /// `None` when the node's reply was lost.
    pub trace: Option<Trace>,
}

/// A transaction that was sent and not refused, but whose effect has not been seen.
#[derive(Debug, thiserror::Error)]
enum Unsettled {
    #[error("the transaction may still land, so wait a minute before trying again")]
    Unconfirmed(#[source] Error),
    #[error("it was sent ({0}), but its effect has not been seen")]
    Unseen(String),
}

impl Wallet {
    pub fn find(site: &Site) -> Result<Self> {
        let program = match which::which("cleos") {
            Ok(path) => Program::at(path),
            Err(_) => fetched_cleos(&site.location.url)?,
        };
        Ok(Self {
            cleos: cleos(program, &site.location),
            site: site.clone(),
        })
    }

    /// A refusal has a [`tic::Error`] at its root. See also [`may_have_run`].
    pub fn send(&self, call: &Call) -> Result<Receipt> {
        for lifetime in LIFETIMES {
            let lifetime = lifetime.to_string();
            let options = ["--return-packed", "--expiration", &lifetime];
            let signed = self.prepare(&[], call, &options)?;
            return match deliver(&self.site.node, &signed) {
                Delivery::Ran(trace) => Ok(Receipt { trace: Some(trace) }),
                Delivery::RanUnseen => Ok(Receipt { trace: None }),
                Delivery::Refused(refusal) if refusal.code == Refusal::DUPLICATE => continue,
                Delivery::Refused(refusal) => Err(explain(refusal.into(), call)),
                Delivery::Unknown(cause) => Err(Unsettled::Unconfirmed(cause).into()),
            };
        }
        bail!("the very same transaction has just been sent by another run")
    }

    /// Sends the call, and waits until `shows` finds its effect. That also settles whether an
    /// unconfirmed transaction ran.
    pub fn send_and_see<T>(
        &self,
        call: &Call,
        shows: impl FnMut() -> Result<Option<T>>,
    ) -> Result<(Receipt, T)> {
        let sent = match self.send(call) {
            Err(error) if !may_have_run(&error) => return Err(error),
            sent => sent,
        };
        match (sent, self.site.wait_for("the node to show it", shows)) {
            (Ok(receipt), Ok(seen)) => Ok((receipt, seen)),
            (Ok(receipt), Err(error)) => Err(error.context(Unsettled::Unseen(receipt.to_string()))),
            (Err(_), Ok(seen)) => Ok((Receipt { trace: None }, seen)),
            (Err(unconfirmed), Err(_)) => Err(unconfirmed),
        }
    }

    /// The calls' actions, unsigned. A call may use an ABI that an earlier one is to set.
    pub fn actions<'a>(&self, calls: impl Iterator<Item = &'a Call>) -> Result<Vec<Value>> {
        let (mut actions, mut abi_files) = (Vec::new(), Vec::new());
        for call in calls {
            let transaction = self.prepare(&abi_files, call, &["--skip-sign"])?;
            let listed = transaction["actions"].as_array();
            actions.extend(listed.context("cleos printed no actions")?.iter().cloned());
            if let Some(abi) = &call.sets_abi {
                let file = format!("{}:{}", call.signer, abi.display());
                abi_files.push(format!("--abi-file={file}"));
            }
        }
        Ok(actions)
    }

    /// Has cleos build the transaction. It reads from the node and sends nothing, so it can be
    /// run again.
    fn prepare(&self, before: &[String], call: &Call, after: &[&str]) -> Result<Value> {
        let after = ["--dont-broadcast", "--json"].iter().chain(after);
        let mut arguments = [before, &call.arguments()].concat();
        arguments.extend(after.map(ToString::to_string));
        let attempt = |timeout| match self.cleos.clone().timeout(timeout).run(&arguments) {
            Err(Error::Cleos { cause, .. }) if cause.starts_with("no answer") => {
                Err(Setback::Silence(cause))
            }
            Err(Error::Cleos { cause, .. }) if !cause.contains("keosd") => {
                Err(Setback::Failure(cause, None))
            }
            Err(Error::Refused(refusal)) if refusal.code == HTTP_FAILURE => {
                Err(Setback::Failure(refusal.message, None))
            }
            outcome => Ok(outcome),
        };
        let output = (self.site.node.transport().persist(attempt))
            .context("cleos could not prepare the transaction, and nothing was sent")?
            .map_err(|error| explain(error, call))?;
        serde_json::from_str(&output.stdout)
            .with_context(|| format!("cleos printed no transaction: {}", output.stderr.trim()))
    }
}

impl fmt::Display for Receipt {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.trace {
            Some(trace) => write!(formatter, "transaction {}", trace.id),
            None => formatter.write_str("the node's reply was lost, but the chain has it"),
        }
    }
}

/// A busy node, or one that has yet to compile the contract, often manages a second time.
fn deliver(node: &Node, signed: &Value) -> Delivery {
    match node.deliver(signed) {
        Delivery::Refused(refusal) if refusal.is_overrun() => {
            note(&format!("note: {refusal}; sending it once more"));
            node.deliver(signed)
        }
        delivery => delivery,
    }
}

/// After any other failure to send, the chain is as it was.
pub fn may_have_run(error: &anyhow::Error) -> bool {
    error.is::<Unsettled>()
}

/// The node ran the transaction, but gave up on it for want of CPU time.
pub fn took_too_long(error: &Error) -> bool {
    error.refusal().is_some_and(Refusal::is_overrun)
}

/// It is a third party's build, and so is kept to nodes on this machine.
fn fetched_cleos(node_url: &str) -> Result<Program> {
    ensure!(
        is_loopback(node_url),
        "cleos is not on PATH: install it and keosd from Antelope's Leap or Spring"
    );
    install::cleos()
}

fn cleos(program: Program, location: &Location) -> Cleos {
    let cleos = Cleos::new(program, &location.url);
    match &location.wallet_url {
        Some(url) => cleos.wallet_url(url),
        None => cleos,
    }
}

fn explain(error: Error, call: &Call) -> anyhow::Error {
    let advice = match &error {
        Error::Refused(refusal) => match refusal.code {
            WALLET_LOCKED | NO_WALLET_OPEN => {
                "no wallet is unlocked (see `cleos wallet unlock`)".into()
            }
            KEYS_MISSING => format!(
                "the unlocked wallets lack the keys of {} (see `cleos wallet import`, or --propose for a multisig)",
                call.level()
            ),
            Refusal::OUT_OF_CPU | Refusal::OUT_OF_STAKE | OUT_OF_NET => {
                format!("{} may need more CPU or NET", call.signer)
            }
            _ => return error.into(),
        },
        Error::Cleos { .. } => {
            "cannot reach the wallet (start keosd, or check --wallet-url)".into()
        }
        _ => return error.into(),
    };
    anyhow!(error).context::<String>(advice)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fetched_cleos_is_not_offered_for_a_public_node() {
        let error = fetched_cleos("https://node.invalid").unwrap_err();
        assert!(error.to_string().starts_with("cleos is not on PATH"));
    }
}
