//! An engine's process: lines in, and one answer out for each question.

use std::{
    io::{self, BufReader, Read, Write},
    os::unix::process::CommandExt,
    path::{self, Path},
    process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    thread,
    time::{Duration, Instant},
};

use crate::Fault;

/// The protocol lets a manager cut long lines.
const LONGEST_LINE: usize = 200;
/// Lines read ahead while nobody listens. Past them, a talkative engine waits.
const BACKLOG: usize = 1000;
/// How long an engine gets to leave by itself.
const FAREWELL: Duration = Duration::from_secs(1);
/// Leads the engine's process group and reads a pipe that only this process holds. However this
/// process ends, the pipe closes, and the engine is stopped with whatever it has started.
const WATCHDOG: &str = "trap '' HUP INT TERM; read -r _; kill -KILL 0";

/// What a question is answered with. An engine's other lines are skipped.
pub struct Expected {
    pub fits: fn(&str) -> bool,
    /// Said of the last other line, when no answer follows it.
    pub problem: &'static str,
}

const OK: Expected = Expected {
    fits: |line| line.eq_ignore_ascii_case("OK"),
    problem: "where OK was due",
};

pub struct Process {
    watchdog: Child,
    child: Child,
    input: Option<ChildStdin>,
    lines: Receiver<String>,
}

impl Process {
    pub fn spawn(command: &[String]) -> Result<Self, Fault> {
        let program = command.first().cloned().unwrap_or_default();
        Self::spawn_watched(&program, command.get(1..).unwrap_or_default())
            .map_err(|cause| Fault::CannotStart { program, cause })
    }

    fn spawn_watched(program: &str, arguments: &[String]) -> io::Result<Self> {
        let mut engine = in_its_folder(program, arguments)?;
        let mut watchdog = Command::new("/bin/sh")
            .args(["-c", WATCHDOG])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .process_group(0)
            .spawn()?;
        let mut child = engine
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .process_group(watchdog.id().cast_signed())
            .spawn()
            .inspect_err(|_| drop(watchdog.wait()))?;
        let output = child.stdout.take().expect("the output is piped");
        let (sender, lines) = mpsc::sync_channel(BACKLOG);
        thread::spawn(move || forward_lines(output, &sender));
        Ok(Self {
            input: child.stdin.take(),
            watchdog,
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
        self.ask(command, &OK, patience).map(drop)
    }

    pub fn ask(
        &mut self,
        question: &str,
        expected: &Expected,
        patience: Duration,
    ) -> Result<String, Fault> {
        self.tell(question);
        let (command, deadline) = (first_line(question), Instant::now() + patience);
        let mut stray = None;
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
                _ if (expected.fits)(&answer) => return Ok(answer),
                _ => stray = Some(answer),
            }
        }
        Err(match stray {
            Some(line) => nonsense(question, &line, expected.problem),
            None => Fault::Silent { command, patience },
        })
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
            // Waiting for the watchdog closes its pipe.
            let _ = self.watchdog.wait();
        }
        self.child.wait().unwrap_or_default()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.stop();
    }
}

/// Engines look for their settings and weights in the working folder, which other managers make
/// the engine's own. A command that names a file relative to ours must stay in ours.
fn in_its_folder(program: &str, arguments: &[String]) -> io::Result<Command> {
    let is_local_file = |word: &str| Path::new(word).is_relative() && Path::new(word).exists();
    let mut words = arguments.iter().flat_map(|argument| argument.split('='));
    if !program.contains('/') || words.any(is_local_file) {
        return Ok(Command::new(program));
    }
    let program = path::absolute(program)?;
    let mut command = Command::new(&program);
    command.current_dir(program.parent().unwrap_or(&program));
    Ok(command)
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
