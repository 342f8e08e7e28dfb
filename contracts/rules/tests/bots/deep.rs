//! What `deep` calls a win is one, and it plays better than `master`.

use tic_rules::bot::mix;
use tic_rules::deep::{Analysis, Deep, Judgement};
use tic_rules::{Level, Mark, Placed, Rule};

use crate::players::{Player, every_shape, positions_of};
use crate::position::Position;
use crate::solver::Solver;

const RULES: [Rule; 2] = [Rule::Freestyle, Rule::Exact];

fn engine() -> Deep {
    Position::new(15, 5).with_board(|board| Deep::new(board, Mark::X))
}

/// The analysis, whose line has been played out: it ends the game if and only if it is a proof.
fn analysis(deep: &mut Deep, position: &Position, nodes: u32) -> Analysis {
    position.with_board(|board| deep.set_position(board, position.turn));
    let analysis = deep.think(nodes).clone();
    let mut end = position.clone();
    let placed = Vec::from_iter(analysis.line.iter().map(|&cell| end.play(cell)));
    let (&last, earlier) = placed.split_last().unwrap();
    assert!(
        earlier.iter().all(|&placed| placed == Placed::Open),
        "{analysis:?}, {position}"
    );
    if let Judgement::Win | Judgement::Loss = analysis.judgement {
        assert_eq!(last, Placed::Line, "{analysis:?}, {position}");
        let has_won = end.turn != position.turn;
        assert_eq!(has_won, analysis.judgement == Judgement::Win, "{position}");
    }
    analysis
}

/// Stones at random, short of a four, with a patch of free cells left among them.
fn endgame(rule: Rule, seed: u64) -> Option<Position> {
    let mut position = Position::new(7, 5).under(rule);
    for salt in 0..400 {
        let free = position.free();
        if free.len() <= 12 {
            return Some(position);
        }
        let cell = free[mix(seed, salt) as usize % free.len()];
        // Each side keeps to its half, and so is left with lines to make.
        position.turn = if (cell < 24) == (mix(seed, salt) >> 61 > 0) {
            Mark::X
        } else {
            Mark::O
        };
        let (next, _) = position.after(cell);
        if next.is_calm() {
            position = next;
        }
    }
    None
}

#[test]
fn in_endgames_every_proof_and_its_length_stand_against_all_defences() {
    let (mut deep, mut long_wins, mut losses) = (engine(), 0, 0);
    for rule in RULES {
        for start in (0..150).filter_map(|seed| endgame(rule, seed)) {
            let mut solver = Solver::default();
            let first = analysis(&mut deep, &start, 20_000);
            for position in [start.after(first.line[0]).0, start] {
                let Analysis {
                    line, judgement, ..
                } = analysis(&mut deep, &position, 20_000);
                let holds = match judgement {
                    Judgement::Win => solver.wins_with(&position, line[0], line.len()),
                    Judgement::Loss => solver.loses(&position, line.len()),
                    _ => !solver.wins(&position, 3),
                };
                assert!(holds, "{judgement:?}, {line:?}, {position}");
                long_wins += usize::from(judgement == Judgement::Win && line.len() > 3);
                losses += usize::from(judgement == Judgement::Loss);
            }
        }
    }
    assert!(
        long_wins > 15 && losses > 30,
        "only {long_wins} and {losses}"
    );
}

#[test]
fn master_cannot_escape_a_win_or_put_it_off() {
    let (mut deep, mut long_wins) = (engine(), 0);
    for rule in RULES {
        let start = Position::new(15, 5).under(rule);
        for mut position in positions_of(&start, [Player::Child, Player::Bot(Level::Easy)], 40) {
            let first = analysis(&mut deep, &position, 10_000);
            if first.judgement != Judgement::Win {
                continue;
            }
            long_wins += usize::from(first.line.len() > 5);
            let mut line = first.line;
            while position.play(line[0]) != Placed::Line {
                position.play(position.choice(Level::Master, 0));
                let next = analysis(&mut deep, &position, 1_000_000);
                assert_eq!(next.judgement, Judgement::Win, "{position}");
                assert!(next.line.len() < line.len(), "{position}");
                line = next.line;
            }
        }
    }
    assert!(long_wins > 20, "only {long_wins} wins");
}

#[test]
fn thinking_in_slices_goes_about_as_deep() {
    let position = Position::after_moves(15, "h8 h9 j10 g7");
    let at_once = analysis(&mut engine(), &position, 400_000).depth;
    let mut deep = position.with_board(|board| Deep::new(board, position.turn));
    let in_slices = (0..20).map(|_| deep.think(20_000).depth).last().unwrap();
    assert!(
        at_once > 8 && in_slices >= at_once * 7 / 8,
        "{in_slices}, {at_once}"
    );
}

#[test]
fn it_has_a_move_on_every_shape_however_little_it_may_think() {
    let mut deep = engine();
    for mut position in every_shape().filter(|start| start.shape.win_length() < 7) {
        for nodes in [0, 1, 2000, 50] {
            let cell = analysis(&mut deep, &position, nodes).line[0];
            position.play(cell);
        }
    }
}

#[test]
fn it_beats_master() {
    const GAMES: u64 = 20;
    let (mut deep, mut wins) = (engine(), 0);
    for seed in 0..GAMES {
        let mut position = Position::after_moves(15, "c13 d12 l4 l5");
        let own = [Mark::X, Mark::O][seed as usize % 2];
        loop {
            let is_own = position.turn == own;
            let cell = match is_own {
                true => analysis(&mut deep, &position, 20_000).line[0],
                false => position.choice(Level::Master, seed),
            };
            match position.play(cell) {
                Placed::Open => continue,
                placed => wins += u64::from(is_own && placed == Placed::Line),
            }
            break;
        }
    }
    assert!(wins >= GAMES * 3 / 4, "only {wins} wins");
}
