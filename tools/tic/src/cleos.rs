//! Runs the real cleos, never through a shell.

use std::{
    fs::File,
    io::{self, Read, Seek},
    path::{Path, PathBuf},
    process::Command,
    thread,
    time::{Duration, Instant},
};

use serde_json::Value;

use crate::{Error, Program, Refusal, Trace};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);

#[derive(Debug, Clone)]
pub struct Cleos {
    program: Program,
    /// Where the node and the wallet are.
    options: Vec<String>,
    timeout: Duration,
    working_dir: Option<PathBuf>,
}

/// cleos prints results on standard output, and progress and receipts on standard error.
#[derive(Debug, Clone)]
pub struct CleosOutput {
    pub stdout: String,
    pub stderr: String,
}

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CleosFailure {
    /// By the node or the wallet.
    #[error(transparent)]
    Refused(Refusal),
    #[error("no answer within {}", humantime::format_duration(*.0))]
    Silent(Duration),
    /// keosd could not be reached.
    #[error("{0}")]
    NoWallet(String),
    #[error(transparent)]
    CannotRun(#[from] io::Error),
    #[error("{0}")]
    Other(String),
}

impl Cleos {
    /// Uses the user's own wallet, unless [`Cleos::wallet_url`] names another.
    pub fn new(program: Program, node_url: &str) -> Self {
        Self {
            program,
            options: vec!["-u".into(), node_url.into()],
            timeout: DEFAULT_TIMEOUT,
            working_dir: None,
        }
    }

    pub fn wallet_url(mut self, url: &str) -> Self {
        self.options
            .extend(["--no-auto-keosd", "--wallet-url", url].map(String::from));
        self
    }

    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// Where relative paths in the arguments start from.
    pub fn working_dir(self, dir: &Path) -> Self {
        Self {
            working_dir: Some(dir.to_owned()),
            ..self
        }
    }

    /// `cleos ARGUMENTS`, quoted for a shell.
    pub fn short_line(arguments: &[impl AsRef<str>]) -> String {
        shell_words::join(
            ["cleos"]
                .into_iter()
                .chain(arguments.iter().map(AsRef::as_ref)),
        )
    }

    /// Like [`Cleos::short_line`], with the options that name the node and the wallet.
    pub fn line(&self, arguments: &[impl AsRef<str>]) -> String {
        let options = self.options.iter().map(String::as_str);
        Self::short_line(
            &options
                .chain(arguments.iter().map(AsRef::as_ref))
                .collect::<Vec<_>>(),
        )
    }

    /// Runs exactly these arguments. A refused transaction is an error whatever cleos's exit
    /// status, which is the chain's error code modulo 256 and so can be 0.
    pub fn run(&self, arguments: &[impl AsRef<str>]) -> Result<CleosOutput, Error> {
        self.attempt(arguments).map_err(|failure| match failure {
            CleosFailure::Refused(refusal) => refusal.into(),
            other => Error::Cleos {
                command: self.line(arguments),
                cause: other.to_string(),
            },
        })
    }

    /// [`Cleos::run`], for a caller that acts on the kind of failure.
    pub fn attempt(&self, arguments: &[impl AsRef<str>]) -> Result<CleosOutput, CleosFailure> {
        let (exited_well, output) = self.capture(arguments)?;
        if let Some(refusal) = output.refusal() {
            return Err(CleosFailure::Refused(refusal));
        }
        let report = output.stderr.trim();
        if exited_well
            && !report
                .lines()
                .any(|line| line.starts_with("failed transaction"))
        {
            Ok(output)
        } else if report.contains("keosd") {
            // cleos has no code for this.
            Err(CleosFailure::NoWallet(report.to_owned()))
        } else {
            Err(CleosFailure::Other(report.to_owned()))
        }
    }

    /// Runs a command that sends a transaction, adding `--json` to get its trace.
    pub fn transact(&self, arguments: &[impl AsRef<str>]) -> Result<Trace, Error> {
        let arguments: Vec<_> = arguments
            .iter()
            .map(AsRef::as_ref)
            .chain(["--json"])
            .collect();
        let output = self.run(&arguments)?;
        let no_trace = |_| Error::Cleos {
            command: self.line(&arguments),
            cause: output.stderr.trim().to_owned(),
        };
        Trace::from_reply(serde_json::from_str(&output.stdout).map_err(no_trace)?)
    }

    fn command(&self) -> Command {
        let mut command = self.program.command();
        command.args(&self.options);
        if let Some(dir) = &self.working_dir {
            command.current_dir(dir);
        }
        command
    }

    /// Output goes to files: a keosd that cleos starts would hold a pipe open for ever.
    fn capture(&self, arguments: &[impl AsRef<str>]) -> Result<(bool, CleosOutput), CleosFailure> {
        let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
        let mut command = self.command();
        command
            .args(arguments.iter().map(AsRef::as_ref))
            .stdout(stdout.try_clone()?)
            .stderr(stderr.try_clone()?);
        let (mut child, start) = (command.spawn()?, Instant::now());
        loop {
            if let Some(status) = child.try_wait()? {
                let output = CleosOutput {
                    stdout: read_back(stdout)?,
                    stderr: without_colours(&read_back(stderr)?),
                };
                return Ok((status.success(), output));
            }
            if start.elapsed() > self.timeout {
                child.kill()?;
                child.wait()?;
                return Err(CleosFailure::Silent(self.timeout));
            }
            thread::sleep(Duration::from_millis(5));
        }
    }
}

impl CleosOutput {
    fn refusal(&self) -> Option<Refusal> {
        let reply = serde_json::from_str::<Value>(&self.stdout).unwrap_or_default();
        Refusal::from_trace(&reply["processed"]["except"]).or_else(|| printed_refusal(&self.stderr))
    }
}

/// cleos prints a failed trace as `...to_detail_string(): CODE summary` with the message on the
/// next line, and a failed request as `Error CODE: summary` with it under `Error Details:`.
fn printed_refusal(stderr: &str) -> Option<Refusal> {
    if let Some((_, report)) = stderr.split_once("to_detail_string(): ") {
        let code = report.split_once(' ')?.0.parse().ok()?;
        return Some(Refusal::new(code, report.lines().nth(1)?));
    }
    let (code, summary) = stderr.lines().find_map(|line| {
        let (code, summary) = line.strip_prefix("Error ")?.split_once(": ")?;
        Some((code.parse().ok()?, summary))
    })?;
    let detail = stderr
        .lines()
        .skip_while(|line| *line != "Error Details:")
        .nth(1);
    Some(Refusal::new(code, detail.unwrap_or(summary)))
}

fn read_back(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn without_colours(text: &str) -> String {
    let mut pieces = text.split("\x1b[");
    let start = pieces.next().into_iter();
    start
        .chain(pieces.map(|piece| piece.split_once('m').map_or(piece, |(_, rest)| rest)))
        .collect()
}
