//! Prints the contract's ABI.

use coin_flip::{Action, Flip, Flips};
use tic_core::abi::{Contract, Ricardian, Table};
use tic_core::store::Schema;

/// Wallets fetch it: put `icon.png` on a host of yours, and its address here.
const ICON_URL: &str = "https://example.com/icon.png";

const RICARDIAN: &[Ricardian] = &[
    Ricardian {
        action: "flip",
        title: "Flip a coin",
        summary: "{{nowrap player}} flips a coin",
        body: "The WAX oracle picks heads or tails. {{player}} pays for the RAM until they forget it.",
    },
    Ricardian {
        action: "forget",
        title: "Forget a flip",
        summary: "Remove flip {{nowrap id}}",
        body: "The player removes flip {{id}} and gets its RAM back.",
    },
    Ricardian {
        action: "receiverand",
        title: "Deliver a random value",
        summary: "The oracle answers flip {{nowrap assoc_id}}",
        body: "The oracle delivers {{random_value}} for flip {{assoc_id}}.",
    },
];

fn main() {
    let contract = Contract {
        actions: Action::describe(),
        tables: vec![Table::of::<Flip>(Flips::NAME, "flip_row")],
        ricardian: RICARDIAN,
    };
    let icon = abigen::Icon::new(ICON_URL, include_bytes!("../../icon.png"));
    print!("{}", abigen::text(&contract, &icon));
}
