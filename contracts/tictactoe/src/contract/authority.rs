//! Who is acting, and what they are.

use super::{Contract, Host};
use crate::error::{Error, Result};
use crate::rows::GUARDS;
use crate::rows::tables::GuardsTable;
use tic_core::store::Stored;
use tic_core::{Name, ensure};

/// Whose authority has been checked.
#[derive(Clone, Copy)]
pub(super) struct Signer {
    pub account: Name,
    /// They acted through the relay, so the action cannot spend their RAM.
    pub by_key: bool,
}

impl Signer {
    /// For the oracle and sweepers, to whom nothing is paid.
    pub const NOBODY: Self = Self {
        account: Name::EMPTY,
        by_key: false,
    };
}

impl<H: Host> Contract<H> {
    pub(super) fn signed_by(self, account: Name) -> Signer {
        self.0.require_auth(account);
        Signer {
            account,
            by_key: false,
        }
    }

    pub(super) fn signed_or_relayed_for(self, account: Name) -> Signer {
        if self.0.has_auth(account) {
            Signer {
                account,
                by_key: false,
            }
        } else if account != Name::EMPTY && self.is_sent_by_relay() {
            Signer {
                account,
                by_key: true,
            }
        } else {
            self.signed_by(account)
        }
    }

    fn is_sent_by_relay(self) -> bool {
        let sender = self.0.sender();
        let guards = self.tables().guards();
        sender != Name::EMPTY && guards.is_some_and(|guards| guards.relay == sender)
    }

    pub(super) fn guards(self) -> Option<Stored<H, GuardsTable>> {
        self.0.table().find(GUARDS.raw())
    }

    pub(super) fn is_guest(self, account: Name) -> bool {
        let has_stake = |account, minimum: &_| self.0.has_stake(account, minimum);
        !self.tables().is_member(account, has_stake)
    }

    pub(super) fn is_guest_of_a_member(self, taker: Name, host: Name) -> bool {
        self.is_guest(taker) && !self.is_guest(host)
    }

    pub(super) fn check_unblocked(self, account: Name) -> Result {
        ensure(!self.tables().is_blocked(account), Error::Blocked)
    }
}
