//! An engine's process: lines in, and one answer out for each question.

use std::{
    io::{BufReader, Read, Write},
    os::unix::process::CommandExt,
    process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    thread,
    time::{Duration, Instant},
};

use rustix::process::{Pid, Signal, kill_process_group};

use crate::Fault;

/// The protocol lets a manager cut long lines.
const LONGEST_LINE: usize = 200;
/// Lines read ahead while nobody listens. Past them, a talkative engine waits.
const BACKLOG: usize = 1000;
/// How long an engine gets to leave by itself.
const FAREWELL: Duration = Duration::from_secs(1);

pub struct Process {
    child: Child,
    input: Option<ChildStdin>,
    lines: Receiver<String>,
}

impl Process {
    pub fn spawn(command: &[String]) -> Result<Self, Fault> {
        let program = command.first().cloned().unwrap_or_default();
        let mut child = Command::new(&program)
            .args(command.iter().skip(1))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            // A group of its own, so that an engine behind a script is stopped with the script.
            .process_group(0)
            .spawn()
            .map_err(|cause| Fault::CannotStart { program, cause })?;
        let output = child.stdout.take().expect("the output is piped");
        let (sender, lines) = mpsc::sync_channel(BACKLOG);
        thread::spawn(move || forward_lines(output, &sender));
        Ok(Self {
            input: child.stdin.take(),
            child,
            lines,
        })
    }

    pub fn tell(&mut self, text: &str) {
        if let Some(input) = &mut self.input {
            // An engine that has gone is noticed when its answer is due.
            let _ = input.write_all(format!("{text}\r\n").as_bytes());
        }
    }

    /// A command whose answer is `OK`.
    pub fn order(&mut self, command: &str, patience: Duration) -> Result<(), Fault> {
        match self.ask(command, patience)? {
            answer if answer.eq_ignore_ascii_case("OK") => Ok(()),
            answer => Err(nonsense(command, &answer, "where OK was due")),
        }
    }

    pub fn ask(&mut self, question: &str, patience: Duration) -> Result<String, Fault> {
        self.tell(question);
        let (command, deadline) = (first_line(question), Instant::now() + patience);
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            let answer = match self.lines.recv_timeout(left) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => {
                    let status = self.stop();
                    return Err(Fault::Stopped { command, status });
                }
            };
            let (word, rest) = answer.split_once(' ').unwrap_or((&answer, ""));
            match word.to_ascii_uppercase().as_str() {
                "MESSAGE" | "DEBUG" => {}
                "SUGGEST" => self.tell(&format!("PLAY {rest}")),
                "ERROR" | "UNKNOWN" => return Err(Fault::Refused { command, answer }),
                _ => return Ok(answer),
            }
        }
        Err(Fault::Silent { command, patience })
    }

    fn stop(&mut self) -> ExitStatus {
        if self.input.is_some() {
            self.tell("END");
            self.input = None;
            // Its output closes when it has left.
            let deadline = Instant::now() + FAREWELL;
            while let Some(left) = deadline.checked_duration_since(Instant::now())
                && self.lines.recv_timeout(left).is_ok()
            {}
            // The child has not been waited for, so the group's id is still its own.
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        self.child.wait().unwrap_or_default()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.stop();
    }
}

pub fn nonsense(question: &str, answer: &str, problem: &'static str) -> Fault {
    Fault::Nonsense {
        command: first_line(question),
        answer: answer.to_owned(),
        problem,
    }
}

fn first_line(question: &str) -> String {
    question.lines().next().unwrap_or_default().to_owned()
}

/// An engine may end its lines with CR alone, which `BufRead::lines` would wait on for ever.
fn forward_lines(output: ChildStdout, lines: &SyncSender<String>) {
    let mut line = Vec::new();
    for byte in BufReader::new(output).bytes().map_while(Result::ok) {
        if matches!(byte, b'\r' | b'\n') {
            let text = String::from_utf8_lossy(&line).trim().to_owned();
            if !text.is_empty() && lines.send(text).is_err() {
                return;
            }
            line.clear();
        } else if line.len() < LONGEST_LINE {
            line.push(byte);
        }
    }
}
