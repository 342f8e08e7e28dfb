//! The first engine's score, and how far chance may have moved it.

use std::fmt;

/// Standard errors on either side of a 95% interval.
const Z_95: f64 = 1.96;

#[derive(Default)]
pub struct Score {
    /// For each game: 2 for a win, 1 for a draw.
    half_points: Vec<u8>,
}

impl Score {
    pub fn add(&mut self, winner: Option<usize>) {
        self.half_points.push(match winner {
            Some(0) => 2,
            Some(_) => 0,
            None => 1,
        });
    }

    pub fn games(&self) -> usize {
        self.half_points.len()
    }

    /// Two games from one opening are not independent, so the samples are the pairs.
    fn margin(&self) -> Option<f64> {
        let pairs: Vec<f64> = self.half_points.chunks_exact(2).map(percent).collect();
        let count = pairs.len() as f64;
        let mean = pairs.iter().sum::<f64>() / count;
        let squares: f64 = pairs.iter().map(|pair| (pair - mean).powi(2)).sum();
        (pairs.len() > 1).then(|| Z_95 * (squares / (count - 1.0) / count).sqrt())
    }
}

fn percent(half_points: &[u8]) -> f64 {
    let sum: f64 = half_points.iter().copied().map(f64::from).sum();
    50.0 * sum / half_points.len() as f64
}

impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let games = &self.half_points;
        let [won, drawn, lost] =
            [2, 1, 0].map(|result| games.iter().filter(|&&game| game == result).count());
        let score = percent(games);
        write!(
            out,
            "The first engine won {won}, drew {drawn} and lost {lost}: {score:.1}%"
        )?;
        match self.margin() {
            Some(margin) => write!(out, ", give or take {margin:.1}"),
            None => Ok(()),
        }
    }
}
