//! Every way in which today's contract answers a released action differently, on purpose.
//!
//! 1. Unsent requests of the classic bot are given back when its round ends, if the round's last
//!    turn began on the same UTC day, and as far as its host has been charged on that day.
//! 2. A restart after a result clears `open_seat`, so that the seat never opens again, and its
//!    joiner may restart like any challenger.
//! 3. A reward is paid at once only if the treasury also covers all debts.
//! 4. A reward is owed if the game lacks `eosio.code`.
//! 5. `loggame` is sent.
//! 6. Logs carry no authorization.
//! 7. The refusal of a `bot_level` names `master`.
//!
//! The first three change what is stored, so each is worked out here from the released rows alone
//! and written into the released deployment. The two then go on from the same state.

use std::collections::BTreeMap;

use serde_json::Value;
use tic::name_to_u64;
use tic_model::{Op, Verb};
use tic_tests::*;

use crate::replay::twins::requests;

const PREPAID_REPLIES: u32 = 4;
/// In a released row: five 8-byte fields, the board's length, and 14 bytes of terms.
const OPEN_SEAT_OFFSET_LESS_CELLS: usize = 40 + 1 + 14;

#[derive(Default)]
pub struct Corrections {
    /// The classic bot's replies that each game has asked for in its present round.
    replies: BTreeMap<u64, u32>,
    /// How often each of the first three was needed.
    pub applied: [usize; 3],
}

impl Corrections {
    /// Runs an action on the released deployment. `ended` has today's `logresult` of each round
    /// that it ends, of which only the game and the outcome are read.
    pub fn around(
        &mut self,
        arena: &Arena,
        op: &Op,
        ended: &[Value],
        send: impl Fn() -> Pushed,
    ) -> Pushed {
        let games = ended
            .iter()
            .map(|result| arena.game(number(&result["game_id"])));
        let rows = Vec::from_iter(games.map(|game| game.row()));
        for row in &rows {
            self.give_back_unsent_requests(arena, row);
        }
        let has_winner = ended.iter().any(|result| result["outcome"] == "win");
        let hidden = self.hide_treasury_from(arena, has_winner);
        let seat_to_shut = seat_with_a_result(arena, op);

        let pushed = send();
        if let Some(treasury) = hidden {
            arena.set_treasury(&treasury);
        }
        if let (Ok(trace), Op::Move(stone)) = (&pushed, op) {
            *self.replies.entry(stone.actor.game_id).or_default() += requests(trace).len() as u32;
        }
        if let (Ok(_), Some(game)) = (&pushed, seat_to_shut) {
            self.applied[1] += 1;
            let offset = OPEN_SEAT_OFFSET_LESS_CELLS + game.board().len();
            rewrite(arena, "games", game.id, |row| row[offset] = 0);
        }
        pushed
    }

    fn give_back_unsent_requests(&mut self, arena: &Arena, game: &Value) {
        let replies = self.replies.remove(&number(&game["id"])).unwrap_or(0);
        let is_classic = game["bot_level"] == "random" && game["size"] == 3;
        let (today, host) = (arena.now() / DAY, game["host"].as_str().unwrap());
        let record = arena.player(host);
        if !is_classic || seconds(&game["since"]) / DAY != today || record["day"] != today {
            return;
        }
        let unsent = (PREPAID_REPLIES - replies).min(number(&record["requests_today"]) as u32);
        self.applied[0] += usize::from(unsent > 0);
        // `requests_today` ends the ledger, and is followed by one flag in a record.
        for (table, key, from_the_end) in [("ledger", "ledger", 4), ("players", host, 5)] {
            rewrite(arena, table, name_to_u64(key).unwrap(), |row| {
                let start = row.len() - from_the_end;
                let count = &mut row[start..start + 4];
                let charged: u32 = bytemuck::pod_read_unaligned(count);
                count.copy_from_slice(&(charged - unsent).to_le_bytes());
            });
        }
    }

    /// Empties the treasury if it could pay a winner only out of debts, and returns what it held.
    fn hide_treasury_from(&mut self, arena: &Arena, has_winner: bool) -> Option<String> {
        let held = has_winner.then(|| arena.balance(&arena.contract))?;
        let [reward, debts] = [&arena.config()["reward"], &arena.ledger()["owed"]].map(units);
        if !(reward..reward + debts).contains(&units(&held.clone().into())) {
            return None;
        }
        self.applied[2] += 1;
        arena.set_treasury("0.0000 TIC");
        Some(held)
    }
}

/// The game that `op` restarts, if it is from an open seat and has a result or so gets one.
fn seat_with_a_result<'a>(arena: &'a Arena, op: &Op) -> Option<Game<'a>> {
    let Op::Act(Verb::Restart, actor) = op else {
        return None;
    };
    let game = arena.game(actor.game_id);
    let row = game.row();
    (row["open_seat"] == 1 && number(&row["move_count"]) >= 2).then_some(game)
}

fn rewrite(arena: &Arena, table: &str, key: u64, edit: impl FnOnce(&mut [u8])) {
    let mut row = arena.raw_rows(&arena.table(table).key(key)).remove(0);
    edit(&mut row.data);
    let slot = Slot {
        table,
        scope: name_to_u64(&arena.contract).unwrap(),
        key,
        payer: &row.payer,
    };
    arena.as_another_release(|probe| probe.put_row(slot, &row.data));
}
