//! The checks on the oracle's notification.

use tic_core::oracle::{ACCOUNT, Delivery, NOTIFICATION, Notification, read_notification};
use tic_core::{Checksum256, encode, name};

#[test]
fn only_the_oracles_own_notification_to_this_dapp_is_an_answer() {
    let (dapp, other) = (name!("dapp"), name!("other"));
    let delivery = Delivery {
        assoc_id: 5,
        random_value: Checksum256([9; 32]),
    };
    let bytes = encode(&Notification {
        request_id: 1,
        dapp,
        delivery,
    });
    let read = |receiver, code, action, length| {
        read_notification(receiver, code, action, &mut bytes.clone()[..length]).copied()
    };

    assert_eq!(
        read(dapp, ACCOUNT, NOTIFICATION, bytes.len()),
        Some(delivery)
    );
    assert_eq!(read(other, ACCOUNT, NOTIFICATION, bytes.len()), None);
    assert_eq!(read(dapp, other, NOTIFICATION, bytes.len()), None);
    assert_eq!(read(dapp, ACCOUNT, name!("transfer"), bytes.len()), None);
    assert_eq!(read(dapp, ACCOUNT, NOTIFICATION, bytes.len() - 1), None);
}
