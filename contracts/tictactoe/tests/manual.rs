//! The manual lists every action, field and refusal.

use std::collections::BTreeSet;
use tic_core::WireError;
use tictactoe::error::Error;

fn page(name: &str) -> String {
    std::fs::read_to_string(format!("{}/../../docs/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The page's inline code.
fn spans(page: &str) -> BTreeSet<&str> {
    page.lines()
        .flat_map(|line| line.split('`').skip(1).step_by(2))
        .collect()
}

#[test]
fn every_refusal_is_listed() {
    let page = page("errors.md");
    let malformed = WireError::ALL.iter().map(|error| error.message());
    for message in Error::ALL
        .iter()
        .map(|error| error.message())
        .chain(malformed)
    {
        assert!(spans(&page).contains(message), "{message}");
    }
}

#[test]
fn the_contract_prints_the_messages_that_are_listed() {
    for error in Error::ALL {
        assert_eq!(error.message_bytes(), error.message().as_bytes());
    }
}

#[test]
fn every_action_has_a_row_in_the_reference_with_its_arguments_in_order() {
    let page = page("reference.md");
    let arguments_of = |name: &str| {
        let actions = tictactoe::abi::contract().actions;
        let action = actions.iter().find(|action| action.name == name).unwrap();
        Vec::from_iter(action.fields.iter().map(|field| field.name)).join(", ")
    };
    let row_of = |start: String| {
        page.lines()
            .find(|line| line.starts_with(&start))
            .expect(&start)
    };
    for action in tictactoe::abi::contract().actions {
        let (name, arguments) = (action.name, arguments_of(action.name));
        let (row, listed) = match name {
            "logresult" => (row_of(format!("| `{name}` |")), arguments.as_str()),
            "loggame" => (
                row_of(format!("| `{name}` |")),
                arguments.split_once(" size, ").unwrap().1,
            ),
            _ => (row_of(format!("| `{name} '[")), arguments.as_str()),
        };
        // The arguments of `setconfig` are the fields of its table.
        let is_listed = spans(row).contains(listed) || listed.is_empty() || name == "setconfig";
        assert!(is_listed, "{name}: {listed}");
    }
}

#[test]
fn every_table_field_is_in_the_reference() {
    let page = page("reference.md");
    for field in tictactoe::abi::contract()
        .tables
        .iter()
        .flat_map(|table| &table.fields)
    {
        assert!(spans(&page).contains(field.name), "{}", field.name);
    }
}
