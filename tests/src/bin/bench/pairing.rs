//! How far apart in points the Swiss rule pairs players, against the least that is possible.

use crate::rig::Rig;
use anyhow::{Result, ensure};
use fastrand::Rng;
use mwmatching::Matching;
use tic_tournaments::competition::{Format, Meeting, POINT, Round, ranking, swiss};

const TOURNAMENTS: u64 = 40;
const MOST_RATIO: f64 = 1.25;

pub fn report(_: &Rig) -> Result<()> {
    println!("| Players | Rounds | × the least, with no draws | With 10% drawn |");
    println!("|--:|--:|--:|--:|");
    let mut worst = 0.0_f64;
    for (players, rounds) in [(12, 5), (16, 5), (32, 7), (128, 15)] {
        let [decisive, drawish] = [0, 10].map(|draws| {
            let each = (0..TOURNAMENTS).map(|seed| simulate(players, rounds, draws, seed));
            let (ours, least) = each.fold((0, 0), |sum, one| (sum.0 + one[0], sum.1 + one[1]));
            f64::from(ours) / f64::from(least)
        });
        println!("| {players} | {rounds} | {decisive:.2} | {drawish:.2} |");
        worst = worst.max(decisive).max(drawish);
    }
    ensure!(worst <= MOST_RATIO, "a ratio is over {MOST_RATIO}");
    Ok(())
}

/// The seeds span 600 Elo points, and `draws` percent of the games are drawn.
pub fn play(boards: &[[usize; 2]], players: usize, draws: u8, rng: &mut Rng) -> Round {
    let game = |&seeds: &[usize; 2]| {
        let lead = 600.0 * (seeds[1] as f64 - seeds[0] as f64) / players as f64;
        let wins = rng.f64() < 1.0 / (1.0 + 10_f64.powf(-lead / 400.0));
        let points = if rng.u8(..100) < draws {
            POINT / 2
        } else {
            POINT * u16::from(wins)
        };
        Meeting {
            players: seeds,
            game_points: [points, POINT - points],
            opened: [1, 0],
        }
    };
    Round {
        meetings: boards.iter().map(game).collect(),
        bye: None,
        games: 1,
    }
}

/// The points between paired players over one tournament: as paired, and in each round's best
/// pairing without repeats.
fn simulate(players: usize, rounds: usize, draws: u8, seed: u64) -> [i32; 2] {
    let (mut rng, mut history, mut totals) = (Rng::with_seed(seed), Vec::<Round>::new(), [0, 0]);
    let mut met = vec![vec![false; players]; players];
    for _ in 0..rounds {
        let scores = ranking::scores(Format::Swiss, players, &history);
        let apart = |a: usize, b: usize| i32::from(scores[a].points.abs_diff(scores[b].points));
        let boards = swiss::pair(&Vec::from_iter(0..players), &history).boards;
        totals[0] += boards.iter().map(|&[a, b]| apart(a, b)).sum::<i32>();

        let couples = (0..players).flat_map(|a| (0..a).map(move |b| (a, b)));
        let unmet = couples.filter(|&(a, b)| !met[a][b]);
        let edges = unmet.map(|(a, b)| (a, b, 10_000 - apart(a, b))).collect();
        let mates = Matching::new(edges).max_cardinality().solve();
        totals[1] += (0..players).map(|it| apart(it, mates[it])).sum::<i32>() / 2;

        for &[a, b] in &boards {
            (met[a][b], met[b][a]) = (true, true);
        }
        history.push(play(&boards, players, draws, &mut rng));
    }
    totals
}
