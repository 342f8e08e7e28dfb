//! One sweep of dead games and play keys: sent, proposed or printed.

use std::ops::ControlFlow;

use anyhow::{Context, Result, ensure};

use super::chores::{Chore, Sweeper};
use crate::{
    chain::{Level, Step},
    deployment::Deployment,
    signing::Signing,
    text::terminal::{count, note, say},
};

pub fn sweep(deployment: &Deployment, signer: Level, batch: u8, signing: &Signing) -> Result<()> {
    let (chain, sweeper) = (&deployment.chain, Sweeper::new(deployment, signer)?);
    let games = Chore::sweep_games(deployment, batch)?;
    let dead = sweeper.all_due(&games)?;
    if signing.proposing.is_some() && !signing.dry_run {
        note("note: play keys are not proposed, since anyone can drop them: see --as");
        if dead.is_empty() {
            say("No game is ready to sweep.");
            return Ok(());
        }
        // A proposal is one transaction, so it gets one batch.
        let batch = &dead[..dead.len().min(batch.into())];
        let purpose = format!("sweep {} of {}", batch.len(), games.count(dead.len()));
        return signing.hand_over(chain, &[Step::new(purpose, sweeper.call(&games, batch), 0)]);
    }

    let mut chores = vec![(games, dead)];
    // A relay that cannot be read keeps no game from being swept.
    let keys = Chore::drop_keys(deployment).and_then(|keys| {
        keys.into_iter().try_for_each(|keys| {
            chores.push((keys.clone(), sweeper.all_due(&keys)?));
            Ok(())
        })
    });
    let mut refused = 0;
    for (position, (chore, due)) in chores.iter().enumerate() {
        if signing.dry_run {
            due.chunks(chore.batch())
                .for_each(|batch| say(&chain.line(&sweeper.call(chore, batch))));
            note(&format!(
                "Dry run: {} to {}, nothing sent.",
                chore.count(due.len()),
                chore.verb()
            ));
            continue;
        }
        let later = chores[position + 1..].iter();
        let later: String = later
            .map(|(chore, due)| format!(" and {}", chore.describe_left(due.len())))
            .collect();
        let tally = sweeper.work(chore, due, &later, |batch, receipt| {
            say(&format!("sent: {} ({receipt})", chore.count(batch.len())));
            ControlFlow::Continue(())
        })?;
        tally
            .refusals
            .iter()
            .for_each(|refusal| note(&format!("warning: {refusal}")));
        refused += tally.refusals.len();
        say(&match chore {
            Chore::DropKeys { .. } => format!("Dropped {}.", chore.count(tally.done)),
            _ if due.is_empty() => "No game is ready to sweep.".into(),
            _ => format!("Swept {}.", chore.count(tally.done)),
        });
    }
    keys.context("cannot drop the play keys")?;
    ensure!(
        refused == 0,
        "{} had to be passed over",
        count(refused, "row")
    );
    Ok(())
}
