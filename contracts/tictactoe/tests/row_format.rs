//! Stored rows must open, whole, in every release. Never edit the files in `rows-v*/`:
//! each holds one row, a field's name and bytes a line.

use tic_core::{
    Asset, Extension, Flag, Millis, Name, Seconds, Symbol, Text, Unaligned, decode, name,
};
use tic_view::rows::{
    Blocked, Choices, Config, GameRow, GuardSettings, Guards, Head, Ledger, MatchState, MatchTerms,
    Pairer, Pairing, Player, PlayerRow, Standing, State, Today,
};
use tictactoe::rows::{Message, Requests};

const THEN: Seconds = Seconds(1_800_000_000);
const TODAY: Today = Today {
    day: 20_833,
    wins_today: 3,
    requests_today: 15,
};

fn tic(amount: i64) -> Asset {
    Asset::new(amount, Symbol::new(4, "TIC"))
}

/// `None` for a table that the format did not add or change.
fn fields(format: u8, table: Name) -> Option<Vec<(String, Vec<u8>)>> {
    let path = format!(
        "{}/tests/rows-v{format}/{table}.txt",
        env!("CARGO_MANIFEST_DIR")
    );
    let text = std::fs::read_to_string(path).ok()?;
    let lines = text.lines().map(|line| line.split_once(' ').unwrap());
    Some(
        lines
            .map(|(field, bytes)| (field.to_owned(), hex::decode(bytes).unwrap()))
            .collect(),
    )
}

fn row_of_format(format: u8, table: Name) -> Vec<u8> {
    fields(format, table)
        .unwrap()
        .into_iter()
        .flat_map(|(_, bytes)| bytes)
        .collect()
}

fn row(table: Name) -> Vec<u8> {
    row_of_format(1, table)
}

#[test]
fn the_abi_keeps_every_field_and_appends_only_extensions() {
    for table in tictactoe::abi::contract().tables {
        let formats = Vec::from_iter(
            [1, 2, 3]
                .into_iter()
                .filter_map(|format| fields(format, table.name)),
        );
        assert!(!formats.is_empty(), "{} has no stored row", table.name);
        for stored in formats {
            let (kept, appended) = table.fields.split_at(stored.len());
            let stored = Vec::from_iter(stored.into_iter().map(|(field, _)| field));
            assert_eq!(Vec::from_iter(kept.iter().map(|field| field.name)), stored);
            assert!(
                appended.iter().all(|field| field.abi_type.ends_with('$')),
                "{appended:?}"
            );
        }
    }
}

#[test]
fn a_match_opens_and_a_short_row_is_not_one() {
    let mut expected = MatchState {
        terms: MatchTerms {
            rule: name!("exact"),
            opening: name!("swap2"),
            first: name!("toss"),
            clock_seconds: 600,
            increment_seconds: 10,
            rated: Flag::YES,
        },
        stage: name!("over"),
        choices: Choices {
            opener: 2,
            first_choice: name!("add"),
            second_choice: name!("o"),
        },
        host_ms: 590_500,
        challenger_ms: 412_000,
        running_since_ms: Millis(1_800_000_000_500),
        host_score: 5,
        challenger_score: 3,
        rematch_id: 4_294_967_310,
        rematch_of: 4_294_967_299,
        barred: name!("carol"),
    };
    let (mut short, mut long) = (row(name!("games")), row_of_format(2, name!("games")));
    let (short, long): (GameRow, GameRow) =
        (decode(&mut short).unwrap(), decode(&mut long).unwrap());
    assert_eq!((long.head, long.state), (short.head, short.state));
    assert_eq!(
        (short.match_state.0, long.match_state.0),
        (None, Some(&mut expected))
    );
}

#[test]
fn a_standing_opens_and_a_short_record_has_none() {
    let mut expected = Standing {
        ladder_rating: 1231,
        ladder_games: 7,
        recent_day: 20_833,
        guest_requests: 4,
        ..Standing::default()
    };
    expected.recent_opponents.items[..2].copy_from_slice(&[name!("bob"), name!("carol")]);
    expected.recent_games.items[..2].copy_from_slice(&[3, 1]);
    let (mut short, mut long) = (row(name!("players")), row_of_format(2, name!("players")));
    let (short, long): (PlayerRow, PlayerRow) =
        (decode(&mut short).unwrap(), decode(&mut long).unwrap());
    assert_eq!(long.player, short.player);
    assert_eq!(
        (short.standing.0, long.standing.0),
        (None, Some(&mut expected))
    );
}

#[test]
fn the_guards_and_a_block_open() {
    let settings = GuardSettings {
        min_stake: Asset::new(100_0000_0000, Symbol::new(8, "WAX")),
        guest_percent: 30,
        relay: name!("tic.relay"),
    };
    assert_eq!(
        decode(&mut row_of_format(2, name!("guards"))),
        Ok(Guards {
            settings,
            today: TODAY
        })
    );
    assert_eq!(
        decode(&mut row_of_format(2, name!("blocked"))),
        Ok(Blocked {
            account: name!("mallory")
        })
    );
}

#[test]
fn a_game_opens() {
    let expected = GameRow {
        head: &mut Head {
            id: 4_294_967_303,
            challenger: name!("bob"),
            host: name!("alice"),
            turn: name!("bob"),
            winner: name!("alice"),
        },
        board: &mut [1, 1, 1, 2, 2, 0, 0, 0, 0],
        state: &mut State {
            size: 3,
            win_length: 3,
            move_seconds: 600,
            bot_level: Name::EMPTY,
            open_seat: Flag::YES,
            round: 4,
            starter: 1,
            move_count: 5,
            draw_offer: 0,
            since: THEN,
            deadline: Seconds(0),
            reason: name!("line"),
            reward: tic(10_0000),
            payout: name!("paid"),
            seed: 0x1122_3344_5566_7788,
            given_up: 6,
            retries: 2,
            host_entered: Flag::NO,
            challenger_entered: Flag::NO,
        },
        moves: &mut [0, 3, 1, 4, 2, 0, 0, 0, 0].map(Unaligned),
        match_state: Extension(None),
        pairing: Extension(None),
    };
    assert_eq!(decode(&mut row(name!("games"))), Ok(expected));
}

#[test]
fn a_paired_match_and_its_pairer_open() {
    let (pairer, forfeit) = (name!("tic.tourney"), name!("bob"));
    let [mut ordinary, mut paired] = [2, 3].map(|format| row_of_format(format, name!("games")));
    let (ordinary, paired): (GameRow, GameRow) =
        (decode(&mut ordinary).unwrap(), decode(&mut paired).unwrap());
    assert_eq!(paired.match_state, ordinary.match_state);
    assert_eq!(
        (ordinary.pairing.0, paired.pairing.0),
        (
            None,
            Some(&mut Pairing {
                tag: 7,
                pairer,
                forfeit
            })
        )
    );
    assert_eq!(
        decode(&mut row_of_format(3, name!("pairer"))),
        Ok(Pairer { account: pairer })
    );
}

#[test]
fn the_count_of_requests_opens() {
    let expected = Requests {
        day: 20_833,
        unanswered: 3,
        guests_sent: 15,
    };
    assert_eq!(
        decode(&mut row_of_format(3, name!("requests"))),
        Ok(expected)
    );
}

#[test]
fn a_player_opens() {
    let expected = Player {
        owner: name!("alice"),
        wins: 9,
        losses: 4,
        draws: 2,
        rating: 1264,
        rated_games: 11,
        owed: tic(20_0000),
        open_rounds: 1,
        last_round: THEN,
        today: TODAY,
        row_funded: Flag::YES,
    };
    assert_eq!(decode(&mut row(name!("players"))), Ok(expected));
}

#[test]
fn a_message_opens() {
    let expected = Message {
        id: 12,
        by: name!("bob"),
        sent: THEN,
        text: Text("piškvorky".as_bytes()),
    };
    assert_eq!(decode(&mut row(name!("chat"))), Ok(expected));
}

#[test]
fn the_settings_open() {
    let expected = Config {
        reward: tic(10_0000),
        token_account: name!("tic.token"),
        funded_rows: 201,
        wins_per_player: 21,
        wins_per_day: 501,
        requests_per_player: 202,
        requests_per_day: 5_001,
        games_per_host: 11,
        games_in_all: 9_000,
        move_seconds: 86_401,
        keep_seconds: 86_402,
        oracle_wait_seconds: 601,
        chat_messages: 12,
        chat_bytes: 203,
        paused: Flag::YES,
    };
    assert_eq!(decode(&mut row(name!("config"))), Ok(expected));
}

#[test]
fn the_ledger_opens() {
    let expected = Ledger {
        next_id: 4_294_967_304,
        games: 5,
        owed: tic(20_0000),
        paid: tic(70_0000),
        rows_funded: 2,
        requests: 31,
        today: TODAY,
    };
    assert_eq!(decode(&mut row(name!("ledger"))), Ok(expected));
}
