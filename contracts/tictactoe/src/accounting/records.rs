//! Players' open rounds, scores and ratings.

use crate::engine::Settlement;
use crate::rows::{Player, PlayerRow, Standing};
use tic_core::{Name, Seconds};
use tic_rules::rating::{self, Score};
use tic_view::{BySeat, Outcome, Seat};

/// How often one pair can move the ladder in a day.
const LADDER_GAMES_A_PAIR: u8 = 3;

pub fn enter(player: &mut Player, now: Seconds) {
    player.open_rounds += 1;
    player.last_round = now;
}

/// Returns the host's gains in rating and on the ladder. Whoever acted in the round has entered
/// it, and cannot leave before this; the bot has no record.
pub fn settle(
    records: &mut BySeat<Option<PlayerRow<'_>>>,
    settlement: &Settlement,
    now: Seconds,
) -> [i16; 2] {
    for seat in Seat::BOTH {
        let Some(PlayerRow { player, .. }) =
            records[seat].as_mut().filter(|_| settlement.released[seat])
        else {
            continue;
        };
        player.open_rounds -= 1;
        player.last_round = now;
        match settlement.outcome {
            Outcome::Win(winner) if winner == seat => player.wins += 1,
            Outcome::Win(_) => player.losses += 1,
            Outcome::Draw => player.draws += 1,
            Outcome::Aborted => {}
        }
    }
    let score = match settlement.outcome {
        Outcome::Win(Seat::Host) => Score::Win,
        Outcome::Win(Seat::Challenger) => Score::Loss,
        Outcome::Draw => Score::Draw,
        Outcome::Aborted => return [0, 0],
    };
    match &mut records.0 {
        [Some(host), Some(challenger)] if settlement.rated => {
            let rating_change = rate(host.player, challenger.player, score);
            let names = [host.player.owner, challenger.player.owner];
            match (&mut host.standing.0, &mut challenger.standing.0) {
                (Some(host), Some(challenger)) if settlement.on_ladder => [
                    rating_change,
                    climb(host.roll(now), challenger.roll(now), names, score),
                ],
                _ => [rating_change, 0],
            }
        }
        _ => [0, 0],
    }
}

fn rate(host: &mut Player, challenger: &mut Player, score: Score) -> i16 {
    let before = host.rating;
    (host.rating, challenger.rating) = rating::exchange(before, challenger.rating, score);
    host.rated_games += 1;
    challenger.rated_games += 1;
    gain(before, host.rating)
}

/// A game moves the ladder only if a list of recent opponents can count it.
fn climb(host: &mut Standing, challenger: &mut Standing, names: [Name; 2], score: Score) -> i16 {
    let [host_name, challenger_name] = names;
    let counts = [
        host.games_today(challenger_name),
        challenger.games_today(host_name),
    ];
    let Some(played @ ..LADDER_GAMES_A_PAIR) = counts[0].max(counts[1]) else {
        return 0;
    };
    host.note_game(challenger_name, played + 1);
    challenger.note_game(host_name, played + 1);
    let before = host.ladder_rating;
    (host.ladder_rating, challenger.ladder_rating) =
        rating::exchange(before, challenger.ladder_rating, score);
    gain(before, host.ladder_rating)
}

/// A game moves a rating by 32 points at most.
fn gain(before: u16, after: u16) -> i16 {
    (i32::from(after) - i32::from(before)) as i16
}
