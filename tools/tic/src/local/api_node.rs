//! Nodes that make no blocks, like those through which players reach a public chain.

use std::path::PathBuf;

use anyhow::Result;

use super::{LocalChain, lock, nodeos, sandbox::Server};
use crate::{Node, wait_for};

#[derive(Debug, Clone, Default)]
pub struct ApiNodeOptions {
    /// 0 is any free port.
    pub port: u16,
    /// Bills a failed transaction to its first signer on this node, as some operators do.
    pub subjective_billing: bool,
}

pub(super) struct ApiNode {
    node: Node,
    dir: PathBuf,
    subjective_billing: bool,
    server: Option<Server>,
}

impl ApiNode {
    pub fn start(&mut self, chain: &LocalChain) -> Result<()> {
        let Self { node, dir, .. } = self;
        let command = nodeos::follower(dir, node, &chain.peer_address, self.subjective_billing)?;
        self.server = Some(chain.launch("api-node", command, dir, node)?);
        self.wait_for_block(chain.open_block()?)
    }

    pub fn stop(&mut self) {
        self.server = None;
    }

    pub fn check_running(&mut self) -> Result<()> {
        self.server.as_mut().map_or(Ok(()), Server::check_running)
    }

    fn wait_for_block(&mut self, number: u32) -> Result<()> {
        wait_for("the API node to catch up", || {
            self.check_running()?;
            Ok((self.node.info()?.head_block_num >= number).then_some(()))
        })
    }
}

impl LocalChain {
    /// Adds a node that makes no blocks, and that stops and starts with the producer from now on.
    ///
    /// It runs a transaction, replies, undoes it and passes it on. So its reply is a forecast, and
    /// its tables show an action only once a block holds it.
    pub fn start_api_node(&self, options: ApiNodeOptions) -> Result<Node> {
        let mut api_nodes = lock(&self.api_nodes);
        let node = nodeos::client(options.port, "the API node")?;
        let mut api_node = ApiNode {
            node: node.clone(),
            dir: self.dir().join(format!("api-{}", api_nodes.len())),
            subjective_billing: options.subjective_billing,
            server: None,
        };
        api_node.start(self)?;
        api_nodes.push(api_node);
        Ok(node)
    }

    /// Waits until every API node shows all that the producer has accepted so far.
    pub fn catch_up(&self) -> Result<()> {
        self.wait_for_api_nodes(self.open_block()?)
    }

    pub(super) fn wait_for_api_nodes(&self, block: u32) -> Result<()> {
        lock(&self.api_nodes)
            .iter_mut()
            .try_for_each(|api_node| api_node.wait_for_block(block))
    }

    /// The number of the block that the producer is filling.
    fn open_block(&self) -> Result<u32> {
        Ok(self.node().info()?.head_block_num + 1)
    }
}
