//! Programs run as in a terminal that has the chain's `export PATH=...` line pasted into it.

use std::env;
use std::process::Command;

use crate::Site;

impl Site {
    /// `program`, with a cleos first on its `PATH` that knows this chain and its wallet.
    pub fn with_cleos(&self, program: &str) -> Command {
        let inherited = env::var_os("PATH").unwrap_or_default();
        let ours = [self.chain.wallet().unwrap().bin_dir].into_iter();
        let path = env::join_paths(ours.chain(env::split_paths(&inherited))).unwrap();
        let mut command = Command::new(program);
        command.env("PATH", path);
        command
    }

    /// Runs a line that must work, and returns its standard output.
    #[track_caller]
    pub fn paste(&self, line: &str) -> String {
        let mut shell = self.with_cleos("bash");
        let output = shell.args(["-o", "pipefail", "-c", line]).output().unwrap();
        let complaint = String::from_utf8_lossy(&output.stderr);
        // cleos can exit with status 0 when a transaction fails.
        let worked = output.status.success() && !complaint.contains("failed transaction");
        assert!(worked, "{line}\n{complaint}");
        String::from_utf8(output.stdout).unwrap()
    }
}
