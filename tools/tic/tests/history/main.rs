//! The history stand-in, and `tic history`.

mod command;
mod mock;
mod real_games;
mod stand_in;

use std::process::Command;

use serde_json::Value;

struct Outcome {
    code: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Outcome {
    fn text(self) -> String {
        assert_eq!(self.code, Some(0), "{}", self.stderr);
        self.stdout
    }

    fn records(self) -> Vec<Value> {
        serde_json::from_str(&self.text()).unwrap()
    }
}

fn history(url: &str, options: &str) -> Outcome {
    let output = Command::new(env!("CARGO_BIN_EXE_tic"))
        .args(["history", "--history-url", url, "--game", "tictactoe"])
        .args(shell_words::split(options).unwrap())
        .output()
        .unwrap();
    Outcome {
        code: output.status.code(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}
