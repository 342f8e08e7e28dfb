//! What holds of every stored row, index entry and log, whatever came before.

use std::collections::BTreeMap;
use tic_core::Name;
use tic_model::{Outcome, PEOPLE, World};
use tic_view::rows::words::{NONE, choice, opening, stage};
use tic_view::rows::{GAMES, GameRow, MatchState, PLAYERS};
use tic_view::visitor::account_behind;
use tic_view::{Phase, Round};

pub fn check(world: &World) {
    let mut entries = BTreeMap::new();
    for &id in world.games.keys() {
        world.with_row(id, |row| {
            check_game(row);
            entries.insert((GAMES, 0, id), row.head.host.raw());
            entries.insert((GAMES, 1, id), row.challenger_key());
            entries.extend(row.lobby_key().map(|key| ((GAMES, 2, id), key)));
            if let Some(state) = &row.match_state.0 {
                check_match(row, state);
                assert!(
                    row.challenger_key() >= 1 << 48,
                    "a match looks like a seat to join"
                );
            }
        });
    }
    for (owner, player) in &world.players {
        let key = |rating: u16, listed: bool| {
            let shown = if listed && !world.blocked.contains(owner) {
                rating
            } else {
                0
            };
            u64::from(65_535 - shown) << 48 | owner.raw() >> 16
        };
        entries.insert(
            (PLAYERS, 0, owner.raw()),
            key(player.rating, player.rated_games > 0),
        );
        if let Some(standing) = world.standings.get(owner) {
            let opponents = standing
                .recent_opponents
                .items
                .into_iter()
                .filter(|name| *name != Name::EMPTY);
            entries.insert(
                (PLAYERS, 1, owner.raw()),
                key(standing.ladder_rating, opponents.count() >= 3),
            );
        }
    }
    assert_eq!(world.entries, entries, "the indexes follow the rows");
    let unfunded = world
        .config
        .funded_rows
        .saturating_sub(world.ledger.rows_funded);
    assert_eq!(world.reserve_rows, u64::from(unfunded));
}

fn check_game(game: &GameRow<'_>) {
    let round = Round::read(game).unwrap();
    let cells = game.moves[..game.state.move_count.into()]
        .iter()
        .map(|cell| cell.0);
    assert_eq!(
        replay(cells, game.state.starter, game.state.size),
        game.board
    );
    let person_on_turn =
        game.head.winner == NONE && PEOPLE.contains(&account_behind(game.head.turn));
    assert_eq!(
        game.state.deadline.0 != 0,
        person_on_turn,
        "a clock runs for a person on turn, and only then"
    );
    assert_eq!(round.is_over(), game.state.reason != Name::EMPTY);
    assert!(round.phase != Phase::AwaitingBot || round.has_classic_bot());
}

fn check_match(game: &GameRow<'_>, state: &MatchState) {
    let (round, terms, choices) = (Round::read(game).unwrap(), state.terms, state.choices);
    let stones = game.state.move_count;
    let is_swap2 = terms.opening == opening::SWAP2;
    let is_choosing = match (stones, choices.first_choice, choices.second_choice) {
        (3, Name::EMPTY, _) | (5, choice::ADD, Name::EMPTY) => is_swap2,
        _ => false,
    };
    let expected = match round.phase {
        Phase::Over(..) => stage::OVER,
        Phase::Playing if is_choosing => stage::CHOOSING,
        Phase::Playing => stage::PLACING,
        _ if game.state.challenger_entered.is_set() || round.bot.is_some() => stage::WAITING,
        _ => stage::OFFERED,
    };
    assert_eq!(state.stage, expected);
    let is_swapped = choices.first_choice == choice::X || choices.second_choice == choice::O;
    assert_eq!(game.state.starter != choices.opener, is_swapped);

    let under_way = if is_swap2 {
        choices.first_choice != Name::EMPTY
    } else {
        stones >= 2
    };
    let total_runs = round.phase == Phase::Playing && under_way && terms.clock_seconds != 0;
    assert_eq!(state.running_since_ms.0 != 0, total_runs);
    let most = (terms.clock_seconds + terms.increment_seconds * u32::from(stones)) * 1_000;
    assert!(state.host_ms.max(state.challenger_ms) <= most);
    if total_runs {
        let left = if game.head.turn == game.head.host {
            state.host_ms
        } else {
            state.challenger_ms
        };
        let by_total = ((state.running_since_ms.0 + u64::from(left)) / 1_000) as u32;
        let by_turn =
            (game.state.move_seconds != 0).then(|| game.state.since.0 + game.state.move_seconds);
        assert_eq!(
            { game.state.deadline.0 },
            by_total.min(by_turn.unwrap_or(u32::MAX))
        );
    }
}

/// Each `loggame` follows its `logresult`, and replays to that one's board.
pub fn check_logs(world: &World, outcome: &Outcome) {
    let mut expected_notices = Vec::new();
    for (summary, cells) in &outcome.games {
        let board = replay(cells.iter().copied(), summary.starter, summary.result.size);
        let result = bytemuck::bytes_of(&summary.result);
        let logged = outcome
            .logs
            .iter()
            .find(|(_, data)| data.starts_with(result));
        assert!(logged.unwrap().1.ends_with(&board), "{summary:?}");
        let (host, challenger) = (summary.result.host, summary.result.challenger);
        let players = [
            (host, summary.host_entered),
            (challenger, summary.challenger_entered),
        ];
        let notified = players
            .into_iter()
            .filter(|(name, entered)| entered.is_set() && !world.contracts.contains(name));
        expected_notices.extend(notified.map(|(name, _)| name));
    }
    assert_eq!(outcome.notified, expected_notices);
    let started = outcome
        .results
        .iter()
        .filter(|result| result.challenger != Name::EMPTY);
    assert_eq!(outcome.games.len(), started.count());
}

fn replay(cells: impl Iterator<Item = u16>, starter: u8, size: u8) -> Vec<u8> {
    let mut board = vec![0; usize::from(size).pow(2)];
    for (cell, owner) in cells.zip([starter, 3 - starter].into_iter().cycle()) {
        board[usize::from(cell)] = owner;
    }
    board
}
