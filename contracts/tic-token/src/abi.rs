//! The token's ABI and Ricardian text.

use crate::actions::Action;
use crate::supply::{STAT, Stats};
use alloc::vec;
use tic_core::abi::{Contract, Ricardian, Table};
use tic_core::token::{ACCOUNTS, Account};

pub fn contract() -> Contract {
    Contract {
        actions: Action::describe(),
        tables: vec![
            Table::of::<&mut Account>(ACCOUNTS, "account"),
            Table::of::<&mut Stats>(STAT, "currency_stats"),
        ],
        ricardian: RICARDIAN,
    }
}

const RICARDIAN: &[Ricardian] = &[
    Ricardian {
        action: "transfer",
        title: "Send tokens",
        summary: "{{nowrap from}} sends {{nowrap quantity}} to {{nowrap to}}",
        body: "{{from}} sends {{quantity}} to {{to}}{{#if memo}}, with a memo that anyone can read{{/if}}.\n\n\
               From now on {{from}} pays for the RAM of their own balance. If {{to}} has no balance \
               of this token yet, {{from}} pays for its RAM too, unless {{to}} also signs.",
    },
    Ricardian {
        action: "create",
        title: "Create a token",
        summary: "Create a token that {{nowrap issuer}} may issue up to {{nowrap maximum_supply}}",
        body: "A new token comes to exist, with nothing issued. Only {{issuer}} may issue it, and \
               never beyond {{maximum_supply}} in circulation. This contract pays for the RAM.",
    },
    Ricardian {
        action: "issue",
        title: "Issue tokens",
        summary: "Put {{nowrap quantity}} into circulation, in the balance of {{nowrap to}}",
        body: "The issuer, {{to}}, adds {{quantity}} to the supply and to their own balance\
               {{#if memo}}, with a memo that anyone can read{{/if}}. If the balance is new, they pay for its RAM.",
    },
    Ricardian {
        action: "retire",
        title: "Retire tokens",
        summary: "Take {{nowrap quantity}} out of circulation",
        body: "The issuer destroys {{quantity}} of their own balance, and the supply falls by as much\
               {{#if memo}}, with a memo that anyone can read{{/if}}.",
    },
    Ricardian {
        action: "open",
        title: "Open a balance",
        summary: "Open an empty {{nowrap symbol}} balance for {{nowrap owner}}",
        body: "{{ram_payer}} pays for the RAM of an empty {{symbol}} balance for {{owner}}. If that \
               balance exists, nothing changes.",
    },
    Ricardian {
        action: "close",
        title: "Close a balance",
        summary: "Close the empty {{nowrap symbol}} balance of {{nowrap owner}}",
        body: "{{owner}} removes their {{symbol}} balance, which must be zero. Its RAM goes back to \
               whoever paid for it.",
    },
];
