//! Which games get an engine next.

use std::{
    collections::{HashMap, HashSet, VecDeque},
    time::{Duration, Instant},
};

use super::{
    brain::{Unfit, WIN_LENGTH},
    game::{Game, Rules, Status},
    step::{Memory, Step},
};

/// Every answer costs the account CPU, which its games need. So only this many challenges in
/// [`WASTE_PERIOD`] may come to nothing; after that, any more on the same terms go unanswered.
const MOST_WASTED: usize = 10;
const WASTE_PERIOD: Duration = Duration::from_secs(600);

pub struct Agenda {
    most_lively: usize,
    unrated: bool,
    /// For each stored game that the bot has seen unfinished, unless a step has it.
    memories: HashMap<u64, Memory>,
    in_hand: HashSet<u64>,
    /// New games are taken up one at a time, so that they cannot hold every engine.
    new_in_hand: Option<u64>,
    wasted: VecDeque<Instant>,
    /// The rules, rated or not, on which the last challenge came to nothing.
    wasteful: Vec<(Rules, bool)>,
}

impl Agenda {
    pub fn new(most_lively: usize, unrated: bool) -> Self {
        Self {
            most_lively,
            unrated,
            memories: HashMap::new(),
            in_hand: HashSet::new(),
            new_in_hand: None,
            wasted: VecDeque::new(),
            wasteful: Vec::new(),
        }
    }

    pub fn has_room(&self, games: &[Game]) -> bool {
        let takes_room = |game: &&Game| {
            self.in_hand.contains(&game.id) || (game.is_lively && self.has_begun(game))
        };
        games.iter().filter(takes_room).count() < self.most_lively
    }

    /// Up to `most` steps: games that have begun first, and of those the one with the least time.
    pub fn due(&mut self, mut games: Vec<Game>, most: usize) -> Vec<Step> {
        let stored: HashSet<_> = games.iter().map(|game| game.id).collect();
        self.memories.retain(|id, _| stored.contains(id));
        self.wasted.retain(|time| time.elapsed() < WASTE_PERIOD);
        games.sort_by_key(|game| (!self.has_begun(game), game.deadline));

        let has_room = self.has_room(&games);
        let mut steps = Vec::new();
        for game in games {
            if self.in_hand.contains(&game.id) || !self.needs_step(&game) || steps.len() == most {
                continue;
            }
            if !self.has_begun(&game) {
                if !has_room || self.new_in_hand.is_some() || !self.is_worth_answering(&game) {
                    continue;
                }
                self.new_in_hand = Some(game.id);
            }
            self.in_hand.insert(game.id);
            let memory = self.memories.remove(&game.id).unwrap_or_default();
            steps.push(Step {
                objection: self.objection(&game),
                game,
                memory,
            });
        }
        steps
    }

    pub fn done(&mut self, Step { game, memory, .. }: Step) {
        if self.new_in_hand.take_if(|id| *id == game.id).is_some() {
            let terms = (game.rules, game.round.rated);
            self.wasteful.retain(|other| *other != terms);
            if !memory.has_joined() {
                self.wasteful.push(terms);
                self.wasted.push_back(Instant::now());
            }
        }
        self.in_hand.remove(&game.id);
        self.memories.insert(game.id, memory);
    }

    /// A lagging node may not show yet that the bot has taken it up.
    fn has_begun(&self, game: &Game) -> bool {
        game.is_taken_up || self.memories.get(&game.id).is_some_and(Memory::has_joined)
    }

    /// What is wrong with a new game, as far as can be told without the engine.
    fn objection(&self, game: &Game) -> Option<Unfit> {
        match game.rules.win_length {
            WIN_LENGTH => {
                (self.unrated && game.round.rated && !game.is_taken_up).then_some(Unfit::Rated)
            }
            other => Some(Unfit::WinLength(other)),
        }
    }

    /// One whose host is late already costs nobody anything if it is left to expire.
    fn is_worth_answering(&self, game: &Game) -> bool {
        let is_doubtful = self.objection(game).is_some()
            || self.wasteful.contains(&(game.rules, game.round.rated));
        game.status != Status::OpponentIsLate && (!is_doubtful || self.wasted.len() < MOST_WASTED)
    }

    /// Also tells what is new about a game that needs none.
    fn needs_step(&mut self, game: &Game) -> bool {
        if let Some(result) = game.result() {
            if let Some(memory) = self.memories.get_mut(&game.id) {
                memory.end(game, &result);
            }
            return false;
        }
        let objection = self.objection(game);
        let memory = self.memories.entry(game.id).or_default();
        // A match is declined. Leaving another game would cost CPU, and its host could restart it.
        if let Some(objection) = objection.filter(|_| game.status != Status::Challenged) {
            memory.warn(game, format!("left alone, as {objection}"));
            return false;
        }
        game.status != Status::Waiting && memory.is_ready_for(game)
    }
}
