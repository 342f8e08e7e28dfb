//! Each action, interleaved with the empty contract and the stock token.

use crate::rig::{GAME, Rig, STOCK_TOKEN, TOKEN, game_id};
use crate::samples::Samples;
use anyhow::Result;
use serde_json::{Value, json};
use tic::{TIC_SUPPLY, Trace};
use tic_rules::Shape;
use tic_tests::{MEMBERS_STAKE, Terms, numbered_name, stake};

const ROUNDS: u64 = 150;
const MOVE: &str = "`move`, 3x3";

pub fn report(rig: &Rig) -> Result<()> {
    rig.chain.push(
        STOCK_TOKEN,
        "create",
        STOCK_TOKEN,
        json!([GAME, TIC_SUPPLY]),
    )?;
    rig.chain
        .push(STOCK_TOKEN, "issue", GAME, json!([GAME, TIC_SUPPLY, ""]))?;
    for token in [TOKEN, STOCK_TOKEN] {
        rig.chain.push(
            token,
            "transfer",
            GAME,
            json!([GAME, "alice", "1000.0000 TIC", ""]),
        )?;
    }
    rig.set_guards()?;
    // Left open, so that no measured game pays for the tables' headers.
    rig.bot_game(Shape::CLASSIC, "easy", 0)?;
    rig.act("offer", "bob", json!(Terms::open_seat("bob")))?;
    let mut run = Run {
        rig,
        samples: Samples::default(),
    };
    for round in 0..ROUNDS {
        run.classic_game()?;
        run.online_game()?;
        run.classic_bot_game(round)?;
        run.ladder_match(&numbered_name("host", round as usize))?;
        run.token_actions()?;
    }
    run.samples.print();
    let ratio =
        run.samples.multiple("`transfer`") / run.samples.multiple("`transfer`, stock token");
    println!("\n`transfer` takes {ratio:.2} times the stock token's time.");
    Ok(())
}

pub struct Run<'a> {
    pub rig: &'a Rig,
    pub samples: Samples,
}

impl Run<'_> {
    /// The host wins on the seventh move.
    pub fn classic_game(&mut self) -> Result<()> {
        let id = game_id(&self.act("`create`", "create", "alice", json!(["bob", "alice"]))?)?;
        self.samples
            .take(self.rig, "oracle's callback, toss", self.rig.answer(0)?)?;
        for (label, by, row, column) in [
            (MOVE, "alice", 0, 0),
            ("`move`, 3x3, challenger's first", "bob", 1, 1),
            (MOVE, "alice", 2, 2),
            (MOVE, "bob", 0, 2),
            (MOVE, "alice", 2, 0),
            (MOVE, "bob", 1, 0),
            ("`move`, 3x3, winning and paid", "alice", 2, 1),
        ] {
            self.act(label, "move", by, json!([id, by, row, column]))?;
        }
        self.act("`close`, 3x3", "close", "alice", json!([id]))?;
        Ok(())
    }

    /// From the offer to the row's removal, with no result that would have to stay on show.
    pub fn aborted_match(&mut self) -> Result<()> {
        let terms = json!(Terms::open_seat("alice").tournament());
        let id = game_id(&self.act("`offer`", "offer", "alice", terms)?)?;
        self.act("`accept`", "accept", "bob", json!([id, "bob"]))?;
        self.act("`play`", "play", "alice", json!([id, "alice", 1, 0, 7, 7]))?;
        self.act("`abort`", "abort", "alice", json!([id, "alice"]))?;
        self.act("`close`, a match", "close", "alice", json!([id]))?;
        Ok(())
    }

    /// A new host each time, since one pair moves the ladder only three times a day.
    fn ladder_match(&mut self, host: &str) -> Result<()> {
        let rig = self.rig;
        rig.chain.create_accounts(&[host])?;
        rig.chain.transact(&[stake(host, MEMBERS_STAKE)])?;
        let terms = Terms::open_seat(host).tournament().clocks(600, 10, 0);
        let terms = json!(terms.rated());
        // The first offer also makes the host's record.
        let first = game_id(&rig.act("offer", host, terms.clone())?)?;
        rig.act("close", host, json!([first]))?;

        let id = game_id(&self.act("`offer`, the ladder's game", "offer", host, terms)?)?;
        self.act("`accept`", "accept", "bob", json!([id, "bob"]))?;
        for ply in 0..10 {
            if ply == 3 {
                self.act("`choose`", "choose", "bob", json!([id, "bob", "o"]))?;
            }
            let by = if ply < 3 || ply % 2 == 0 { host } else { "bob" };
            let label = match ply {
                9 => "`play`, winning and paid",
                _ => "`play`",
            };
            // The host's stones are a cell apart, and bob's in a line.
            let (row, column) = if ply % 2 == 0 { (0, ply) } else { (7, ply / 2) };
            self.act(label, "play", by, json!([id, by, 1, ply, row, column]))?;
        }
        let next = game_id(&self.act("`rematch`, offered", "rematch", host, json!([id, host]))?)?;
        self.act("`rematch`, accepted", "rematch", "bob", json!([id, "bob"]))?;
        self.act("`abort`", "abort", "bob", json!([next, "bob"]))?;
        self.act("`close`, a match", "close", host, json!([next]))?;
        Ok(())
    }

    fn online_game(&mut self) -> Result<()> {
        let settings = json!(["alice", "", 15, 5, 600, ""]);
        let id =
            game_id(&self.act("`newgame`, 15x15, open seat", "newgame", "alice", settings)?)?;
        self.act("`join`", "join", "bob", json!([id, "bob"]))?;
        self.rig.answer(0)?;
        for (by, column) in [("alice", 7), ("bob", 8)] {
            self.act("`move`, 15x15", "move", by, json!([id, by, 7, column]))?;
        }
        self.act(
            "`say`, 9 bytes",
            "say",
            "bob",
            json!([id, "bob", "good luck"]),
        )?;
        self.act("`offerdraw`", "offerdraw", "bob", json!([id, "bob"]))?;
        self.act("`resign`", "resign", "bob", json!([id, "bob"]))?;
        self.act("`restart`", "restart", "alice", json!([id, "alice"]))?;
        self.act("`close`, 15x15, with chat", "close", "alice", json!([id]))?;
        Ok(())
    }

    fn classic_bot_game(&mut self, seed: u64) -> Result<()> {
        let id = game_id(&self.rig.act("create", "alice", json!([GAME, "alice"]))?)?;
        self.rig.answer(seed)?;
        self.act(
            "`move` against the classic bot",
            "move",
            "alice",
            json!([id, "alice", 1, 1]),
        )?;
        self.samples.take(
            self.rig,
            "oracle's callback, bot's move",
            self.rig.answer(seed)?,
        )?;
        self.rig.act("close", "alice", json!([id]))?;
        Ok(())
    }

    /// The sender and the recipient have no code, whose time would be counted too.
    fn token_actions(&mut self) -> Result<()> {
        for (label, token) in [
            ("`transfer`", TOKEN),
            ("`transfer`, stock token", STOCK_TOKEN),
        ]
        .repeat(3)
        {
            let sent = self.rig.chain.push(
                token,
                "transfer",
                "alice",
                json!(["alice", "bob", "1.0000 TIC", "thanks"]),
            )?;
            self.samples.take(self.rig, label, sent)?;
        }
        Ok(())
    }

    fn act(&mut self, label: &str, action: &str, actor: &str, arguments: Value) -> Result<Trace> {
        self.samples
            .take(self.rig, label, self.rig.act(action, actor, arguments)?)
    }
}
