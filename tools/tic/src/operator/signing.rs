//! The three ways to carry out a step: sign it, propose it to a multisig, or only print it.

use anyhow::{Context, Result};

use super::{
    proposal::{self, Proposing},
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
