//! One check of every decoder in both contracts, for the property test and the fuzzer to share.

use tic_core::abi::{Action, Field};
use tic_core::oracle::Notification;
use tic_core::stake::Delegation;
use tic_core::{Name, Text, Wire, WireError, decode_prefix, encode};
use tic_view::Round;
use tic_view::rows::{Config, GameRow, Guards, Ledger, PlayerRow};
use tictactoe::rows::Message;

/// Runs every decoder on `bytes`, and returns how many actions they are the arguments of.
///
/// # Panics
/// If a row does not encode back to the bytes that it came from, or an action's decoder and its
/// ABI disagree on whether the bytes fit.
pub fn check_decoders(bytes: &[u8]) -> usize {
    check_row::<GameRow<'_>>(bytes, &mut bytes.to_vec());
    check_row::<PlayerRow<'_>>(bytes, &mut bytes.to_vec());
    check_row::<Guards>(bytes, &mut bytes.to_vec());
    check_row::<Delegation>(bytes, &mut bytes.to_vec());
    check_row::<Message<'_>>(bytes, &mut bytes.to_vec());
    check_row::<Config>(bytes, &mut bytes.to_vec());
    check_row::<Ledger>(bytes, &mut bytes.to_vec());
    check_row::<Notification>(bytes, &mut bytes.to_vec());
    check_row::<tic_core::token::Account>(bytes, &mut bytes.to_vec());
    check_row::<tic_token::supply::Stats>(bytes, &mut bytes.to_vec());
    Round::decode(&mut bytes.to_vec());
    assert_eq!(Text(bytes).is_utf8(), std::str::from_utf8(bytes).is_ok());

    use {tic_token::actions::Action as Token, tictactoe::actions::Action as Play};
    check_actions(Play::describe(), bytes, |name, data| {
        Play::decode(name, data).map(drop)
    }) + check_actions(Token::describe(), bytes, |name, data| {
        Token::decode(name, data).map(drop)
    })
}

fn check_row<'a, Row: Wire<'a>>(bytes: &[u8], copy: &'a mut [u8]) {
    if let Ok(row) = decode_prefix::<Row>(copy) {
        assert!(bytes.starts_with(&encode(&row)));
    }
}

fn check_actions(
    actions: Vec<Action>,
    bytes: &[u8],
    decode: fn(Name, &mut [u8]) -> Result<(), WireError>,
) -> usize {
    let accepts = |action: &&Action| {
        let name = action.name.parse().expect("action names are names");
        let accepted = decode(name, &mut bytes.to_vec()).is_ok();
        let ends_after = |fields: &[Field]| {
            let mut types = fields
                .iter()
                .map(|field| field.abi_type.trim_end_matches('$'));
            types.try_fold(bytes, |rest, abi_type| skip(abi_type, rest)) == Some(&[])
        };
        // An extension is there whole or not at all.
        let required = action
            .fields
            .partition_point(|field| !field.abi_type.ends_with('$'));
        let fits = ends_after(&action.fields) || ends_after(&action.fields[..required]);
        assert_eq!(accepted, fits, "{name} on {bytes:x?}");
        accepted
    };
    actions.iter().filter(accepts).count()
}

/// What follows one value of an ABI type, going by the type's name alone.
fn skip<'a>(abi_type: &str, bytes: &'a [u8]) -> Option<&'a [u8]> {
    let item_size = match abi_type {
        "uint8" | "bool" => return bytes.get(1..),
        "uint16" | "int16" => return bytes.get(2..),
        "uint32" => return bytes.get(4..),
        "uint64" | "name" | "symbol" => return bytes.get(8..),
        "asset" => return bytes.get(16..),
        "checksum256" => return bytes.get(32..),
        "string" | "bytes" => 1,
        "uint16[]" => 2,
        "uint64[]" => 8,
        other => panic!("no action had a {other} before: add its size here"),
    };
    let (prefix, rest) = bytes.split_at(bytes.iter().take(5).position(|byte| *byte < 0x80)? + 1);
    let count = prefix
        .iter()
        .rev()
        .fold(0, |count, byte| count << 7 | usize::from(byte & 0x7f));
    let shortest = prefix.len() == 1 || prefix.last() != Some(&0);
    rest.get(count * item_size..).filter(|_| shortest)
}
