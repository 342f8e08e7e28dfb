//! The checks on typed values. Each error says what was expected.

use std::time::Duration;

use tic_core::Name;
use tic_view::visitor;
use ureq::http::Uri;

const LONGEST_WAIT: Duration = Duration::from_secs(86_400);

pub fn account(text: &str) -> Result<Name, String> {
    let raw = tic::name_to_u64(text).ok();
    raw.filter(|_| (1..=12).contains(&text.len()))
        .map(Name::new)
        .ok_or_else(|| "an account's name is 1 to 12 of a-z, 1-5 and inner dots".into())
}

pub fn permission(text: &str) -> Result<Name, String> {
    account(text).map_err(|_| "a permission's name is 1 to 12 of a-z, 1-5 and inner dots".into())
}

pub fn percent(text: &str) -> Result<u8, String> {
    let number = text.trim_end_matches('%').trim().parse().ok();
    number
        .filter(|percent| *percent <= 100)
        .ok_or_else(|| "expected a whole percentage from 0 to 100, such as 30".into())
}

pub fn duration(text: &str) -> Result<Duration, String> {
    let time = humantime::parse_duration(text).ok();
    time.filter(|time| !time.is_zero() && *time <= LONGEST_WAIT)
        .ok_or_else(|| "expected a time of up to a day, such as 30s or 2m".into())
}

pub fn server_url(text: &str) -> Result<String, String> {
    let is_usable = |url: Uri| {
        matches!(url.scheme_str(), Some("http" | "https"))
            && url.host().is_some_and(|host| !host.is_empty())
            && url.query().is_none()
    };
    if text.parse().is_ok_and(is_usable) {
        Ok(text.trim_end_matches('/').to_owned())
    } else {
        Err("expected a server's address, starting with http:// or https://".into())
    }
}

/// An account, or a visitor.
pub fn player(text: &str) -> Result<Name, String> {
    let name = tic::name_to_u64(text).map(Name::new).ok();
    name.filter(|name| visitor::is_visitor(*name))
        .map_or_else(|| account(text), Ok)
}

pub fn seconds(text: &str) -> Result<u32, String> {
    let with_unit = humantime::parse_duration(text).ok();
    let whole = with_unit.filter(|time| time.subsec_nanos() == 0);
    (whole.and_then(|time| time.as_secs().try_into().ok()))
        .or_else(|| whole_number(text).ok())
        .ok_or_else(|| "expected whole seconds, or a time such as 90s, 10m or 2d".into())
}

pub fn whole_number(text: &str) -> Result<u32, String> {
    let in_thousands = text.split(',').skip(1).all(|group| group.len() == 3);
    let number = text.replace(',', "").parse().ok().filter(|_| in_thousands);
    number.ok_or_else(|| format!("expected a whole number from 0 to {}", u32::MAX))
}

/// Of a proposal.
pub fn lifetime(text: &str) -> Result<Duration, String> {
    let time = humantime::parse_duration(text).ok();
    time.filter(|time| (60..=365 * 86_400).contains(&time.as_secs()))
        .ok_or_else(|| "expected a time from a minute to a year, such as 12h or 7d".into())
}
