//! Random tournaments on the contract's own code: they always end, the money adds up, and all RAM
//! comes back.

mod audit;
mod chain;
mod history;

use chain::{Failure, TOURNEY};
use history::History;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use tic_core::{Name, name};
use tic_tournaments::rows::{CONFIG, LEDGER, reason, status};

/// With no help from any entrant or organiser, and whoever is the pairer by now.
fn settle_all(history: &mut History) {
    for _ in 0..2_000 {
        let events = history.chain.events();
        if events.iter().all(|event| event.state.settled.is_set()) {
            return;
        }
        for event in events {
            history.advance(&event);
            history.audit();
        }
        history.chain.now.0 += 100_000;
    }
    panic!("a tournament does not end");
}

fn wind_up(history: &mut History) {
    history.chain.hostiles_relent = false;
    // The contract cannot close its games without it.
    history.chain.has_code_permission = true;
    settle_all(history);
    assert_eq!(history.chain.game.games.len(), 0);

    history.chain.now.0 += 7 * 86_400_000;
    for event in history.chain.events() {
        history.order(name!("remove"), &event).unwrap();
        history.audit();
    }
    history.chain.hostiles_relent = true;
    for person in history.people.clone() {
        history.unbank(person);
        for id in Vec::from_iter(history.endings.keys().copied()) {
            let _ = history.act(name!("claim"), id, person);
        }
        assert_eq!(history.chain.balances[&person], history.deserved[&person]);
    }
    assert_eq!(history.chain.balances[&TOURNEY], 0);
    let tables = &history.chain.tables;
    let left = Vec::from_iter(tables.rows.keys().map(|at| at.table));
    assert_eq!((left, tables.entries.len()), (vec![CONFIG, LEDGER], 0));
}

#[test]
fn every_tournament_ends_with_the_money_where_it_belongs_and_no_row_left() {
    let mut endings = BTreeMap::<(Name, Name), u32>::new();
    let mut largest = 0;
    for seed in 0..30 {
        println!("seed {seed}");
        let mut history = History::new(seed, if seed % 10 == 0 { 44 } else { 9 });
        for _ in 0..1_200 {
            history.turn();
        }
        wind_up(&mut history);
        for audit::Event { state, .. } in history.endings.into_values() {
            *endings.entry((state.status, state.reason)).or_default() += 1;
            largest = largest.max(state.entrants * u8::from(state.sets_counted != 0));
        }
    }
    println!("{endings:?}, with up to {largest} players");
    // More boards than one `advance` starts.
    assert!(largest >= 34);
    for ending in [
        (status::FINISHED, reason::COMPLETE),
        (status::FINISHED, reason::MISSED),
        (status::FINISHED, reason::LOST),
        (status::CANCELLED, reason::MISSED),
        (status::CANCELLED, reason::LOST),
        (status::CANCELLED, reason::TOO_FEW),
        (status::CANCELLED, reason::UNPLAYED),
        (status::CANCELLED, reason::ORGANISER),
    ] {
        assert!(endings.contains_key(&ending), "{ending:?} never happened");
    }
}

/// On a node, this would need as many accounts.
#[test]
fn a_list_of_512_is_full() {
    let mut history = History::new(0, 9);
    while history.chain.events().is_empty() {
        history.turn();
    }
    let event = history.chain.events()[0];
    let mut invite = |names: RangeInclusive<u64>| {
        history.admit(&event, names.map(|it| Name::new(it << 4)).collect(), true)
    };
    invite(1..=512).unwrap();
    invite(512..=512).unwrap();
    let Err(Failure::Refused(refusal)) = invite(513..=513) else {
        panic!("it took one more");
    };
    let full = "a tournament can list at most 512 invited or removed players";
    assert_eq!(refusal.message(), full);
    wind_up(&mut history);
}
