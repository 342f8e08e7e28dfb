//! The contract's ABI and Ricardian text.

use crate::actions::Action;
use crate::rows::{
    ADMISSIONS, Admission, CONFIG, Config, DEBTS, Debt, ENTRIES, Entry, LEDGER, Ledger, RESERVE,
    ROUNDS, Reserve, RoundRow, TOURNAMENTS, Tournament,
};
use alloc::vec;
use tic_core::abi::{Contract, Ricardian, Table};

pub fn contract() -> Contract {
    Contract {
        actions: Action::describe(),
        tables: vec![
            Table::of::<Config>(CONFIG, "config"),
            Table::of::<Ledger>(LEDGER, "ledger"),
            Table::of::<Tournament<'_>>(TOURNAMENTS, "tournament"),
            Table::of::<Entry>(ENTRIES, "entry"),
            Table::of::<RoundRow<'_>>(ROUNDS, "round"),
            Table::of::<Admission>(ADMISSIONS, "admission"),
            Table::of::<Debt>(DEBTS, "debt"),
            Table::of::<Reserve<'_>>(RESERVE, "reserve"),
        ],
        ricardian: RICARDIAN,
    }
}

const RICARDIAN: &[Ricardian] = &[
    Ricardian {
        action: "setconfig",
        title: "Set up tournaments",
        summary: "Hold tournaments of {{nowrap game}}, with fees up to {{nowrap max_fee}}",
        body: "Tournaments are played on {{game}}. Fees and prizes are in the token of \
               {{token_account}}, and a new tournament's fee can be at most {{max_fee}}.",
    },
    Ricardian {
        action: "announce",
        title: "Announce a tournament",
        summary: "{{nowrap organiser}} announces a tournament for up to {{nowrap max_players}} players",
        body: "{{organiser}} announces a {{format}} tournament for up to {{max_players}} \
               players that starts at {{starts}} UTC. Entering costs {{fee}}. The pot goes to the \
               winners in these percentages: {{#each prizes}}{{this}} {{/each}}\n\n\
               The terms cannot be changed, and the tournament cannot be cancelled once it has \
               started. {{organiser}} pays for its rows in RAM, and can take that back a week after \
               its end.",
    },
    Ricardian {
        action: "enter",
        title: "Enter a tournament",
        summary: "{{nowrap by}} enters tournament {{nowrap id}}, or comes back to it",
        body: "{{by}} enters tournament {{id}}, or ends their absence from it. They agree to every \
               match that it pairs them in, which starts without a further approval. A match that \
               they do not play is lost, and a rated one can change their rating.",
    },
    Ricardian {
        action: "withdraw",
        title: "Withdraw from a tournament",
        summary: "{{nowrap by}} withdraws from tournament {{nowrap id}}",
        body: "Before tournament {{id}} starts, {{by}} gives up their place and gets their fee \
               back. After that, the fee stays in the pot, and {{by}} is left out of new rounds \
               until they enter again. Their games of the present round go on.",
    },
    Ricardian {
        action: "admit",
        title: "Invite or remove players",
        summary: "Change who may enter tournament {{nowrap id}}",
        body: "The organiser of tournament {{id}} {{#if admitted}}invites{{else}}removes{{/if}} \
               these players, and pays for the RAM that lists them: \
               {{#each players}}{{this}} {{/each}}\n\n\
               A removed entrant gets their fee back. After the start, nobody can be removed if \
               there is a pot, and whoever is removed cannot return.",
    },
    Ricardian {
        action: "cancel",
        title: "Cancel a tournament",
        summary: "Cancel tournament {{nowrap id}}, and return all money",
        body: "The organiser cancels tournament {{id}}, which has not started. Every fee, and \
               whatever the organiser added to the pot, goes back.",
    },
    Ricardian {
        action: "advance",
        title: "Move a tournament on",
        summary: "Do the next piece of work in tournament {{nowrap id}}",
        body: "Tournament {{id}} does what its terms call for next: it ends overdue games, records \
               results, pairs a round, starts games or pays out. Anyone may send this, and it \
               takes no tokens or RAM from them.",
    },
    Ricardian {
        action: "claim",
        title: "Claim a prize or a refund",
        summary: "Pay {{nowrap by}} what tournament {{nowrap id}} owes them",
        body: "{{by}} receives all that tournament {{id}} owes them. They need a balance row in its \
               token.",
    },
    Ricardian {
        action: "remove",
        title: "Remove a past tournament",
        summary: "Delete tournament {{nowrap id}}, and take back its RAM",
        body: "The organiser deletes the standings and rounds of tournament {{id}}, which ended a \
               week or more ago. Whatever it still owes stays on record, at the organiser's RAM \
               cost, until it is claimed.",
    },
    Ricardian {
        action: "logend",
        title: "Record a tournament's result",
        summary: "Tournament {{nowrap id}} is {{nowrap status}}",
        body: "The contract records the final standings and prizes of tournament {{id}}, so that \
               they outlast its rows. Nobody else can send this.",
    },
];
