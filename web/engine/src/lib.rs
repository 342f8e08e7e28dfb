//! The rules crate for the page. `web/src/engine/rules.ts` is the other side of these exports.
//!
//! Only numbers cross, so neither side touches the other's memory. The module holds one game, and
//! an enum crosses as its index in a list below. A call that is refused returns [`REFUSED`].

#![expect(
    unsafe_code,
    reason = "exports need `no_mangle`; this module is linked with nothing that they could clash with"
)]

mod game;

use std::cell::RefCell;

use tic_rules::deep::{Analysis, Deep, Judgement};
use tic_rules::swap2::{Choice, Due, Role};
use tic_rules::{Level, Placed, Rule, Shape};

use game::{Game, Step};

pub const REFUSED: i32 = -1;
/// `bot_step` returns a choice as this number plus its index, which is above every cell.
pub const FIRST_CHOICE: i32 = 1000;
/// In a report, in place of a percentage.
const NO_SCORE: u16 = 1000;

const RULES: [Rule; 2] = [Rule::Freestyle, Rule::Exact];
const CHOICES: [Choice; 3] = [Choice::X, Choice::O, Choice::Add];
const ROLES: [Role; 2] = [Role::Opener, Role::Responder];
const RESULTS: [Placed; 3] = [Placed::Open, Placed::Line, Placed::Full];
const DUES: [Due; 4] = [
    Due::Stone(Role::Opener),
    Due::Stone(Role::Responder),
    Due::Choice(Role::Opener),
    Due::Choice(Role::Responder),
];
const LEVELS: [Level; 5] = [
    Level::Random,
    Level::Easy,
    Level::Medium,
    Level::Hard,
    Level::Master,
];

thread_local! {
    static GAME: RefCell<Option<Game>> = const { RefCell::new(None) };
    static DEEP: RefCell<Option<Deep>> = const { RefCell::new(None) };
    static REPORT: RefCell<Vec<u16>> = const { RefCell::new(Vec::new()) };
}

fn with_game(call: impl FnOnce(&mut Game) -> Option<i32>) -> i32 {
    GAME.with_borrow_mut(|game| game.as_mut().and_then(call))
        .unwrap_or(REFUSED)
}

fn index_in<T: PartialEq>(list: &[T], value: T) -> Option<i32> {
    let index = list.iter().position(|entry| *entry == value)?;
    index.try_into().ok()
}

/// Replaces the game with an empty board.
#[unsafe(no_mangle)]
pub extern "C" fn start(size: u32, win_length: u32, rule: usize, swap2: u32) -> i32 {
    let new_game = || {
        let shape = Shape::new(size.try_into().ok()?, win_length.try_into().ok()?).ok()?;
        Game::new(shape, *RULES.get(rule)?, swap2 != 0)
    };
    GAME.set(new_game());
    with_game(|_| Some(0))
}

/// Places the next stone, and returns what came of it.
#[unsafe(no_mangle)]
pub extern "C" fn place(cell: u32) -> i32 {
    with_game(|game| index_in(&RESULTS, game.place(cell.try_into().ok()?)?))
}

#[unsafe(no_mangle)]
pub extern "C" fn choose(choice: usize) -> i32 {
    with_game(|game| game.choose(*CHOICES.get(choice)?).map(|()| 0))
}

#[unsafe(no_mangle)]
pub extern "C" fn due() -> i32 {
    with_game(|game| index_in(&DUES, game.due()))
}

#[unsafe(no_mangle)]
pub extern "C" fn x_holder() -> i32 {
    with_game(|game| index_in(&ROLES, game.x_holder()))
}

/// The cell or the choice that a bot would take. The game is left as it is.
#[unsafe(no_mangle)]
pub extern "C" fn bot_step(level: usize, seed: u32) -> i32 {
    with_game(
        |game| match game.bot_step(*LEVELS.get(level)?, seed.into())? {
            Step::Stone(cell) => Some(cell.into()),
            Step::Choice(choice) => Some(FIRST_CHOICE + index_in(&CHOICES, choice)?),
        },
    )
}

/// Begins an analysis of the game as it stands. It lasts until the next, whatever the game does.
#[unsafe(no_mangle)]
pub extern "C" fn analyse() -> i32 {
    with_game(|game| {
        DEEP.with_borrow_mut(|deep| game.show_to(deep));
        Some(0)
    })
}

/// Takes the analysis further, and returns how many numbers its report has.
#[unsafe(no_mangle)]
pub extern "C" fn think(nodes: u32) -> i32 {
    let report = DEEP.with_borrow_mut(|deep| Some(report_of(deep.as_mut()?.think(nodes))));
    report.map_or(REFUSED, |report| {
        let length = report.len() as i32;
        REPORT.set(report);
        length
    })
}

/// One number of the report that `think` last made.
#[unsafe(no_mangle)]
pub extern "C" fn report(index: usize) -> i32 {
    REPORT.with_borrow(|report| report.get(index).map_or(REFUSED, |&number| number.into()))
}

fn report_of(analysis: &Analysis) -> Vec<u16> {
    let score = match analysis.judgement {
        Judgement::Loss => 0,
        Judgement::Score(percent) => percent.into(),
        Judgement::Win => 100,
        Judgement::Unknown => NO_SCORE,
    };
    let [is_final, is_move_final] = [analysis.is_final, analysis.is_move_final].map(u16::from);
    [
        &[score, analysis.depth, is_final, is_move_final],
        &analysis.line[..],
    ]
    .concat()
}
