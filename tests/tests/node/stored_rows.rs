//! Rows that another release wrote, put on the node by the probe.

use std::fs;

use serde_json::json;
use tic::{name_to_u64, project_dir};
use tic_tests::*;

const STORED_GAME: u64 = 4_294_967_303;

fn key(name: &str) -> u64 {
    name_to_u64(name).unwrap()
}

/// A fixture holds a field's name and bytes a line.
fn format_1_row(table: &str) -> Vec<u8> {
    let path = project_dir().join(format!("contracts/tictactoe/tests/rows-v1/{table}.txt"));
    let text = fs::read_to_string(path).unwrap();
    let digits: String = text.split_whitespace().skip(1).step_by(2).collect();
    hex::decode(digits).unwrap()
}

/// Where a game that alice hosts, her record and the two single rows are kept.
fn slots(arena: &Arena, game_id: u64) -> [Slot<'_>; 4] {
    let slot = |table, key, payer| Slot {
        table,
        scope: self::key(&arena.contract),
        key,
        payer,
    };
    [
        slot("config", key("config"), &arena.contract),
        slot("ledger", key("ledger"), &arena.contract),
        slot("games", game_id, "alice"),
        slot("players", key("alice"), "alice"),
    ]
}

fn stored(arena: &Arena, slot: Slot<'_>) -> Vec<u8> {
    arena
        .raw_rows(&arena.table(slot.table).key(slot.key))
        .remove(0)
        .data
}

fn rewrite(arena: &Arena, slots: &[Slot<'_>], edit: impl Fn(&mut Vec<u8>)) {
    let rows: Vec<_> = slots.iter().map(|&slot| stored(arena, slot)).collect();
    arena.as_another_release(|probe| {
        for (&slot, mut row) in slots.iter().zip(rows) {
            edit(&mut row);
            probe.put_row(slot, &row);
        }
    });
}

fn with_format_1_rows() -> Arena {
    let arena = Arena::deploy();
    arena.as_another_release(|probe| {
        let slots @ [config, _, game, player] = slots(&arena, STORED_GAME);
        let chat = Slot {
            table: "chat",
            scope: STORED_GAME,
            key: 12,
            payer: "bob",
        };
        let reserve = Slot {
            table: "reserve",
            key: 0,
            ..config
        };
        for slot in slots.into_iter().chain([chat, reserve]) {
            probe.put_row(slot, &format_1_row(slot.table));
        }
        probe.put_index(game, 2, key("alice"));
        probe.put_index(game, 3, key("bob"));
        probe.put_index(player, 2, (65_535 - 1_264) << 48 | key("alice") >> 16);
    });
    arena
}

#[test]
fn rows_of_format_1_read_back_through_the_abi() {
    const THEN: &str = "2027-01-15T08:00:00";
    let arena = with_format_1_rows();
    let game = arena.game(STORED_GAME);
    assert_fields(
        &game.row(),
        json!({
            "id": "4294967303", "challenger": "bob", "host": "alice", "turn": "bob",
            "winner": "alice", "board": "010101020200000000", "size": 3, "win_length": 3,
            "move_seconds": 600, "bot_level": "", "open_seat": 1, "round": 4, "starter": 1,
            "move_count": 5, "draw_offer": 0, "since": THEN, "deadline": "1970-01-01T00:00:00",
            "reason": "line", "reward": "10.0000 TIC", "payout": "paid",
            "seed": "1234605616436508552", "given_up": 6, "retries": 2,
            "host_entered": 0, "challenger_entered": 0, "moves": [0, 3, 1, 4, 2, 0, 0, 0, 0],
        }),
    );
    assert_fields(
        &game.chat()[0],
        json!({"id": 12, "by": "bob", "sent": THEN, "text": "piškvorky"}),
    );
    assert_fields(
        &arena.player("alice"),
        json!({
            "owner": "alice", "wins": 9, "losses": 4, "draws": 2, "rating": 1264,
            "rated_games": 11, "owed": "20.0000 TIC", "open_rounds": 1, "last_round": THEN,
            "day": 20_833, "wins_today": 3, "requests_today": 15, "row_funded": 1,
        }),
    );
    assert_fields(
        &arena.ledger(),
        json!({
            "next_id": "4294967304", "games": 5, "owed": "20.0000 TIC", "paid": "70.0000 TIC",
            "rows_funded": 2, "requests": 31, "day": 20_833, "wins_today": 3, "requests_today": 15,
        }),
    );
    let reserve = arena.rows(&arena.table("reserve").key(0));
    assert_fields(&reserve[0], json!({"padding": "00".repeat(127)}));
    assert_fields(
        &arena.config(),
        json!({
            "reward": "10.0000 TIC", "token_account": "tic.token", "funded_rows": 201,
            "wins_per_player": 21, "wins_per_day": 501,
            "requests_per_player": 202, "requests_per_day": 5_001,
            "games_per_host": 11, "games_in_all": 9_000,
            "move_seconds": 86_401, "keep_seconds": 86_402, "oracle_wait_seconds": 601,
            "chat_messages": 12, "chat_bytes": 203, "paused": 1,
        }),
    );
}

#[test]
fn play_goes_on_from_rows_of_format_1() {
    let arena = with_format_1_rows();
    let game = arena.game(STORED_GAME);
    game.act("restart", "bob").refused("new rounds are paused");
    arena.configure(json!({"paused": false, "token_account": arena.token}));
    arena.open_balance("alice");
    arena.claim("alice").unwrap();

    game.say("alice", "again?").unwrap();
    assert_eq!(game.chat()[1]["id"], 13);
    game.act("restart", "bob").unwrap();
    let result = arena.result(&game.play_in_turn(&STARTER_WINS));
    assert_fields(
        &result,
        json!({"round": 5, "winner": "alice", "payout": "paid"}),
    );
    assert_fields(&arena.player("alice"), json!({"wins": 10, "rating": 1277}));
    assert_eq!(arena.balance("alice"), "30.0000 TIC");
    assert_eq!(arena.ledger()["paid"], "100.0000 TIC");

    game.close().unwrap();
    assert!(!game.exists() && game.chat().is_empty());
    assert_eq!(arena.create("alice", "bob").id, STORED_GAME + 1);
}

#[test]
fn fields_that_a_later_release_appended_are_kept() {
    const APPENDED: &[u8] = b"later";
    let arena = Arena::deploy();
    let game = arena.under_way("alice", "bob");
    let slots = slots(&arena, game.id);
    rewrite(&arena, &slots, |row| row.extend(APPENDED));
    let before = slots.map(|slot| stored(&arena, slot));

    game.act("resign", "bob").unwrap();
    arena.claim("alice").unwrap();
    game.act("restart", "bob").unwrap();
    arena.configure(json!({"chat_bytes": 1}));

    for (slot, before) in slots.into_iter().zip(before) {
        let after = stored(&arena, slot);
        assert_ne!(after, before, "{} was written", slot.table);
        assert_eq!(after.len(), before.len());
        assert!(after.ends_with(APPENDED));
    }
}

#[test]
fn a_truncated_row_is_reported() {
    let arena = Arena::deploy();
    let game = arena.tossed("alice", "bob");
    let [_, _, slot, _] = slots(&arena, game.id);
    rewrite(&arena, &[slot], |row| row.truncate(row.len() - 1));
    game.play("alice", (0, 0))
        .refused("a stored row is damaged");
}

#[test]
fn a_game_that_has_used_up_its_request_numbers_can_still_be_closed() {
    let arena = Arena::deploy();
    let game = arena.tossed("alice", &arena.contract);
    let [_, _, slot, _] = slots(&arena, game.id);
    rewrite(&arena, &[slot], |row| {
        let game: tic_view::rows::GameRow<'_> = tic_core::decode(row).unwrap();
        game.state.given_up = 65_534;
    });

    game.play("alice", (0, 0)).unwrap();
    game.act("restart", "alice").unwrap();
    game.play("alice", (0, 0))
        .refused("this game has given up 65535 oracle requests: close it");
    game.close().unwrap();
}
