//! A local chain that is ready to play on, as `tic chain` and `tic play` keep it up.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use anyhow::Result;
use serde_json::json;
use signal_hook::consts::{SIGINT, SIGTERM};
use tic::{
    ApiNodeOptions, Artifacts, ChainOptions, Clock, GameAccounts, HistoryStandIn, LocalChain, Node,
    StandIn, relay,
};

pub const PLAYERS: [&str; 4] = ["alice", "bob", "carol", "dave"];
/// The guards that `tic deploy` sets.
const MIN_STAKE: &str = "100.00000000 WAX";
const GUEST_PERCENT: u8 = 30;
/// 100,000 calls.
const ORACLE_DEPOSIT: &str = "1000.00000000 WAX";

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// The producer's port; 0 is any free one
    #[arg(long, value_name = "PORT", default_value_t = 8888)]
    node_port: u16,
    /// The port of the API node, which makes no blocks; 0 is any free one
    #[arg(long, value_name = "PORT", default_value_t = 0)]
    api_port: u16,
    /// Have the API node bill failed transactions to their signers, as some public nodes do
    #[arg(long)]
    subjective_billing: bool,
    /// The port of the stand-in for the history service; 0 is any free one
    #[arg(long, value_name = "PORT", default_value_t = 0)]
    history_port: u16,
    /// Let time skip: writing +SECONDS to FILE puts the chain that far ahead
    #[arg(long, value_name = "FILE")]
    time_file: Option<PathBuf>,
}

pub struct Playground {
    pub chain: LocalChain,
    pub api_node: Node,
    pub accounts: GameAccounts,
    pub history: HistoryStandIn,
    oracle: StandIn,
}

impl Playground {
    pub fn open(args: Args, artifacts: &Artifacts) -> Result<Self> {
        eprintln!("Starting a local chain");
        let clock = args.time_file.map_or(Clock::Real, Clock::File);
        let history_listener = tic::listen(args.history_port, "the history stand-in")?;
        let chain = LocalChain::boot_traced(ChainOptions {
            port: args.node_port,
            clock,
        })?;
        let history = HistoryStandIn::start(&chain, history_listener)?;
        let accounts = GameAccounts::default();
        chain.deploy_game(artifacts, &accounts)?;
        chain.create_accounts(&PLAYERS)?;
        chain.make_members(&PLAYERS, MIN_STAKE)?;
        let game = &accounts.game;
        chain.deploy_relay(artifacts, game, relay::ACCOUNT, relay::KEY_SLOTS)?;
        chain.deploy_tournaments(artifacts, &accounts, tic::TOURNAMENTS_ACCOUNT)?;
        let guards = json!([MIN_STAKE, GUEST_PERCENT, relay::ACCOUNT]);
        chain.push(game, "setguards", game, guards)?;
        let oracle = StandIn::deploy(&chain, artifacts)?;
        oracle.deposit(game, ORACLE_DEPOSIT)?;
        let api_node = chain.start_api_node(ApiNodeOptions {
            port: args.api_port,
            subjective_billing: args.subjective_billing,
        })?;
        Ok(Self {
            chain,
            api_node,
            accounts,
            history,
            oracle,
        })
    }

    /// Prints `greeting`, then answers oracle requests until a signal asks to stop.
    pub fn stay_up(self, greeting: &str) -> Result<()> {
        let stop = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register(signal, stop.clone())?;
        }
        let _answering = self.oracle.keep_answering();
        println!("{greeting}\n\nCtrl-C stops everything and discards the chain.");
        while !stop.load(Ordering::Relaxed) {
            self.chain.check_node()?;
            thread::sleep(Duration::from_millis(50));
        }
        Ok(())
    }
}
