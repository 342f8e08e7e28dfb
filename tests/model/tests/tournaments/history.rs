//! One random history: organisers, entrants, an operator and bad luck.

use crate::audit::{Event, Scoresheets};
use crate::chain::{Chain, Failure, GAME, TIC, TOKEN, TOURNEY, Tables};
use bytemuck::bytes_of;
use fastrand::Rng;
use std::collections::BTreeMap;
use tic_core::{Asset, Flag, Millis, Name, Seconds, Text, Unaligned, encode, name};
use tic_model::{Op, Verb, World};
use tic_tournaments::actions::{Actor, Admit};
use tic_tournaments::error::{Error, Refusal};
use tic_tournaments::rows::{Config, status};
use tic_tournaments::terms::{Announcement, ROUND_ROBIN, SWISS, Terms, admission};
use tic_view::Seat;
use tic_view::rows::words::{opening, rule};
use tic_view::terms::PairTerms;
use tictactoe::actions::{self as game, Block, Move};

/// Holds the money of those who have closed their balance row.
const VAULT: Name = name!("vault");
const POCKET_MONEY: i64 = 1_000;

pub struct History {
    pub chain: Chain,
    pub people: Vec<Name>,
    rng: Rng,
    sheets: Scoresheets,
    /// What each person should own once everything is claimed, going by the results.
    pub deserved: BTreeMap<Name, i64>,
    banked: BTreeMap<Name, i64>,
    /// The contract's RAM after the last `announce`, which is all that it is sure to have.
    quota: usize,
    has_lost_a_row: bool,
    /// The tournaments that have ended.
    pub endings: BTreeMap<u64, Event>,
}

impl History {
    pub fn new(seed: u64, people: u64) -> Self {
        let people: Vec<_> = (1..=people)
            .map(|it| Name::new(it << 44 | 1 << 62))
            .collect();
        let purses: BTreeMap<_, _> = people.iter().map(|&it| (it, POCKET_MONEY)).collect();
        let mut game = World::new(GAME, 0);
        game.config.keep_seconds = 600;
        game.pairer = TOURNEY;
        game.contracts.extend(&people[..2]);
        let mut chain = Chain {
            game,
            tables: Tables::default(),
            balances: purses.clone(),
            has_code_permission: true,
            hostiles_relent: false,
            now: Millis(2_000_000_000_000),
            logs: vec![],
        };
        chain.balances.insert(TOURNEY, 0);
        let config = Config {
            game: GAME,
            token_account: TOKEN,
            max_fee: Asset::new(100, TIC),
        };
        let set_up = chain.push(name!("setconfig"), TOURNEY, bytes_of(&config).into());
        set_up.unwrap();
        Self {
            quota: chain.ram(TOURNEY),
            chain,
            people,
            rng: Rng::with_seed(seed),
            sheets: Scoresheets::new(),
            deserved: purses,
            banked: BTreeMap::new(),
            has_lost_a_row: false,
            endings: BTreeMap::new(),
        }
    }

    pub fn turn(&mut self) {
        let person = self.people[self.rng.usize(..self.people.len())];
        let mut events = self.chain.events();
        events.retain(|it| !it.state.settled.is_set() || self.rng.u8(..8) == 0);
        let Some(event) = self.rng.choice(events).filter(|_| self.rng.u8(..100) != 0) else {
            return self.announce(person);
        };
        let id = event.state.id;
        // Most of these are refused most of the time, which changes nothing.
        match self.rng.u8(..100) {
            0..25 => self.advance(&event),
            25..45 => self.play(),
            45..60 => self.wait(&event),
            60..83 => drop(self.join(&event, person)),
            83..85 => {
                for person in self.people.clone() {
                    let _ = self.join(&event, person);
                }
            }
            85..88 => drop(self.act(name!("withdraw"), id, person)),
            88..90 => {
                let admitted = self.rng.bool();
                let count = if admitted { 6 } else { 2 };
                let chosen = self.rng.choose_multiple(self.people.iter().copied(), count);
                let _ = self.admit(&event, chosen, admitted);
            }
            90..92 => {
                let (sum, memo) = (self.rng.i64(1..50), format!("prize {id}"));
                let _ = self.chain.pay_in(event.organiser, sum, &memo);
            }
            92..94 if self.chain.has_code_permission => drop(self.act(name!("claim"), id, person)),
            94 if self.rng.u8(..4) == 0 => drop(self.order(name!("cancel"), &event)),
            95 => drop(self.order(name!("remove"), &event)),
            _ => self.mishap(person),
        }
        self.audit();
    }

    pub fn act(&mut self, action: Name, id: u64, by: Name) -> Result<(), Failure> {
        (self.chain).push(action, by, bytes_of(&Actor { id, by }).into())
    }

    pub fn order(&mut self, action: Name, event: &Event) -> Result<(), Failure> {
        let id = event.state.id;
        self.chain
            .push(action, event.organiser, bytes_of(&id).into())
    }

    /// Nobody can make it fail, and clients can tell from the rows when to send it.
    pub fn advance(&mut self, event: &Event) {
        let looks_due = self.chain.looks_due(event);
        match self.act(name!("advance"), event.state.id, Name::EMPTY) {
            Ok(()) => assert!(looks_due || self.has_lost_a_row),
            Err(Failure::Refused(Refusal::Own(error))) => match error {
                Error::NothingDue => assert!(!looks_due),
                Error::NotPairer => assert_ne!(self.chain.game.pairer, TOURNEY),
                Error::NoCodePermission => assert!(!self.chain.has_code_permission),
                other => panic!("advance was refused: {other:?}"),
            },
            Err(other) => panic!("advance failed: {other:?}"),
        }
    }

    pub fn audit(&mut self) {
        let chain = &self.chain;
        chain.check_money();
        assert!(chain.ram(TOURNEY) <= self.quota || self.has_lost_a_row);
        for round in chain
            .game
            .games
            .keys()
            .filter_map(|&it| chain.game.round(it))
        {
            if let Some(score) = round.score() {
                let sheet = Seat::BOTH.map(|seat| (round.players[seat], score[seat]));
                self.sheets.insert(round.game_id, sheet);
            }
        }
        for event in chain.events().into_iter().filter(|it| it.state.has_ended()) {
            let Event { state, terms, .. } = event;
            if self.endings.insert(state.id, event).is_some() {
                continue;
            }
            chain.check_result(&event, &self.sheets);
            if state.status == status::FINISHED {
                *self.deserved.get_mut(&event.organiser).unwrap() -= state.sponsored.amount;
                for entry in chain.stakers(&event) {
                    let gain = entry.prize.amount - terms.fee.amount;
                    *self.deserved.get_mut(&entry.player).unwrap() += gain;
                }
            }
        }
        assert_eq!(chain.logs.len(), self.endings.len());
    }

    fn announce(&mut self, organiser: Name) {
        let rng = &mut self.rng;
        let is_swiss = rng.u8(..3) != 0;
        let most = if is_swiss { self.people.len() as u8 } else { 6 };
        let terms = &mut Terms {
            format: if is_swiss { SWISS } else { ROUND_ROBIN },
            rounds: if is_swiss { rng.u8(1..=5) } else { 0 },
            games: [1, 1, 2, 4][rng.usize(..4)],
            max_players: rng.u8(2..=most).max(rng.u8(2..=most)),
            admission: [admission::OPEN, admission::INVITED][usize::from(rng.u8(..8) == 0)],
            starts: Seconds(self.chain.now.seconds().0 + rng.u32(..u32::from(most) * 100)),
            break_seconds: rng.u32(60..120),
            game: PairTerms {
                size: 3,
                win_length: 3,
                rule: rule::FREESTYLE,
                opening: opening::FREE,
                move_seconds: [60, 200, 1_000][rng.usize(..3)],
                rated: Flag::new(rng.bool()),
                ..PairTerms::default()
            },
            fee: Asset::new([0, 7, 100][rng.usize(..3)], TIC),
        };
        let prizes = [&[100][..], &[70, 30], &[40, 25, 20, 15]][rng.usize(..3)];
        let data = encode(&Announcement {
            organiser,
            title: Text(b"Open"),
            terms,
            prizes: &mut Vec::from_iter(prizes.iter().copied().map(Unaligned)),
        });
        if self.chain.push(name!("announce"), organiser, data).is_ok() {
            self.quota = self.chain.ram(TOURNEY);
        }
        self.mend();
    }

    fn join(&mut self, event: &Event, person: Name) -> Result<(), Failure> {
        let (id, fee) = (event.state.id, event.terms.fee.amount);
        self.act(name!("enter"), id, person).or_else(|_| {
            self.chain
                .pay_in(person, fee.max(1), &format!("enter {id}"))
        })
    }

    pub fn admit(
        &mut self,
        event: &Event,
        chosen: Vec<Name>,
        admitted: bool,
    ) -> Result<(), Failure> {
        let data = encode(&Admit {
            id: event.state.id,
            players: &mut Vec::from_iter(chosen.into_iter().map(Unaligned)),
            admitted: Flag::new(admitted),
        });
        self.chain.push(name!("admit"), event.organiser, data)
    }

    /// Some games get some moves. The last of the people never turns up.
    fn play(&mut self) {
        for game_id in Vec::from_iter(self.chain.game.games.keys().copied()) {
            for _ in 0..self.rng.u8(..24) {
                let round = self.chain.game.round(game_id).unwrap();
                let by = round.players[round.turn.unwrap_or(Seat::Host)];
                if round.is_over() || Some(&by) == self.people.last() {
                    break;
                }
                let (actor, cell) = (game::Actor { game_id, by }, self.rng.u16(..9));
                let (row, column) = (cell / 3, cell % 3);
                let op = match self.rng.u8(..60) {
                    0 => Op::Act(Verb::Resign, actor),
                    1 => Op::Act(Verb::Timeout, actor),
                    _ => Op::Move(Move { actor, row, column }),
                };
                self.on_game(&op);
            }
        }
    }

    fn wait(&mut self, event: &Event) {
        let seconds = match self.rng.u8(..100) {
            0 => 1_000,
            1 if event.state.has_ended() => 8 * 86_400,
            _ => self.rng.u64(..70),
        };
        self.chain.now.0 += seconds * 1_000 + 500;
    }

    fn mishap(&mut self, person: Name) {
        match self.rng.u8(..24) {
            0 => self.on_game(&Op::SetPairer(Name::EMPTY)),
            1 => {
                let stored = Vec::from_iter(self.chain.game.games.keys().copied());
                self.on_game(&Op::SetPairer(name!("rival")));
                self.chain.now.0 += 700_000;
                self.on_game(&Op::Sweep(stored.clone()));
                self.has_lost_a_row |= self.chain.game.games.len() != stored.len();
            }
            2 => self.chain.has_code_permission = false,
            3 => self.on_game(&Op::Sweep(self.chain.game.games.keys().copied().collect())),
            4 | 5 => {
                let (account, blocked) = (person, Flag::new(self.rng.bool()));
                self.on_game(&Op::Block(Block { account, blocked }));
            }
            6..9 => {
                let balance = self.chain.balances.get(&person).copied().unwrap_or(0);
                let _ = self.chain.transfer(person, VAULT, balance);
                self.chain.balances.remove(&person);
                *self.banked.entry(person).or_default() += balance;
            }
            9..12 => self.unbank(person),
            12 => self.chain.hostiles_relent ^= true,
            _ => self.mend(),
        }
    }

    /// Opens a person's balance row, and gives back what they moved out of it.
    pub fn unbank(&mut self, person: Name) {
        let banked = self.banked.remove(&person).unwrap_or(0);
        self.chain.balances.entry(VAULT).or_default();
        self.chain.transfer(VAULT, person, banked).unwrap();
    }

    fn mend(&mut self) {
        self.chain.has_code_permission = true;
        self.on_game(&Op::SetPairer(TOURNEY));
    }

    fn on_game(&mut self, op: &Op) {
        let _ = self.chain.game.apply_at(op, self.chain.now);
    }
}
