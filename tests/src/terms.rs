//! Offering and accepting matches.

use serde_json::{Value, json};
use tic::{Action, Trace};

use crate::{Arena, Cell, Game, HOUR, Pushed, number};

/// The arguments of `offer`.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub struct Terms<'a> {
    pub host: &'a str,
    pub challenger: &'a str,
    size: u8,
    win_length: u8,
    rule: &'a str,
    opening: &'a str,
    starter: &'a str,
    clock_seconds: u64,
    increment_seconds: u64,
    move_seconds: u64,
    bot_level: &'a str,
    rated: bool,
}

impl<'a> Terms<'a> {
    /// Unrated 3x3, which the host opens, with an hour a move and no total.
    pub fn new(host: &'a str, challenger: &'a str) -> Self {
        Self {
            host,
            challenger,
            size: 3,
            win_length: 3,
            rule: "freestyle",
            opening: "free",
            starter: "host",
            clock_seconds: 0,
            increment_seconds: 0,
            move_seconds: HOUR,
            bot_level: "",
            rated: false,
        }
    }

    pub fn open_seat(host: &'a str) -> Self {
        Self::new(host, "")
    }

    /// Exactly five on 15x15, opened with Swap2. Rated, it is the ladder's game.
    pub fn tournament(self) -> Self {
        self.board(15, 5).rule("exact").opening("swap2")
    }

    pub fn board(mut self, size: u8, win_length: u8) -> Self {
        (self.size, self.win_length) = (size, win_length);
        self
    }

    pub fn rule(self, rule: &'a str) -> Self {
        Self { rule, ..self }
    }

    pub fn opening(self, opening: &'a str) -> Self {
        Self { opening, ..self }
    }

    pub fn starter(self, starter: &'a str) -> Self {
        Self { starter, ..self }
    }

    /// In seconds: each player's total, its increment, and the limit on a turn.
    pub fn clocks(mut self, total: u64, increment: u64, turn: u64) -> Self {
        (self.clock_seconds, self.increment_seconds) = (total, increment);
        self.move_seconds = turn;
        self
    }

    pub fn level(self, bot_level: &'a str) -> Self {
        Self { bot_level, ..self }
    }

    pub fn rated(mut self) -> Self {
        self.rated = true;
        self
    }

    /// These terms beside `others`. An action's ABI picks the ones that it takes.
    pub fn arguments(self, mut others: Value) -> Value {
        for (name, value) in json!(self).as_object().expect("terms by name") {
            others[name] = value.clone();
        }
        others
    }
}

impl Arena {
    pub fn try_offer(&self, terms: Terms<'_>) -> Pushed {
        self.push("offer", terms.host, json!(terms))
    }

    #[track_caller]
    pub fn offer(&self, terms: Terms<'_>) -> Game<'_> {
        self.created_by(&self.try_offer(terms).unwrap())
    }

    /// A match that its named challenger has accepted.
    #[track_caller]
    pub fn accepted(&self, terms: Terms<'_>) -> Game<'_> {
        let game = self.offer(terms);
        game.act("accept", terms.challenger).unwrap();
        game
    }

    /// `terms.host` seeks, whoever the challenger is.
    pub fn seek_action(&self, terms: Terms<'_>) -> Action {
        let by = json!({"by": terms.host});
        self.action("seek", terms.host, terms.arguments(by))
    }

    /// The seat that `seek` returns.
    #[track_caller]
    pub fn seek(&self, terms: Terms<'_>) -> Game<'_> {
        self.created_by(&self.chain.transact(&[self.seek_action(terms)]).unwrap())
    }

    pub fn set_pairer(&self, account: &str) -> Pushed {
        self.push("setpairer", &self.contract, json!([account]))
    }

    pub fn try_pair(&self, pairer: &str, tag: u64, terms: Terms<'_>) -> Pushed {
        self.push("pair", pairer, terms.arguments(json!({"tag": tag})))
    }

    /// The arguments of the transaction's one `loggame`.
    #[track_caller]
    pub fn logged(&self, trace: &Trace) -> Value {
        let logs = trace.calls(&self.contract, "loggame");
        assert_eq!(logs.len(), 1, "one game is logged: {logs:?}");
        logs[0].data.clone()
    }
}

impl Game<'_> {
    /// A `play` that is signed for the position as it stands.
    pub fn play_action(&self, by: &str, (row, column): Cell) -> Action {
        let game = self.row();
        let (round, ply) = (&game["round"], &game["move_count"]);
        let arguments = json!([self.id, by, round, ply, row, column]);
        self.arena.action("play", by, arguments)
    }

    pub fn place(&self, by: &str, cell: Cell) -> Pushed {
        self.arena.chain.transact(&[self.play_action(by, cell)])
    }

    /// Whoever is on turn plays each cell. Returns the last one's trace.
    #[track_caller]
    pub fn place_all(&self, cells: &[Cell]) -> Trace {
        let mut last = None;
        for &cell in cells {
            last = Some(self.place(&self.text("turn"), cell).unwrap());
        }
        last.expect("at least one stone")
    }

    pub fn choose(&self, by: &str, choice: &str) -> Pushed {
        self.arena.push("choose", by, json!([self.id, by, choice]))
    }

    /// The match that the call returns.
    #[track_caller]
    pub fn rematch(&self, by: &str) -> Self {
        self.arena.created_by(&self.act("rematch", by).unwrap())
    }

    /// The host's total and the challenger's, in milliseconds.
    pub fn totals(&self) -> [u64; 2] {
        let row = self.row();
        [&row["host_ms"], &row["challenger_ms"]].map(number)
    }
}
