//! `tic` commands, as they can be pasted into the shell that ran this one.

use std::env;

use crate::deployment::Deployment;

pub fn tic_line(
    Deployment { chain, game }: &Deployment,
    command: &str,
    options: &[&str],
) -> String {
    let program = env::args_os().next().unwrap_or_else(|| "tic".into());
    let (program, game) = (program.to_string_lossy(), game.to_string());
    let mut words = vec![&*program];
    words.extend(command.split(' '));
    words.extend(["--url", chain.node.url(), "--game", &game]);
    if let Some(wallet) = &chain.wallet_url {
        words.extend(["--wallet-url", wallet]);
    }
    shell_words::join(words.iter().chain(options))
}
