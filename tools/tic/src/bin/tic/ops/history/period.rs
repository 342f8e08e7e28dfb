//! Moments in UTC, and the span that `--since` and `--until` give.

use std::{
    fmt,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize, Serializer};
use tic_core::Seconds;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct Time(SystemTime);

impl Time {
    pub fn now() -> Self {
        Self(SystemTime::now())
    }

    pub fn at(seconds: Seconds) -> Self {
        Self(UNIX_EPOCH + Duration::from_secs(seconds.0.into()))
    }

    /// As a chain counts it, which ends in 2106.
    pub fn seconds(self) -> Seconds {
        let since = self.0.duration_since(UNIX_EPOCH).unwrap_or_default();
        Seconds(since.as_secs().try_into().unwrap_or(u32::MAX))
    }

    pub fn before(self, time: Duration) -> Self {
        Self(self.0.checked_sub(time).unwrap_or(UNIX_EPOCH))
    }

    pub fn parse_start(text: &str) -> Result<Self, String> {
        Self::parse(text, "00:00:00")
    }

    pub fn parse_end(text: &str) -> Result<Self, String> {
        Self::parse(text, "23:59:59.999")
    }

    /// A day alone gets `time_of_day`, and a time may lack its seconds.
    fn parse(text: &str, time_of_day: &str) -> Result<Self, String> {
        let text = text.trim();
        [
            text.to_owned(),
            format!("{text}:00"),
            format!("{text}T{time_of_day}"),
        ]
        .into_iter()
        .find_map(|text| Self::try_from(text).ok())
        .ok_or_else(|| {
            "expected a day or a moment in UTC, such as 2026-01-31 or 2026-01-31T18:00:00".into()
        })
    }

    pub fn day(self) -> String {
        self.to_string()[.."2026-01-31".len()].to_owned()
    }

    /// `2026-01-31 18:00:00`.
    pub fn to_the_second(self) -> String {
        self.to_string()[.."2026-01-31T18:00:00".len()].replace('T', " ")
    }
}

impl TryFrom<String> for Time {
    type Error = humantime::TimestampError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        humantime::parse_rfc3339_weak(&text).map(Self)
    }
}

/// With its `Z`, without which Hyperion would read it in the server's own zone.
impl fmt::Display for Time {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        humantime::format_rfc3339_millis(self.0).fmt(out)
    }
}

impl Serialize for Time {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}

/// Both ends are included.
#[derive(Clone, Copy)]
pub struct Period {
    pub since: Option<Time>,
    pub until: Option<Time>,
}

impl Period {
    pub fn new(since: Option<Time>, until: Option<Time>) -> Result<Self> {
        if let (Some(since), Some(until)) = (since, until) {
            ensure!(since <= until, "--since {since} is after --until {until}");
        }
        Ok(Self { since, until })
    }

    pub fn contains(self, time: Time) -> bool {
        self.since.is_none_or(|since| since <= time) && self.until.is_none_or(|until| time <= until)
    }
}
