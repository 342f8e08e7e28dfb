//! Which games get an engine next.

use std::collections::{HashMap, HashSet};

use super::{
    brain::WIN_LENGTH,
    game::{Game, Status},
    step::{Memory, Step},
};

pub struct Agenda {
    most_lively: usize,
    /// For each stored game that the bot has seen unfinished, unless a step has it.
    memories: HashMap<u64, Memory>,
    in_hand: HashSet<u64>,
}

impl Agenda {
    pub fn new(most_lively: usize) -> Self {
        Self {
            most_lively,
            memories: HashMap::new(),
            in_hand: HashSet::new(),
        }
    }

    /// Up to `most` steps: games that have begun first, and of those the one with the least time.
    pub fn due(&mut self, mut games: Vec<Game>, most: usize) -> Vec<Step> {
        let stored: HashSet<_> = games.iter().map(|game| game.id).collect();
        self.memories.retain(|id, _| stored.contains(id));
        games.sort_by_key(|game| (!self.has_begun(game), game.deadline));

        let mut lively = games.iter().filter(|game| self.takes_room(game)).count();
        let mut steps = Vec::new();
        for game in games {
            if self.in_hand.contains(&game.id) || !self.needs_step(&game) {
                continue;
            }
            let is_new = game.status != Status::OpponentIsLate && !self.has_begun(&game);
            if steps.len() == most || (is_new && lively >= self.most_lively) {
                continue;
            }
            lively += usize::from(is_new);
            self.in_hand.insert(game.id);
            let memory = self.memories.remove(&game.id).unwrap_or_default();
            steps.push(Step { game, memory });
        }
        steps
    }

    pub fn done(&mut self, Step { game, memory }: Step) {
        self.in_hand.remove(&game.id);
        self.memories.insert(game.id, memory);
    }

    /// A game of `newgame` needs no consent, so it counts only once the bot has taken it up.
    fn has_begun(&self, game: &Game) -> bool {
        let has_acted = self.memories.get(&game.id).is_some_and(Memory::has_acted);
        let is_accepted = game.is_match && game.status != Status::Challenged;
        game.is_under_way || is_accepted || has_acted
    }

    fn takes_room(&self, game: &Game) -> bool {
        self.in_hand.contains(&game.id) || (game.is_lively && self.has_begun(game))
    }

    /// Also tells what is new about a game that needs none.
    fn needs_step(&mut self, game: &Game) -> bool {
        if let Status::Over(result) = &game.status {
            if let Some(memory) = self.memories.get_mut(&game.id) {
                memory.end(game, result);
            }
            return false;
        }
        let memory = self.memories.entry(game.id).or_default();
        let length = game.rules.win_length;
        // A match is declined. Leaving another game would cost CPU, and its host could restart it.
        if length != WIN_LENGTH && game.status != Status::Challenged {
            memory.warn(game, format!("left alone, as it is for {length} in a row"));
            return false;
        }
        game.status != Status::Waiting && memory.is_ready_for(game)
    }
}
