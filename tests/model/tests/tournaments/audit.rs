//! Reading the rows, and what must hold of them after every action.

use crate::chain::{Chain, TOURNEY};
use bytemuck::{Pod, pod_read_unaligned};
use std::collections::BTreeMap;
use tic_core::store::Address;
use tic_core::{Name, decode};
use tic_tournaments::competition::POINT;
use tic_tournaments::rows::{
    DEBTS, Debt, ENTRIES, Entry, LEDGER, Ledger, ROUNDS, RoundRow, State, TOURNAMENTS, Tournament,
    Verdict, reason, status,
};
use tic_tournaments::terms::{SWISS, Terms};

#[derive(Clone, Copy)]
pub struct Event {
    pub state: State,
    pub organiser: Name,
    pub terms: Terms,
}

/// Each ended game's players and their half points, by id, as the game itself had them.
pub type Scoresheets = BTreeMap<u64, [(Name, u8); 2]>;

impl Chain {
    fn rows(&self, table: Name) -> impl Iterator<Item = &Vec<u8>> {
        let (scope, key) = (0, 0);
        let rows = self.tables.rows.range(Address { table, scope, key }..);
        let rows = rows.take_while(move |(at, _)| at.table == table);
        rows.map(|(_, row)| &row.1)
    }

    fn fixed_rows<T: Pod>(&self, table: Name) -> impl Iterator<Item = T> {
        self.rows(table).map(|row| pod_read_unaligned(row))
    }

    pub fn events(&self) -> Vec<Event> {
        let event = |row: &Vec<u8>| {
            let mut row = row.clone();
            let row: Tournament<'_> = decode(&mut row).unwrap();
            Event {
                state: *row.state,
                organiser: row.announcement.organiser,
                terms: *row.announcement.terms,
            }
        };
        self.rows(TOURNAMENTS).map(event).collect()
    }

    pub fn entrants(&self, id: u64) -> Vec<Entry> {
        let entries = self.fixed_rows::<Entry>(ENTRIES);
        let own = entries.filter(|it| it.tournament == id && it.player != Name::EMPTY);
        own.collect()
    }

    fn with_round<T>(&self, id: u64, round: usize, read: impl FnOnce(RoundRow<'_>) -> T) -> T {
        let at = Address {
            table: ROUNDS,
            scope: id,
            key: round as u64 + 1,
        };
        read(decode(&mut self.tables.rows[&at].1.clone()).unwrap())
    }

    /// Whether a client would send `advance`.
    pub fn looks_due(&self, Event { state, terms, .. }: &Event) -> bool {
        let in_play = state.present_set(terms.games).map(|(round, game)| {
            self.with_round(state.id, round, |round| round.games_in_play(game).collect())
        });
        let in_play: Vec<_> = in_play.unwrap_or_default();
        state.is_due(self.now, in_play.iter().map(|&id| self.game.round(id)))
    }

    pub fn check_money(&self) {
        let events = self.events();
        let pots = events.iter().filter(|it| !it.state.has_ended());
        let pots: i64 = pots.map(|it| it.state.pot.amount).sum();
        let debts = (events.iter().map(|it| it.state.organiser_owed))
            .chain(self.fixed_rows::<Entry>(ENTRIES).map(|it| it.owed))
            .chain(self.fixed_rows::<Debt>(DEBTS).map(|it| it.owed));
        let debts: i64 = debts.map(|owed| owed.amount).sum();
        let held = self.fixed_rows::<Ledger>(LEDGER).next().unwrap().held;
        assert_eq!([held.amount, self.balances[&TOURNEY]], [pots + debts; 2]);
        for event @ Event { state, terms, .. } in &events {
            let fees = terms.fee.amount * self.stakers(event).len() as i64;
            assert_eq!({ state.pot.amount }, fees + state.sponsored.amount);
        }
    }

    /// Those whose fees make the pot: all but latecomers whom an early finish left with no round.
    pub fn stakers(&self, Event { state, terms, .. }: &Event) -> Vec<Entry> {
        let mut entrants = self.entrants(state.id);
        if state.status == status::FINISHED && state.reason != reason::COMPLETE {
            let seats = |round: RoundRow<'_>| {
                let boards = round
                    .firsts
                    .iter()
                    .chain(&*round.seconds)
                    .map(|seed| seed.0);
                Vec::from_iter(boards.chain([round.head.bye]))
            };
            let counted = 0..state.sets_counted.div_ceil(terms.games).into();
            let seated =
                Vec::from_iter(counted.flat_map(|it| self.with_round(state.id, it, seats)));
            entrants.retain(|it| it.entered.0 < terms.starts.0 || seated.contains(&it.seed));
        }
        entrants
    }

    /// The final standings follow from the games, and the prizes from the standings.
    pub fn check_result(&self, Event { state, terms, .. }: &Event, sheets: &Scoresheets) {
        let entrants = self.entrants(state.id);
        let prizes: i64 = entrants.iter().map(|it| it.prize.amount).sum();
        if state.status == status::CANCELLED {
            assert!(prizes == 0 && entrants.iter().all(|it| !it.played.is_set()));
            return;
        }
        assert_eq!(prizes, { state.pot.amount });
        for one in &entrants {
            assert!(one.played.is_set() || one.prize.amount == 0);
            // Whoever has won every game qualifies, whether or not they got to move.
            let has_won_all = one.game_points == u16::from(state.sets_counted) * POINT;
            assert!(one.played.is_set() || !has_won_all);
            let mut better =
                (entrants.iter()).filter(|it| it.played.is_set() && it.rank < one.rank);
            assert!(
                better.all(|it| it.prize.amount >= one.prize.amount && it.points >= one.points)
            );
        }

        let mut halves = BTreeMap::<Name, u16>::new();
        let mut score = |player, half_points: u8| {
            *halves.entry(player).or_default() += u16::from(half_points);
        };
        for set in 0..state.sets_counted {
            let game = usize::from(set % terms.games);
            self.with_round(state.id, (set / terms.games).into(), |round| {
                if round.head.bye != 0 && terms.format == SWISS {
                    score(entrants[usize::from(round.head.bye) - 1].player, 2);
                }
                for board in round.boards() {
                    let [first, second] = round.players(board).map(|seed| entrants[seed].player);
                    let id = round.game_ids[round.slot(board, game)].0;
                    let Some(sheet) = sheets.get(&id) else {
                        assert!(id == 0 && terms.format != SWISS);
                        match round.result(board, game).verdict() {
                            Verdict::FirstWonByForfeit => score(first, 2),
                            Verdict::SecondWonByForfeit => score(second, 2),
                            verdict => assert_eq!(verdict, Verdict::BothAbsent),
                        }
                        continue;
                    };
                    assert_eq!([sheet[game % 2].0, sheet[1 - game % 2].0], [first, second]);
                    sheet.iter().for_each(|side| score(side.0, side.1));
                }
            });
        }
        for entry in entrants {
            let expected = halves.get(&entry.player).unwrap_or(&0) * POINT / 2;
            assert_eq!({ entry.game_points }, expected);
        }
    }
}
