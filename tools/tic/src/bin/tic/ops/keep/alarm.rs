//! Tells the operator when the doctor's verdict changes.

use std::{
    io::{Seek, Write},
    os::unix::process::CommandExt,
    process::Command,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use rustix::process::{Pid, Signal, kill_process_group};
use tic::poll;

use crate::{
    ops::doctor::{Report, Status},
    text::terminal::{plain, say},
};

pub struct Alarm {
    /// For a shell.
    command: Option<String>,
    as_json: bool,
    patience: Duration,
    logged: String,
    /// The last verdict that the command has taken.
    delivered: String,
}

impl Alarm {
    /// A deployment is taken to be well until the doctor says otherwise.
    pub fn new(command: Option<String>, as_json: bool, patience: Duration) -> Self {
        let well = Status::Ok.to_string();
        Self {
            command,
            as_json,
            patience,
            logged: well.clone(),
            delivered: well,
        }
    }

    /// If the command fails, it is run again with the next report.
    pub fn hear(&mut self, report: &Result<Report>) -> Result<()> {
        let status = report.as_ref().map_or(Status::Unknown, Report::status);
        let verdict = report.as_ref().map_or(status.to_string(), Report::verdict);
        if verdict != self.logged {
            say(&format!("the doctor says: {verdict}"));
            self.logged.clone_from(&verdict);
        }
        if let Some(command) = self.command.as_ref().filter(|_| verdict != self.delivered) {
            let lines = match report {
                _ if self.as_json => vec![Report::to_json(report).to_string()],
                Ok(report) => report.lines(),
                Err(error) => vec![format!("{status}: {error:#}")],
            };
            run(command, status, &lines, self.patience).context("--on-change failed")?;
            self.delivered = verdict;
        }
        Ok(())
    }
}

/// The report comes from a file, so that a command that does not read it holds nothing up.
fn run(command: &str, status: Status, report: &[String], patience: Duration) -> Result<()> {
    let mut input = tempfile::tempfile()?;
    report
        .iter()
        .try_for_each(|line| writeln!(input, "{}", plain(line)))?;
    input.rewind()?;
    let mut shell = Command::new("sh");
    shell
        .args(["-c", command])
        .env("TIC_STATUS", status.to_string());
    let mut child = shell.stdin(input).process_group(0).spawn()?;
    let ended = poll("it to end", patience, Duration::from_millis(20), || {
        Ok(child.try_wait()?)
    });
    if ended.is_err() {
        kill_process_group(Pid::from_child(&child), Signal::KILL)?;
        child.wait()?;
    }
    let ended = ended?;
    ensure!(ended.success(), "it ended with {ended}");
    Ok(())
}
