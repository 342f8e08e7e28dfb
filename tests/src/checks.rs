//! Assertions on transactions and rows.

use serde_json::Value;
use tic::{Error, Refusal, Trace};

pub type Pushed = Result<Trace, Error>;

pub trait Expect {
    /// A contract refused the transaction with exactly this text.
    fn refused(self, message: &str);
    /// The node refused the transaction because `account` had not signed it.
    fn needs_authority_of(self, account: &str);
    /// The node refused the transaction because `account` could not pay for its rows.
    fn exceeds_ram_of(self, account: &str);
}

impl Expect for Pushed {
    #[track_caller]
    fn refused(self, message: &str) {
        let Refusal { code, message: got } = refusal(self);
        assert_eq!((code, got.as_str()), (Refusal::ASSERTION, message));
    }

    #[track_caller]
    fn needs_authority_of(self, account: &str) {
        let expected = format!("missing authority of {account}");
        assert_eq!(refusal(self).message, expected);
    }

    #[track_caller]
    fn exceeds_ram_of(self, account: &str) {
        let Refusal { code, message } = refusal(self);
        assert_eq!(code, Refusal::OUT_OF_RAM, "{message}");
        assert!(message.contains(account), "{message}");
    }
}

#[track_caller]
fn refusal(pushed: Pushed) -> Refusal {
    match pushed {
        Err(Error::Refused(refusal)) => refusal,
        Err(other) => panic!("expected a refusal, but: {other}"),
        Ok(trace) => panic!("expected a refusal, but it ran: {:?}", summary(&trace)),
    }
}

/// Compares the fields that `expected` names, and no others.
#[track_caller]
pub fn assert_fields(actual: &Value, expected: Value) {
    let names = expected.as_object().expect("fields by name").keys();
    let found: Value = names.map(|name| (name, actual[name].clone())).collect();
    assert!(
        found == expected,
        "   found {found}\nexpected {expected}\nin {actual}"
    );
}

/// The names of the actions that ran, in order; a notification reads `action>receiver`.
pub fn summary(trace: &Trace) -> Vec<String> {
    let line = |action: &tic::ActionTrace| match action.is_notification() {
        true => format!("{}>{}", action.name, action.receiver),
        false => action.name.clone(),
    };
    trace.actions.iter().map(line).collect()
}

/// The transaction ran `action` and logged a round between two people, and sent nothing else.
#[track_caller]
pub fn assert_only_logs(trace: &Trace, action: &str) {
    let names = Vec::from_iter(trace.actions.iter().map(|action| &action.name));
    let logs = ["logresult", "loggame", "loggame", "loggame"];
    assert_eq!(names, [&[action][..], &logs].concat());
}

#[track_caller]
pub fn number(value: &Value) -> u64 {
    tic::json::as_u64(value).unwrap_or_else(|| panic!("{value} is not a number"))
}

#[track_caller]
pub fn seconds(value: &Value) -> u64 {
    tic::json::as_seconds(value).unwrap_or_else(|| panic!("{value} is not a time"))
}

/// A sum such as `10.0000 TIC`, in its smallest unit.
#[track_caller]
pub fn units(asset: &Value) -> u64 {
    let amount = asset.as_str().and_then(|text| text.split(' ').next());
    let units = amount.and_then(|amount| amount.replace('.', "").parse().ok());
    units.unwrap_or_else(|| panic!("{asset} is not a sum"))
}
