//! The relay on a local chain, whose system contract has no `limitauthchg` to guard it.

use anyhow::Result;
use serde_json::json;

use super::LocalChain;
use crate::{Action, Artifacts, relay};

/// For the code and the ABI.
const CONTRACT_RAM_BYTES: u32 = 120_000;
/// On a clock that can skip, the node stores rows a hundred times slower.
const SLOTS_STEP: usize = 200;
const STAKE: &str = "1000.00000000 WAX";

impl LocalChain {
    /// Creates `account` and sets the relay up on it. The game has yet to name it in `setguards`.
    pub fn deploy_relay(
        &self,
        artifacts: &Artifacts,
        game: &str,
        account: &str,
        key_slots: u32,
    ) -> Result<()> {
        let ram_bytes = CONTRACT_RAM_BYTES + relay::settings_ram_bytes(key_slots);
        // The market's fee comes out of what is bought.
        self.create_account(account, ram_bytes + ram_bytes / 50)?;
        self.set_contract(account, &artifacts.relay()?)?;
        let stake = json!(["eosio", account, STAKE, STAKE, false]);
        let parent = relay::parent_permission(account);
        self.transact(&[
            Action::new("eosio", "delegatebw", "eosio", stake),
            Action::new("eosio", "updateauth", account, parent),
            Action::new("eosio", "linkauth", account, relay::link(account)),
        ])?;
        for slots in (0..key_slots).step_by(SLOTS_STEP).chain([key_slots]) {
            self.push(account, "setconfig", account, relay::settings(game, slots))?;
        }
        Ok(())
    }
}
