//! What holds of seekers, paired matches, visitors and members' seats.

use tic_core::{Name, Seconds};
use tic_model::{Op, Outcome, Verb, World};
use tic_view::visitor::{self, is_visitor};
use tic_view::{Phase, Round, Seat};

pub fn check(before: &World, after: &World, op: &Op, outcome: &Outcome, now: Seconds) {
    let signer = op.call(before).by;
    for &id in before.games.keys() {
        let (was, is) = (before.round(id).unwrap(), after.round(id));
        if before.games.get(&id) == after.games.get(&id) {
            continue;
        }
        if was.pairing.is_some() {
            check_paired(before, op, &was, is, now);
        }
        if is_visitor(signer) {
            assert_eq!(
                was.players[Seat::Challenger],
                signer,
                "a visitor touched another game"
            );
        }
        if before.is_guest(signer) && !before.is_guest(was.players[Seat::Host]) && was.open_seat {
            check_members_seat(signer, &was, is, now);
        }
        if let Op::Seek(seek) = op {
            assert_eq!(outcome.reply, id.to_le_bytes());
            let seat = (was.phase, was.shape.size(), was.rated);
            assert_eq!(seat, (Phase::Offered, seek.size, seek.rated.is_set()));
            assert!(now.0 <= was.clock.since.0 + 120 && was.number == 1);
            assert!(!before.blocked.contains(&was.players[Seat::Host]));
        }
    }
    for (game, _) in &outcome.games {
        if let Some(host) = visitor::host_of(game.result.challenger) {
            assert_eq!(game.result.host, host);
            assert!(!game.terms.rated.is_set() && !game.challenger_entered.is_set());
        }
    }
    assert!(!after.players.keys().any(|&owner| is_visitor(owner)));
    if outcome.request.is_some() && before.is_guest(signer) {
        assert!(after.requests.unwrap().unanswered <= 16);
    }
}

fn check_paired(before: &World, op: &Op, was: &Round, is: Option<Round>, now: Seconds) {
    let Some(is) = is else {
        let may_go = matches!(op, Op::Close(_)) || !was.is_paired_by(before.pairer);
        assert!(may_go, "the pairer lost a result");
        return;
    };
    assert!(!was.is_over(), "a paired match changed after its end");
    let is_late = was.clock.is_overdue(now.into());
    let to_blame = match op.unkeyed() {
        _ if was.is_under_way() => None,
        _ if is_late => was.turn,
        Op::Act(Verb::Resign, actor) => was.seat_of(actor.by).ok(),
        _ => None,
    };
    assert_eq!(is.forfeiter(), to_blame);
    if is.is_over() {
        let end = if is_late { was.clock.deadline } else { now };
        assert_eq!(is.ended_at(), Some(end));
    } else {
        assert_eq!(is.entered.0, Seat::BOTH.map(|seat| is.has_played(seat)));
    }
}

/// A guest gets one try at it, and cannot end it alone.
fn check_members_seat(guest: Name, was: &Round, is: Option<Round>, now: Seconds) {
    let Some(is) = is else { return };
    let takes_it = was.seat_of(guest).is_err() && is.seat_of(guest).is_ok();
    assert!(
        !takes_it || was.number == 1,
        "a guest took a seat that was left"
    );
    let ends_it = was.seat_of(guest).is_ok() && is.is_over() && !was.is_under_way();
    let host_agreed = was.draw_offer == Some(Seat::Host);
    assert!(!ends_it || host_agreed || was.clock.is_overdue(now.into()));
}
