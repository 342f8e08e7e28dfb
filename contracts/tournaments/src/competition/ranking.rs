//! Points, tie-breaks and ranks.

use super::{Format, POINT, Round, ordered_by};
use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

/// In hundredths, and in the order in which they decide.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    pub points: u16,
    pub game_points: u16,
    /// Swiss: median Buchholz. Round robin: points against those who are level so far.
    pub tiebreak1: u16,
    /// Swiss: Buchholz. Round robin: Sonneborn-Berger.
    pub tiebreak2: u16,
}

/// Each player's score, by seed.
pub fn scores(format: Format, players: usize, history: &[Round]) -> Vec<Score> {
    let mut scores = totals(format, players, history);
    match format {
        Format::Swiss => add_buchholz(&mut scores, history),
        Format::RoundRobin => add_encounters(&mut scores, history),
    }
    scores
}

/// Each player's rank, from 1. Those who are level share one, and the next is left out.
pub fn ranks(scores: &[Score]) -> Vec<u8> {
    let order = ordered_by(0..scores.len(), |player| Reverse(scores[player]));
    let mut ranks = vec![0; scores.len()];
    let mut ahead = 0;
    for level in order.chunk_by(|&one, &other| scores[one] == scores[other]) {
        level.iter().for_each(|&player| ranks[player] = ahead + 1);
        ahead += level.len() as u8;
    }
    ranks
}

/// [`scores`] without the last two tie-breaks.
pub(super) fn totals(format: Format, players: usize, history: &[Round]) -> Vec<Score> {
    let mut scores = vec![Score::default(); players];
    for round in history {
        if let Some(player) = round.bye.filter(|_| format == Format::Swiss) {
            scores[player].points += POINT;
            scores[player].game_points += POINT * round.games;
        }
        for meeting in &round.meetings {
            for (side, &player) in meeting.players.iter().enumerate() {
                scores[player].points += meeting.points(side);
                scores[player].game_points += meeting.game_points[side];
            }
        }
    }
    scores
}

fn add_buchholz(scores: &mut [Score], history: &[Round]) {
    let mut worst_and_best = vec![(u16::MAX, 0); scores.len()];
    for round in history {
        // Whoever had no real opponent counts as having met themselves.
        let mut opponents: Vec<usize> = (0..scores.len()).collect();
        for meeting in round.meetings.iter().filter(|it| !it.is_all_forfeits()) {
            let [one, other] = meeting.players;
            (opponents[one], opponents[other]) = (other, one);
        }
        for (player, (worst, best)) in worst_and_best.iter_mut().enumerate() {
            let points = scores[opponents[player]].points;
            scores[player].tiebreak2 += points;
            (*worst, *best) = (points.min(*worst), points.max(*best));
        }
    }
    for (score, (worst, best)) in scores.iter_mut().zip(worst_and_best) {
        score.tiebreak1 = score.tiebreak2.saturating_sub(worst).saturating_sub(best);
    }
}

fn add_encounters(scores: &mut [Score], history: &[Round]) {
    for meeting in history.iter().flat_map(|round| &round.meetings) {
        for (side, &player) in meeting.players.iter().enumerate() {
            let (points, opponent) = (meeting.points(side), scores[meeting.players[1 - side]]);
            let own = &mut scores[player];
            if (own.points, own.game_points) == (opponent.points, opponent.game_points) {
                own.tiebreak1 += points;
            }
            own.tiebreak2 += opponent.points / 2 * (2 * points / POINT);
        }
    }
}
