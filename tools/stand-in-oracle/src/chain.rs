//! The actions on the chain.

use bytemuck::{Pod, bytes_of};
use tic_core::table::{Row, Table};
use tic_core::token::{Payment, TRANSFER, Transfer};
use tic_core::{Checksum256, Flag, Name, TextBuilder, decode, ensure, host, inline, name};

use crate::actions::{Action, Answer, Dapp, RandNotify, ReceiveRand, RequestRand};
use crate::credit::{Credit, FreeTier, WAX};
use crate::error::{Error, Result};
use crate::tables::*;

const OPEN_JOBS_PER_DAPP: u32 = 100;

tic_core::entry_point!(dispatch);

fn dispatch(receiver: Name, code: Name, action: Name) {
    let oracle = Oracle(receiver);
    let mut dapp = Name::EMPTY;
    let outcome = if code == receiver {
        let action = host::accept(Action::decode(action, host::action_data()));
        match action {
            Action::RequestRand(request) => {
                dapp = request.caller;
                host::require_auth(dapp);
            }
            Action::RetryDeliver(_) => {}
            _ => host::require_auth(receiver),
        }
        oracle.run(action)
    } else if action == TRANSFER {
        oracle.deposit(code, host::accept(decode(host::action_data())))
    } else {
        Ok(())
    };
    if let Err(error) = outcome {
        let mut message = TextBuilder::default();
        message.fill(error.message(), &[dapp.raw()]);
        host::fail(message.text().0);
    }
}

/// The account that the stand-in runs on.
#[derive(Clone, Copy)]
struct Oracle(Name);

impl Oracle {
    fn run(self, action: Action<'_>) -> Result {
        let mut row = self.find_or_insert(SETTINGS, 0, &Settings::default());
        let settings: &mut Settings = row.view();
        if matches!(
            action,
            Action::RequestRand(_) | Action::Answer(_) | Action::Park(_) | Action::RetryDeliver(_)
        ) {
            ensure(self.config(key::PAUSED) == 0, Error::Paused)?;
        }
        match action {
            Action::RequestRand(request) => self.request(settings, request)?,
            Action::Answer(answer) => self.answer(answer)?,
            Action::Park(answer) => self.park(answer)?,
            Action::RetryDeliver(parked) => self.deliver_parked(parked.request_id)?,
            Action::RandNotify(delivery) => host::notify(delivery.dapp),
            Action::KillJobs(lost) => lost.job_ids.iter().for_each(|id| self.forget(id.0)),
            Action::Pause(switch) => self.set_config(key::PAUSED, switch.paused.is_set().into()),
            Action::PauseRequests(switch) => {
                self.set_config(key::REQUESTS_PAUSED, switch.paused.is_set().into());
            }
            Action::SetConfig(setting) => self.set_config(setting.config, setting.value),
            Action::SetFreeTier(tier) => self.put(FREE_TIER, FREE_TIER.raw(), &tier),
            Action::Ban(ban) => {
                ensure(!self.is_banned(ban.dapp), Error::AlreadyBanned)?;
                self.put(BANNED, ban.dapp.raw(), &ban);
            }
            Action::Unban(ban) => {
                self.take::<Dapp>(BANNED, ban.dapp.raw())
                    .ok_or(Error::NotBanned)?;
            }
            Action::SetProtocol(choice) => {
                ensure(
                    [name!("old"), name!("current")].contains(&choice.protocol),
                    Error::UnknownProtocol,
                )?;
                settings.old_protocol = Flag::new(choice.protocol == name!("old"));
            }
        }
        row.save();
        Ok(())
    }

    fn request(self, settings: &mut Settings, request: RequestRand) -> Result {
        ensure(
            self.config(key::REQUESTS_PAUSED) == 0,
            Error::RequestsPaused,
        )?;
        ensure(!self.is_banned(request.caller), Error::Banned)?;
        settings.next_id += 1;
        let open = if settings.old_protocol.is_set() {
            Self::open_job
        } else {
            Self::open_request
        };
        open(self, settings.next_id - 1, request)
    }

    fn open_job(
        self,
        id: u64,
        RequestRand {
            assoc_id,
            signing_value,
            caller,
        }: RequestRand,
    ) -> Result {
        let (jobs, used) = (self.table(JOBS), self.table(SIGNING_VALUES));
        let by_caller = jobs.index(0);
        ensure(
            by_caller.count(caller.raw(), OPEN_JOBS_PER_DAPP) < OPEN_JOBS_PER_DAPP,
            Error::TooManyJobs,
        )?;
        ensure(used.find(signing_value).is_none(), Error::SigningValueUsed)?;
        used.insert(
            signing_value,
            caller,
            bytes_of(&SigningValue { signing_value }),
        );
        jobs.insert(
            id,
            caller,
            bytes_of(&Job {
                id,
                assoc_id,
                signing_value,
                caller,
            }),
        );
        // The real oracle's count of jobs costs the dapp nothing either.
        by_caller.insert(id, self.0, caller.raw());
        Ok(())
    }

    fn open_request(
        self,
        id: u64,
        RequestRand {
            assoc_id,
            signing_value,
            caller: dapp,
        }: RequestRand,
    ) -> Result {
        ensure(self.config(key::KEY_VERSION) > 0, Error::NoKey)?;
        let mut row = self.credit(dapp);
        let credit: &mut Credit = row.view();
        let free_call =
            credit.charge_under(host::now(), &self.free_tier(), self.config(key::FEE))?;
        let mut request = Request {
            id,
            dapp,
            ver: 1,
            nonce: credit.last_nonce,
            assoc_id,
            free_call,
            ..Request::default()
        };
        request.seed.0[..8].copy_from_slice(&signing_value.to_be_bytes());
        self.table(REQUESTS).insert(id, dapp, bytes_of(&request));
        row.save();
        Ok(())
    }

    fn answer(self, Answer { request_id, value }: Answer) -> Result {
        if let Some(job) = self.take_job(request_id) {
            let delivery = ReceiveRand {
                assoc_id: job.assoc_id,
                random_value: value,
            };
            inline::send_fixed(job.caller, name!("receiverand"), self.0, &delivery);
        } else {
            let request: Request = self
                .take(REQUESTS, request_id)
                .ok_or(Error::NoSuchRequest)?;
            self.notify(request.dapp, request.assoc_id, value);
        }
        Ok(())
    }

    fn park(self, Answer { request_id, value }: Answer) -> Result {
        let Request { dapp, assoc_id, .. } = self
            .take(REQUESTS, request_id)
            .ok_or(Error::NoSuchRequest)?;
        self.table(PARKED).insert(
            request_id,
            self.0,
            bytes_of(&Parked {
                request_id,
                dapp,
                assoc_id,
                rnd: value,
            }),
        );
        Ok(())
    }

    fn deliver_parked(self, request_id: u64) -> Result {
        let parked: Parked = self.take(PARKED, request_id).ok_or(Error::NoSuchRequest)?;
        self.notify(parked.dapp, parked.assoc_id, parked.rnd);
        Ok(())
    }

    fn notify(self, dapp: Name, assoc_id: u64, rnd: Checksum256) {
        inline::send_fixed(
            self.0,
            name!("randnotify"),
            self.0,
            &RandNotify {
                request_id: 0,
                dapp,
                assoc_id,
                rnd,
            },
        );
    }

    fn forget(self, id: u64) {
        self.take_job(id);
        self.take::<Request>(REQUESTS, id);
    }

    fn deposit(self, token: Name, Transfer { payment, memo }: Transfer<'_>) -> Result {
        let Payment { to, quantity, .. } = *payment;
        if to != self.0 {
            return Ok(());
        }
        ensure(
            token == name!("eosio.token") && quantity.symbol == WAX,
            Error::NotWax,
        )?;
        ensure(self.config(key::PAUSED) == 0, Error::DepositsPaused)?;
        let dapp = memo
            .0
            .strip_prefix(b"deposit-")
            .and_then(|name| str::from_utf8(name).ok()?.parse().ok());
        let mut row = self.credit(
            dapp.filter(|dapp| host::is_account(*dapp))
                .ok_or(Error::BadMemo)?,
        );
        row.view::<&mut Credit>().fee_balance.amount += quantity.amount;
        row.save();
        Ok(())
    }

    fn credit(self, dapp: Name) -> Row {
        let opening = Credit::under(dapp, host::now(), &self.free_tier());
        self.find_or_insert(CREDITS, dapp.raw(), &opening)
    }

    fn free_tier(self) -> FreeTier {
        self.get(FREE_TIER, FREE_TIER.raw())
            .unwrap_or(FreeTier::UNSET)
    }

    fn is_banned(self, dapp: Name) -> bool {
        self.get::<Dapp>(BANNED, dapp.raw()).is_some()
    }

    fn config(self, key: Name) -> i64 {
        self.get(CONFIG, key.raw())
            .map_or(0, |row: ConfigRow| row.value)
    }

    fn set_config(self, key: Name, value: i64) {
        let name = key.raw();
        self.put(CONFIG, name, &ConfigRow { name, value });
    }

    fn get<T: Pod>(self, table: Name, key: u64) -> Option<T> {
        Some(bytemuck::pod_read_unaligned(
            self.table(table).find(key)?.bytes(),
        ))
    }

    fn put<T: Pod>(self, table: Name, key: u64, value: &T) {
        self.take::<T>(table, key);
        self.table(table).insert(key, self.0, bytes_of(value));
    }

    fn take_job(self, id: u64) -> Option<Job> {
        self.take(JOBS, id)
            .inspect(|_| self.table(JOBS).index(0).remove(id))
    }

    /// Removes a row and returns it.
    fn take<T: Pod>(self, table: Name, key: u64) -> Option<T> {
        let mut row = self.table(table).find(key)?;
        let value = bytemuck::pod_read_unaligned(row.bytes());
        row.remove();
        Some(value)
    }

    fn find_or_insert(self, table: Name, key: u64, initial: &impl Pod) -> Row {
        let table = self.table(table);
        table.find(key).unwrap_or_else(|| {
            table.insert(key, self.0, bytes_of(initial));
            table.find(key).expect("it was just inserted")
        })
    }

    fn table(self, name: Name) -> Table {
        Table::new(self.0, self.0.raw(), name)
    }
}
