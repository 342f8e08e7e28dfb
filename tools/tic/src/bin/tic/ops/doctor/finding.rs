//! What a check found, and how that is shown.

use std::{fmt, process::ExitCode};

use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::{chain::Call, deployment::survey::Survey, text::terminal::plain};

/// In the order in which findings are best fixed.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Check {
    GameContract,
    Settings,
    TokenContract,
    Permission,
    Ram,
    FundedRows,
    Treasury,
    OracleService,
    OracleCredit,
    Limits,
    Rewards,
    GuestShare,
    StuckGames,
    DeadGames,
    RelayContract,
    RelayGuard,
    RelayLink,
    RelayCpu,
    RelayNet,
    RelayRam,
    TourneyCode,
    TourneyAuth,
    TourneyFunds,
    TourneyWork,
    PageConfig,
    PageNodes,
    PageHistory,
}

/// From best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Ok,
    /// Play goes on, but something is running out or lying about.
    Warning,
    Unknown,
    /// Players are being refused, or not paid.
    Critical,
}

impl Status {
    /// The codes of Nagios plugins, which most monitors understand.
    pub fn exit_code(self) -> ExitCode {
        ExitCode::from(match self {
            Self::Ok => 0,
            Self::Warning => 1,
            Self::Critical => 2,
            Self::Unknown => 3,
        })
    }
}

impl fmt::Display for Check {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&word(self))
    }
}

impl fmt::Display for Status {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&word(self))
    }
}

pub struct Finding {
    pub status: Status,
    message: String,
    /// Shell commands, to be run in order.
    fixes: Vec<String>,
    /// Commands that call for the operator's judgement, each after when it is the right one.
    options: Vec<(String, String)>,
    /// The message's numbers, for scripts.
    facts: Map<String, Value>,
}

impl Finding {
    pub fn new(status: Status, message: String) -> Self {
        Self {
            status,
            message,
            fixes: Vec::new(),
            options: Vec::new(),
            facts: Map::new(),
        }
    }

    pub fn needs_settings() -> Self {
        Self::new(
            Status::Unknown,
            "not checked, for want of the game's settings".into(),
        )
    }

    /// Makes the finding at least `status`, and adds why to its message.
    pub fn worsen(mut self, status: Status, why: &str) -> Self {
        self.status = self.status.max(status);
        self.message = format!("{}; {why}", self.message);
        self
    }

    pub fn fact(mut self, name: &str, value: impl Serialize) -> Self {
        self.facts.insert(name.to_owned(), json!(value));
        self
    }

    pub fn fix(self, survey: &Survey<'_>, call: &Call) -> Self {
        self.fix_line(survey.chain.line(call))
    }

    pub fn fix_line(mut self, command: String) -> Self {
        self.fixes.push(command);
        self
    }

    pub fn option(mut self, when: String, command: String) -> Self {
        self.options.push((when, command));
        self
    }

    pub fn lines(&self, check: Check) -> Vec<String> {
        let mut lines = vec![format!("{:<9}{check:<15}{}", self.status, self.message)];
        lines.extend(self.fixes.iter().map(|command| format!("    {command}")));
        lines.extend(
            self.options
                .iter()
                .map(|(when, command)| format!("    # {when}: {command}")),
        );
        lines
    }

    pub fn to_json(&self, check: Check) -> Value {
        let fixes: Vec<_> = self.fixes.iter().map(|command| plain(command)).collect();
        let option = |(when, command): &(String, String)| json!({"when": plain(when), "command": plain(command)});
        let options: Value = self.options.iter().map(option).collect();
        json!({"check": check, "status": self.status, "message": plain(&self.message), "mend": fixes, "options": options, "facts": self.facts})
    }
}

/// A variant's name as the JSON has it.
fn word(variant: &impl Serialize) -> String {
    json!(variant).as_str().unwrap_or_default().to_owned()
}
