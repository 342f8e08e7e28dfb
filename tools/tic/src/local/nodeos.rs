//! How nodeos is run.

use std::{
    io::ErrorKind,
    net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream},
    path::Path,
    process::Command,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use anyhow::{Context, Result, bail};

use crate::{Node, install, wait_for};

const SETTINGS: [(&str, &str); 10] = [
    ("--plugin", "eosio::chain_api_plugin"),
    // The page is served from another port.
    ("--access-control-allow-origin", "*"),
    ("--access-control-allow-headers", "*"),
    // Left alone, nodeos would compile only `eosio.*` contracts further, and skew comparisons.
    ("--eos-vm-oc-enable", "none"),
    (
        "--wasm-runtime",
        if cfg!(target_arch = "x86_64") {
            "eos-vm-jit"
        } else {
            "eos-vm"
        },
    ),
    // The default time limits assume a machine with nothing else to do.
    ("--max-transaction-time", "400"),
    // Skipped time counts against this limit, which can be no more than 2^32 microseconds.
    ("--abi-serializer-max-time-ms", "4294000"),
    ("--http-max-response-time-ms", "-1"),
    // Peers hang up after two of these in silence, which is what skipped time looks like.
    ("--p2p-keepalive-interval-ms", "1000000000"),
    ("--max-body-size", "8388608"),
];

const SWITCHES: [&str; 3] = [
    "--contracts-console",
    "--verbose-http-errors",
    "--resource-monitor-not-shutdown-on-threshold-exceeded",
];

/// Each read of a block's traces scans its slice, so slices are short.
pub(super) const TRACING: [&str; 3] = [
    "--plugin=eosio::trace_api_plugin",
    "--trace-no-abis",
    "--trace-slice-stride=500",
];

/// The chain's one producer. It listens for peers at `peer_address`, if that is not empty.
pub(super) fn producer(dir: &Path, node: &Node, peer_address: &str) -> Result<Command> {
    let mut command = command(dir, node)?;
    command.args([
        "--producer-name=eosio",
        "--enable-stale-production",
        "--subjective-account-max-failures=1000000",
        "--p2p-max-nodes-per-host=16",
        "--p2p-listen-endpoint",
        peer_address,
    ]);
    Ok(command)
}

/// A node that makes no blocks, and follows the producer at `peer_address`.
pub(super) fn follower(
    dir: &Path,
    node: &Node,
    peer_address: &str,
    subjective_billing: bool,
) -> Result<Command> {
    let mut command = command(dir, node)?;
    // By default nodeos listens for peers on every interface.
    command.args(["--p2p-listen-endpoint", ""]);
    command.args(["--p2p-peer-address", peer_address]);
    command.args(["--read-only-threads=0", "--connection-cleanup-period=1"]);
    if subjective_billing {
        command.args([
            "--disable-subjective-api-billing=false",
            "--disable-subjective-p2p-billing=false",
        ]);
    }
    Ok(command)
}

/// A node that keeps its files in `dir` and answers at `node`'s address.
fn command(dir: &Path, node: &Node) -> Result<Command> {
    let mut command = install::nodeos()?.command();
    command
        .arg("--data-dir")
        .arg(dir.join("data"))
        .arg("--config-dir")
        .arg(dir.join("config"));
    command.args([
        "--http-server-address",
        node.url().trim_start_matches("http://"),
    ]);
    command
        .args(SWITCHES)
        .args(SETTINGS.iter().flat_map(|(option, value)| [option, value]));
    Ok(command)
}

/// A client for the node that is about to start on `port`, once that is known to be free.
pub(super) fn client(port: u16, purpose: &str) -> Result<Node> {
    Ok(Node::new(&format!("http://{}", reserve(port, purpose)?)))
}

/// An address for nodeos to listen at. For a minute, nobody who asks for any free port is given it.
pub(super) fn reserve(port: u16, purpose: &str) -> Result<SocketAddr> {
    let listener = listen(port, purpose)?;
    let address = listener.local_addr()?;
    // Whoever hangs up first is left in TIME_WAIT, which holds the port but lets nodeos name it.
    let _caller = TcpStream::connect(address)?;
    drop(listener.accept()?);
    Ok(address)
}

/// Listens on a loopback port (0 is any free one) for `purpose`.
pub fn listen(port: u16, purpose: &str) -> Result<TcpListener> {
    match TcpListener::bind((Ipv4Addr::LOCALHOST, port)) {
        Err(error) if error.kind() == ErrorKind::AddrInUse => {
            bail!(
                "port {port} is in use: stop the program that holds it, or choose another port for {purpose}"
            )
        }
        bound => bound.with_context(|| format!("cannot listen on port {port} for {purpose}")),
    }
}

/// Whether the node answers with a head block recent enough to date a transaction by.
pub(super) fn is_current(node: &Node) -> bool {
    node.info().is_ok_and(|head| {
        UNIX_EPOCH + Duration::from_secs(head.head_block_time + 60) > SystemTime::now()
    })
}

/// Waits until the block now being filled is irreversible.
pub(super) fn wait_until_final(node: &Node) -> Result<()> {
    let head = node.info()?.head_block_num;
    wait_for("the next block", || {
        Ok((node.info()?.last_irreversible_block_num > head).then_some(()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reserved_port_goes_only_to_whoever_names_it() {
        let reserved: Vec<_> = (0..50).map(|_| reserve(0, "a test").unwrap()).collect();
        for _ in 0..5_000 {
            let given = listen(0, "a test").unwrap().local_addr().unwrap();
            assert!(!reserved.contains(&given), "{given}");
        }
        for address in reserved {
            listen(address.port(), "a test").unwrap();
        }
    }
}
