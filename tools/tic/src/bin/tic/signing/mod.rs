//! The three ways to carry out a step: sign it, propose it to a multisig, or only print it.

mod proposal;
mod wallet;

use anyhow::{Context, Result, anyhow};
use tic_core::Name;

use crate::{
    chain::{Chain, Step},
    deployment::ram,
    text::terminal::{count, note, say},
};
pub use proposal::Proposing;
pub use wallet::{Receipt, SendError, Wallet};

pub struct Signing {
    pub dry_run: bool,
    pub proposing: Option<Proposing>,
    /// The one that [`Self::carry_out`] signs with.
    pub permission: Name,
}

impl Signing {
    /// Whether steps take effect before the command ends.
    pub fn is_direct(&self) -> bool {
        !self.dry_run && self.proposing.is_none()
    }

    /// For steps that one account signs. `plan` reads the chain and lists those that are lacking;
    /// `if_none` says why it may not find any.
    pub fn carry_out(
        &self,
        chain: &Chain,
        if_none: &str,
        plan: impl Fn() -> Result<Vec<Step>>,
    ) -> Result<()> {
        let mut steps = plan()?;
        for step in &mut steps {
            step.call.signer.permission = self.permission;
        }
        let Some(signer) = steps.first().map(|step| step.call.signer) else {
            note(&format!("Nothing to do: {if_none}."));
            return Ok(());
        };
        chain.require_permission(signer)?;
        let needed = steps.iter().map(|step| step.ram).sum();
        ram::require(chain, signer.actor, needed, "for this")?;
        if !self.is_direct() {
            return self.hand_over(chain, &steps);
        }
        (0..steps.len()).try_for_each(|next| {
            perform(chain, &steps[next..], || {
                let is_done = plan()?
                    .iter()
                    .all(|left| left.purpose != steps[next].purpose);
                Ok(is_done.then_some(()))
            })
        })
    }

    /// Prints or proposes the steps, for a command that is not [direct](Self::is_direct).
    pub fn hand_over(&self, chain: &Chain, steps: &[Step]) -> Result<()> {
        let verb = match &self.proposing {
            Some(proposing) if !self.dry_run => return proposal::propose(chain, proposing, steps),
            Some(_) => "propose",
            None => "do",
        };
        // Standard output gets the commands alone, ready for a shell.
        for step in steps {
            say(&chain.line(&step.call));
            step.side_effects
                .iter()
                .for_each(|effect| note(&format!("note: {effect}")));
        }
        note(&format!(
            "Dry run: {} to {verb}, nothing sent.",
            count(steps.len(), "step")
        ));
        Ok(())
    }
}

/// Sends the first of the steps that are `left`, and waits until `shows` finds its effect.
pub fn perform<T>(
    chain: &Chain,
    left: &[Step],
    shows: impl FnMut() -> Result<Option<T>>,
) -> Result<T> {
    let Step { purpose, call, .. } = &left[0];
    let sent = Wallet::find(chain)?.send(call, shows);
    let (receipt, seen) = sent
        .with_context(|| format!("cannot {purpose}"))
        .map_err(|error| {
            let purposes: Vec<_> = left.iter().map(|step| step.purpose.as_str()).collect();
            match chain.node.transport().passed_deadline() {
                None if left.len() == 1 => error,
                _ => stopped(
                    chain,
                    error,
                    &format!(
                        "{} left ({})",
                        count(left.len(), "step"),
                        purposes.join("; ")
                    ),
                ),
            }
        })?;
    say(&format!("done: {purpose} ({receipt})"));
    Ok(seen)
}

/// Adds what is `left` to an error. At the command's deadline, the node is not to blame.
pub fn stopped(chain: &Chain, error: anyhow::Error, left: &str) -> anyhow::Error {
    let Some(allowed) = chain.node.transport().passed_deadline() else {
        return error.context(format!("stopped with {left}"));
    };
    let next = match error.downcast_ref().is_some_and(SendError::may_have_run) {
        true => {
            "the last transaction may still land, so wait a minute and look before you run it again"
        }
        false => "run it again, or give it a longer --deadline",
    };
    anyhow!(
        "the deadline of {} has passed, with {left}: {next}",
        humantime::format_duration(allowed)
    )
}
