//! One copy of the user's engine: started when needed, and afresh after a fault.

use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use gomocup::{Engine, Fault, Point, Swap2Reply, Terms};

use super::game::{Game, Rules};

/// The protocol knows no other.
pub const WIN_LENGTH: u8 = 5;
/// An engine may have to load its weights.
const START_PATIENCE: Duration = Duration::from_secs(30);
/// How far an engine may overrun its time before it counts as stalled.
const GRACE: Duration = Duration::from_secs(5);
const SHORTEST_THOUGHT: Duration = Duration::from_millis(100);
const TEST_THOUGHT: Duration = Duration::from_secs(1);

pub struct EngineOptions {
    /// The program and its arguments.
    pub command: Vec<String>,
    /// The most for a move.
    pub think: Duration,
}

/// Why a challenge is declined.
#[derive(Debug, thiserror::Error)]
pub enum Unfit {
    #[error("it is for {0} in a row, and engines play five")]
    WinLength(u8),
    #[error("it is rated, and this bot plays unrated games only")]
    Rated,
    #[error("the engine did not keep to the exact rule in a test position")]
    NotExact,
    #[error("the engine {0}")]
    Fault(#[from] Fault),
}

pub struct Brain<'a> {
    options: &'a EngineOptions,
    running: Option<(Rules, Engine)>,
    last_game: Option<u64>,
    /// The rules that have passed [`Brain::try_out`].
    proven: Vec<Rules>,
}

impl<'a> Brain<'a> {
    pub fn new(options: &'a EngineOptions) -> Self {
        Self {
            options,
            running: None,
            last_game: None,
            proven: Vec::new(),
        }
    }

    /// Such an engine goes on from its last thoughts.
    pub fn knows(&self, game: &Game) -> bool {
        self.last_game == Some(game.id)
    }

    /// An engine that refuses the board speaks the protocol, and may take another size.
    pub fn check_it_runs(&mut self) -> Result<()> {
        let rules = Rules {
            size: 15,
            win_length: WIN_LENGTH,
            exact: false,
            swap2: false,
        };
        match self.ask(rules, TEST_THOUGHT, |_, _| Ok(())) {
            Ok(()) | Err(Fault::Refused { .. }) => Ok(()),
            Err(fault) => bail!("the engine {fault}"),
        }
    }

    /// The protocol has no way to ask what an engine supports, and one may ignore a rule that it
    /// does not know. So it is given test positions.
    pub fn try_out(&mut self, rules: Rules) -> Result<(), Unfit> {
        if self.proven.contains(&rules) {
            return Ok(());
        }
        self.last_game = None;
        let (stones, block) = overline_test();
        let can_overline = rules.exact && rules.size > rules.win_length;
        let stones = if can_overline { &stones[..] } else { &[] };
        let thought = TEST_THOUGHT.min(self.options.think);
        let answer = self.ask(rules, thought, |engine, time| engine.play(stones, time))?;
        if can_overline && answer != block {
            return Err(Unfit::NotExact);
        }
        if rules.swap2 {
            let opening = [(4, 4), (5, 5), (6, 4)].map(|(x, y)| Point { x, y });
            for stones in [&[][..], &opening] {
                self.ask(rules, thought, |engine, time| engine.swap2(stones, time))?;
            }
        }
        self.proven.push(rules);
        Ok(())
    }

    pub fn play(&mut self, game: &Game) -> Result<Point, Fault> {
        self.consult(game, |engine, time| engine.play(&game.stones, time))
    }

    pub fn swap2(&mut self, game: &Game) -> Result<Swap2Reply, Fault> {
        self.consult(game, |engine, time| engine.swap2(&game.stones, time))
    }

    fn consult<T>(
        &mut self,
        game: &Game,
        question: impl FnOnce(&mut Engine, Duration) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        self.last_game = Some(game.id);
        let left = game.deadline.saturating_duration_since(Instant::now());
        let thought = time_to_think(self.options.think, left, game.increment);
        self.ask(game.rules, thought, question)
    }

    /// `question` gets the engine, and how long to wait for it.
    fn ask<T>(
        &mut self,
        rules: Rules,
        thought: Duration,
        question: impl FnOnce(&mut Engine, Duration) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let mut engine = match self.running.take().filter(|(known, _)| *known == rules) {
            Some((_, engine)) => engine,
            None => self.start(rules)?,
        };
        engine.info("timeout_turn", thought.as_millis());
        let answer = question(&mut engine, thought + GRACE)?;
        self.running = Some((rules, engine));
        Ok(answer)
    }

    fn start(&self, rules: Rules) -> Result<Engine, Fault> {
        let Rules { size, exact, .. } = rules;
        let mut engine =
            Engine::start(&self.options.command, Terms { size, exact }, START_PATIENCE)?;
        // The protocol's values for "no limit": the bot shares the clock out itself.
        engine.info("timeout_match", 0);
        engine.info("time_left", i32::MAX);
        Ok(engine)
    }
}

/// A third of what is left leaves room for a fault and for the chain. A total clock must also
/// last the game.
fn time_to_think(most: Duration, left: Duration, increment: Option<Duration>) -> Duration {
    let share = increment.map_or(Duration::MAX, |increment| left / 20 + increment / 2);
    share.min(left / 3).max(SHORTEST_THOUGHT).min(most)
}

/// The engine can fill the gap in its top row to make six, which wins only in freestyle. Under the
/// exact rule it must stop the opponent's four, at the point that is returned.
fn overline_test() -> (Vec<Point>, Point) {
    let own = [(0, 0), (1, 0), (3, 0), (4, 0), (5, 0)];
    let opponents = [(0, 2), (1, 2), (2, 2), (3, 2), (5, 5)];
    let in_order = own.into_iter().zip(opponents).flat_map(<[_; 2]>::from);
    let point = |(x, y)| Point { x, y };
    (in_order.map(point).collect(), point((4, 2)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thinking_shrinks_with_the_clock() {
        let seconds = Duration::from_secs;
        let think = |left, increment: Option<u64>| {
            time_to_think(seconds(5), seconds(left), increment.map(seconds)).as_millis()
        };
        assert_eq!(think(600, Some(10)), 5000);
        assert_eq!(think(60, Some(0)), 3000);
        assert_eq!(think(20, Some(2)), 2000);
        assert_eq!(think(6, Some(60)), 2000);
        assert_eq!(think(30, None), 5000);
        assert_eq!(think(0, None), 100);
    }
}
