//! The step and the books, used one after the other as `round` and `books` offer them.
#![allow(deprecated)]

use tic_core::{Checksum256, Name, Seconds, decode, name};
use tic_rules::Mark;
use tictactoe::actions::NewGame;
use tictactoe::books::{Books, Treasury};
use tictactoe::oracle::Answer;
use tictactoe::round::{self, Events, Input};
use tictactoe::rows::words::{outcome, payout};
use tictactoe::rows::{Config, FIRST_ID, Game, GameRow, Ledger, Phase, Player};

#[test]
fn a_game_is_created_won_and_paid() {
    let (now, symbol) = (Seconds(1_800_000_000), Config::STANDARD.reward.symbol);
    let names @ [host, challenger] = [name!("alice"), name!("bob")];
    let (mut ledger, mut players) = (Ledger::OPENING, names.map(|name| Player::new(name, symbol)));
    let mut post = |game: &mut Game<'_>, events: &mut Events| {
        assert_eq!(Books::owners(game, events), names);
        let mut books = Books {
            config: &Config::STANDARD,
            ledger: &mut ledger,
            players: players.each_mut().map(Some),
            treasury: events.is_won_by(host).then_some(Treasury {
                balance: 10_0000,
                payee_has_row: true,
            }),
            hosted: 0,
            now,
        };
        books.post(game, events).unwrap();
    };

    let settings = NewGame {
        host,
        challenger,
        size: 3,
        win_length: 3,
        move_seconds: 60,
        bot_level: Name::EMPTY,
    };
    let mut events = Events::default();
    let mut bytes =
        round::create(FIRST_ID, &settings, name!("game"), symbol, now, &mut events).unwrap();
    let mut game: Game = decode(&mut bytes).unwrap();
    assert!(events.request && game.awaits_oracle() && !game.is_under_way());
    assert_eq!(
        (game.phase(), game.side_of(challenger)),
        (Phase::AwaitingToss, Ok(Mark::O))
    );
    post(&mut game, &mut events);
    let toss = Answer {
        assoc_id: game.assoc_id(),
        random_value: Checksum256([0; 32]),
    };
    let moves =
        [(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)].map(|(row, column)| Input::Move { row, column });
    for input in [Input::Answer(&toss)].into_iter().chain(moves) {
        events = Events::default();
        let by = game.head.turn;
        round::step(&mut game, by, input, now, &mut events).unwrap();
        post(&mut game, &mut events);
    }

    let result = events.ending.unwrap().result;
    assert_eq!(
        (result.outcome, result.winner, result.payout),
        (outcome::WIN, host, payout::PAID)
    );
    assert_eq!(
        (game.state.reward, ledger.paid),
        (Config::STANDARD.reward, Config::STANDARD.reward)
    );
    assert_eq!(
        players.map(|player| (player.wins, player.rating, player.open_rounds)),
        [(1, 1216, 0), (0, 1184, 0)]
    );
    assert_eq!(
        (ledger.games, ledger.requests, ledger.today.requests_today),
        (1, 1, 1)
    );
    assert!(
        tictactoe::show::show(&game, now)
            .text()
            .0
            .starts_with(b"alice won: line\n")
    );
    assert_eq!(game.dead_from(60), Seconds(now.0 + 60));
    let row: GameRow = decode(&mut bytes).unwrap();
    assert_eq!(
        (row.challenger_key(), row.lobby_key()),
        (challenger.raw(), None)
    );
}
