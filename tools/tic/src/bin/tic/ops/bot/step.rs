//! One step in one game: decide, sign, send, and remember.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use gomocup::{Fault, Point, Swap2Reply};
use serde_json::{Value, json};
use tic_view::{Phase, Reason, Round};

use super::{
    brain::{Brain, Unfit},
    game::{Game, Progress, Status, is_taken_up},
};
use crate::{
    chain::{Call, Level},
    deployment::Deployment,
    signing::Wallet,
    text::terminal::{note, say},
};

/// An engine's faults on one position, each after a fresh start, before the bot leaves the game.
const MOST_FAULTS: u32 = 3;
/// How long a sent action may stay unseen. Sending it again is safe: the contract refuses a repeat.
pub const RESEND_AFTER: Duration = Duration::from_secs(8);
const FIRST_PAUSE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

pub struct Player<'a> {
    pub wallet: Wallet,
    pub deployment: &'a Deployment,
    pub level: Level,
}

pub struct Step {
    pub game: Game,
    pub memory: Memory,
    /// Why a challenge is to be declined untried.
    pub objection: Option<Unfit>,
}

/// What is kept between a game's steps. Nothing here is needed to take a game up again.
#[derive(Default)]
pub struct Memory {
    /// The position of the last step.
    progress: Option<Progress>,
    /// No step on that position, or an earlier one, before this.
    pause_until: Option<Instant>,
    has_joined: bool,
    /// Steps on that position that sent nothing, and how many of them the engine failed.
    setbacks: u32,
    faults: u32,
    /// The round's stones, followed by those that the engine has decided on.
    line: Vec<Point>,
    last_warning: String,
    /// The last round whose result was told.
    ended_round: Option<u32>,
}

enum Deed {
    Accept,
    Decline(String),
    Place(Point),
    Choose(&'static str),
    ClaimTime,
    GiveUp,
}

impl Memory {
    pub fn has_joined(&self) -> bool {
        self.has_joined
    }

    pub fn is_ready_for(&self, game: &Game) -> bool {
        self.progress < Some(game.progress) || self.pause_until < Some(Instant::now())
    }

    /// A problem that lasts is told once.
    pub fn warn(&mut self, game: &Game, problem: String) {
        if problem != self.last_warning {
            note(&format!("warning: {}: {problem}", game.title()));
            self.last_warning = problem;
        }
    }

    /// While the result keeps showing, a lagging node's row cannot bring the round back.
    pub fn end(&mut self, game: &Game, result: &str) {
        let round = Some(game.progress.round);
        if self.ended_round < round {
            say(&format!("{}: {result}", game.title()));
            self.ended_round = round;
            self.has_joined = false;
        }
        if self.progress <= Some(game.progress) {
            self.turn_to(game.progress);
            self.pause_until = Some(Instant::now() + RESEND_AFTER);
        }
    }

    fn turn_to(&mut self, progress: Progress) {
        let Some(last) = self.progress.replace(progress) else {
            return;
        };
        if last != progress {
            (self.setbacks, self.faults) = (0, 0);
        }
        if last.round != progress.round {
            self.line.clear();
        }
    }
}

impl Step {
    /// `release` gets the engine back before anything is sent.
    pub fn take<'a>(
        &mut self,
        player: &Player<'_>,
        mut brain: Brain<'a>,
        release: impl FnOnce(Brain<'a>),
    ) {
        self.memory.turn_to(self.game.progress);
        let decision = self.decide(&mut brain);
        release(brain);
        let outcome = match decision {
            Ok(deed) => {
                (self.send(player, &deed)).map_err(|error| format!("{error:#}; trying again"))
            }
            Err(fault) => Err(self.blame_engine(&fault)),
        };
        let pause = match outcome {
            Ok(()) => {
                self.memory.last_warning.clear();
                RESEND_AFTER
            }
            Err(problem) => {
                self.memory.warn(&self.game, problem);
                self.memory.setbacks += 1;
                self.pause_after_setback()
            }
        };
        self.memory.pause_until = Some(Instant::now() + pause);
    }

    /// It doubles, but leaves time for more tries while the bot's clock runs.
    fn pause_after_setback(&self) -> Duration {
        let left = self.game.deadline.saturating_duration_since(Instant::now());
        let longest = match self.game.status {
            Status::ToPlace | Status::ToChoose => (left / 4).clamp(FIRST_PAUSE, LONGEST_PAUSE),
            _ => LONGEST_PAUSE,
        };
        (FIRST_PAUSE * (1 << (self.memory.setbacks - 1).min(8))).min(longest)
    }

    fn blame_engine(&mut self, fault: &Fault) -> String {
        // A program that is being replaced is no reason to lose a game.
        if matches!(fault, Fault::CannotStart { .. }) {
            return format!("the engine {fault}; trying again");
        }
        self.memory.faults += 1;
        let faults = self.memory.faults;
        format!("the engine {fault} (fault {faults} of {MOST_FAULTS})")
    }

    fn decide(&mut self, brain: &mut Brain<'_>) -> Result<Deed, Fault> {
        match self.game.status {
            Status::Challenged => match self
                .objection
                .take()
                .map_or_else(|| brain.try_out(self.game.rules), Err)
            {
                Ok(()) => Ok(Deed::Accept),
                Err(Unfit::Fault(fault @ Fault::CannotStart { .. })) => Err(fault),
                Err(unfit) => Ok(Deed::Decline(unfit.to_string())),
            },
            Status::OpponentIsLate => Ok(Deed::ClaimTime),
            _ if self.memory.faults >= MOST_FAULTS => Ok(Deed::GiveUp),
            Status::ToChoose => self.choose(brain).map(Deed::Choose),
            _ => self.place(brain).map(Deed::Place),
        }
    }

    /// The engine gives its choice and the stones that follow it in one answer.
    fn choose(&mut self, brain: &mut Brain<'_>) -> Result<&'static str, Fault> {
        Ok(match self.consult_on_opening(brain)? {
            0 => "x",
            1 => "o",
            _ => "add",
        })
    }

    fn place(&mut self, brain: &mut Brain<'_>) -> Result<Point, Fault> {
        let placed = self.game.stones.len();
        if self.memory.line.len() <= placed || !self.memory.line.starts_with(&self.game.stones) {
            if self.game.rules.swap2 && placed == 0 {
                self.consult_on_opening(brain)?;
            } else {
                let stone = brain.play(&self.game)?;
                self.memory.line = [&self.game.stones[..], &[stone]].concat();
            }
        }
        Ok(self.memory.line[placed])
    }

    /// Tells how many stones the engine adds.
    fn consult_on_opening(&mut self, brain: &mut Brain<'_>) -> Result<usize, Fault> {
        let added = match brain.swap2(&self.game)? {
            Swap2Reply::Swap => Vec::new(),
            Swap2Reply::Stones(stones) => stones,
        };
        self.memory.line = [&self.game.stones[..], &added].concat();
        Ok(added.len())
    }

    /// Returns once the row has moved on, and tells only what the row shows.
    fn send(&mut self, player: &Player<'_>, deed: &Deed) -> Result<()> {
        let game = &self.game;
        let (action, rest) = match deed {
            Deed::Accept => ("accept", vec![]),
            Deed::Decline(_) => ("abort", vec![]),
            Deed::Place(Point { x, y }) => {
                let (round, ply) = (game.progress.round, game.stones.len());
                ("play", vec![json!(round), json!(ply), json!(y), json!(x)])
            }
            Deed::Choose(choice) => ("choose", vec![json!(choice)]),
            Deed::ClaimTime => ("timeout", vec![]),
            Deed::GiveUp if game.round.is_under_way() || game.round.pairing.is_some() => {
                ("resign", vec![])
            }
            Deed::GiveUp => ("abort", vec![]),
        };
        let (deployment, Level { actor, permission }) = (player.deployment, player.level);
        let arguments: Value = [json!(game.id), json!(actor.to_string())]
            .into_iter()
            .chain(rest)
            .collect();
        let call = Call::action(deployment.game, action, actor, arguments).under(permission);
        let has_moved_on = |round: &Round| {
            let progress = Progress::of(round);
            progress > game.progress || (progress == game.progress && round.is_over())
        };
        let shows = || {
            let row = deployment.find_game(game.id)?.map(|game| game.round);
            Ok(row.as_ref().is_none_or(has_moved_on).then_some(row))
        };
        let (_, row) = player
            .wallet
            .send(&call, shows)
            .with_context(|| format!("cannot {action}"))?;
        let Some(round) = row else {
            return Ok(());
        };
        self.memory.has_joined = is_taken_up(&round, actor);
        let news = match (deed, round.phase) {
            (Deed::Accept, _) if round.check_accepted().is_ok() => "accepted".into(),
            (Deed::Decline(why), Phase::Over(_, Reason::Declined)) => format!("declined: {why}"),
            (Deed::Choose(choice), _) if Progress::of(&round).choices > game.progress.choices => {
                format!("chose {choice}")
            }
            (Deed::GiveUp, _) => format!("sent {action}, as the engine keeps failing"),
            _ => return Ok(()),
        };
        say(&format!("{}: {news}", game.title()));
        Ok(())
    }
}
