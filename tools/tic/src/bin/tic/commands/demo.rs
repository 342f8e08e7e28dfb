//! `tic demo`: the standard deployment and two games, every step through the real cleos.

use std::{os::unix::fs::symlink, path, process::ExitCode};

use anyhow::{Context, Result};
use serde::Deserialize;
use tic::{
    Artifacts, CONTRACT_RAM_BYTES, Cleos, CleosOutput, DEV_PUBLIC_KEY, LocalChain, Node, Query,
    StandIn, json,
};

const GAME: &str = "tictactoe";

/// The deployment from WAX's tutorial, after the two accounts exist.
const DEPLOYMENT: [&str; 7] = [
    "set contract tictactoe ./build tictactoe.wasm tictactoe.abi -p tictactoe@active",
    "set contract tic.token ./build token.wasm token.abi -p tic.token@active",
    "set account permission tictactoe active --add-code",
    "set account permission tic.token active --add-code",
    "push action tictactoe init '[]' -p tictactoe@active",
    r#"push action tic.token create '["tictactoe","1000000.0000 TIC"]' -p tic.token@active"#,
    r#"push action tic.token issue '["tictactoe","1000000.0000 TIC","issue token"]' -p tictactoe@active"#,
];

/// A player takes the first of these cells that is free. When both sides do, the starter wins
/// on a diagonal.
const PREFERRED_CELLS: [usize; 9] = [4, 1, 0, 2, 8, 6, 3, 5, 7];

#[derive(Deserialize)]
struct Game {
    #[serde(deserialize_with = "json::integer")]
    id: u64,
    turn: String,
    winner: String,
    #[serde(with = "hex")]
    board: Vec<u8>,
}

struct Demo {
    cleos: Cleos,
    node: Node,
    oracle: StandIn,
}

pub fn run() -> Result<ExitCode> {
    let artifacts = Artifacts::locate();
    artifacts.game()?;
    let chain = LocalChain::boot()?;
    symlink(path::absolute(&artifacts.dir)?, chain.dir().join("build"))?;
    let demo = Demo {
        cleos: chain.wallet()?.cleos.working_dir(chain.dir()),
        node: chain.node().clone(),
        oracle: StandIn::deploy(&chain, &artifacts)?,
    };
    println!(
        "A local chain is up at {}: nodeos {}, the system contract, 8,WAX, and a stand-in oracle on {}.",
        demo.node.url(),
        demo.node.info()?.server_version_string,
        StandIn::ACCOUNT,
    );

    heading("Deploy");
    demo.new_account(GAME, CONTRACT_RAM_BYTES)?;
    demo.new_account("tic.token", CONTRACT_RAM_BYTES)?;
    DEPLOYMENT
        .iter()
        .try_for_each(|line| demo.cleos(line).map(drop))?;

    heading("Add two players, and prepay the oracle");
    demo.new_account("alice", 8192)?;
    demo.new_account("bob", 8192)?;
    demo.cleos("transfer eosio orng.wax '1.00000000 WAX' deposit-tictactoe")?;

    heading("alice against bob");
    demo.play("alice", "bob")?;
    heading("alice against the bot");
    demo.play("alice", GAME)?;

    drop(chain);
    println!("\nDone. The node has stopped, and the chain is gone.");
    Ok(ExitCode::SUCCESS)
}

impl Demo {
    fn new_account(&self, name: &str, ram_bytes: u32) -> Result<()> {
        let stake = r#"--stake-net "10.00000000 WAX" --stake-cpu "10.00000000 WAX""#;
        let keys = format!("{DEV_PUBLIC_KEY} {DEV_PUBLIC_KEY}");
        self.cleos(&format!(
            "system newaccount eosio {name} {keys} {stake} --buy-ram-bytes {ram_bytes} -p eosio"
        ))?;
        Ok(())
    }

    fn play(&self, host: &str, challenger: &str) -> Result<()> {
        self.push("create", &format!(r#"["{challenger}","{host}"]"#), host)?;
        let Game { id, winner, .. } = loop {
            if self.oracle.answer_all()? > 0 {
                println!("  (the stand-in oracle answers)");
            }
            let game: Game = self
                .node
                .row(&Query::new(GAME, "games"))?
                .context("the game is not in its table")?;
            let Game {
                id, turn, board, ..
            } = &game;
            if board.iter().any(|mark| *mark != 0) {
                self.show(*id)?;
            }
            if game.winner != "none" {
                break game;
            }
            let cell = PREFERRED_CELLS
                .into_iter()
                .find(|cell| board.get(*cell) == Some(&0))
                .context("no cell is free")?;
            self.push(
                "move",
                &format!(r#"[{id},"{turn}",{},{}]"#, cell / 3, cell % 3),
                turn,
            )?;
        };

        match winner.as_str() {
            "draw" => println!("\nA draw, which pays nothing.\n"),
            GAME => println!("\nThe bot wins, and is never paid.\n"),
            _ => {
                println!("\n{winner} wins, and is paid in the winning move.\n");
                let balance = self.cleos(&format!("get currency balance tic.token {winner}"))?;
                println!("  {}", balance.stdout.trim());
            }
        }
        self.push("close", &format!("[{id}]"), host)
    }

    /// Also prints what the action caused in other contracts.
    fn push(&self, action: &str, arguments: &str, actor: &str) -> Result<()> {
        let output = self.cleos(&format!(
            "push action {GAME} {action} '{arguments}' -p {actor}"
        ))?;
        for line in output
            .stdout
            .lines()
            .filter(|line| line.contains(" orng.wax <=") || line.contains(" tic.token <="))
        {
            let line = line
                .split_whitespace()
                .skip(3)
                .collect::<Vec<_>>()
                .join(" ");
            println!("  {line}");
        }
        Ok(())
    }

    /// Without `--json`, cleos cuts a return value off after 100 characters.
    fn show(&self, id: u64) -> Result<()> {
        let arguments = ["push", "action", GAME, "show", &format!("[{id}]"), "--read"];
        println!("$ {} --json", Cleos::short_line(&arguments));
        let trace = self.cleos.transact(&arguments)?;
        let text = trace
            .return_value()
            .as_str()
            .context("show returned no text")?;
        text.lines()
            .filter(|line| !line.is_empty())
            .for_each(|line| println!("  | {line}"));
        Ok(())
    }

    /// Prints a command, runs it and prints its receipt.
    fn cleos(&self, line: &str) -> Result<CleosOutput> {
        println!("$ cleos {line}");
        let output = self.cleos.run(&shell_words::split(line)?)?;
        if let Some(receipt) = output
            .stderr
            .lines()
            .find(|line| line.starts_with("executed transaction"))
        {
            println!("  {receipt}");
        }
        Ok(output)
    }
}

fn heading(title: &str) {
    println!("\n== {title} ==\n");
}
