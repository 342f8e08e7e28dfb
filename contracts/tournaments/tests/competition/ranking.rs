use crate::game;
use tic_tournaments::competition::ranking::{self, Score};
use tic_tournaments::competition::{Format, Meeting, POINT, Round, berger};

fn round_robin<const N: usize>(game_points: [[u16; N]; N]) -> Vec<Score> {
    let meeting = |&[one, other]: &[usize; 2]| Meeting {
        players: [one, other],
        game_points: [game_points[one][other], game_points[other][one]].map(|it| it * POINT),
        opened: [1, 1],
    };
    let round = |round| {
        let pairing = berger::pair(N, round);
        Round {
            meetings: pairing.boards.iter().map(meeting).collect(),
            bye: pairing.bye,
            games: 2,
        }
    };
    let history: Vec<_> = (0..berger::rounds(N)).map(round).collect();
    ranking::scores(Format::RoundRobin, N, &history)
}

fn column(scores: &[Score], field: fn(&Score) -> u16) -> Vec<f32> {
    let in_points = |score| f32::from(field(score)) / f32::from(POINT);
    scores.iter().map(in_points).collect()
}

/// A round robin of six Slovenian school teams on three boards, from Chess-Results
/// (archive.chess-results.com/tnr769171.aspx). It has the same first three criteria, and gives two
/// points for a win.
#[test]
fn a_published_crosstable_is_ranked_as_published() {
    let published = [
        [0, 2, 1, 3, 3, 3],
        [1, 0, 2, 3, 3, 3],
        [2, 1, 0, 3, 2, 3],
        [0, 0, 0, 0, 2, 3],
        [0, 0, 1, 1, 0, 3],
        [0, 0, 0, 0, 0, 0],
    ];
    let scores = round_robin(published);
    assert_eq!(
        column(&scores, |it| 2 * it.points),
        [8., 8., 8., 4., 2., 0.]
    );
    let game_points = [12., 12., 11., 5., 5., 0.];
    assert_eq!(column(&scores, |it| it.game_points), game_points);
    let encounters = [2., 0., 0., 0., 0., 0.];
    assert_eq!(column(&scores, |it| 2 * it.tiebreak1), encounters);
    assert_eq!(ranking::ranks(&scores), [1, 2, 3, 4, 5, 6]);

    let mut upside_down = published;
    upside_down.reverse();
    upside_down.iter_mut().for_each(|row| row.reverse());
    assert_eq!(
        ranking::ranks(&round_robin(upside_down)),
        [6, 5, 4, 3, 2, 1]
    );
}

#[test]
fn sonneborn_berger_decides_last_and_a_bye_scores_nothing() {
    // The first two drew each other. One beat the third player, and the other the fifth.
    let scores = round_robin([
        [0, 1, 2, 2, 1],
        [1, 0, 1, 2, 2],
        [0, 1, 0, 1, 2],
        [0, 0, 1, 0, 2],
        [1, 0, 0, 0, 0],
    ]);
    assert_eq!(column(&scores, |it| it.points), [3., 3., 2., 1.5, 0.5]);
    assert_eq!(column(&scores, |it| it.tiebreak1), [0.5, 0.5, 0., 0., 0.]);
    let sonneborn_berger = [5.25, 4.5, 2.75, 1.5, 1.5];
    assert_eq!(column(&scores, |it| it.tiebreak2), sonneborn_berger);
    assert_eq!(ranking::ranks(&scores), [1, 2, 3, 4, 5]);
}

#[test]
fn level_players_share_a_rank_and_two_absent_ones_score_nothing() {
    let scores = round_robin([[0, 1, 2, 2], [1, 0, 2, 2], [0; 4], [0; 4]]);
    assert_eq!(column(&scores, |it| it.points), [2.5, 2.5, 0., 0.]);
    assert_eq!(ranking::ranks(&scores), [1, 1, 3, 3]);
}

#[test]
fn buchholz_counts_a_round_without_a_game_as_the_players_own_points() {
    let forfeit = Meeting {
        opened: [0, 0],
        ..game([2, 3], 2)
    };
    let round = |meetings: &[Meeting], bye| Round {
        meetings: meetings.to_vec(),
        bye,
        games: 1,
    };
    let history = [
        round(&[game([0, 2], 2), game([1, 3], 1)], Some(4)),
        round(&[game([0, 4], 2), forfeit], Some(1)),
        round(&[game([0, 1], 1), game([2, 4], 0)], None),
    ];
    let scores = ranking::scores(Format::Swiss, 5, &history);
    assert_eq!(column(&scores, |it| it.points), [2.5, 2., 1., 0.5, 2.]);
    assert_eq!(column(&scores, |it| it.tiebreak2), [5., 5., 5.5, 3., 5.5]);
    assert_eq!(column(&scores, |it| it.tiebreak1), [2., 2., 2., 0.5, 2.]);
    assert_eq!(ranking::ranks(&scores), [1, 3, 4, 5, 2]);
}

#[test]
fn a_swiss_bye_scores_every_games_point() {
    let bye = Round {
        meetings: vec![],
        bye: Some(0),
        games: 4,
    };
    let expected = Score {
        points: POINT,
        game_points: 4 * POINT,
        tiebreak1: 0,
        tiebreak2: POINT,
    };
    assert_eq!(ranking::scores(Format::Swiss, 1, &[bye]), [expected]);
}
