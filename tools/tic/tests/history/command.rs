//! `tic history` against a mock of the service.

use serde_json::{Value, json};
use sgf_parse::{GameTree, SgfProp};

use crate::{
    history,
    mock::{Mock, log, page},
};

const NOON: &str = "2026-01-31T12:00:00.000";

fn ids(url: &str, options: &str) -> Vec<u64> {
    let records = history(url, &format!("--format json {options}")).records();
    let id = |record: &Value| record["game_id"].as_u64().unwrap();
    records.iter().map(id).collect()
}

fn three_days() -> Mock {
    let nobody_won = |outcome, reason| json!({"outcome": outcome, "winner": "draw", "reason": reason, "reward": "0.0000 TIC", "payout": "", "moves": [0, 1, 2, 3, 4]});
    Mock::holding(vec![
        log(1, "2026-01-30T23:59:59.500", json!({})),
        log(
            2,
            "2026-01-31T00:00:00.000",
            json!({
                "challenger": "112233445511", "winner": "112233445511", "reason": "timeout",
                "payout": "owed", "size": 20, "win_length": 5, "rule": "exact", "opening": "swap2",
                "starter": 2, "first_choice": "add", "second_choice": "o", "clock_seconds": 600,
                "increment_seconds": 10, "rating_change": -16, "moves": [1, 20, 399, 45, 46, 47],
            }),
        ),
        log(
            3,
            NOON,
            json!({"challenger": "tictactoe", "bot_level": "hard", "reward": "0.5 GOLD"}),
        ),
        log(
            4,
            NOON,
            json!({"host": "carol", "winner": "bob", "reason": "resigned", "payout": "dailylimit", "moves": [0, 1, 2, 3, 4]}),
        ),
        log(5, NOON, json!({})),
        log(
            6,
            "2026-01-31T23:59:59.500",
            nobody_won("aborted", "expired"),
        ),
        log(7, "2026-02-01T00:00:00.000", nobody_won("draw", "agreed")),
    ])
}

#[test]
fn filters_include_both_ends_and_whole_days() {
    let service = three_days();
    for (options, expected) in [
        (
            "--since 2026-01-31 --until 2026-01-31",
            &[2, 3, 4, 5, 6][..],
        ),
        ("--until 2026-01-31T00:00:00Z", &[1, 2]),
        ("--since '2026-01-31 12:00'", &[3, 4, 5, 6, 7]),
        ("--player 112233445511", &[2]),
        ("--player carol --since 2026-02-01", &[]),
    ] {
        assert_eq!(ids(&service.url, options), expected, "{options}");
    }
    let first = &service.queries.lock().unwrap()[0];
    assert_eq!(first["filter"], "tictactoe:loggame");
    assert_eq!(first["after"], "2026-01-31T00:00:00.000Z");
    assert_eq!(first["before"], "2026-01-31T23:59:59.999Z");
}

#[test]
fn the_table_and_the_days_show_what_was_played_and_earned() {
    let service = three_days();
    assert_eq!(
        history(&service.url, "--since 2026-01-31").text(),
        "\
ENDED (UTC)          GAME  ROUND  BOARD    FIRST         SECOND    STONES  RESULT                      REWARD
2026-01-31 00:00:00  2     1      20x20/5  112233445511  alice     6       112233445511 won (timeout)  10.0000 TIC
2026-01-31 12:00:00  3     1      3x3/3    alice         Hard bot  5       alice won (line)            0.5 GOLD
2026-01-31 12:00:00  4     1      3x3/3    carol         bob       5       bob won (resigned)
2026-01-31 12:00:00  5     1      3x3/3    alice         bob       5       alice won (line)            10.0000 TIC
2026-01-31 23:59:59  6     1      3x3/3    alice         bob       5       aborted (expired)
2026-02-01 00:00:00  7     1      3x3/3    alice         bob       5       draw (agreed)
"
    );
    assert_eq!(
        history(&service.url, "--by-day --format csv").text(),
        "\
day,games,aborted,players,rewards
2026-01-30,1,0,2,10.0000 TIC
2026-01-31,4,1,4,20.0000 TIC 0.5 GOLD
2026-02-01,1,0,2,
"
    );
    let days = history(&service.url, "--by-day --player alice --format json").records();
    assert_eq!(days[1]["rewards"], json!(["0.5 GOLD", "10.0000 TIC"]));
}

#[test]
fn csv_has_every_field_that_json_has() {
    let service = three_days();
    let record = &history(&service.url, "--format json").records()[1];
    let fields: Vec<_> = record.as_object().unwrap().keys().cloned().collect();
    let csv = history(&service.url, "--format csv --player 112233445511").text();
    let row = "2026-01-31T00:00:00.000Z,2,1,alice,112233445511,true,20,5,exact,swap2,host,600,10,60,\
               ,false,1,2,add,o,win,112233445511,timeout,10.0000 TIC,owed,-16,0,true,true,\
               1 20 399 45 46 47,7";
    assert_eq!(csv, format!("{}\n{row},{:064x},0,,\n", fields.join(","), 2));
}

#[test]
fn an_independent_parser_reads_the_sgf() {
    let text = history(&three_days().url, "--format sgf").text();
    let roots: Vec<_> = (sgf_parse::parse(&text).unwrap().into_iter())
        .map(|tree| match tree {
            GameTree::Unknown(root) => root,
            GameTree::GoGame(_) => panic!("GM[4] is not Go"),
        })
        .collect();
    assert!(roots.iter().all(|root| root.validate().is_ok()));
    let results = roots.iter().map(|root| root.get_property("RE").unwrap());
    let results: String = results.map(ToString::to_string).collect();
    assert_eq!(results, "RE[B+]RE[B+T]RE[B+]RE[W+R]RE[B+]RE[Void]RE[0]");

    let properties = roots[1].main_variation().flat_map(|node| node.properties());
    let properties: Vec<_> = properties
        .map(|property| (property.identifier(), property.to_string()))
        .filter(|(name, _)| !["CA", "RE"].contains(&name.as_str()))
        .map(|(_, property)| property)
        .collect();
    assert_eq!(
        properties.join(" "),
        "FF[4] GM[4] SZ[20:20] GN[Game 2, round 1] PB[112233445511] PW[alice] \
         RU[5 in a row, exact, swap2 (add, o)] DT[2026-01-31] TM[600] OT[10 fischer] \
         B[ba] W[ab] B[tt] W[fc] B[gc] W[hc]"
    );
}

#[test]
fn more_games_than_skip_reaches_are_each_counted_once_while_new_ones_end() {
    // All in one block, which no time could page through.
    let actions: Vec<_> = (0..12_100).map(|id| log(id, NOON, json!({}))).collect();
    let service = Mock::new(move |number, query| page(&actions[..12_000 + number], query));
    let expected: Vec<_> = (0..12_000).collect();
    assert_eq!(ids(&service.url, ""), expected);
    let queries = service.queries.lock().unwrap();
    assert_eq!(queries.len(), 13);
    assert!(queries.iter().all(|query| query["limit"] == "1000"));
}

#[test]
fn a_services_own_limits_are_kept_to() {
    let actions: Vec<_> = (1..=7).map(|id| log(id, NOON, json!({}))).collect();
    let service = Mock::new(move |number, query| match number {
        _ if query["limit"] != "3" => (400, json!({"message": "limit too big, maximum: 3"})),
        2 => (429, json!({"message": "Rate limit exceeded"})),
        _ => page(&actions, query),
    });
    assert_eq!(ids(&service.url, ""), [1, 2, 3, 4, 5, 6, 7]);
}

#[test]
fn only_the_games_own_logs_count_and_each_once() {
    let mut actions: Vec<_> = (1..=6).map(|id| log(id, NOON, json!({}))).collect();
    actions[0]["act"]["account"] = json!("lookalike");
    actions[1]["act"]["name"] = json!("logresult");
    actions[2]["act"]["authorization"] = json!([{"actor": "eve", "permission": "active"}]);
    // One transaction can end several games, and a fork can leave it indexed twice.
    actions[4]["trx_id"] = actions[3]["trx_id"].clone();
    actions[5]["trx_id"] = actions[3]["trx_id"].clone();
    actions[5]["act"] = actions[3]["act"].clone();
    assert_eq!(ids(&Mock::holding(actions).url, ""), [5, 4]);
}

#[test]
fn a_log_that_the_game_cannot_have_sent_is_reported_and_never_printed() {
    let mut actions: Vec<_> = [
        json!({}),
        json!({"host": "\u{1b}[2Jalice"}),
        json!({"winner": "=1+1"}),
        json!({"rule": "x]C[y"}),
        json!({"reward": "1,0 TIC\n"}),
        json!({"reward": "1 @SUM()"}),
        json!({"moves": [9]}),
        json!({"size": 0}),
        json!({"moves": [0, 3, 1, 3, 2]}),
        json!({"winner": "eve"}),
        json!({"winner": "bob"}),
        json!({"outcome": "zzz"}),
        json!({"reason": "zzz"}),
        json!({"moves": [0, 3, 1, 4]}),
        json!({"moves": [0, 3, 1, 4, 2, 5]}),
        json!({"outcome": "draw", "reason": "full", "winner": "draw"}),
        json!({"forfeit": "bob"}),
        json!({}),
    ]
    .into_iter()
    .zip(1..)
    .map(|(changes, id)| log(id, NOON, changes))
    .collect();
    actions[17]["act"]["data"] = json!("00FF");
    let sound = Mock::holding(actions[..1].to_vec());
    let service = Mock::holding(actions);
    for format in ["table", "json", "csv", "sgf"] {
        let options = format!("--format {format}");
        let outcome = history(&service.url, &options);
        assert_eq!(outcome.stdout, history(&sound.url, &options).text());
        assert_eq!(outcome.code, Some(1));
        assert_eq!(outcome.stderr.lines().count(), 18, "{}", outcome.stderr);
        assert!(!outcome.stderr.contains('\u{1b}'));
        let last = "error: the result lacks 17 logs that could not be read\n";
        assert!(outcome.stderr.ends_with(last));
    }
}

#[test]
fn a_service_that_is_behind_gets_a_warning() {
    let service = Mock::new(|_, _| (200, json!({"actions": [], "last_indexed_block_time": NOON})));
    let warning = "only up to 2026-01-31T12:00:00.000Z, so later games are missing";
    assert!(history(&service.url, "").stderr.contains(warning));
    assert_eq!(
        history(&service.url, "--until 2026-01-30").stderr,
        "The service has no such games of tictactoe.\n"
    );
}

#[test]
fn mistakes_and_faults_name_their_cause_and_print_no_games() {
    let answering = |status: u16, body: Value| Mock::new(move |_, _| (status, body.clone())).url;
    let sound = three_days().url;
    let stuck = json!({"actions": [log(1, NOON, json!({}))]});
    for (url, options, cause) in [
        (&sound, "--since 31/01/2026", "such as 2026-01-31"),
        (&sound, "--since 2026-02-30", "such as 2026-01-31"),
        (&sound, "--until 2026-01-31T12:00:00+02:00", "in UTC"),
        (&sound, "--since 2026-02-01 --until 2026-01-31", "is after"),
        (&sound, "--player Alice", "an account's name is"),
        (&sound, "--by-day --format sgf", "SGF holds games"),
        (&answering(404, json!({})), "", "not a Hyperion service"),
        (
            &answering(200, json!("hi")),
            "",
            "does not answer as Hyperion",
        ),
        (&answering(200, stuck), "", "cannot page by global_sequence"),
        (
            &answering(500, json!({"message": "down\u{1b}[2J"})),
            "",
            r"answered 500 Internal Server Error: down\u{1b}[2J",
        ),
    ] {
        let outcome = history(url, options);
        assert!(outcome.stderr.contains(cause), "{}", outcome.stderr);
        assert_ne!(outcome.code, Some(0));
        assert_eq!(outcome.stdout, "");
    }
}

#[test]
fn a_service_that_has_pruned_or_lost_blocks_is_not_taken_for_complete() {
    let warnings = |first: u64, missing: u64, options: &str| {
        // The last block is at noon, and 172,800 blocks are a day.
        let store = json!({"first_indexed_block": first, "last_indexed_block": 1_172_800, "missing_blocks": missing});
        let service = Mock::with_health(store, |_, _| {
            (200, json!({"actions": [], "last_indexed_block_time": NOON}))
        });
        let stderr = history(&service.url, &format!("--until 2026-01-31T11:00 {options}")).stderr;
        Vec::from_iter(
            stderr
                .lines()
                .filter_map(|line| Some(line.strip_prefix("warning: ")?.to_owned())),
        )
    };
    let pruned =
        "the service holds the chain only from block 1000000, so earlier games may be missing";
    assert_eq!(warnings(1_000_000, 0, ""), [pruned]);
    assert_eq!(warnings(1_000_000, 0, "--since 2026-01-30T11:59"), [pruned]);
    assert_eq!(warnings(1_000_000, 0, "--since 2026-01-30T12:00"), [""; 0]);
    assert_eq!(
        warnings(2, 7, ""),
        ["the service has lost 7 of its blocks, so games may be missing"]
    );
}

#[test]
fn visitors_and_paired_matches_are_told_as_such() {
    let visitor = "alice.......1";
    let service = Mock::holding(vec![
        log(
            1,
            NOON,
            json!({"challenger": visitor, "winner": visitor, "starter": 2, "payout": ""}),
        ),
        log(
            2,
            NOON,
            json!({
                "outcome": "aborted", "winner": "draw", "reason": "expired", "payout": "", "moves": [4],
                "tag": "7", "pairer": "tic.tourney", "forfeit": "bob",
            }),
        ),
    ]);
    assert_eq!(
        history(&service.url, "").text(),
        "\
ENDED (UTC)          GAME  ROUND  BOARD  FIRST            SECOND  STONES  RESULT                      REWARD
2026-01-31 12:00:00  1     1      3x3/3  alice's visitor  alice   5       alice's visitor won (line)
2026-01-31 12:00:00  2     1      3x3/3  alice            bob     1       bob forfeited (expired)
"
    );
    assert_eq!(ids(&service.url, &format!("--player {visitor}")), [1]);
    let sgf = history(&service.url, "--format sgf").text();
    for part in [
        "PB[alice's visitor]PW[alice]RE[B+]",
        "RE[B+F]",
        "EV[Tournament 7]",
    ] {
        assert!(sgf.contains(part), "{sgf}");
    }
    let paired = &history(&service.url, "--format json").records()[1];
    assert_eq!(
        json!([paired["tag"], paired["pairer"], paired["forfeit"]]),
        json!([7, "tic.tourney", "bob"])
    );
}
