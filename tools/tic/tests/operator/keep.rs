//! `tic keep`.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    process::{Child, Command},
    sync::{Arc, Mutex},
};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;
use tic::{Clock, DEV_PUBLIC_KEY, wait_for};

use crate::{
    gateway::Gateway,
    relay::{give_key, rows, running_relay},
    rig::{Operator, Outcome, Rig, SHARED},
};

struct Keeper {
    child: Child,
    log: PathBuf,
}

impl Keeper {
    fn start(operator: &Operator<'_>, options: &[&str]) -> Self {
        let log = operator.rig.chain.dir().join("keeper.log");
        let file = File::create(&log).unwrap();
        let mut command = operator.command("keep", options);
        let child = command
            .stdout(file.try_clone().unwrap())
            .stderr(file)
            .spawn()
            .unwrap();
        Self { child, log }
    }

    fn said(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    fn resident_kilobytes(&self) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        let line = status
            .lines()
            .find_map(|line| line.strip_prefix("RssAnon:"));
        line.unwrap().trim_end_matches("kB").trim().parse().unwrap()
    }
}

impl Drop for Keeper {
    /// What it said is shown if the test fails.
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        println!("{}", self.said());
    }
}

fn wait_to_hold(file: &Path, text: &str) {
    let holds = || fs::read_to_string(file).is_ok_and(|held| held.contains(text));
    wait_for(text, || Ok(holds().then_some(()))).unwrap();
}

/// Runs the commands that `tic keep` asks for, and returns the permission that they make.
fn set_up_permission(operator: &Operator<'_>, account: &str) -> String {
    let refused = operator
        .tic("keep", &["--as", account])
        .fails_with("can spend the account's money");
    operator.paste(&refused.advice().replace("PUBLIC_KEY", DEV_PUBLIC_KEY));
    format!("{account}@keeper")
}

#[test]
fn it_runs_only_under_a_permission_that_can_spend_nothing() {
    let operator = SHARED.veteran("least");
    let ([ann, ben], cleos) = (operator.players(), operator.cleos());
    let signer = set_up_permission(&operator, &ann);
    let spending = operator.shell(&format!("{cleos} transfer {ann} {ben} '1 WAX' -p {signer}"));
    spending.mentions("irrelevant authority");

    let keep = || operator.tic("keep", &["--as", &signer, "--deadline", "2s"]);
    keep().succeeds().mentions("Stopped.");
    running_relay(&operator, 1);
    let lacking = keep().fails_with("cannot sign the upkeep yet").advice();
    assert_eq!(lacking.lines().count(), 1, "{lacking}");
    operator.paste(&format!(
        "{lacking}
         {cleos} set account permission {ann} purse {DEV_PUBLIC_KEY} keeper -p {ann}
         {cleos} set action permission {ann} eosio.token transfer purse -p {ann}"
    ));
    keep().fails_with("can also sign eosio.token::transfer");
}

#[test]
fn a_week_leaves_nothing_lying_about_and_the_operator_hears_of_each_change() {
    let rig = Rig::boot(Clock::Skippable);
    let (chain, operator) = (&rig.chain, rig.veteran("week").in_public());
    let relay = running_relay(&operator, 20);
    let mut settings = rows(&operator, &relay, "config").remove(0);
    settings["key_seconds"] = json!(3_600);
    chain.push(&relay, "setconfig", &relay, settings).unwrap();
    operator.configure(json!({"keep_seconds": 7_200}));
    let players = operator.players();
    let [ann, ben] = &players;
    let signer = set_up_permission(&operator, ann);
    let mail = chain.dir().join("mail");
    // The first run of the command fails.
    let on_change = format!(
        "cd '{}' && test -e tried || {{ touch tried; exit 1; }}; {{ echo \"[$TIC_STATUS]\"; cat; }} >>mail",
        chain.dir().display()
    );
    // A long skip goes by the hour, and what was signed in the middle of it would expire.
    let between_requests = Arc::new(Mutex::new(()));
    let turn = between_requests.clone();
    let gateway = Gateway::new(&operator.url, move |request| {
        let _turn = turn.lock().unwrap();
        request.forward()
    });
    let skip_time = |seconds| {
        let _turn = between_requests.lock().unwrap();
        chain.skip_time(seconds).unwrap();
    };
    let mut keeper = Keeper::start(
        &operator.through(&gateway.url),
        &[
            "--as",
            &signer,
            "--every",
            "200ms",
            "--on-change",
            &on_change,
        ],
    );
    let wait_to_say = |text: &str| wait_to_hold(&keeper.log, text);
    wait_to_say("keeps week.game");

    let mut memory = Vec::new();
    for _ in 0..7 {
        let (abandoned, seat) = (operator.new_game(ann, ben), operator.offer(ben, ""));
        operator.answer_oracle();
        operator.play(abandoned, &players, 0..2);
        give_key(&operator, &relay, ben);
        skip_time(3_700);
        wait_to_say(&format!("ended late game {abandoned} ("));
        assert_eq!(operator.rows("games")[0]["winner"], **ben);
        let has_no_key = || Ok(rows(&operator, &relay, "keys").is_empty().then_some(()));
        wait_for("the key to be dropped", has_no_key).unwrap();
        skip_time(86_400 - 3_700);
        wait_to_say(&format!("swept game {seat} ("));
        operator.await_rows("games", <[_]>::is_empty);
        memory.push(keeper.resident_kilobytes());
    }
    println!("kB of memory, day by day: {memory:?}");
    assert!(memory[6] < memory[1] + 1_024, "{memory:?}");
    let things_done = ["ended late game", "swept game", "dropped the play key"]
        .map(|deed| keeper.said().matches(deed).count());
    assert_eq!(things_done, [7, 14, 7]);
    assert!(!mail.exists());

    operator.configure(json!({"paused": true}));
    wait_to_say("warning: --on-change failed");
    wait_to_hold(&mail, "new rounds are paused");
    operator.configure(json!({"paused": false}));
    wait_to_hold(&mail, "[ok]");
    let seat = operator.offer(ben, "");
    chain.stop_node().unwrap();
    wait_to_hold(&mail, "unknown: no answer from the node");
    let cleos = chain.wallet().unwrap().cleos;
    cleos.run(&["wallet", "lock_all"]).unwrap();
    chain.start_node().unwrap();
    skip_time(86_400);
    wait_to_say("no wallet is unlocked");
    wait_to_hold(&mail, "1 game ready to sweep");
    cleos
        .run(&["wallet", "create", "--name", "other", "--to-console"])
        .unwrap();
    cleos
        .run(&[
            "wallet",
            "import",
            "--name",
            "other",
            "--private-key",
            tic::DEV_PRIVATE_KEY,
        ])
        .unwrap();
    wait_to_say(&format!("swept game {seat} ("));

    kill_process(Pid::from_child(&keeper.child), Signal::TERM).unwrap();
    assert!(keeper.child.wait().unwrap().success());
    assert!(keeper.said().ends_with("Stopped.\n"));
    assert_eq!(
        fs::read_to_string(mail)
            .unwrap()
            .matches("[critical]")
            .count(),
        1
    );
}

#[test]
fn the_units_command_line_is_one_that_tic_takes() {
    let unit = include_str!("../../systemd/tic-keep.service");
    let line = unit
        .lines()
        .find_map(|line| line.strip_prefix("ExecStart=/opt/tic/tic "))
        .unwrap();
    let operator = SHARED.operator("unit");
    let line = line.replace(
        "$OPTIONS",
        &format!("--url {} --game unit.game --as unit@keeper", operator.url),
    );
    let mut tic = Command::new(env!("CARGO_BIN_EXE_tic"));
    Outcome::of(tic.args(line.split(' '))).fails_with("there is no account unit.game");
}
