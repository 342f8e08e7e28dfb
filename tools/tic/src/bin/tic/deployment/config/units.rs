//! The kinds of value that a setting has: how each is typed, shown and sent.

use std::time::Duration;

use serde_json::{Value, json};
use tic_core::{Asset, Flag, Name};

use crate::text::{amount, parse};

const NONE: &str = "none";

pub trait Unit {
    type Value;

    /// `present` is the value to be replaced.
    fn parse(text: &str, present: Self::Value) -> Result<Self::Value, String>;
    /// In a form that `parse` takes back.
    fn show(value: Self::Value) -> String;
    /// As an action takes it.
    fn json(value: Self::Value) -> Value;
}

pub struct Count;
/// A count for which 0 is no limit.
pub struct Limit;
pub struct Time;
pub struct Percent;
pub struct Amount;
pub struct Account;
pub struct OptionalAccount;
pub struct Switch;

impl Unit for Count {
    type Value = u32;

    fn parse(text: &str, _: u32) -> Result<u32, String> {
        parse::whole_number(text)
    }

    fn show(value: u32) -> String {
        value.to_string()
    }

    fn json(value: u32) -> Value {
        value.into()
    }
}

impl Unit for Limit {
    type Value = u32;

    fn parse(text: &str, present: u32) -> Result<u32, String> {
        match text {
            "unlimited" => Ok(0),
            // It could mean no limit or nothing allowed, which are opposites.
            NONE => Err("write unlimited for no limit".into()),
            _ => Count::parse(text, present).map_err(|cause| format!("{cause}, or unlimited")),
        }
    }

    fn show(value: u32) -> String {
        match value {
            0 => "unlimited".into(),
            _ => value.to_string(),
        }
    }

    fn json(value: u32) -> Value {
        value.into()
    }
}

impl Unit for Time {
    type Value = u32;

    fn parse(text: &str, _: u32) -> Result<u32, String> {
        parse::seconds(text)
    }

    fn show(value: u32) -> String {
        humantime::format_duration(Duration::from_secs(value.into())).to_string()
    }

    fn json(value: u32) -> Value {
        value.into()
    }
}

impl Unit for Percent {
    type Value = u8;

    fn parse(text: &str, _: u8) -> Result<u8, String> {
        parse::percent(text)
    }

    fn show(value: u8) -> String {
        format!("{value}%")
    }

    fn json(value: u8) -> Value {
        value.into()
    }
}

impl Unit for Amount {
    type Value = Asset;

    fn parse(text: &str, present: Asset) -> Result<Asset, String> {
        amount::parse(text, present.symbol)
    }

    fn show(value: Asset) -> String {
        amount::show(value)
    }

    fn json(value: Asset) -> Value {
        amount::show(value).into()
    }
}

impl Unit for Account {
    type Value = Name;

    fn parse(text: &str, _: Name) -> Result<Name, String> {
        parse::account(text)
    }

    fn show(value: Name) -> String {
        value.to_string()
    }

    fn json(value: Name) -> Value {
        value.to_string().into()
    }
}

impl Unit for OptionalAccount {
    type Value = Name;

    fn parse(text: &str, _: Name) -> Result<Name, String> {
        match text {
            "" | NONE => Ok(Name::EMPTY),
            _ => parse::account(text),
        }
    }

    fn show(value: Name) -> String {
        match value {
            Name::EMPTY => NONE.into(),
            _ => value.to_string(),
        }
    }

    fn json(value: Name) -> Value {
        Account::json(value)
    }
}

impl Unit for Switch {
    type Value = Flag;

    fn parse(text: &str, _: Flag) -> Result<Flag, String> {
        match text.to_lowercase().as_str() {
            "yes" | "true" | "on" | "1" => Ok(Flag::YES),
            "no" | "false" | "off" | "0" => Ok(Flag::NO),
            _ => Err("expected yes or no".into()),
        }
    }

    fn show(value: Flag) -> String {
        if value.is_set() { "yes" } else { "no" }.into()
    }

    fn json(value: Flag) -> Value {
        json!(value.is_set())
    }
}
