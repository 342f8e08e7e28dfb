//! `tic sweep`.

use anyhow::Result;
use tictactoe::actions::MAX_SWEEP;

use super::options::{Location, Signing};
use crate::{
    chain::Level,
    ops::{chores::USUAL_BATCH, sweep::sweep},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    location: Location,
    /// Who signs and pays for the CPU; anyone may [default: the game's account]
    #[arg(long = "as", value_name = "ACCOUNT[@PERMISSION]", value_parser = Level::parse)]
    signer: Option<Level>,
    /// Games a transaction; halved whenever that takes too much CPU
    #[arg(long, value_name = "GAMES", default_value_t = USUAL_BATCH, value_parser = clap::value_parser!(u8).range(1..=MAX_SWEEP as i64))]
    batch: u8,
    #[command(flatten)]
    signing: Signing,
}

pub fn run(args: Args) -> Result<()> {
    let deployment = args.location.open()?;
    let signer = args.signer.unwrap_or(Level::active(deployment.game));
    deployment.chain.require_permission(signer)?;
    sweep(&deployment, signer, args.batch, &args.signing.into())
}
