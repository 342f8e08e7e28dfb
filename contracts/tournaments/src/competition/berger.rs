//! Berger's tables, in which everybody meets everybody once.

use super::Pairing;

pub const fn rounds(players: usize) -> usize {
    players + players % 2 - 1
}

/// Round `round`, counted from 0, for two or more players.
pub fn pair(players: usize, round: usize) -> Pairing {
    // All but the last seat turn in a circle. In an odd field, nobody sits in that seat.
    let circle = rounds(players);
    let last = circle;
    let facing_last = round * circle.div_ceil(2) % circle;
    let mut pairing = Pairing::default();
    if last == players {
        pairing.bye = Some(facing_last);
    } else if round.is_multiple_of(2) {
        pairing.boards.push([facing_last, last]);
    } else {
        pairing.boards.push([last, facing_last]);
    }
    for step in 1..=circle / 2 {
        let seats = [facing_last + step, facing_last + circle - step];
        pairing.boards.push(seats.map(|seat| seat % circle));
    }
    pairing
}
