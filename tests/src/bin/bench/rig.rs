//! A chain with the game, its peers and two players, and no limits in the way.

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use std::process::Command;
use tic::{Action, Artifacts, Contract, GameAccounts, LocalChain, Query, StandIn, Trace, install};
use tic_rules::Shape;
use tic_tests::{MEMBERS_STAKE, stake};

pub const GAME: &str = "tictactoe";
pub const TOKEN: &str = "tic.token";
pub const STOCK_TOKEN: &str = "stock.token";
pub const EMPTY: &str = "empty";

const DAILY_LIMITS: [&str; 4] = [
    "wins_per_player",
    "wins_per_day",
    "requests_per_player",
    "requests_per_day",
];

pub struct Rig {
    pub chain: LocalChain,
    pub artifacts: Artifacts,
    oracle: StandIn,
}

impl Rig {
    pub fn boot() -> Result<Self> {
        let (artifacts, chain) = (Artifacts::built()?, LocalChain::boot()?);
        let oracle = StandIn::deploy(&chain, &artifacts)?;
        chain.deploy_game(&artifacts, &GameAccounts::default())?;
        for player in ["alice", "bob"] {
            chain.create_account(player, 5_000_000)?;
        }
        let stock = install::stock_contract("eosio.token")?;
        chain.deploy(STOCK_TOKEN, &stock, 500_000)?;
        chain.deploy(EMPTY, &yardstick("empty", &artifacts)?, 500_000)?;

        let rig = Self {
            chain,
            artifacts,
            oracle,
        };
        rig.open_for_play(GAME)?;
        Ok(rig)
    }

    /// Prepays the oracle for a deployment, and lifts its daily limits.
    pub fn open_for_play(&self, game: &str) -> Result<()> {
        self.oracle.deposit(game, "1000.00000000 WAX")?;
        self.lift_limits(game, &DAILY_LIMITS)
    }

    pub fn lift_limits(&self, game: &str, limits: &[&str]) -> Result<()> {
        let settings = self.chain.node().row(&Query::new(game, "config"))?;
        let mut settings: Value = settings.context("the game has no settings")?;
        for limit in limits {
            settings[limit] = json!(0);
        }
        self.chain.push(game, "setconfig", game, settings)?;
        Ok(())
    }

    /// Sets the guards of a public deployment, with alice and bob as members.
    pub fn set_guards(&self) -> Result<()> {
        self.act("setguards", GAME, json!([MEMBERS_STAKE, 30, ""]))?;
        let stakes = ["alice", "bob"].map(|player| stake(player, MEMBERS_STAKE));
        self.chain.transact(&stakes)?;
        Ok(())
    }

    pub fn act(&self, action: &str, actor: &str, arguments: Value) -> Result<Trace> {
        self.chain
            .push(GAME, action, actor, arguments)
            .with_context(|| format!("{action} by {actor}"))
    }

    /// A game of alice's against the bot, with her on turn.
    pub fn bot_game(&self, shape: Shape, level: &str, seed: u64) -> Result<u64> {
        let settings = json!(["alice", GAME, shape.size(), shape.win_length(), 3600, level]);
        let id = game_id(&self.act("newgame", "alice", settings)?)?;
        self.answer(seed)?;
        Ok(id)
    }

    pub fn play(&self, id: u64, (row, column): (u16, u16)) -> Result<Trace> {
        self.act("move", "alice", json!([id, "alice", row, column]))
    }

    /// The yardstick: one action of the empty contract.
    pub fn idle(&self) -> Result<Trace> {
        Ok(self
            .chain
            .transact(&[Action::raw(EMPTY, "nothing", "alice", [])])?)
    }

    /// Answers the newest request so that the host starts, and the bot plays from `seed`.
    pub fn answer(&self, seed: u64) -> Result<Trace> {
        let request = self
            .oracle
            .requests()?
            .pop()
            .context("no oracle request is open")?;
        let mut value = [0; 32];
        value[8..16].copy_from_slice(&seed.to_le_bytes());
        Ok(self.oracle.answer(&request, value)?)
    }
}

pub fn game_id(created: &Trace) -> Result<u64> {
    tic::json::as_u64(created.return_value()).context("the action returned no game id")
}

/// Assembles one of the `.wat` files here. It has the game's ABI, so that it takes the same actions.
pub fn yardstick(name: &str, artifacts: &Artifacts) -> Result<Contract> {
    let assembled = Command::new(tic::project_dir().join("scripts/wasm-opt.sh"))
        .arg(tic::project_dir().join(format!("tests/src/bin/bench/{name}.wat")))
        .args(["--mvp-features", "--quiet", "-o", "-"])
        .output()?;
    let complaint = String::from_utf8_lossy(&assembled.stderr);
    ensure!(assembled.status.success(), "{name}.wat: {complaint}");
    Ok(Contract {
        wasm: assembled.stdout,
        abi: artifacts.game()?.abi,
    })
}
