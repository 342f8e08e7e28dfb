//! A throwaway chain on a real nodeos, listening on loopback.

mod accounts;
mod api_node;
mod clock;
mod game;
mod history;
mod limitauthchg;
mod nodeos;
mod relay;
mod sandbox;
mod system;
mod tournaments;
mod wallet;
mod web_server;

use std::{
    os::unix::fs::symlink,
    path::Path,
    process::Command,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use anyhow::{Context, Result};
use serde_json::Value;

pub use accounts::PLAYER_RAM_BYTES;
use api_node::ApiNode;
pub use api_node::ApiNodeOptions;
pub use clock::Clock;
use clock::SkippingClock;
pub use game::{CONTRACT_RAM_BYTES, GameAccounts, TIC_SUPPLY};
pub use history::HistoryStandIn;
pub use nodeos::listen;
use sandbox::{Sandbox, Server};
pub use system::LOCAL_CHAIN_ID;
pub use tournaments::TOURNAMENTS_ACCOUNT;
pub use wallet::Wallet;
pub use web_server::WebServer;

use crate::{Action, Error, Node, Signer, Trace, wait_for};

/// A link in the sandbox, where the nodes run.
const SNAPSHOT: &str = "snapshot";

#[derive(Debug, Clone, Default)]
pub struct ChainOptions {
    /// 0 is any free port.
    pub port: u16,
    pub clock: Clock,
}

/// A chain with every protocol feature, the system contract, `8,WAX` and real RAM quotas.
///
/// Threads can share it. Its processes and files go when it is dropped, or else when this
/// process ends, however it ends.
pub struct LocalChain {
    signer: Signer,
    clock: Option<Arc<SkippingClock>>,
    traced: bool,
    /// Where the producer listens for the API nodes.
    peer_address: String,
    api_nodes: Mutex<Vec<ApiNode>>,
    nodeos: Mutex<Option<Server>>,
    keosd: Mutex<Option<(Wallet, Server)>>,
    // Last, so that the servers stop before their folder goes.
    sandbox: Sandbox,
}

impl LocalChain {
    /// Boots on a free port, in real time.
    pub fn boot() -> Result<Self> {
        Self::boot_with(ChainOptions::default())
    }

    pub fn boot_with(options: ChainOptions) -> Result<Self> {
        Self::start(options, false)
    }

    /// Boots a node that keeps each block's traces, for a [`HistoryStandIn`] to read.
    pub fn boot_traced(options: ChainOptions) -> Result<Self> {
        Self::start(options, true)
    }

    fn start(options: ChainOptions, traced: bool) -> Result<Self> {
        // A port in use should be reported before a long download, and a free one picked after.
        nodeos::client(options.port, "the node")?;
        let snapshot = system::snapshot()?;
        let sandbox = Sandbox::new()?;
        symlink(snapshot, sandbox.path().join(SNAPSHOT))?;
        let chain = Self {
            clock: SkippingClock::start(options.clock, sandbox.path())?,
            traced,
            signer: Signer::new(nodeos::client(options.port, "the node")?),
            peer_address: nodeos::reserve(0, "the node's peers")?.to_string(),
            api_nodes: Mutex::default(),
            nodeos: Mutex::default(),
            keosd: Mutex::default(),
            sandbox,
        };
        chain.start_node()?;
        Ok(chain)
    }

    /// The producer, where a transaction shows at once. Players meet [`Self::start_api_node`]'s kind.
    pub fn node(&self) -> &Node {
        self.signer.node()
    }

    pub fn signer(&self) -> &Signer {
        &self.signer
    }

    /// The chain's temporary folder, which holds `nodeos.log`.
    pub fn dir(&self) -> &Path {
        self.sandbox.path()
    }

    /// See [`Signer::push`].
    pub fn push(
        &self,
        contract: &str,
        action: &str,
        actor: &str,
        arguments: Value,
    ) -> Result<Trace, Error> {
        self.signer.push(contract, action, actor, arguments)
    }

    /// See [`Signer::transact`].
    pub fn transact(&self, actions: &[Action]) -> Result<Trace, Error> {
        self.signer.transact(actions)
    }

    /// The chain's own wallet, started on first use.
    pub fn wallet(&self) -> Result<Wallet> {
        let mut keosd = lock(&self.keosd);
        let (wallet, _) = match &mut *keosd {
            Some(running) => running,
            idle => idle.insert(wallet::start(&self.sandbox, self.node().url())?),
        };
        Ok(wallet.clone())
    }

    /// Moves the chain's time forward by at least `seconds`. Needs a clock other than `Real`.
    pub fn skip_time(&self, seconds: u64) -> Result<()> {
        let clock = self
            .clock
            .as_ref()
            .context("this chain runs on the real clock, which cannot skip")?;
        // Holding the node keeps skips from overlapping each other or a restart.
        let _nodeos = lock(&self.nodeos);
        let before = self.node().info()?;
        clock.advance(seconds)?;
        // Earlier transactions may sit in the block being filled, which keeps its time.
        wait_for("the chain's time to skip", || {
            let head = self.node().info()?;
            let skipped = head.head_block_num > before.head_block_num + 1;
            Ok((skipped && head.head_block_time > before.head_block_time + seconds).then_some(()))
        })?;
        self.wait_for_api_nodes(self.node().info()?.head_block_num)
    }

    /// Stops every node, keeping every transaction that was accepted before this call.
    pub fn stop_node(&self) -> Result<()> {
        let mut nodeos = lock(&self.nodeos);
        if nodeos.is_some() {
            nodeos::wait_until_final(self.node())?;
            lock(&self.api_nodes).iter_mut().for_each(ApiNode::stop);
            *nodeos = None;
        }
        Ok(())
    }

    /// Starts the stopped nodes again, on the same ports.
    pub fn start_node(&self) -> Result<()> {
        let mut nodeos = lock(&self.nodeos);
        if nodeos.is_some() {
            return Ok(());
        }
        let mut command = nodeos::producer(self.dir(), self.node(), &self.peer_address)?;
        if self.traced {
            command.args(nodeos::TRACING);
        }
        *nodeos = Some(self.launch("nodeos", command, self.dir(), self.node())?);
        lock(&self.api_nodes)
            .iter_mut()
            .try_for_each(|api_node| api_node.start(self))
    }

    pub fn restart_node(&self) -> Result<()> {
        self.stop_node()?;
        self.start_node()
    }

    /// Fails, quoting the node's log, if a node has ended by itself.
    pub fn check_node(&self) -> Result<()> {
        if let Some(producer) = lock(&self.nodeos).as_mut() {
            producer.check_running()?;
        }
        lock(&self.api_nodes)
            .iter_mut()
            .try_for_each(ApiNode::check_running)
    }

    /// Runs a node on the chain's clock: from the snapshot at first, and later from its `dir`.
    fn launch(
        &self,
        name: &'static str,
        mut command: Command,
        dir: &Path,
        node: &Node,
    ) -> Result<Server> {
        if !dir.join("data").exists() {
            command.args(["--snapshot", SNAPSHOT]);
        }
        if let Some(clock) = &self.clock {
            clock.govern(&mut command, node);
        }
        self.sandbox
            .serve(name, command, || nodeos::is_current(node))
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
