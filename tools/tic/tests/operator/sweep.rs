//! `tic sweep`.

use serde_json::json;
use tic::{Clock, Refusal, json::as_u64};

use crate::{
    gateway::{Gateway, refusal},
    rig::{Operator, Rig},
};

#[test]
fn dead_games_go_in_batches_and_live_ones_stay() {
    let rig = Rig::boot(Clock::Skippable);
    let [operator, by_hand, throttled] =
        ["plain", "hand", "slow"].map(|prefix| rig.veteran(prefix).in_public());
    let seats = |operator: &Operator<'_>, count| {
        operator.configure(json!({"games_per_host": 0}));
        let [host, _] = operator.players();
        for _ in 0..count {
            operator.new_game(&host, "");
        }
        host
    };
    let host = seats(&operator, 120);
    seats(&by_hand, 3);
    seats(&throttled, 12);
    operator
        .tic("sweep", &[])
        .succeeds()
        .mentions("No game is ready to sweep.");
    rig.chain.skip_time(86_400).unwrap();
    let live = operator.new_game(&host, "");

    let short_pages = Gateway::with_short_pages(&operator.url);
    let swept = operator
        .through(&short_pages.url)
        .tic("sweep", &["--as", "plain.ben"])
        .succeeds();
    swept.mentions("Swept 120 games.");
    let left: Vec<_> = operator
        .rows("games")
        .iter()
        .map(|game| as_u64(&game["id"]))
        .collect();
    assert_eq!(left, [Some(live)]);

    let commands = by_hand
        .tic("sweep", &["--dry-run", "--batch", "2"])
        .succeeds()
        .stdout;
    assert_eq!(
        (commands.lines().count(), by_hand.rows("games").len()),
        (2, 3)
    );
    by_hand.paste(&commands);
    assert!(by_hand.rows("games").is_empty());

    // A transaction with one id is 58 bytes, and each further id adds 8.
    let node_that_takes = |ids: usize| {
        Gateway::new(&throttled.url, move |request| {
            let packed = request.body["packed_trx"].as_str().unwrap_or_default();
            if request.is_transaction() && packed.len() / 2 > 50 + 8 * ids {
                return refusal(Refusal::OUT_OF_CPU, "billed CPU time is too high");
            }
            request.forward()
        })
    };
    let stopped = throttled.through(&node_that_takes(0).url).tic("sweep", &[]);
    stopped
        .fails_with("stopped with 12 games left to sweep")
        .mentions("slow.game may need more CPU");
    let halved = throttled
        .through(&node_that_takes(4).url)
        .tic("sweep", &[])
        .succeeds();
    halved
        .mentions("6 games took too much CPU; trying 3")
        .mentions("Swept 12 games.");
    assert!(throttled.rows("games").is_empty());
}
