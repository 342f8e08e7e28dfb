//! Every setting by name: the arguments of `setconfig` and of `setguards`.

use serde_json::Value;
use tic_view::rows::{Config, GuardSettings};

use super::units::{Account, Amount, Count, Limit, OptionalAccount, Percent, Switch, Time, Unit};

/// One field of the row `Row`.
pub struct Field<Row> {
    pub name: &'static str,
    pub about: &'static str,
    pub show: fn(&Row) -> String,
    pub set: fn(&mut Row, &str) -> Result<(), String>,
    json: fn(&Row) -> Value,
}

macro_rules! fields {
    ($($field:ident: $unit:ident, $about:literal;)*) => {
        &[$(Field {
            name: stringify!($field),
            about: $about,
            show: |row| $unit::show(row.$field),
            set: |row, text| $unit::parse(text, row.$field).map(|value| row.$field = value),
            json: |row| $unit::json(row.$field),
        }),*]
    };
}

pub const CONFIG: &[Field<Config>] = fields! {
    reward: Amount, "what a win earns";
    token_account: Account, "the contract that pays it";
    funded_rows: Count, "winners whose balance row the game pays for";
    wins_per_player: Limit, "rewarded wins a day, for one player";
    wins_per_day: Limit, "rewarded wins a day, in all";
    requests_per_player: Limit, "oracle requests a day, for one player";
    requests_per_day: Limit, "oracle requests a day, in all";
    games_per_host: Limit, "games that one account hosts";
    games_in_all: Limit, "games stored";
    move_seconds: Time, "the time for a move in a game of `create`";
    keep_seconds: Time, "how long an idle game is safe from a sweep";
    oracle_wait_seconds: Time, "how long before a player may ask the oracle again";
    chat_messages: Count, "messages that a game keeps";
    chat_bytes: Count, "the length of a message";
    paused: Switch, "whether new rounds are refused";
};

pub const GUARDS: &[Field<GuardSettings>] = fields! {
    min_stake: Amount, "the stake that makes a member; at 0, everybody is one";
    guest_percent: Percent, "the guests' share of each limit in all";
    relay: OptionalAccount, "the contract that is trusted with play keys";
};

/// The arguments of the action that sets `row`.
pub fn to_json<Row>(fields: &[Field<Row>], row: &Row) -> Value {
    let entry = |field: &Field<Row>| (field.name, (field.json)(row));
    fields.iter().map(entry).collect()
}

/// Such as `reward=5.0000 TIC`, for each field that is equal in the two rows.
pub fn alike<Row>(fields: &[Field<Row>], old: &Row, new: &Row) -> Vec<String> {
    let same = fields
        .iter()
        .filter(|field| (field.show)(old) == (field.show)(new));
    same.map(|field| format!("{}={}", field.name, (field.show)(new)))
        .collect()
}

/// Such as `reward from 10.0000 TIC to 5.0000 TIC`; empty if the rows are equal.
pub fn differences<Row>(fields: &[Field<Row>], old: &Row, new: &Row) -> Vec<String> {
    let difference = |Field { name, show, .. }: &Field<Row>| {
        let (old, new) = (show(old), show(new));
        (old != new).then(|| format!("{name} from {old} to {new}"))
    };
    fields.iter().filter_map(difference).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::deployment::guards;

    fn sent<Row: Copy>(
        fields: &[Field<Row>],
        mut row: Row,
        name: &str,
        text: &str,
    ) -> Result<Value, String> {
        let field = fields.iter().find(|field| field.name == name).unwrap();
        (field.set)(&mut row, text)?;
        Ok(to_json(fields, &row)[name].clone())
    }

    fn either(name: &str, text: &str) -> Result<Value, String> {
        match GUARDS.iter().any(|field| field.name == name) {
            true => sent(GUARDS, guards::STANDARD, name, text),
            false => sent(CONFIG, Config::STANDARD, name, text),
        }
    }

    #[test]
    fn the_fields_are_the_actions_arguments_in_order() {
        let abi: Value =
            serde_json::from_str(include_str!("../../../../../../../abi/tictactoe.abi")).unwrap();
        for (action, arguments) in [
            ("setconfig", to_json(CONFIG, &Config::STANDARD)),
            ("setguards", to_json(GUARDS, &guards::STANDARD)),
        ] {
            let fields = tic::abi_entry(&abi, "structs", action).unwrap()["fields"]
                .as_array()
                .unwrap();
            let expected: Vec<_> = fields
                .iter()
                .map(|field| field["name"].as_str().unwrap())
                .collect();
            let names: Vec<_> = arguments.as_object().unwrap().keys().collect();
            assert_eq!(names, expected);
        }
    }

    #[test]
    fn values_are_read_as_people_type_them() {
        for (name, text, expected) in [
            ("reward", "2.5", json!("2.5000 TIC")),
            ("reward", "3 tic", json!("3.0000 TIC")),
            ("min_stake", "250WAX", json!("250.00000000 WAX")),
            ("requests_per_day", "12,000", json!(12_000)),
            ("wins_per_day", "unlimited", json!(0)),
            ("move_seconds", "90", json!(90)),
            ("move_seconds", "1.5h", json!(5_400)),
            ("keep_seconds", "2 days", json!(172_800)),
            ("guest_percent", "25%", json!(25)),
            ("paused", "Yes", json!(true)),
            ("relay", "none", json!("")),
            ("token_account", "112233445511", json!("112233445511")),
        ] {
            assert_eq!(either(name, text), Ok(expected), "{name}={text}");
        }
    }

    #[test]
    fn a_value_that_could_mean_two_things_is_refused() {
        for (name, text, cause) in [
            ("reward", "1,5", "expected an amount of TIC"),
            ("reward", "0.00001", "TIC has only 4 decimals"),
            ("min_stake", "5 TIC", "expected an amount of WAX"),
            ("requests_per_day", "1,5", "expected a whole number"),
            ("requests_per_day", "-1", "expected a whole number"),
            ("wins_per_day", "none", "write unlimited"),
            ("move_seconds", "1500ms", "expected whole seconds"),
            ("guest_percent", "0.3", "from 0 to 100"),
            ("guest_percent", "101", "from 0 to 100"),
            ("paused", "", "expected yes or no"),
        ] {
            let error = either(name, text).unwrap_err();
            assert!(error.contains(cause), "{name}={text}: {error}");
        }
    }

    #[test]
    fn what_is_shown_can_be_typed_back() {
        let odd = Config {
            keep_seconds: 2_591_999,
            ..Config::STANDARD
        };
        let mut copy = Config {
            reward: tic_core::Asset::new(0, odd.reward.symbol),
            ..Config::default()
        };
        for field in CONFIG {
            (field.set)(&mut copy, &(field.show)(&odd)).unwrap();
        }
        assert_eq!(copy, odd);
    }
}
