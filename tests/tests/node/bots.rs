//! Games against the contract's own account. How well the bots play is tested natively.

use fastrand::Rng;
use serde_json::json;
use tic::{StandIn, Trace};
use tic_rules::{Board, Level, Mark, Shape, bot};
use tic_tests::*;

const LEVELS: [&str; 4] = ["random", "easy", "medium", "hard"];

fn random_value(rng: &mut Rng) -> [u8; 32] {
    std::array::from_fn(|_| rng.u8(..))
}

fn requests_in(trace: &Trace) -> usize {
    trace.calls(StandIn::ACCOUNT, "requestrand").len()
}

/// Alice plays as well as `skill` until the round ends, and the oracle answers whatever it is
/// asked. The traces alone must tell the board. Returns them.
fn play_out(game: Game<'_>, skill: Level, rng: &mut Rng) -> Vec<Trace> {
    let row = game.row();
    let shape = Shape::new(number(&row["size"]) as u8, number(&row["win_length"]) as u8).unwrap();
    let mut board = game.board();
    let mut traces = Vec::new();
    loop {
        let row = game.row();
        assert_eq!(row["board"], hex::encode(&board));
        if row["winner"] != "none" {
            return traces;
        }
        let trace = if row["turn"] == "alice" {
            let position = Board::new(shape, &mut board).unwrap();
            let cell = bot::choose(skill, &position, Mark::X, rng.u64(..)).unwrap();
            board[usize::from(cell)] = 1;
            game.play("alice", shape.row_column(cell)).unwrap()
        } else {
            game.answer(random_value(rng))
        };
        for (row, column) in game.bot_moves(&trace) {
            let cell = usize::from(shape.cell(row, column).unwrap());
            assert_eq!(std::mem::replace(&mut board[cell], 2), 0);
        }
        traces.push(trace);
    }
}

#[test]
fn the_classic_bot_takes_a_fresh_value_for_every_move() {
    for arena in Arena::under_each_protocol() {
        let bot = &arena.contract;
        let game = arena.create("alice", bot);
        assert_eq!(game.text("bot_level"), "random");
        game.answer(HOST_STARTS);

        for mark_count in [1, 3] {
            let free = game.board().iter().position(|&mark| mark == 0).unwrap() as u16;
            let trace = game.play("alice", (free / 3, free % 3)).unwrap();
            assert_eq!(summary(&trace), ["move", "requestrand"]);
            assert_fields(&game.row(), json!({"turn": bot, "move_count": mark_count}));
            assert_eq!(game.deadline(), 0);
            game.play("alice", (2, 2))
                .refused("the bot is waiting for the oracle");
            let assoc_ids: Vec<_> = game.requests().iter().map(|open| open.assoc_id).collect();
            assert_eq!(assoc_ids, [game.id]);

            let reply = game.answer(HOST_STARTS);
            let (row, column) = game.bot_moves(&reply)[0];
            assert_eq!(game.board()[usize::from(row * 3 + column)], 2);
            assert!(reply.calls(bot, "move")[0].authorization.is_empty());
            assert_eq!(game.text("turn"), "alice");
            assert_eq!(game.deadline(), reply.block_time + DAY);
        }
    }
}

#[test]
fn beating_the_bot_pays_but_is_not_rated() {
    for arena in Arena::under_each_protocol() {
        let mut rng = Rng::with_seed(1);
        let winning_move = (0..20).find_map(|_| {
            let game = arena.create("alice", &arena.contract);
            let last = play_out(game, Level::Hard, &mut rng).pop();
            let won = game.text("winner") == "alice";
            game.close().unwrap();
            last.filter(|_| won)
        });
        assert_eq!(
            requests_in(&winning_move.expect("alice wins one in twenty")),
            0
        );
        assert_eq!(arena.balance("alice"), "10.0000 TIC");
        assert_fields(
            &arena.player("alice"),
            json!({"wins": 1, "rating": 1200, "rated_games": 0}),
        );
    }
}

#[test]
fn the_bot_is_never_paid_and_has_no_record() {
    let arena = Arena::deploy();
    let bot = &arena.contract;
    let game = arena.new_game(Setup::new("alice", bot).board(9, 4).level("hard"));
    let last = play_out(game, Level::Random, &mut Rng::with_seed(1))
        .pop()
        .unwrap();

    assert_eq!(
        summary(&last),
        ["move", "move", "logresult", "loggame", "loggame>alice"]
    );
    assert_fields(
        &arena.result(&last),
        json!({"outcome": "win", "winner": bot, "reason": "line", "reward": "0.0000 TIC", "payout": ""}),
    );
    assert_eq!(game.text("turn"), "alice");
    assert_eq!(arena.score("alice"), [0, 1, 0]);
    assert!(arena.player(bot).is_null());
    assert_fields(
        &arena.ledger(),
        json!({"owed": "0.0000 TIC", "paid": "0.0000 TIC"}),
    );
}

#[test]
fn every_level_plays_every_kind_of_board_on_one_request() {
    let arena = Arena::deploy();
    let mut rng = Rng::with_seed(1);
    for level in LEVELS {
        for (size, win_length) in [(3, 3), (4, 4), (6, 6), (7, 4), (15, 5), (20, 3), (20, 5)] {
            if (level, size) == ("random", 3) {
                continue;
            }
            println!("{level} on {size}x{size}, {win_length} in a row");
            let setup = Setup::new("alice", &arena.contract).board(size, win_length);
            let game = arena.new_game(setup.level(level));
            let traces = play_out(game, Level::Medium, &mut rng);

            assert_eq!(traces.iter().map(requests_in).sum::<usize>(), 0);
            let replied = |trace: &Trace| game.bot_moves(trace).len() == 1;
            assert!(traces[1..traces.len() - 1].iter().all(replied));
            game.close().unwrap();
        }
    }
}

#[test]
fn a_bot_that_wins_the_toss_opens_in_the_callback() {
    for arena in Arena::under_each_protocol() {
        for (level, size) in LEVELS
            .into_iter()
            .flat_map(|level| [(level, 3), (level, 20)])
        {
            let setup = Setup::new("alice", &arena.contract).board(size, 3);
            let game = arena.new_game(setup.level(level));
            let toss = game.answer(CHALLENGER_STARTS);

            let (row, column) = game.bot_moves(&toss)[0];
            assert_eq!(game.board()[usize::from(row * u16::from(size) + column)], 2);
            assert_fields(&game.row(), json!({"turn": "alice", "move_count": 1}));
            assert_eq!(game.requests(), []);
        }
    }
}

#[test]
fn a_restart_that_the_bot_opens_asks_the_oracle_only_for_the_classic_bot() {
    for arena in Arena::under_each_protocol() {
        for (level, next) in [("random", "requestrand"), ("hard", "move")] {
            let game = arena.new_game(Setup::new("alice", &arena.contract).level(level));
            game.answer(CHALLENGER_STARTS);
            let restart = game.act("restart", "alice").unwrap();
            assert_eq!(
                summary(&restart),
                ["restart", "logresult", "loggame", "loggame>alice", next]
            );
        }
    }
}

#[test]
fn the_toss_and_the_round_seed_a_bots_choices() {
    let arena = Arena::deploy();
    let replies_in_three_rounds = |toss| {
        let game = arena.new_game(Setup::new("alice", &arena.contract).board(20, 5));
        game.answer(toss);
        [(); 3].map(|()| {
            let reply = game.bot_moves(&game.play("alice", (0, 0)).unwrap());
            game.act("restart", "alice").unwrap();
            reply
        })
    };
    let replies = replies_in_three_rounds(HOST_STARTS);
    assert!(replies[0] != replies[1] || replies[1] != replies[2]);
    assert_eq!(replies_in_three_rounds(HOST_STARTS), replies);
    assert_ne!(replies_in_three_rounds([4; 32]), replies);
}

#[test]
fn the_random_bot_opens_in_each_cell_about_equally_often() {
    const BATCH: usize = 18;
    const BATCHES: usize = 15;
    /// Chi-squared with eight degrees of freedom passes this one time in a thousand.
    const IMPLAUSIBLE: f64 = 26.1;

    let arena = Arena::deploy();
    arena.configure(json!({"games_per_host": 0, "requests_per_player": 0}));
    let create = arena.action("create", "alice", json!([arena.contract, "alice"]));
    let mut rng = Rng::with_seed(1);
    let mut counts = [0.0_f64; 9];
    for _ in 0..BATCHES {
        arena.chain.transact(&vec![create.clone(); BATCH]).unwrap();
        let requests = arena.oracle.requests().unwrap();
        let answers = requests.iter().map(|request| {
            let mut value = random_value(&mut rng);
            value[7] |= 1;
            request.answer_action(value)
        });
        let trace = arena.chain.transact(&answers.collect::<Vec<_>>()).unwrap();
        for log in trace.calls(&arena.contract, "move") {
            counts[(number(&log.data["row"]) * 3 + number(&log.data["column"])) as usize] += 1.0;
        }
    }
    let expected = (BATCH * BATCHES / 9) as f64;
    let chi_squared: f64 = counts
        .iter()
        .map(|n| (n - expected).powi(2) / expected)
        .sum();
    assert!(chi_squared < IMPLAUSIBLE, "{counts:?}");
}
