//! `tic pause` and `tic resume`.

use anyhow::Result;

pub use super::options::Operating as Args;
use crate::ops::controls;

pub fn run(args: Args, paused: bool) -> Result<()> {
    let (deployment, signing) = args.open()?;
    controls::set_paused(&deployment, paused, &signing)
}
