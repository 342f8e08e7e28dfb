//! The levels of release 0.1.0 keep their moves under its rules, so that its games replay.

use tic_rules::bot::{self, mix};
use tic_rules::{Board, Level, Mark, Placed, Shape};

/// What [`digest`] gave for each size from 3 to 20, with this file built against the release.
const RECORDED: [(Level, [u32; 18]); 4] = [
    (
        Level::Random,
        [
            3736610927, 1919176784, 2526051587, 1329516548, 2187127162, 2676895, 2073532425,
            1690367974, 1085788600, 1476084984, 2510494748, 3383783676, 1086093451, 237136755,
            2680695424, 58700734, 455808807, 877085560,
        ],
    ),
    (
        Level::Easy,
        [
            2396036616, 3269119864, 3279209212, 3013153101, 2269875740, 1781874623, 3207954337,
            1302091467, 4006835112, 3182907280, 2491901613, 384328357, 2982890995, 2066013876,
            2454784582, 3098509251, 4068111455, 3302056141,
        ],
    ),
    (
        Level::Medium,
        [
            1470898720, 3183051610, 3819293216, 2031362923, 679005512, 2208922748, 3539697790,
            2717193626, 2945649131, 3870167358, 2705949241, 1198797759, 865033205, 3137233403,
            2362272503, 4123051977, 1414148682, 1856556674,
        ],
    ),
    (
        Level::Hard,
        [
            4141254343, 3840220085, 315324368, 1786539514, 492400258, 4280962890, 444624425,
            887123956, 729645475, 2670365545, 718356190, 2771287899, 3840863662, 1786313095,
            2317493647, 3352975567, 942284611, 2778738595,
        ],
    ),
];

/// A hash of every move in games against `medium` with each win length, more where it is short.
fn digest(level: Level, size: u8) -> u32 {
    let mut digest = u64::from(size);
    for win_length in 3..=size {
        let shape = Shape::new(size, win_length).unwrap();
        for _game in 0..if win_length <= 6 { 6 } else { 1 } {
            let mut cells = vec![0; shape.cells()];
            let mut board = Board::new(shape, &mut cells).unwrap();
            let players = [(level, Mark::X), (Level::Medium, Mark::O)];
            for &(level, mark) in players.iter().cycle().skip(digest as usize % 2) {
                let cell = bot::choose(level, &board, mark, digest).unwrap();
                digest = mix(digest, cell.into());
                if board.place(cell, mark) != Ok(Placed::Open) {
                    break;
                }
            }
        }
    }
    digest as u32
}

#[test]
fn every_released_level_plays_the_recorded_games() {
    let played = RECORDED.map(|(level, _)| {
        let digests = std::array::from_fn(|index| digest(level, 3 + index as u8));
        (level, digests)
    });
    assert_eq!(played, RECORDED);
}
