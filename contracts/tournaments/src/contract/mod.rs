//! Every action from its authority to its stored rows and inline actions, on any [`Host`].
//!
//! An action that fails may have changed rows. The node reverts them, and so must any other host.

mod host;
mod money;
mod organising;
mod reserve;
mod settings;
mod stepping;
mod surroundings;

pub use host::Host;

use crate::actions::{Action, Actor, Memo};
use crate::engine::Applicant;
use crate::error::{Error, Refusal, Result};
use crate::rows::tables::{Admissions, ConfigTable, LedgerTable, Tournaments};
use crate::rows::{CONFIG, Config, LEDGER};
use tic_core::store::Stored;
use tic_core::token::Transfer;
use tic_core::{Name, decode, ensure};

/// # Errors
/// Why the action is refused.
pub fn execute(host: impl Host, action: Action<'_>) -> Result<(), Refusal> {
    let contract = || Contract::load(host);
    Ok(match action {
        Action::SetConfig(config) => settings::set_config(host, config),
        Action::Announce(announcement) => return contract()?.announce(announcement),
        Action::Admit(admit) => contract()?.admit(&admit),
        Action::Cancel(tournament) => contract()?.cancel(tournament.id),
        Action::Remove(tournament) => contract()?.remove(tournament.id),
        Action::Enter(&mut Actor { id, by }) => {
            host.require_auth(by);
            contract()?.enter(id, by, 0)
        }
        Action::Withdraw(&mut Actor { id, by }) => {
            host.require_auth(by);
            contract()?.step(id, by, &mut |step| step.withdraw(by))
        }
        Action::Claim(&mut Actor { id, by }) => {
            host.require_auth(by);
            contract()?.claim(id, by)
        }
        Action::Advance(actor) => contract()?.step(actor.id, Name::EMPTY, &mut |it| it.advance()),
        Action::LogEnd(_) => ensure(host.sender() == host.account(), Error::NotInline),
    }?)
}

/// Takes the notification of `token`'s action `transfer`, whatever contract that is.
///
/// # Errors
/// If it is addressed to this contract, and is not a fee, a prize or a refill.
pub fn take_transfer(host: impl Host, token: Name, data: &mut [u8]) -> Result {
    // Tokens of every kind name the sender and then the recipient. Anyone can pass a notification on.
    if data.get(8..16) != Some(bytemuck::bytes_of(&host.account())) {
        return Ok(());
    }
    let contract = Contract::load(host)?;
    ensure(token == contract.config.token_account, Error::WrongToken)?;
    let Transfer { payment, memo } = decode(data).map_err(|_| Error::WrongToken)?;
    let (from, amount) = (payment.from, payment.quantity.amount);
    let is_money = payment.quantity.symbol == contract.config.max_fee.symbol && amount > 0;
    ensure(is_money, Error::WrongToken)?;
    match Memo::parse(memo).ok_or(Error::BadMemo)? {
        Memo::Enter(id) => contract.enter(id, from, amount),
        Memo::Prize(id) => contract.step(id, Name::EMPTY, &mut |it| it.sponsor(from, amount)),
        Memo::Refill => return ensure(contract.surplus() <= 0, Error::NotShort),
    }?;
    contract.hold(amount)
}

struct Contract<H> {
    host: H,
    config: Config,
}

impl<H: Host> Contract<H> {
    fn load(host: H) -> Result<Self> {
        let stored = host.table::<ConfigTable>().find(CONFIG.raw());
        let config = *stored.ok_or(Error::NotSetUp)?.view();
        Ok(Self { host, config })
    }

    fn ledger(&self) -> Result<Stored<H, LedgerTable>> {
        self.host.table().find(LEDGER.raw()).ok_or(Error::NotSetUp)
    }

    fn tournament(&self, id: u64) -> Result<Stored<H, Tournaments>> {
        self.host.table().find(id).ok_or(Error::NoSuchTournament)
    }

    fn enter(&self, id: u64, name: Name, paid: i64) -> Result {
        let admission = self.host.table_in::<Admissions>(id).find(name.raw());
        let applicant = Applicant {
            name,
            paid,
            objection: self.check_welcome(name).err(),
            is_member: self.is_member(name),
            is_admitted: admission.map(|mut row| row.view().admitted.is_set()),
        };
        self.step(id, Name::EMPTY, &mut |step| step.enter(&applicant))
    }
}
