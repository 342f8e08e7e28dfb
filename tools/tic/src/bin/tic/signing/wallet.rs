//! Signing, through the operator's cleos and the wallet behind it. cleos only signs: the node gets
//! the result from this program, which can then send the same bytes again when a reply is lost.

use std::fmt;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use tic::{
    Cleos, CleosFailure, Delivery, Error, Node, Program, Refusal, RefusalKind, Setback, install,
    is_loopback,
};

use crate::{
    chain::{Call, Chain, Level},
    text::terminal::note,
};

const WALLET_LOCKED: u64 = 3_120_003;
const NO_WALLET_OPEN: u64 = 3_120_006;
const KEYS_MISSING: u64 = 3_090_003;
/// Seconds for which a signed transaction is good. Equal calls within one second would be one
/// transaction, so a call that turns out to have a twin takes the next of these.
const LIFETIMES: [u32; 3] = [57, 58, 59];

pub struct Wallet {
    cleos: Cleos,
    chain: Chain,
}

/// The id of a transaction whose effect has been seen; `None` when the node's reply was lost.
pub struct Receipt(Option<String>);

/// Why a call's effect has not been seen.
#[derive(Debug, thiserror::Error)]
pub enum SendError {
    #[error("{}{refusal}", advice(refusal, *signer))]
    Refused { refusal: Refusal, signer: Level },
    /// Nothing was signed.
    #[error(transparent)]
    Unsigned(anyhow::Error),
    #[error("the very same transaction has just been sent by another run")]
    Twin,
    #[error("the transaction may still land, so wait a minute before trying again")]
    Unconfirmed(#[source] Error),
    #[error("it was sent ({0}), but its effect has not been seen")]
    Unseen(String, #[source] anyhow::Error),
}

impl Wallet {
    pub fn find(chain: &Chain) -> Result<Self> {
        let program = match which::which("cleos") {
            Ok(path) => Program::at(path),
            Err(_) => fetched_cleos(chain.node.url())?,
        };
        Ok(Self {
            cleos: chain.cleos(program),
            chain: chain.clone(),
        })
    }

    /// The one way to send. A node that makes no blocks only forecasts a transaction, and may
    /// fail to answer one that ran. So a call has happened when `shows` finds its effect in a
    /// table, whatever the reply was, and nothing but a refusal ends the search early.
    pub fn send<T>(
        &self,
        call: &Call,
        shows: impl FnMut() -> Result<Option<T>>,
    ) -> Result<(Receipt, T), SendError> {
        let sent = match self.deliver(call)? {
            Delivery::Refused(refusal) => {
                let signer = call.signer;
                return Err(SendError::Refused { refusal, signer });
            }
            Delivery::Ran(trace) => Ok(Receipt(Some(trace.id))),
            Delivery::RanUnseen => Ok(Receipt(None)),
            Delivery::Unknown(cause) => Err(cause),
        };
        match (sent, self.chain.wait_for("the node to show it", shows)) {
            (sent, Ok(seen)) => Ok((sent.unwrap_or(Receipt(None)), seen)),
            (Ok(Receipt(id)), Err(cause)) => {
                let id = id.map_or("the node's reply was lost".into(), |id| {
                    format!("transaction {id}")
                });
                Err(SendError::Unseen(id, cause))
            }
            (Err(cause), Err(_)) => Err(SendError::Unconfirmed(cause)),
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
                abi_files.push(format!(
                    "--abi-file={}:{}",
                    call.signer.actor,
                    abi.display()
                ));
            }
        }
        Ok(actions)
    }

    fn deliver(&self, call: &Call) -> Result<Delivery, SendError> {
        for lifetime in LIFETIMES {
            let options = ["--return-packed", "--expiration", &lifetime.to_string()];
            match deliver_past_overrun(&self.chain.node, &self.prepare(&[], call, &options)?) {
                Delivery::Refused(refusal) if refusal.code == Refusal::DUPLICATE => {}
                delivery => return Ok(delivery),
            }
        }
        Err(SendError::Twin)
    }

    /// Has cleos build the transaction. It reads from the node and sends nothing, so it can be
    /// run again.
    fn prepare(&self, before: &[String], call: &Call, after: &[&str]) -> Result<Value, SendError> {
        let after = ["--dont-broadcast", "--json"].iter().chain(after);
        let mut arguments = [before, &call.arguments()].concat();
        arguments.extend(after.map(ToString::to_string));
        let attempt = |timeout| match self.cleos.clone().timeout(timeout).attempt(&arguments) {
            Err(silence @ CleosFailure::Silent(_)) => Err(Setback::Silence(silence.to_string())),
            Err(CleosFailure::Other(cause)) => Err(Setback::Failure(cause, None)),
            Err(CleosFailure::Refused(refusal)) if refusal.kind() == RefusalKind::Node => {
                Err(Setback::Failure(refusal.message, None))
            }
            outcome => Ok(outcome),
        };
        let unsigned =
            |why: &'static str, cause: anyhow::Error| SendError::Unsigned(cause.context(why));
        const FAILED: &str = "cleos could not prepare the transaction, and nothing was sent";
        match self.chain.node.transport().persist(attempt) {
            Ok(Ok(output)) => serde_json::from_str(&output.stdout)
                .with_context(|| format!("cleos printed no transaction: {}", output.stderr.trim()))
                .map_err(SendError::Unsigned),
            Ok(Err(CleosFailure::Refused(refusal))) => Err(SendError::Refused {
                refusal,
                signer: call.signer,
            }),
            Ok(Err(failure @ CleosFailure::NoWallet(_))) => Err(unsigned(
                "cannot reach the wallet (start keosd, or check --wallet-url)",
                failure.into(),
            )),
            Ok(Err(failure)) => Err(unsigned(FAILED, failure.into())),
            Err(cause) => Err(unsigned(FAILED, cause.into())),
        }
    }
}

impl SendError {
    /// After any other failure, the chain is as it was.
    pub fn may_have_run(&self) -> bool {
        matches!(self, Self::Unconfirmed(_) | Self::Unseen(..))
    }

    pub fn is_by_contract(&self) -> bool {
        matches!(self, Self::Refused { refusal, .. } if refusal.kind() == RefusalKind::Contract)
    }

    /// The node ran the transaction, but gave up on it for want of CPU time.
    pub fn is_overrun(&self) -> bool {
        match self {
            Self::Refused { refusal, .. } | Self::Unconfirmed(Error::Refused(refusal)) => {
                refusal.is_overrun()
            }
            _ => false,
        }
    }
}

impl fmt::Display for Receipt {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Some(id) => write!(formatter, "transaction {id}"),
            None => formatter.write_str("the node's reply was lost, but the chain has it"),
        }
    }
}

/// A busy node, or one that has yet to compile the contract, often manages a second time.
fn deliver_past_overrun(node: &Node, signed: &Value) -> Delivery {
    match node.deliver(signed) {
        Delivery::Refused(refusal) if refusal.is_overrun() => {
            note(&format!("note: {refusal}; sending it once more"));
            node.deliver(signed)
        }
        delivery => delivery,
    }
}

/// It is a third party's build, and so is kept to nodes on this machine.
fn fetched_cleos(node_url: &str) -> Result<Program> {
    ensure!(
        is_loopback(node_url),
        "cleos is not on PATH: install it and keosd from Antelope's Leap or Spring"
    );
    install::cleos()
}

/// What goes before the refusal's own words.
fn advice(refusal: &Refusal, signer: Level) -> String {
    match refusal.code {
        WALLET_LOCKED | NO_WALLET_OPEN => {
            "no wallet is unlocked (see `cleos wallet unlock`): ".into()
        }
        KEYS_MISSING => format!(
            "the unlocked wallets lack the keys of {signer} (see `cleos wallet import`, or --propose for a multisig): "
        ),
        Refusal::OUT_OF_CPU | Refusal::OUT_OF_STAKE | Refusal::OUT_OF_NET => {
            format!("{} may need more CPU or NET: ", signer.actor)
        }
        _ => String::new(),
    }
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
