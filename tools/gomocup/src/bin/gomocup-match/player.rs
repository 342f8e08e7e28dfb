//! One of the two engines, whose faults are reported under its name.

use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use gomocup::{Engine, Fault, Point, Swap2Reply, Terms};

/// A key and a value for `INFO`.
#[derive(Clone)]
pub struct Setting(String, String);

impl FromStr for Setting {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_once('=') {
            Some((key, value)) if !key.is_empty() && !text.contains(char::is_control) => {
                Ok(Self(key.into(), value.into()))
            }
            _ => Err("expected KEY=VALUE, such as MAX_NODE=1000"),
        }
    }
}

pub struct Player {
    pub name: &'static str,
    engine: Engine,
    patience: Duration,
}

impl Player {
    pub fn start(
        name: &'static str,
        command: &str,
        settings: &[Setting],
        terms: Terms,
        patience: Duration,
    ) -> Result<Self> {
        let command =
            shell_words::split(command).with_context(|| format!("the {name} engine's command"))?;
        let mut engine = Engine::start(&command, terms, patience).map_err(blame(name))?;
        for Setting(key, value) in settings {
            engine.info(key, value);
        }
        Ok(Self {
            name,
            engine,
            patience,
        })
    }

    pub fn restart(&mut self) -> Result<()> {
        self.engine.restart(self.patience).map_err(blame(self.name))
    }

    pub fn play(&mut self, stones: &[Point]) -> Result<Point> {
        (self.engine.play(stones, self.patience)).map_err(blame(self.name))
    }

    pub fn swap2(&mut self, stones: &[Point]) -> Result<Swap2Reply> {
        (self.engine.swap2(stones, self.patience)).map_err(blame(self.name))
    }
}

fn blame(name: &'static str) -> impl Fn(Fault) -> anyhow::Error {
    move |fault| anyhow!("the {name} engine {fault}")
}
