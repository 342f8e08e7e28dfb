//! Swap2 against its four possible courses, written out.

use tic_rules::Shape;
use tic_rules::swap2::Choice::{Add, O, X};
use tic_rules::swap2::Role::{Opener, Responder};
use tic_rules::swap2::{BadChoice, Choice, Due, Role, Swap2};

/// The choices; who acts until the game is in its stride, `o` and `r` for a stone and `O` and
/// `R` for a choice; and who ends up with X. After that the two take turns.
const COURSES: [(&[Choice], &str, Role); 4] = [
    (&[X], "oooRor", Responder),
    (&[O], "oooRro", Opener),
    (&[Add, X], "oooRrrOro", Opener),
    (&[Add, O], "oooRrrOor", Responder),
];

#[test]
fn every_course_runs_as_written_until_the_largest_board_is_full() {
    for (choices, start, x_holder) in COURSES {
        let (mut opening, mut stones, mut choices) = (Swap2::default(), 0, choices.iter());
        let turns = start[start.len() - 2..].chars().cycle();
        let mut acts = start.chars().chain(turns);
        while stones < 400 {
            let act = acts.next().unwrap();
            let role = [Responder, Opener][usize::from(act.eq_ignore_ascii_case(&'o'))];
            assert_eq!(opening.is_settled(), choices.len() == 0);
            let holder = if opening.is_settled() {
                x_holder
            } else {
                Opener
            };
            assert_eq!(opening.x_holder(), holder);

            let before = opening;
            if act.is_lowercase() {
                assert_eq!(opening.due(stones), Due::Stone(role), "{start}, {stones}");
                for choice in [X, O, Add] {
                    assert_eq!(opening.choose(stones, choice), Err(BadChoice::NotDue));
                }
                assert_eq!(opening, before);
                stones += 1;
                continue;
            }
            assert_eq!(opening.due(stones), Due::Choice(role), "{start}, {stones}");
            if role == Opener {
                assert_eq!(opening.choose(stones, Add), Err(BadChoice::SecondAdd));
                assert_eq!(opening, before);
            }
            assert_eq!(opening.choose(stones, *choices.next().unwrap()), Ok(()));
        }
    }
}

#[test]
fn it_fits_boards_from_9x9_with_five_or_more_in_a_row() {
    for size in 3..=20 {
        for win_length in 3..=size {
            let fits = Swap2::fits(Shape::new(size, win_length).unwrap());
            assert_eq!(fits, size > 8 && win_length > 4, "{size}, {win_length}");
        }
    }
}
