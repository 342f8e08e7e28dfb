//! The tournaments contract on a local chain.

use anyhow::Result;
use serde_json::json;

use super::{GameAccounts, LocalChain};
use crate::{Action, Artifacts};

/// Its account under `tic play` and `tic chain`.
pub const TOURNAMENTS_ACCOUNT: &str = "tic.tourney";
/// For the code, the ABI and the games of a few hundred players.
const CONTRACT_RAM_BYTES: u32 = 700_000;
const MAX_FEE: &str = "1000.0000 TIC";

impl LocalChain {
    /// Creates `account`, sets the contract up on it and makes it the game's pairer.
    pub fn deploy_tournaments(
        &self,
        artifacts: &Artifacts,
        GameAccounts { game, token }: &GameAccounts,
        account: &str,
    ) -> Result<()> {
        self.deploy(account, &artifacts.tournaments()?, CONTRACT_RAM_BYTES)?;
        self.transact(&[
            Action::new(account, "setconfig", account, json!([game, token, MAX_FEE])),
            Action::new(game, "setpairer", game, json!([account])),
        ])?;
        Ok(())
    }
}
