//! The players: they start games, follow each game's script and sweep what is deserted.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use serde_json::json;
use tic_tests::Terms;
use tictactoe::actions::MAX_SWEEP;

use crate::{
    rows::Game,
    script::{Script, Turn},
    stage::{GAME, Stage, game_id},
};

/// Three skips of time: never too short for a player who acts every tick.
const MOVE_SECONDS: u64 = 1800;
/// A match's total, increment and limit on a turn. None gives a turn less than [`MOVE_SECONDS`].
const CLOCKS: [(u64, u64, u64); 3] = [
    (0, 0, MOVE_SECONDS),
    (10 * MOVE_SECONDS, 0, 0),
    (4 * MOVE_SECONDS, 300, MOVE_SECONDS),
];
/// Well over what the longest script takes. This is what bounds the run.
const MOST_TICKS_A_GAME: u32 = 400;
/// Sizes and win lengths.
const BOARDS: [(u8, u8); 7] = [(3, 3), (3, 3), (4, 3), (7, 4), (15, 5), (15, 5), (20, 5)];

struct Running {
    /// The host and, once known, the challenger.
    players: [String; 2],
    script: Script,
    born: u32,
}

pub struct Lobby {
    dice: Rng,
    wanted: u32,
    running: BTreeMap<u64, Running>,
    /// How many rounds each game had begun when it was last seen.
    rounds: BTreeMap<u64, u32>,
}

impl Lobby {
    pub fn new(dice: Rng, wanted: u32) -> Self {
        Self {
            dice,
            wanted,
            running: BTreeMap::new(),
            rounds: BTreeMap::new(),
        }
    }

    pub fn created(&self) -> u32 {
        self.rounds.len() as u32
    }

    pub fn rounds(&self) -> &BTreeMap<u64, u32> {
        &self.rounds
    }

    pub fn is_done(&self) -> bool {
        self.created() >= self.wanted && self.running.is_empty()
    }

    pub fn act(&mut self, stage: &mut Stage, tick: u32) -> Result<()> {
        self.advance_games(stage, tick)?;
        // As many games at once as there are players.
        while self.created() < self.wanted && self.running.len() < stage.players.len() {
            self.create_game(stage, tick)?;
        }
        Ok(())
    }

    fn advance_games(&mut self, stage: &mut Stage, tick: u32) -> Result<()> {
        let (now, stored) = (stage.now()?, stage.games()?);
        ensure!(
            stored.keys().eq(self.running.keys()),
            "the stored games are not those that were left running"
        );
        let mut stored: Vec<_> = stored.into_values().collect();
        self.dice.shuffle(&mut stored);

        let mut dead = Vec::new();
        for game in stored {
            let (id, phase) = (game.id, game.phase());
            let Running { script, born, .. } =
                self.running.get_mut(&id).context("an unknown game")?;
            ensure!(
                tick - *born < MOST_TICKS_A_GAME,
                "game {id} is stuck in the phase {phase:?}"
            );
            self.rounds.insert(id, game.rounds_begun());
            if now >= game.dead_from(stage.config.keep_seconds) {
                // Or a sweep would hide a game that its players could not finish.
                ensure!(
                    script.deserted,
                    "game {id} died in the phase {phase:?} with its players present"
                );
                dead.push(id);
                continue;
            }
            let stranger = other_player(stage, &game.host, &mut self.dice);
            if let Some(turn) = script.next(&game, &stranger, &stage.config, now, &mut self.dice)? {
                self.take_turn(stage, &game, turn, tick)?;
            }
        }
        for batch in dead.chunks(MAX_SWEEP) {
            let sweeper = other_player(stage, GAME, &mut self.dice);
            stage.push("sweep", &sweeper, json!([batch]))?;
            stage.tally.add("Games removed by", "sweep", batch.len());
        }
        self.running.retain(|id, _| !dead.contains(id));
        Ok(())
    }

    fn take_turn(&mut self, stage: &mut Stage, game: &Game, turn: Turn, tick: u32) -> Result<()> {
        let (action, actor, arguments) = turn;
        let takes_seat = game.challenger.is_empty() && ["join", "accept"].contains(&action);
        if (takes_seat || action == "rematch") && self.is_busy(stage, &actor) {
            return Ok(());
        }
        let trace = stage.push(action, &actor, arguments)?;
        if takes_seat {
            let running = self.running.get_mut(&game.id);
            running.context("an unknown game")?.players[1] = actor;
        } else if action == "rematch" {
            let mut players = [game.host.clone(), game.challenger.clone()];
            players.sort_by_key(|player| *player != actor);
            self.follow(game_id(&trace)?, players, tick)?;
            stage.tally.add("Matches", "rematches", 1);
        } else if action == "close" {
            self.running.remove(&game.id);
            stage.tally.add("Games removed by", "close", 1);
        }
        Ok(())
    }

    fn create_game(&mut self, stage: &mut Stage, tick: u32) -> Result<()> {
        let host = other_player(stage, GAME, &mut self.dice);
        if self.is_busy(stage, &host) {
            return Ok(());
        }
        let dice = &mut self.dice;
        let board = pick(dice, &BOARDS);
        let bot = GAME.to_owned();
        let (kind, challenger, (size, line), level) = match dice.u8(..4) {
            0 => ("classic bot", bot, (3, 3), "random"),
            1 => {
                let level = pick(dice, &["easy", "medium", "hard", "master"]);
                ("other bots", bot, board, level)
            }
            2 => ("challenges", other_player(stage, &host, dice), board, ""),
            _ => ("open seats", String::new(), board, ""),
        };
        let trace = if dice.bool() {
            stage.tally.add("Games from newgame", kind, 1);
            let settings = json!([host, challenger, size, line, MOVE_SECONDS, level]);
            stage.push("newgame", &host, settings)?
        } else {
            stage.tally.add("Matches", kind, 1);
            let (total, increment, turn) = pick(dice, &CLOCKS);
            let terms = Terms::new(&host, &challenger)
                .board(size, line)
                .level(level)
                .rule(pick(dice, &["freestyle", "exact"]))
                .opening(if line == 5 && dice.u8(..4) > 0 {
                    "swap2"
                } else {
                    "free"
                })
                .starter(pick(dice, &["toss", "host", "challenger"]))
                .clocks(total, increment, turn);
            let is_rated = level.is_empty() && dice.bool();
            let terms = if is_rated { terms.rated() } else { terms };
            stage.push("offer", &host, json!(terms))?
        };
        self.follow(game_id(&trace)?, [host, challenger], tick)
    }

    fn follow(&mut self, id: u64, players: [String; 2], born: u32) -> Result<()> {
        ensure!(
            self.rounds.insert(id, 0).is_none(),
            "the id {id} was given out twice"
        );
        let running = Running {
            script: Script::new(&mut self.dice, players[1] != GAME),
            players,
            born,
        };
        self.running.insert(id, running);
        Ok(())
    }

    /// The player might be refused one more game.
    fn is_busy(&self, stage: &Stage, player: &String) -> bool {
        let games = self.running.values();
        games.filter(|game| game.players.contains(player)).count() >= stage.config.games_per_host
    }
}

fn pick<T: Copy>(dice: &mut Rng, choices: &[T]) -> T {
    choices[dice.usize(..choices.len())]
}

fn other_player(stage: &Stage, than: &str, dice: &mut Rng) -> String {
    loop {
        let player = &stage.players[dice.usize(..stage.players.len())];
        if player != than {
            return player.clone();
        }
    }
}
