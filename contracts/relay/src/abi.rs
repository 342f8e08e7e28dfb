//! The relay's ABI and Ricardian text.

use crate::actions::Action;
use crate::rows::{CONFIG, Config, DROPPED, KEYS, Key, LEDGER, Ledger, RESERVE, Reserve};
use alloc::vec;
use tic_core::abi::{Contract, Ricardian, Table};

pub fn contract() -> Contract {
    Contract {
        actions: Action::describe(),
        tables: vec![
            Table::of::<Config<'_>>(CONFIG, "config"),
            Table::of::<Ledger>(LEDGER, "ledger"),
            Table::of::<Key>(KEYS, "play_key"),
            Table::of::<Key>(DROPPED, "dropped_key"),
            Table::of::<Reserve<'_>>(RESERVE, "reserve"),
        ],
        ricardian: RICARDIAN,
    }
}

const RICARDIAN: &[Ricardian] = &[
    Ricardian {
        action: "forward",
        title: "Act with a play key",
        summary: "Send {{nowrap action}} to the game for {{nowrap owner}}, at the relay's cost",
        body: "The play key of {{owner}} sends the game, or its pairer, the action {{action}}, \
               which counts as {{owner}}'s own. The relay pays for the CPU and NET, within its daily limits.",
    },
    Ricardian {
        action: "setkey",
        title: "Play without approving each move",
        summary: "Let a play key make {{nowrap owner}}'s moves for a limited time",
        body: "{{owner}} lets the key {{key}} act for them in the relay's game, until it expires \
               or is dropped: a week, unless the relay's settings say otherwise. Any earlier play \
               key of {{owner}} stops working.\n\n\
               Whoever holds the key can send the actions that those settings list, such as \
               moving and resigning. The key has no authority over {{owner}}'s account, tokens or \
               RAM. The relay pays for it; if the relay has no room, no key is given.\n\n\
               A name with a thirteenth character is a visitor's. Their host signs, and the key \
               can accept and play that host's invitations, out of the host's allowance.",
    },
    Ricardian {
        action: "dropkey",
        title: "Turn off a play key",
        summary: "Remove the play key of {{nowrap owner}}",
        body: "The play key of {{owner}} stops working, and their games go on. Until the key \
               expires only {{owner}} may remove it; after that, or while the game blocks \
               them, anyone may. A visitor's host acts for the visitor.",
    },
    Ricardian {
        action: "setconfig",
        title: "Set up the relay",
        summary: "Sponsor {{nowrap game}}, with room for {{nowrap key_slots}} play keys",
        body: "The relay sends its keys' actions to {{game}} and pays for them: at most \
               {{units_per_player}} units a day for each player and {{units_per_day}} in all, where \
               0 is no limit. New keys last {{key_seconds}} seconds. The relay sets aside RAM for \
               {{key_slots}} keys.",
    },
];
