//! `tic play`: the page, on a local chain.

use std::{path::PathBuf, process::ExitCode};

use anyhow::Result;
use serde_json::{Value, json};
use tic::{Artifacts, DEV_PRIVATE_KEY};

use super::playground::{self, PLAYERS, Playground};

use crate::ops::page_server::Page;

#[derive(clap::Args)]
pub struct Args {
    /// The page's port; 0 is any free one
    #[arg(long, default_value_t = 8800)]
    port: u16,
    /// The built page [default: build/web]
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
    #[command(flatten)]
    chain: playground::Args,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let artifacts = Artifacts::locate();
    let page = Page::open(&args.web.unwrap_or_else(|| artifacts.web_dir()))?;
    let listener = tic::listen(args.port, "the page")?;
    let address = listener.local_addr()?;

    let playground = Playground::open(args.chain, &artifacts)?;
    let _server = page.serve(listener, local_config(&playground)?.to_string())?;
    eprintln!(
        "Producer at {}; the page uses {}, which makes no blocks",
        playground.chain.node().url(),
        playground.api_node.url()
    );
    playground.stay_up(&format!("Play at http://{address}/"))?;
    Ok(ExitCode::SUCCESS)
}

/// The development key reaches the page only through this, so the built page holds none.
fn local_config(
    Playground {
        api_node,
        accounts,
        history,
        ..
    }: &Playground,
) -> Result<Value> {
    Ok(json!({
        "name": "Local chain",
        "chainId": api_node.info()?.chain_id,
        "nodeUrl": api_node.url(),
        "historyUrl": history.url(),
        "gameAccount": accounts.game,
        "localAccounts": PLAYERS.map(|name| json!({"name": name, "privateKey": DEV_PRIVATE_KEY})),
    }))
}
