//! A chain with the game on it, bots that run there, and weak opponents for them.

use std::{
    fmt,
    fs::{self, File},
    path::PathBuf,
    process::{Child, Command, ExitStatus},
    sync::LazyLock,
};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};
use tic::{
    Answering, ApiNodeOptions, Artifacts, ChainOptions, Clock, DEV_PUBLIC_KEY, GameAccounts,
    LocalChain, Node, Query, StandIn, Trace, json::as_u64, wait_for,
};

pub const GAME: &str = "tictactoe";

/// For the tests that leave the node and its time alone. Each brings its own accounts.
pub static SHARED: LazyLock<Club> = LazyLock::new(|| Club::open(Clock::Real));

pub struct Club {
    _oracle: Answering,
    pub chain: LocalChain,
    /// It makes no blocks, and is the only node that the bots know.
    pub api_node: Node,
}

#[derive(Clone, Copy)]
pub struct Terms {
    pub size: u8,
    pub win_length: u8,
    pub rule: &'static str,
    pub opening: &'static str,
    pub starter: &'static str,
}

impl Terms {
    pub fn size(size: u8) -> Self {
        Self {
            size,
            win_length: 5,
            rule: "freestyle",
            opening: "free",
            starter: "host",
        }
    }
}

impl Club {
    pub fn open(clock: Clock) -> Self {
        let artifacts = Artifacts::built().unwrap();
        let chain = LocalChain::boot_with(ChainOptions { port: 0, clock }).unwrap();
        chain
            .deploy_game(&artifacts, &GameAccounts::default())
            .unwrap();
        let oracle = StandIn::deploy(&chain, &artifacts).unwrap();
        oracle.deposit(GAME, "10.00000000 WAX").unwrap();
        Self {
            _oracle: oracle.keep_answering(),
            api_node: chain.start_api_node(ApiNodeOptions::default()).unwrap(),
            chain,
        }
    }

    pub fn scripted_engine(&self) -> String {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/bot/engine.sh");
        shell_words::join(["sh", script, self.chain.dir().to_str().unwrap()])
    }

    pub fn command(&self, url: &str, player: &str, engine: &str) -> Command {
        self.chain.catch_up().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_tic"));
        command
            .args(["bot", "--url", url, "--game", GAME])
            .args(["--wallet-url", &self.chain.wallet().unwrap().url])
            .args(["--as", player, "--engine", engine]);
        command
    }

    pub fn start_bot(&self, player: &str, engine: &str, options: &[&str]) -> Bot<'_> {
        self.start_bot_at(self.api_node.url(), player, engine, options)
    }

    /// Creates the account if need be, and the permission if `player` names one.
    pub fn start_bot_at(&self, url: &str, player: &str, engine: &str, options: &[&str]) -> Bot<'_> {
        let account = player.split('@').next().unwrap();
        if self.chain.node().account(account).unwrap().is_none() {
            self.chain.create_accounts(&[account]).unwrap();
        }
        if let Some((_, permission)) = player.split_once('@') {
            let keys = json!([{"key": DEV_PUBLIC_KEY, "weight": 1}]);
            let authority = json!({"threshold": 1, "keys": keys, "accounts": [], "waits": []});
            let update = json!({"account": account, "permission": permission, "parent": "active", "auth": authority});
            self.chain
                .push("eosio", "updateauth", account, update)
                .unwrap();
        }
        let log = self.chain.dir().join(format!("{account}.log"));
        let file = File::create(&log).unwrap();
        let mut command = self.command(url, player, engine);
        command
            .args(options)
            .stdout(file.try_clone().unwrap())
            .stderr(file);
        let bot = Bot {
            club: self,
            account: account.to_owned(),
            child: command.spawn().unwrap(),
            log,
        };
        bot.wait_to_say("takes challenges");
        bot
    }

    pub fn link(&self, account: &str, permission: &str, actions: &[&str]) {
        for action in actions {
            let link = json!({"account": account, "code": GAME, "type": action, "requirement": permission});
            self.chain.push("eosio", "linkauth", account, link).unwrap();
        }
    }

    pub fn push(&self, action: &str, by: &str, arguments: Value) -> Trace {
        self.chain.push(GAME, action, by, arguments).unwrap()
    }

    pub fn game(&self, id: u64, host: &'static str) -> Game<'_> {
        Game {
            club: self,
            id,
            host,
        }
    }

    pub fn games(&self) -> Vec<Value> {
        self.chain.node().rows(&Query::new(GAME, "games")).unwrap()
    }

    fn start_game(&self, host: &'static str, action: &str, arguments: Value) -> Game<'_> {
        let id = as_u64(self.push(action, host, arguments).return_value()).unwrap();
        self.game(id, host)
    }
}

pub struct Bot<'a> {
    club: &'a Club,
    account: String,
    child: Child,
    log: PathBuf,
}

impl<'a> Bot<'a> {
    pub fn challenge(&self, host: &'static str, terms: Terms) -> Game<'a> {
        self.club.chain.create_accounts(&[host]).unwrap();
        let Terms {
            size,
            win_length,
            rule,
            opening,
            starter,
        } = terms;
        let offer = json!([
            host,
            self.account,
            size,
            win_length,
            rule,
            opening,
            starter,
            600,
            10,
            0,
            "",
            false
        ]);
        self.club.start_game(host, "offer", offer)
    }

    /// A Swap2 match that the game's pairer starts, with the bot to open.
    pub fn paired_with(&self, opponent: &'static str) -> Game<'a> {
        self.club.chain.create_accounts(&[opponent]).unwrap();
        self.club.push("setpairer", GAME, json!([opponent]));
        let seats = [&self.account, opponent];
        let pair = json!([
            1, seats[0], seats[1], 15, 5, "exact", "swap2", 600, 10, 0, false
        ]);
        self.club.start_game(opponent, "pair", pair)
    }

    pub fn challenge_by_newgame(&self, host: &'static str, size: u8, win_length: u8) -> Game<'a> {
        self.club.chain.create_accounts(&[host]).unwrap();
        let settings = json!([host, self.account, size, win_length, 600, ""]);
        self.club.start_game(host, "newgame", settings)
    }

    pub fn wait_to_say(&self, text: &str) {
        let has_said = || Ok(self.said().contains(text).then_some(()));
        wait_for(&format!("the bot to say {text}"), has_said).unwrap();
    }

    pub fn said(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    pub fn stop(mut self, signal: Signal) -> ExitStatus {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        self.child.wait().unwrap()
    }
}

impl Drop for Bot<'_> {
    /// What it said is shown if the test fails.
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = kill_process(Pid::from_child(&self.child), Signal::TERM);
            let _ = self.child.wait();
        }
        println!("{}", self.said());
    }
}

/// A game against a bot, from its opponent's side.
pub struct Game<'a> {
    club: &'a Club,
    id: u64,
    host: &'static str,
}

impl Game<'_> {
    pub fn row(&self) -> Value {
        let query = Query::new(GAME, "games").key(self.id);
        self.club.chain.node().row(&query).unwrap().unwrap()
    }

    /// Also returns when the game is over.
    pub fn wait_for_turn(&self) -> Value {
        let is_due = |row: &Value| {
            row["winner"] != "none" || (row["turn"] == self.host && row["stage"] != "offered")
        };
        wait_for(&format!("a turn in {self}"), || {
            Ok(Some(self.row()).filter(is_due))
        })
        .unwrap()
    }

    /// In Swap2 it takes O, and it places its stones in the top rows, never two side by side.
    pub fn act(&self) {
        let row = self.wait_for_turn();
        if row["winner"] != "none" {
            return;
        }
        if row["stage"] == "choosing" {
            return self.choose("o");
        }
        let (board, size) = (
            hex::decode(row["board"].as_str().unwrap()).unwrap(),
            row["size"].as_u64().unwrap() as usize,
        );
        let cell = (0..board.len())
            .step_by(2)
            .find(|cell| board[*cell] == 0)
            .unwrap();
        let play = json!([
            self.id,
            self.host,
            row["round"],
            row["move_count"],
            cell / size,
            cell % size
        ]);
        self.club.push("play", self.host, play);
    }

    pub fn choose(&self, choice: &str) {
        self.club
            .push("choose", self.host, json!([self.id, self.host, choice]));
    }

    pub fn play_out(&self) -> Value {
        while self.row()["winner"] == "none" {
            self.act();
        }
        self.row()
    }

    pub fn rematch(&self) -> Self {
        self.club
            .start_game(self.host, "rematch", json!([self.id, self.host]))
    }
}

/// As the bot names it.
impl fmt::Display for Game<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "game {} against {}", self.id, self.host)
    }
}
