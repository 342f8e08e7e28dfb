//! Both rules against a reference that reads the whole board for runs of one mark.

use tic_rules::bot::mix;
use tic_rules::{Board, Mark, Placed, Rule, Shape};

fn every_shape() -> impl Iterator<Item = Shape> {
    (3..=20).flat_map(|size| (3..=size).map(move |length| Shape::new(size, length).unwrap()))
}

/// Every row, column and diagonal, from one side of the board to another.
fn lines(size: usize) -> Vec<Vec<usize>> {
    let names: [fn(usize, usize) -> usize; 4] = [
        |row, _| row,
        |_, column| column,
        |row, column| row + column,
        |row, column| row + 19 - column,
    ];
    let line = |name: fn(usize, usize) -> usize, number| {
        let is_on_it = |cell: &usize| name(cell / size, cell % size) == number;
        (0..size * size).filter(is_on_it).collect()
    };
    names
        .into_iter()
        .flat_map(|name| (0..39).map(move |number| line(name, number)))
        .collect()
}

/// The lengths of the unbroken runs that hold `cell`.
fn runs(lines: &[Vec<usize>], cells: &[u8], cell: usize) -> Vec<usize> {
    lines
        .iter()
        .flat_map(|line| line.chunk_by(|&one, &next| cells[one] == cells[next]))
        .filter(|run| run.contains(&cell))
        .map(<[usize]>::len)
        .collect()
}

fn place(shape: Shape, rule: Rule, cells: &[u8], cell: usize, mark: Mark) -> Placed {
    let mut cells = cells.to_vec();
    let mut board = Board::new(shape, &mut cells).unwrap().with_rule(rule);
    board.place(cell as u16, mark).unwrap()
}

#[test]
fn every_stone_of_a_crowded_board_is_judged_as_the_reference_does() {
    let (mut overlines, mut wins_beside_overlines) = (0, 0);
    for (seed, shape) in (0..).zip(every_shape()) {
        let (lines, length) = (lines(shape.size().into()), usize::from(shape.win_length()));
        // One cell in `length` is the other side's, so that runs are about as long as a win.
        let mut order: Vec<usize> = (0..shape.cells()).collect();
        order.sort_by_key(|&cell| mix(seed, cell as u32));
        let common = [Mark::X, Mark::O][seed as usize % 2];
        let mut cells = vec![0; shape.cells()];
        for (turn, &cell) in order.iter().enumerate() {
            let mark = [common, common.other()][usize::from(turn % length == 0)];
            let placed =
                [Rule::Freestyle, Rule::Exact].map(|rule| place(shape, rule, &cells, cell, mark));
            cells[cell] = mark as u8;
            let runs = runs(&lines, &cells, cell);
            let (exact, longer) = (runs.contains(&length), runs.iter().any(|&run| run > length));
            let expected = [exact || longer, exact].map(|wins| match wins {
                true => Placed::Line,
                false if cells.contains(&0) => Placed::Open,
                false => Placed::Full,
            });
            assert_eq!(placed, expected, "{shape:?}, cell {cell} of {cells:?}");
            overlines += usize::from(longer && !exact);
            wins_beside_overlines += usize::from(longer && exact);
        }
    }
    assert!(overlines > 1000 && wins_beside_overlines > 100);
}

#[test]
fn a_run_wins_under_the_exact_rule_only_at_the_win_length() {
    for shape in every_shape() {
        let length = usize::from(shape.win_length());
        for line in lines(shape.size().into()) {
            for run_length in length - 1..=length + 1 {
                for (start, run) in line.windows(run_length).enumerate() {
                    let mut cells = vec![0; shape.cells()];
                    run.iter().for_each(|&cell| cells[cell] = Mark::O as u8);
                    let last = run[(start + line[0]) % run_length];
                    cells[last] = 0;
                    let wins = place(shape, Rule::Exact, &cells, last, Mark::O) == Placed::Line;
                    assert_eq!(wins, run_length == length, "{shape:?}, {run:?}");
                }
            }
        }
    }
}

#[test]
fn swapping_marks_leaves_free_cells_and_the_rule() {
    let mut cells = [1, 2, 0, 0, 1, 0, 0, 0, 0];
    let board = Board::new(Shape::CLASSIC, &mut cells).unwrap();
    assert_eq!(board.rule(), Rule::Freestyle);
    let mut board = board.with_rule(Rule::Exact);
    board.swap_marks();
    assert_eq!(board.cells(), [2, 1, 0, 0, 2, 0, 0, 0, 0]);
    assert_eq!(board.rule(), Rule::Exact);
}
