//! `tic sweep`.

use anyhow::{Context, Result};
use tic_core::{Name, Seconds};
use tictactoe::{
    actions::MAX_SWEEP,
    rows::{Config, Game},
};

use super::{
    calls,
    options::{self, Location},
    relay,
    signing::Signing,
    site::Site,
    step::Step,
    survey::Survey,
    terminal::{count, note, say},
    wallet::{self, Wallet},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    location: Location,
    /// Who signs and pays for the CPU; anyone may [default: the game's account]
    #[arg(long = "as", value_name = "ACCOUNT", value_parser = options::account)]
    signer: Option<Name>,
    /// Games a transaction; halved whenever that takes too much CPU
    #[arg(long, value_name = "GAMES", default_value_t = 50, value_parser = clap::value_parser!(u8).range(1..=MAX_SWEEP as i64))]
    batch: u8,
    #[command(flatten)]
    signing: Signing,
}

pub fn run(args: &Args) -> Result<()> {
    let site = Site::connect(&args.location)?;
    let config = site.running_config()?;
    let signer = args.signer.unwrap_or(site.game);
    site.account(signer)?;
    sweep_games(&site, &config, signer, args)?;
    relay::sweep::run(&site, signer, &args.signing)
}

fn sweep_games(site: &Site, config: &Config, signer: Name, args: &Args) -> Result<()> {
    let dead = dead_ids(site, config, 0, u64::MAX)?;
    if args.signing.dry_run {
        for batch in dead.chunks(args.batch.into()) {
            say(&wallet::line(
                &args.location,
                &calls::sweep(site.game, signer, batch),
            ));
        }
        note(&format!(
            "Dry run: {} to sweep, nothing sent.",
            count(dead.len(), "game")
        ));
        return Ok(());
    }
    if dead.is_empty() {
        say("No game is ready to sweep.");
        return Ok(());
    }

    if !args.signing.is_direct() {
        // A proposal is one transaction, so it gets one batch.
        let batch = &dead[..dead.len().min(args.batch.into())];
        let purpose = format!("sweep {} of {}", batch.len(), count(dead.len(), "game"));
        let step = Step::new(purpose, calls::sweep(site.game, signer, batch), 0);
        return args.signing.hand_over(site, &[step]);
    }
    send_in_batches(site, config, signer, &dead, args.batch.into())?;
    say(&format!("Swept {}.", count(dead.len(), "game")));
    Ok(())
}

/// This command, as advice.
pub fn line(survey: &Survey<'_>) -> String {
    survey
        .site
        .tic_line("sweep", &["--as", &survey.payer.to_string()])
}

pub fn is_dead(game: &Game<'_>, config: &Config, now: Seconds) -> bool {
    now.0 >= game.dead_from(config.keep_seconds).0
}

/// In ascending order, from `first` to `last`.
fn dead_ids(site: &Site, config: &Config, first: u64, last: u64) -> Result<Vec<u64>> {
    let now = site.now()?;
    let mut games = site.games_in(first, last)?;
    let games = games.iter_mut().map(|game| game.view());
    Ok(games
        .filter(|game| is_dead(game, config, now))
        .map(|game| game.head.id)
        .collect())
}

fn send_in_batches(
    site: &Site,
    config: &Config,
    signer: Name,
    mut ids: &[u64],
    mut size: usize,
) -> Result<()> {
    let wallet = Wallet::find(site)?;
    while !ids.is_empty() {
        let (batch, rest) = ids.split_at(size.min(ids.len()));
        // The contract skips a game that was restarted meanwhile, and so does this.
        let are_gone = || {
            let left = dead_ids(site, config, batch[0], batch[batch.len() - 1])?;
            Ok((!left.iter().any(|id| batch.contains(id))).then_some(()))
        };
        match wallet.send_and_see(&calls::sweep(site.game, signer, batch), are_gone) {
            Err(error)
                if batch.len() > 1 && error.downcast_ref().is_some_and(wallet::took_too_long) =>
            {
                size = batch.len() / 2;
                note(&format!(
                    "{} took too much CPU; trying {size}",
                    count(batch.len(), "game")
                ));
            }
            sent => {
                let (receipt, ()) = sent.with_context(|| {
                    format!("stopped with {} left to sweep", count(ids.len(), "game"))
                })?;
                say(&format!("sent: {} ({receipt})", count(batch.len(), "game")));
                ids = rest;
            }
        }
    }
    Ok(())
}
