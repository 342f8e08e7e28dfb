//! The tournaments contract beside a game, and one tournament on it.

use std::ops::Deref;
use std::time::{Duration, UNIX_EPOCH};

use serde_json::{Value, json};
use tic::{Action, GameAccounts, Query, Trace};
use tic_tournaments::error::Error;
use tic_tournaments::rows::part_key;

use crate::{Arena, Game, HOUR, Pushed, STARTER_LOSES, STARTER_WINS, number, seconds, units};

/// An [`Arena`] with the tournaments contract as its pairer.
pub struct Club {
    arena: Arena,
    pub account: String,
}

impl Deref for Club {
    type Target = Arena;

    fn deref(&self) -> &Arena {
        &self.arena
    }
}

/// The arguments of `announce`: a free Swiss of one round on 3x3, with `changes`.
pub fn announcement(organiser: &str, starts: u64, changes: Value) -> Value {
    let starts = humantime::format_rfc3339(UNIX_EPOCH + Duration::from_secs(starts)).to_string();
    let mut terms = json!({
        "organiser": organiser, "title": "Club evening", "format": "swiss", "rounds": 1, "games": 1,
        "max_players": 8, "admission": "open", "starts": starts.trim_end_matches('Z'),
        "break_seconds": 60, "size": 3, "win_length": 3, "rule": "freestyle", "opening": "free",
        "clock_seconds": 0, "increment_seconds": 0, "move_seconds": 300, "rated": false,
        "fee": "0.0000 TIC", "prizes": [100],
    });
    for (name, value) in changes.as_object().expect("terms by name") {
        *terms.get_mut(name).expect("a term's name") = value.clone();
    }
    terms
}

impl Club {
    /// On a held clock.
    pub fn open() -> Self {
        Self::beside(Arena::on_held_clock())
    }

    pub fn beside(arena: Arena) -> Self {
        // Rewards would blur the balances.
        arena.configure(json!({"reward": "0.0000 TIC"}));
        let account = arena.unused_name("tourney");
        let accounts = GameAccounts::new(&arena.contract, &arena.token);
        let deployed = (arena.chain).deploy_tournaments(&arena.artifacts, &accounts, &account);
        deployed.unwrap();
        Self { arena, account }
    }

    pub fn send(&self, action: &str, actor: &str, arguments: Value) -> Pushed {
        self.chain.push(&self.account, action, actor, arguments)
    }

    pub fn own_table(&self, name: &str) -> Query {
        Query::new(&self.account, name)
    }

    pub fn new_accounts(&self, count: usize) -> Vec<String> {
        let names = Vec::from_iter((0..count).map(|_| self.unused_name("entrant")));
        // A large transaction overruns its CPU limit on a busy machine.
        for few in names.chunks(4) {
            self.chain.create_accounts(few).unwrap();
        }
        names
    }

    /// Gives each player 10 TIC.
    pub fn fund(&self, players: &[&str]) {
        for player in players {
            self.open_balance(player);
            self.transfer(&self.contract, player, "10.0000 TIC");
        }
    }

    pub fn pay_in(&self, from: &str, quantity: &str, memo: &str) -> Pushed {
        let arguments = json!([from, self.account, quantity, memo]);
        self.chain.push(&self.token, "transfer", from, arguments)
    }

    /// It starts in an hour.
    pub fn try_announce(&self, organiser: &str, changes: Value) -> Pushed {
        let terms = announcement(organiser, self.now() + HOUR, changes);
        self.send("announce", organiser, terms)
    }

    /// Announced by dave, and entered by `players`, who pay its fee if it has one.
    #[track_caller]
    pub fn event(&self, changes: Value, players: &[&str]) -> Event<'_> {
        let event = self.announced_by(&self.try_announce("dave", changes).unwrap());
        for player in players {
            event.join(player).unwrap();
        }
        event
    }

    pub fn announced_by(&self, trace: &Trace) -> Event<'_> {
        let id = number(trace.return_value());
        Event { club: self, id }
    }

    /// The contract's balance, which must be what its ledger holds.
    #[track_caller]
    pub fn held(&self) -> String {
        let balance = self.balance(&self.account);
        assert_eq!(self.rows(&self.own_table("ledger"))[0]["held"], balance);
        balance
    }
}

#[derive(Clone, Copy)]
pub struct Event<'a> {
    club: &'a Club,
    pub id: u64,
}

impl<'a> Event<'a> {
    /// The tournament's row, or null.
    pub fn row(&self) -> Value {
        let query = self.club.own_table("tournaments").key(self.id);
        self.club.rows(&query).pop().unwrap_or_default()
    }

    /// The places that are taken, by seed.
    pub fn entries(&self) -> Vec<Value> {
        let places = self.club.own_table("entries");
        let places = places.range(part_key(self.id, 1), part_key(self.id, u8::MAX));
        let mut entries = self.club.rows(&places);
        entries.retain(|entry| entry["player"] != "");
        entries
    }

    /// One field of every entry.
    pub fn column(&self, field: &str) -> Value {
        self.entries().iter().map(|it| it[field].clone()).collect()
    }

    pub fn round(&self, number: u64) -> Value {
        let query = self.club.own_table("rounds").scope(self.id).key(number);
        self.club.rows(&query).remove(0)
    }

    /// An action whose arguments are the tournament and the player.
    pub fn action(&self, name: &str, by: &str) -> Action {
        Action::new(&self.club.account, name, by, json!([self.id, by]))
    }

    pub fn act(&self, name: &str, by: &str) -> Pushed {
        self.club.chain.transact(&[self.action(name, by)])
    }

    /// An action of the organiser's whose one argument is the tournament.
    pub fn order(&self, name: &str, by: &str) -> Pushed {
        self.club.send(name, by, json!([self.id]))
    }

    pub fn admit(&self, players: &[&str], admitted: bool) -> Pushed {
        let arguments = json!([self.id, players, admitted]);
        self.club.send("admit", "dave", arguments)
    }

    pub fn pay(&self, from: &str, quantity: &str, purpose: &str) -> Pushed {
        let memo = format!("{purpose} {}", self.id);
        self.club.pay_in(from, quantity, &memo)
    }

    /// Enters in whichever way the fee calls for.
    pub fn join(&self, player: &str) -> Pushed {
        match &self.row()["fee"] {
            fee if units(fee) == 0 => self.act("enter", player),
            fee => self.pay(player, fee.as_str().expect("a sum"), "enter"),
        }
    }

    /// Sends `advance` until nothing is due, and returns the traces.
    #[track_caller]
    pub fn advance(&self) -> Vec<Trace> {
        let mut traces = Vec::new();
        loop {
            match self.act("advance", "carol") {
                Ok(trace) => traces.push(trace),
                Err(error) if error.assertion() == Some(Error::NothingDue.message()) => {
                    return traces;
                }
                Err(error) => panic!("advance failed: {error}"),
            }
            assert!(traces.len() < 50, "advance never runs out of work");
        }
    }

    /// Waits for the next set, starts it and returns its games.
    #[track_caller]
    pub fn next_set(&self) -> Vec<Game<'a>> {
        self.club.skip_to(seconds(&self.row()["next_set"]));
        self.advance();
        let rows = self.club.rows(&self.club.table("games"));
        let own = rows.iter().filter(|row| row["tag"] == self.id);
        own.map(|row| self.club.game(number(&row["id"]))).collect()
    }

    /// Plays the next set and has it counted. Whoever comes first in `strongest_first` wins.
    #[track_caller]
    pub fn play_set(&self, strongest_first: &[&str]) -> Vec<Trace> {
        for game in self.next_set() {
            let place = |seat| strongest_first.iter().position(|it| *it == game.text(seat));
            if place("host") < place("challenger") {
                game.play_in_turn(&STARTER_WINS);
            } else {
                game.play_in_turn(&STARTER_LOSES);
            }
        }
        self.advance()
    }
}
