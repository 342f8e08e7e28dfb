//! Chains to operate on, and the operator's shell.

use std::{
    collections::HashMap,
    env,
    fs::{self, Permissions},
    io::{self, Write},
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::{LazyLock, Mutex, OnceLock},
};

use serde_json::{Value, json};
use tic::{
    ApiNodeOptions, Artifacts, ChainOptions, Clock, GameAccounts, LocalChain, Node, Query, StandIn,
    Trace, install, json::as_u64, project_dir, wait_for,
};

/// For the tests that neither skip time nor change the oracle. Each brings its own accounts.
pub static SHARED: LazyLock<Rig> = LazyLock::new(|| Rig::boot(Clock::Real));

pub const ENOUGH_RAM: u32 = tic::CONTRACT_RAM_BYTES;

pub struct Rig {
    pub chain: LocalChain,
    /// A copy of the build, in a folder whose name a shell would trip over.
    pub artifacts: Artifacts,
    oracle: Option<StandIn>,
    api_node: OnceLock<Node>,
}

impl Rig {
    pub fn boot(clock: Clock) -> Self {
        let mut rig = Self::without_oracle(clock);
        rig.oracle = Some(StandIn::deploy(&rig.chain, &Artifacts::built().unwrap()).unwrap());
        rig
    }

    pub fn without_oracle(clock: Clock) -> Self {
        let built = Artifacts::built().unwrap();
        let chain = LocalChain::boot_with(ChainOptions {
            clock,
            ..Default::default()
        })
        .unwrap();
        let dir = chain.dir().join("the operator's $build");
        fs::create_dir(&dir).unwrap();
        for file in [
            "tictactoe.wasm",
            "tictactoe.abi",
            "token.wasm",
            "token.abi",
            "relay.wasm",
            "relay.abi",
            "tournaments.wasm",
            "tournaments.abi",
        ] {
            fs::copy(built.dir.join(file), dir.join(file)).unwrap();
        }
        write_cleos(&chain.dir().join("plain"), "");
        Self {
            chain,
            artifacts: Artifacts { dir },
            oracle: None,
            api_node: OnceLock::new(),
        }
    }

    pub fn oracle(&self) -> &StandIn {
        self.oracle.as_ref().expect("this chain has no oracle")
    }

    /// An operator of the accounts `{prefix}.game` and `{prefix}.tic`, which do not exist yet.
    pub fn operator(&self, prefix: &str) -> Operator<'_> {
        Operator {
            rig: self,
            game: format!("{prefix}.game"),
            token: format!("{prefix}.tic"),
            url: self.chain.node().url().to_owned(),
            is_behind_api_node: false,
            wallet_url: self.chain.wallet().unwrap().url,
            bin_dir: self.chain.dir().join("plain"),
        }
    }

    /// With both accounts, and nothing on them.
    pub fn newcomer(&self, prefix: &str) -> Operator<'_> {
        let operator = self.operator(prefix);
        for account in [&operator.game, &operator.token] {
            self.chain.create_account(account, ENOUGH_RAM).unwrap();
        }
        operator
    }

    /// With a sound deployment that `tic deploy` had no part in.
    pub fn veteran(&self, prefix: &str) -> Operator<'_> {
        self.veteran_of(&self.artifacts, prefix)
    }

    pub fn veteran_of(&self, build: &Artifacts, prefix: &str) -> Operator<'_> {
        let operator = self.operator(prefix);
        let accounts = GameAccounts::new(&operator.game, &operator.token);
        self.chain.deploy_game(build, &accounts).unwrap();
        if let Some(oracle) = &self.oracle {
            oracle.deposit(&operator.game, "10.00000000 WAX").unwrap();
        }
        operator
    }
}

/// Built from git's history, once.
pub fn first_release() -> Artifacts {
    let script = project_dir().join("scripts/build-released.sh");
    let dir = Outcome::of(&mut Command::new(script)).succeeds().stdout;
    Artifacts {
        dir: dir.trim_end().into(),
    }
}

/// Makes `dir/cleos`: the real one with no options of its own, followed by `afterwards`.
pub fn write_cleos(dir: &Path, afterwards: &str) {
    let cleos = install::cleos().unwrap();
    let words = [cleos.path.into_os_string()]
        .into_iter()
        .chain(cleos.leading_arguments);
    let line = shell_words::join(words.map(|word| word.into_string().unwrap()));
    fs::create_dir(dir).unwrap();
    fs::write(
        dir.join("cleos"),
        format!("#!/bin/sh\n{line} \"$@\"\n{afterwards}"),
    )
    .unwrap();
    fs::set_permissions(dir.join("cleos"), Permissions::from_mode(0o755)).unwrap();
}

#[derive(Clone)]
pub struct Operator<'a> {
    pub rig: &'a Rig,
    pub game: String,
    pub token: String,
    pub url: String,
    pub is_behind_api_node: bool,
    pub wallet_url: String,
    /// First on `PATH`.
    pub bin_dir: PathBuf,
}

/// The command line.
impl Operator<'_> {
    pub fn through(&self, url: &str) -> Self {
        Self {
            url: url.to_owned(),
            ..self.clone()
        }
    }

    /// Through the node that makes no blocks, as on a public chain.
    pub fn in_public(&self) -> Self {
        let start = || {
            self.rig
                .chain
                .start_api_node(ApiNodeOptions::default())
                .unwrap()
        };
        Self {
            is_behind_api_node: true,
            ..self.through(self.rig.api_node.get_or_init(start).url())
        }
    }

    pub fn tic(&self, command: &str, options: &[&str]) -> Outcome {
        Outcome::of(&mut self.command(command, options))
    }

    pub fn command(&self, command: &str, options: &[&str]) -> Command {
        let mut tic = self.in_shell(env!("CARGO_BIN_EXE_tic"));
        tic.args(command.split(' '));
        tic.args([
            "--url",
            &self.url,
            "--game",
            &self.game,
            "--wallet-url",
            &self.wallet_url,
        ]);
        tic.args(options);
        tic
    }

    pub fn deploy(&self, options: &[&str]) -> Outcome {
        self.tic("deploy", &[&["--token", &self.token], options].concat())
    }

    /// How a line that runs cleos starts.
    pub fn cleos(&self) -> String {
        format!("cleos -u {} --wallet-url {}", self.url, self.wallet_url)
    }

    /// Gives each line to a shell. What they did is for the caller to check.
    pub fn paste(&self, lines: &str) {
        for line in lines.lines() {
            let mut outcome = self.shell(line);
            if ["3080004", "3080006"]
                .iter()
                .any(|code| outcome.stderr.contains(code))
            {
                // Not `eprintln!`, which the harness would swallow.
                let _ = writeln!(
                    io::stderr(),
                    "warning: run again after a CPU overrun: {line}"
                );
                outcome = self.shell(line);
            }
            outcome.succeeds();
        }
    }

    /// Within one block cleos would build the very same transaction, so a repeated line waits.
    pub fn shell(&self, line: &str) -> Outcome {
        static LAST_RUN: LazyLock<Mutex<HashMap<String, u32>>> = LazyLock::new(Mutex::default);
        let block = || {
            self.rig
                .chain
                .node()
                .info()
                .unwrap()
                .last_irreversible_block_num
        };
        let last_run = LAST_RUN.lock().unwrap().get(line).copied();
        wait_for("the next block", || {
            Ok((Some(block()) > last_run).then_some(()))
        })
        .unwrap();
        // cleos does not wait for a block, so the producer gets its lines.
        let direct = match self.is_behind_api_node && line.trim_start().starts_with("cleos") {
            true => line.replace(&self.url, self.rig.chain.node().url()),
            false => line.to_owned(),
        };
        let outcome = Outcome::of(self.in_shell("sh").args(["-c", &direct]));
        LAST_RUN.lock().unwrap().insert(line.to_owned(), block());
        outcome
    }

    pub fn assert_healthy(&self) {
        self.tic("doctor", &[]).succeeds();
    }

    fn in_shell(&self, program: &str) -> Command {
        if self.is_behind_api_node {
            self.rig.chain.catch_up().unwrap();
        }
        let inherited = env::var_os("PATH").unwrap();
        let path = [self.bin_dir.clone()]
            .into_iter()
            .chain(env::split_paths(&inherited));
        let mut command = Command::new(program);
        command
            .env("PATH", env::join_paths(path).unwrap())
            .env("TIC_BUILD_DIR", &self.rig.artifacts.dir);
        command
    }
}

/// The chain, as seen and changed behind the operator's back.
impl Operator<'_> {
    pub fn push(&self, action: &str, actor: &str, arguments: Value) -> Trace {
        self.rig
            .chain
            .push(&self.game, action, actor, arguments)
            .unwrap()
    }

    pub fn rows(&self, table: &str) -> Vec<Value> {
        self.rig
            .chain
            .node()
            .rows(&Query::new(&self.game, table))
            .unwrap()
    }

    /// An executed proposal runs in a later block.
    pub fn await_rows(&self, table: &str, are_right: impl Fn(&[Value]) -> bool) {
        wait_for(table, || Ok(are_right(&self.rows(table)).then_some(()))).unwrap();
    }

    /// A 3x3 match with a toss; an empty `challenger` leaves the seat open.
    pub fn offer(&self, host: &str, challenger: &str) -> u64 {
        let terms = json!([
            host,
            challenger,
            3,
            3,
            "freestyle",
            "free",
            "toss",
            0,
            0,
            3600,
            "",
            false
        ]);
        as_u64(self.push("offer", host, terms).return_value()).unwrap()
    }

    pub fn configure(&self, changes: Value) {
        let mut settings = self.rows("config").remove(0);
        settings
            .as_object_mut()
            .unwrap()
            .extend(changes.as_object().unwrap().clone());
        self.push("setconfig", &self.game, settings);
    }

    pub fn set_active(&self, authority: Value) {
        let update = json!([self.game, "active", "owner", authority]);
        self.rig
            .chain
            .push("eosio", "updateauth", &self.game, update)
            .unwrap();
    }

    /// A quota set by `set_free_ram` would ignore purchases, so the RAM is sold instead.
    pub fn sell_ram_down_to(&self, free: i64) {
        let (chain, game) = (&self.rig.chain, &self.game);
        // An account's first sale also moves the cost of its WAX balance's row.
        for margin in [500, 0] {
            let account = chain.node().account(game).unwrap().unwrap();
            let spare = account.ram_quota - account.ram_usage - free - margin;
            chain
                .push("eosio", "sellram", game, json!([game, spare]))
                .unwrap();
        }
    }

    pub fn balance(&self, owner: &str) -> Option<String> {
        self.rig
            .chain
            .node()
            .balance(&self.token, owner, "TIC")
            .unwrap()
    }

    pub fn wax(&self, owner: &str) -> String {
        self.rig
            .chain
            .node()
            .balance("eosio.token", owner, "WAX")
            .unwrap()
            .unwrap()
    }

    pub fn pay_from_treasury(&self, to: &str, quantity: &str) {
        let transfer = json!([self.game, to, quantity, ""]);
        self.rig
            .chain
            .push(&self.token, "transfer", &self.game, transfer)
            .unwrap();
    }

    pub fn code_hash(&self, account: &str) -> String {
        self.rig.chain.node().hashes(account).unwrap().code_hash
    }

    /// Two new accounts, named after the game's.
    pub fn players(&self) -> [String; 2] {
        let players = ["ann", "ben"].map(|name| self.game.replace("game", name));
        self.rig.chain.create_accounts(&players).unwrap();
        players
    }

    /// An empty `challenger` leaves the seat open.
    pub fn new_game(&self, host: &str, challenger: &str) -> u64 {
        as_u64(
            self.push("newgame", host, json!([host, challenger, 3, 3, 3600, ""]))
                .return_value(),
        )
        .unwrap()
    }

    /// Every toss goes to the host.
    pub fn answer_oracle(&self) {
        let oracle = self.rig.oracle();
        for request in oracle.requests_of(&self.game).unwrap() {
            oracle.answer(&request, [0; 32]).unwrap();
        }
    }

    /// Makes these of the five moves with which the host takes the top row.
    pub fn play(&self, id: u64, players: &[String; 2], moves: std::ops::Range<usize>) {
        for turn in moves {
            let player = &players[turn % 2];
            self.push("move", player, json!([id, player, turn % 2, turn / 2]));
        }
    }

    pub fn play_a_win(&self, players: &[String; 2]) {
        let id = self.new_game(&players[0], &players[1]);
        self.answer_oracle();
        self.play(id, players, 0..5);
    }
}

#[derive(Debug)]
pub struct Outcome {
    /// `None` when a signal ended it.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn of(command: &mut Command) -> Self {
        let output = command.stdin(Stdio::null()).output().unwrap();
        Self {
            code: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    #[track_caller]
    pub fn succeeds(self) -> Self {
        assert_eq!(self.code, Some(0), "{self}");
        self
    }

    #[track_caller]
    pub fn fails_with(self, cause: &str) -> Self {
        assert!(
            matches!(self.code, Some(1..=3)) && self.stderr.contains(cause),
            "expected {cause:?} in {self}"
        );
        self
    }

    #[track_caller]
    pub fn mentions(self, text: &str) -> Self {
        assert!(
            self.stdout.contains(text) || self.stderr.contains(text),
            "expected {text:?} in {self}"
        );
        self
    }

    /// The commands that an error or a warning suggests.
    pub fn advice(&self) -> String {
        let commands: Vec<_> = self
            .stderr
            .lines()
            .filter(|line| line.starts_with("    "))
            .collect();
        assert!(!commands.is_empty(), "expected a command in {self}");
        commands.join("\n")
    }
}

impl std::fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            formatter,
            "exit {:?}\n{}{}",
            self.code, self.stdout, self.stderr
        )
    }
}
