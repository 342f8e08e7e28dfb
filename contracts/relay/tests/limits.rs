//! The limits at their edges, which would take a node days of play to reach.

use tic_core::{Flag, Seconds};
use tic_relay::error::Error;
use tic_relay::limits::{Denial, Standing};
use tic_relay::permission::numbered;
use tic_relay::rows::{Key, Ledger, Terms};

const MIDNIGHT: u32 = 20_000 * 86_400;
const GUEST: Standing = Standing::Guest { percent: 30 };

#[test]
fn a_share_is_rounded_down() {
    let terms = Terms {
        key_slots: 9,
        ..Terms::default()
    };
    let mut ledger = Ledger::default();
    let guests = [(); 3].map(|()| ledger.take_slot(&terms, GUEST));
    assert_eq!(
        guests,
        [Ok(Flag::YES), Ok(Flag::YES), Err(Denial::GuestsFull)]
    );
    let members = (0..9).filter(|_| ledger.take_slot(&terms, Standing::Member).is_ok());
    assert_eq!(members.count(), 7);
}

#[test]
fn a_limit_of_zero_is_none_for_guests_too_and_counts_never_wrap() {
    let (terms, mut ledger, mut key) = (Terms::default(), Ledger::default(), Key::default());
    let guest = Standing::Guest { percent: 0 };
    for _ in 0..3 {
        let spent = ledger.spend(&terms, &mut key, guest, u32::MAX, Seconds(MIDNIGHT));
        assert_eq!(spent, Ok(()));
    }
    assert_eq!([key.spent, ledger.guests_spent], [u32::MAX; 2]);
}

#[test]
fn an_allowance_starts_afresh_at_midnight() {
    let terms = Terms {
        units_per_player: 5,
        units_per_day: 5,
        ..Terms::default()
    };
    let (mut ledger, mut key) = (Ledger::default(), Key::default());
    let mut spend =
        |units, now| ledger.spend(&terms, &mut key, Standing::Member, units, Seconds(now));
    assert_eq!(spend(5, MIDNIGHT - 86_400), Ok(()));
    assert_eq!(spend(1, MIDNIGHT - 1), Err(Error::PlayerLimit));
    assert_eq!(spend(5, MIDNIGHT), Ok(()));
}

#[test]
fn every_permission_has_a_name_of_its_own_that_reads_back() {
    let names = [1, 2, 31, 32, 1_024, u32::MAX].map(numbered);
    assert_eq!(names[0].to_string(), "key........1");
    assert!(names.is_sorted_by(|first, second| first < second));
    for name in names {
        assert_eq!(name.to_string().parse().ok(), Some(name));
        assert!(name.to_string().starts_with("key"));
    }
}
