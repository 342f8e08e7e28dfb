//! The three ways to carry out a step: sign it, propose it to a multisig, or only print it.

use anyhow::{Context, Result, ensure};
use tic_core::Name;

use super::{
    options::{self, Location},
    proposal::{self, Proposing},
    ram,
    site::Site,
    step::Step,
    terminal::{count, note, say},
    wallet::{self, Wallet},
};

/// The options of every command that signs as the game.
#[derive(clap::Args)]
pub struct Signing {
    /// Print the cleos commands and send nothing
    #[arg(long)]
    pub dry_run: bool,
    #[command(flatten)]
    proposing: Proposing,
}

/// The options of a command that changes a running game.
#[derive(clap::Args)]
pub struct Operating {
    #[command(flatten)]
    pub location: Location,
    /// The signer's permission, if a lighter one is linked to the action
    #[arg(long, value_name = "NAME", default_value = "active", value_parser = options::permission)]
    permission: Name,
    #[command(flatten)]
    pub signing: Signing,
}

impl Operating {
    /// `plan` reads the chain and lists the steps that are lacking; `if_none` says why it may not
    /// find any.
    pub fn carry_out(
        &self,
        site: &Site,
        if_none: &str,
        plan: impl Fn() -> Result<Vec<Step>>,
    ) -> Result<()> {
        let mut steps = plan()?;
        if steps.is_empty() {
            note(&format!("Nothing to do: {if_none}."));
            return Ok(());
        }
        for step in &mut steps {
            step.call = step.call.clone().under(self.permission);
        }
        let signer = steps[0].call.signer;
        let permission = self.permission;
        ensure!(
            site.account(signer)?
                .authority(&permission.to_string())
                .is_some(),
            "{signer} has no permission {permission}"
        );
        let needed = steps.iter().map(|step| step.ram).sum();
        ram::require(site, signer, needed, "for this")?;
        if !self.signing.is_direct() {
            return self.signing.hand_over(site, &steps);
        }
        steps.iter().try_for_each(|step| {
            perform(site, step, || {
                let is_done = plan()?.iter().all(|left| left.purpose != step.purpose);
                Ok(is_done.then_some(()))
            })
        })
    }
}

impl Signing {
    /// Whether steps take effect before the command ends.
    pub fn is_direct(&self) -> bool {
        !self.dry_run && self.proposing.proposer.is_none()
    }

    /// Prints or proposes the steps, for a command that is not [direct](Self::is_direct).
    pub fn hand_over(&self, site: &Site, steps: &[Step]) -> Result<()> {
        match self.proposing.proposer {
            Some(proposer) if !self.dry_run => {
                proposal::propose(site, proposer, &self.proposing, steps)
            }
            proposer => {
                // Standard output gets the commands alone, ready for a shell.
                for step in steps {
                    say(&wallet::line(&site.location, &step.call));
                }
                let verb = proposer.map_or("do", |_| "propose");
                let steps = count(steps.len(), "step");
                note(&format!("Dry run: {steps} to {verb}, nothing sent."));
                Ok(())
            }
        }
    }
}

/// Signs and sends the step, and waits until `shows` finds its effect on the chain.
pub fn perform<T>(
    site: &Site,
    Step { purpose, call, .. }: &Step,
    shows: impl FnMut() -> Result<Option<T>>,
) -> Result<T> {
    let (receipt, seen) = Wallet::find(site)?
        .send_and_see(call, shows)
        .with_context(|| format!("cannot {purpose}"))?;
    say(&format!("done: {purpose} ({receipt})"));
    Ok(seen)
}
