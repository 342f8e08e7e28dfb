//! From each release, built from git's history, to today's contracts.

mod first;
mod second;

use tic::project_dir;
use tic_tests::Arena;

/// Runs the real command, which signs with cleos and the chain's wallet.
fn upgrade(arena: &Arena, options: &[&str]) {
    let wallet = arena.chain.wallet().unwrap();
    let output = arena
        .with_cleos(env!("CARGO"))
        .args(["run", "--quiet", "--locked", "--package", "tic", "--"])
        .args(["deploy", "--upgrade", "--game", &arena.contract])
        .args(options)
        .args(["--url", arena.chain.node().url()])
        .args(["--wallet-url", &wallet.url])
        .current_dir(project_dir())
        .output()
        .unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{complaint}");
    let deployed = arena.chain.node().hashes(&arena.contract).unwrap();
    let today = arena.artifacts.game().unwrap();
    assert_eq!(deployed.code_hash, today.code_hash());
}
