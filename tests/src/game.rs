//! Starting and playing one game.

use serde_json::{Value, json};
use tic::{Action, Query, Request, Trace};

use crate::{Arena, HOUR, Pushed, number, seconds};

/// Oracle values whose first eight bytes are even, and odd.
pub const HOST_STARTS: [u8; 32] = [2; 32];
pub const CHALLENGER_STARTS: [u8; 32] = [3; 32];

/// A row and a column.
pub type Cell = (u16, u16);

/// The starter takes the top row.
pub const STARTER_WINS: [Cell; 5] = [(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)];
/// The other player takes the middle row.
pub const STARTER_LOSES: [Cell; 6] = [(0, 0), (1, 0), (0, 1), (1, 1), (2, 2), (1, 2)];
#[rustfmt::skip]
pub const NOBODY_WINS: [Cell; 9] =
    [(0, 0), (0, 1), (0, 2), (1, 1), (1, 0), (1, 2), (2, 1), (2, 0), (2, 2)];

/// The arguments of `newgame`.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub struct Setup<'a> {
    host: &'a str,
    challenger: &'a str,
    size: u8,
    win_length: u8,
    move_seconds: u64,
    bot_level: &'a str,
}

impl<'a> Setup<'a> {
    /// 3x3, with a clock that only a skip in time runs down.
    pub fn new(host: &'a str, challenger: &'a str) -> Self {
        Self {
            host,
            challenger,
            size: 3,
            win_length: 3,
            move_seconds: HOUR,
            bot_level: "",
        }
    }

    pub fn open_seat(host: &'a str) -> Self {
        Self::new(host, "")
    }

    pub fn board(self, size: u8, win_length: u8) -> Self {
        Self {
            size,
            win_length,
            ..self
        }
    }

    pub fn clock(self, move_seconds: u64) -> Self {
        Self {
            move_seconds,
            ..self
        }
    }

    pub fn level(self, bot_level: &'a str) -> Self {
        Self { bot_level, ..self }
    }
}

impl Arena {
    pub fn try_create(&self, host: &str, challenger: &str) -> Pushed {
        self.push("create", host, json!([challenger, host]))
    }

    /// A classic game, before its toss.
    #[track_caller]
    pub fn create(&self, host: &str, challenger: &str) -> Game<'_> {
        self.created_by(&self.try_create(host, challenger).unwrap())
    }

    pub fn try_new_game(&self, setup: Setup<'_>) -> Pushed {
        self.push("newgame", setup.host, json!(setup))
    }

    #[track_caller]
    pub fn new_game(&self, setup: Setup<'_>) -> Game<'_> {
        self.created_by(&self.try_new_game(setup).unwrap())
    }

    /// A 3x3 game with an hour a move, whose host has won the toss.
    #[track_caller]
    pub fn tossed(&self, host: &str, challenger: &str) -> Game<'_> {
        let game = self.new_game(Setup::new(host, challenger));
        game.answer(HOST_STARTS);
        game
    }

    /// [`Arena::tossed`], after the first two moves of [`STARTER_WINS`]. The host is on turn.
    #[track_caller]
    pub fn under_way(&self, host: &str, challenger: &str) -> Game<'_> {
        let game = self.tossed(host, challenger);
        game.play_in_turn(&STARTER_WINS[..2]);
        game
    }

    /// A game that the host has won by a line, and the trace of the winning move.
    #[track_caller]
    pub fn won(&self, host: &str, challenger: &str) -> (Game<'_>, Trace) {
        let game = self.tossed(host, challenger);
        let trace = game.play_in_turn(&STARTER_WINS);
        (game, trace)
    }

    pub fn created_by(&self, trace: &Trace) -> Game<'_> {
        self.game(number(trace.return_value()))
    }

    pub fn game(&self, id: u64) -> Game<'_> {
        Game { arena: self, id }
    }
}

#[derive(Clone, Copy)]
pub struct Game<'a> {
    pub(crate) arena: &'a Arena,
    pub id: u64,
}

impl Game<'_> {
    pub fn query(&self) -> Query {
        self.arena.table("games").key(self.id)
    }

    /// The game's row, or null.
    pub fn row(&self) -> Value {
        self.arena.rows(&self.query()).pop().unwrap_or_default()
    }

    pub fn exists(&self) -> bool {
        !self.row().is_null()
    }

    /// A field that holds a name or other text.
    #[track_caller]
    pub fn text(&self, field: &str) -> String {
        self.row()[field].as_str().expect("text").to_owned()
    }

    pub fn board(&self) -> Vec<u8> {
        hex::decode(self.text("board")).unwrap()
    }

    pub fn deadline(&self) -> u64 {
        seconds(&self.row()["deadline"])
    }

    pub fn skip_past_deadline(&self) {
        self.arena.skip_to(self.deadline() + 1);
    }

    /// An action whose arguments are the game and the player.
    pub fn action(&self, name: &str, by: &str) -> Action {
        self.arena.action(name, by, json!([self.id, by]))
    }

    pub fn act(&self, name: &str, by: &str) -> Pushed {
        self.arena.chain.transact(&[self.action(name, by)])
    }

    pub fn move_action(&self, by: &str, (row, column): Cell) -> Action {
        let arguments = json!([self.id, by, row, column]);
        self.arena.action("move", by, arguments)
    }

    pub fn play(&self, by: &str, cell: Cell) -> Pushed {
        self.arena.chain.transact(&[self.move_action(by, cell)])
    }

    /// Two people take turns, a transaction a move. Returns the last one's trace.
    #[track_caller]
    pub fn play_in_turn(&self, cells: &[Cell]) -> Trace {
        let row = self.row();
        let mut players = [&row["host"], &row["challenger"]];
        if players[0] != &row["turn"] {
            players.reverse();
        }
        let mut last = None;
        for (&cell, player) in cells.iter().zip(players.iter().cycle()) {
            last = Some(self.play(player.as_str().unwrap(), cell).unwrap());
        }
        last.expect("at least one move")
    }

    pub fn close(&self) -> Pushed {
        let host = self.text("host");
        self.arena.push("close", &host, json!([self.id]))
    }

    pub fn say(&self, by: &str, text: &str) -> Pushed {
        self.arena.push("say", by, json!([self.id, by, text]))
    }

    pub fn chat_query(&self) -> Query {
        self.arena.table("chat").scope(self.id)
    }

    pub fn chat(&self) -> Vec<Value> {
        self.arena.rows(&self.chat_query())
    }

    /// What the stand-in oracle has yet to answer for this game, given up or not, oldest first.
    pub fn requests(&self) -> Vec<Request> {
        let mut requests = self.arena.oracle.requests_of(&self.arena.contract).unwrap();
        requests.retain(|request| request.assoc_id % (1 << 48) == self.id);
        requests
    }

    #[track_caller]
    pub fn latest_request(&self) -> Request {
        self.requests().pop().expect("the game has asked")
    }

    /// The stand-in oracle answers the latest request.
    #[track_caller]
    pub fn answer(&self, value: [u8; 32]) -> Trace {
        let request = self.latest_request();
        self.arena.oracle.answer(&request, value).unwrap()
    }

    /// The cells that the trace shows the bot playing.
    pub fn bot_moves(&self, trace: &Trace) -> Vec<Cell> {
        let bot = &self.arena.contract;
        let logs = trace.calls(bot, "move").into_iter().map(|log| &log.data);
        logs.filter(|log| log["by"] == *bot && number(&log["game_id"]) == self.id)
            .map(|log| (number(&log["row"]) as u16, number(&log["column"]) as u16))
            .collect()
    }
}
