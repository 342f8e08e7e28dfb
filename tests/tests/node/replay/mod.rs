//! The wasm agrees with the model that the property tests drive: after every operation, in its
//! outcome, its message, its inline actions and every byte of its rows. Each replay has a new chain
//! with a held clock, so its seed decides all that happens.

pub mod twins;

use tic::Protocol;
use tic_core::{Asset, Checksum256, Name, name, stake::WAX};
use tic_model::{Dice, Fault, Op, Turn, World};
use tic_rules::{Board, Level, Mark, bot};
use tic_tests::{Arena, DAY, number};
use tictactoe::actions::{Actor, Move, NewGame};
use tictactoe::oracle::Answer;
use tictactoe::rows::GuardSettings;
use tictactoe::rows::words::{NONE, level};
use twins::{Twins, requests};

const TURNS_A_FULL_CHECK: usize = 50;

#[rustfmt::skip]
const EVERYTHING: [&str; 16] = [
    "refused", "newgame", "move", "offer", "accept", "play", "choose", "abort", "rematch", "close",
    "seek", "pair", "requestrand", "logresult", "loggame", "transfer",
];

/// Goes on past `turns` until every action of `wanted` has run. Returns the model as it is left.
fn replay(seed: u64, turns: usize, wanted: &[&str], protocol: Protocol) -> World {
    let mut dice = Dice::with_meetings(seed);
    let mut twins = Twins::new(Arena::on_a_new_chain(), protocol);
    // The dice seldom set guards, so one replay starts under them, with two members.
    if protocol == Protocol::Old {
        twins.strike(Fault::Stake(name!("alice"), true));
        twins.strike(Fault::Stake(name!("bob"), true));
        let guards = GuardSettings {
            min_stake: Asset::new(100_0000_0000, WAX),
            guest_percent: 50,
            relay: Name::EMPTY,
        };
        twins.apply(&Op::SetGuards(guards)).unwrap();
    }
    let mut missing = wanted.to_vec();
    for turn in 1..=10 * turns {
        let mut count = |seen: &str| missing.retain(|name| *name != seen);
        match dice.roll(&twins.world) {
            Turn::Wait(seconds) => {
                // Every other wait ends on a half second.
                let half = turn as u64 % 2 * 500;
                twins.arena.skip_ms(u64::from(seconds) * 1000 + half);
            }
            Turn::Fault(fault) => twins.strike(fault),
            Turn::Op(op) => match twins.apply(&op) {
                Err(_) => count("refused"),
                Ok(trace) => {
                    dice.unanswered.extend(requests(&trace));
                    let calls = trace.actions.iter().filter(|call| !call.is_notification());
                    calls.for_each(|call| count(&call.name));
                }
            },
        }
        if turn % TURNS_A_FULL_CHECK == 0 {
            twins.compare_all();
            if turn >= turns && missing.is_empty() {
                return twins.world;
            }
        }
    }
    panic!("too tame: no {missing:?}");
}

#[test]
fn random_play_agrees_with_the_model_under_the_current_protocol() {
    replay(1, 400, &EVERYTHING, Protocol::Current);
}

#[test]
fn random_play_agrees_with_the_model_under_the_old_protocol() {
    // Under guards few wins are paid at once.
    replay(2, 400, &EVERYTHING[..15], Protocol::Old);
}

/// The model's last state holds every row, each time in them, and the last transaction's id.
#[test]
fn a_seed_gives_the_same_replay_on_another_chain() {
    let [first, second] = [(); 2].map(|()| replay(3, 50, &["offer"], Protocol::Current));
    assert_eq!(first, second);
}

/// Random play keeps the searching bots to small boards, where they hardly search.
#[test]
fn the_bots_make_the_models_moves_on_large_boards() {
    let mut twins = Twins::new(Arena::on_held_clock(), Protocol::Current);
    let host = name!("alice");
    for (bot_level, size) in [
        (level::EASY, 15),
        (level::MEDIUM, 15),
        (level::HARD, 20),
        (level::MASTER, 15),
    ] {
        let game_id = twins.world.ledger.next_id;
        let challenger = twins.world.contract;
        let settings = NewGame {
            host,
            challenger,
            size,
            win_length: 5,
            move_seconds: DAY as u32,
            bot_level,
        };
        twins.apply(&Op::NewGame(settings)).unwrap();
        let toss = Answer {
            assoc_id: game_id,
            random_value: Checksum256([size; 32]),
        };
        twins.apply(&Op::Answer(toss)).unwrap();

        while let Some((row, column)) = strong_move(&twins.world, game_id) {
            let actor = Actor { game_id, by: host };
            twins.apply(&Op::Move(Move { actor, row, column })).unwrap();
        }
        assert!(number(&twins.arena.game(game_id).row()["move_count"]) >= 9);
    }
}

/// The hard bot's choice for the host, unless the round is over.
fn strong_move(world: &World, game_id: u64) -> Option<(u16, u16)> {
    world.with_row(game_id, |game| {
        let (shape, mut cells) = (game.state.shape().unwrap(), game.board.to_vec());
        let board = Board::new(shape, &mut cells).unwrap();
        let cell = bot::choose(Level::Hard, &board, Mark::X, game_id)?;
        (game.head.winner == NONE).then(|| shape.row_column(cell))
    })?
}
