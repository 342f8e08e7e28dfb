use crate::game;
use fastrand::Rng;
use std::cmp::Reverse;
use tic_tournaments::competition::{Format, Meeting, Pairing, Round, ranking, swiss};

fn have_met(history: &[Round], one: usize, other: usize) -> bool {
    let mut meetings = history.iter().flat_map(|round| &round.meetings);
    meetings.any(|it| it.players == [one, other] || it.players == [other, one])
}

/// The most boards that `players` can fill without a repeat.
fn most_boards(players: &[usize], history: &[Round]) -> usize {
    let Some((&first, rest)) = players.split_first() else {
        return 0;
    };
    let mut most = 0;
    for &partner in rest.iter().filter(|&&it| !have_met(history, first, it)) {
        most = most.max(1 + most_boards(&without(rest, Some(partner)), history));
        if most == players.len() / 2 {
            return most;
        }
    }
    most.max(most_boards(rest, history))
}

/// The rule read word for word, by trying everything. `points` are given in a large field.
fn first_complete(
    order: &[usize],
    history: &[Round],
    points: Option<&[u16]>,
) -> Option<Vec<[usize; 2]>> {
    let Some((&first, rest)) = order.split_first() else {
        return Some(vec![]);
    };
    let fits = |partner: &usize| {
        let others = without(rest, Some(*partner));
        !have_met(history, first, *partner) && 2 * most_boards(&others, history) == others.len()
    };
    let mut partner = rest.iter().copied().find(fits)?;
    if let Some(points) = points {
        let mut group = rest.to_vec();
        group.retain(|&it| points[it] == points[partner]);
        let boards = |gone| most_boards(&without(&group, gone), history);
        let mut harmless = group
            .iter()
            .copied()
            .filter(|&it| boards(Some(it)) == boards(None));
        partner = harmless.find(fits).unwrap_or(partner);
    }
    let others = first_complete(&without(rest, Some(partner)), history, points)?;
    Some([vec![[first, partner]], others].concat())
}

fn without(players: &[usize], one: Option<usize>) -> Vec<usize> {
    let others = players.iter().copied();
    others.filter(|&player| Some(player) != one).collect()
}

/// The pairing, and whether it had to repeat.
fn by_brute_force(present: &[usize], history: &[Round]) -> (Pairing, bool) {
    let scores = ranking::scores(Format::Swiss, 128, history);
    let mut order = present.to_vec();
    order.sort_by_key(|&player| (Reverse(scores[player].points), player));
    let mut byes: Vec<_> = order.iter().rev().copied().map(Some).collect();
    byes.sort_by_key(|&bye| history.iter().filter(|round| round.bye == bye).count());
    if order.len().is_multiple_of(2) {
        byes = vec![None];
    }
    let points = Vec::from_iter(scores.iter().map(|score| score.points));
    let points = (order.len() > swiss::SMALL_FIELD).then_some(&*points);
    let under = |history: &[Round]| {
        byes.iter().find_map(|&bye| {
            let boards = first_complete(&without(&order, bye), history, points)?;
            Some(Pairing { boards, bye })
        })
    };
    let strict = under(history);
    let repeats = strict.is_none();
    let mut pairing = strict.or_else(|| under(&[])).unwrap();

    let opened = |player: usize| -> u8 {
        let meetings = history.iter().flat_map(|round| &round.meetings);
        let sides = meetings.flat_map(|it| it.players.into_iter().zip(it.opened));
        sides.filter(|side| side.0 == player).map(|it| it.1).sum()
    };
    for board in &mut pairing.boards {
        board.sort_by_key(|&player| (opened(player), player));
    }
    (pairing, repeats)
}

fn played(pairing: Pairing, rng: &mut Rng) -> Round {
    let play = |&players| Meeting {
        opened: [u8::from(rng.u8(..8) != 0), 0],
        ..game(players, rng.u16(0..=2))
    };
    Round {
        meetings: pairing.boards.iter().map(play).collect(),
        bye: pairing.bye,
        games: 1,
    }
}

#[test]
fn round_one_sets_the_top_half_against_the_bottom_half() {
    let pairing = swiss::pair(&[0, 1, 2, 4, 5, 6, 7], &[]);
    assert_eq!(pairing.boards, [[0, 4], [1, 5], [2, 6]]);
    assert_eq!(pairing.bye, Some(7));
    assert_eq!(swiss::pair(&[], &[]), Pairing::default());
}

#[test]
fn small_tournaments_are_paired_as_by_brute_force() {
    let (mut rng, mut with_repeats, mut without_repeats) = (Rng::with_seed(1), 0, 0);
    for _ in 0..250 {
        let (players, mut history) = (rng.usize(2..=12), vec![]);
        for _ in 0..15 {
            let present: Vec<_> = (0..players).filter(|_| rng.u8(..10) != 0).collect();
            let pairing = swiss::pair(&present, &history);
            if !history.is_empty() {
                let (expected, repeats) = by_brute_force(&present, &history);
                assert_eq!(pairing, expected, "{present:?} after {history:?}");
                with_repeats += u32::from(repeats);
                without_repeats += u32::from(!repeats);
            }
            history.push(played(pairing, &mut rng));
        }
    }
    assert!(with_repeats > 500 && without_repeats > 500);
}

#[test]
fn larger_tournaments_keep_their_score_groups_whole_as_by_brute_force() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..60 {
        let present = Vec::from_iter(0..rng.usize(16..=26));
        let mut history = vec![played(swiss::pair(&present, &[]), &mut rng)];
        for _ in 0..8 {
            let pairing = swiss::pair(&present, &history);
            assert_eq!(pairing, by_brute_force(&present, &history).0, "{history:?}");
            history.push(played(pairing, &mut rng));
        }
    }
}

/// Random rounds leave sparse graphs, full of odd cycles, which real standings seldom do.
#[test]
fn fields_that_have_nearly_all_met_are_paired_as_by_brute_force() {
    let (mut rng, mut with_repeats) = (Rng::with_seed(2), 0);
    for _ in 0..1_500 {
        let mut players: Vec<_> = (0..rng.usize(5..=13)).collect();
        let present = players.clone();
        let random_round = |_| {
            rng.shuffle(&mut players);
            let boards = players.chunks_exact(2).map(|it| [it[0], it[1]]).collect();
            let bye = players.get(players.len() / 2 * 2).copied();
            played(Pairing { boards, bye }, &mut rng)
        };
        let history: Vec<_> = (0..14).map(random_round).collect();
        let (expected, repeats) = by_brute_force(&present, &history);
        assert_eq!(swiss::pair(&present, &history), expected, "{history:?}");
        with_repeats += u32::from(repeats);
    }
    assert!((100..1_400).contains(&with_repeats), "{with_repeats}");
}

/// The last fifteen have all met, so each needs a partner from above, which taking the nearest
/// opponent would find out too late.
#[test]
fn a_full_field_whose_tail_has_all_met_is_paired_without_repeats() {
    let round = |round: usize| {
        let pair_of = |step: usize| [round + step, round + 15 - step].map(|it| 113 + it % 15);
        let meetings = (1..=7).map(|step| Meeting {
            players: pair_of(step),
            ..Meeting::default()
        });
        Round {
            meetings: meetings.collect(),
            bye: None,
            games: 1,
        }
    };
    let history: Vec<_> = (0..15).map(round).collect();
    let pairing = swiss::pair(&Vec::from_iter(0..128), &history);
    let neighbours = (0..49).map(|board| [2 * board, 2 * board + 1]);
    let across = (98..113).map(|player| [player, player + 15]);
    assert_eq!(pairing.boards, Vec::from_iter(neighbours.chain(across)));
}

#[test]
fn nobody_meets_twice_or_has_two_byes_in_fifteen_rounds_of_a_large_field() {
    let mut rng = Rng::with_seed(3);
    for players in [30, 31, 33, 127, 128] {
        let (present, mut history) = (Vec::from_iter(0..players), Vec::<Round>::new());
        for _ in 0..15 {
            let pairing = swiss::pair(&present, &history);
            let mut seated: Vec<_> = pairing.boards.concat();
            seated.extend(pairing.bye);
            seated.sort_unstable();
            assert_eq!(seated, present);
            assert!((pairing.boards.iter()).all(|it| !have_met(&history, it[0], it[1])));
            assert!(pairing.bye.is_none() || history.iter().all(|it| it.bye != pairing.bye));
            history.push(played(pairing, &mut rng));
        }
    }
}
