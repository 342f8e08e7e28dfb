//! The stand-in's actions. Each needs its own authority unless it says otherwise.

use tic_core::{Checksum256, Flag, Name, Unaligned, actions, fixed, record};

use crate::credit::FreeTier;

actions! {
    pub enum Action<'a> {
        /// Needs the caller's authority.
        "requestrand" => RequestRand(RequestRand),
        /// The current protocol's delivery: notifies the dapp.
        "randnotify" => RandNotify(RandNotify),
        /// Delivers a parked value. Anyone may call it.
        "retrydeliver" => RetryDeliver(RequestId),
        /// Forgets open requests without notice.
        "killjobs" => KillJobs(KillJobs<'a>),
        "pause" => Pause(Switch),
        "pauserequest" => PauseRequests(Switch),
        "ban" => Ban(Dapp),
        "unban" => Unban(Dapp),
        /// Writes a row of `config.a`, such as `feepercall`.
        "setconfig" => SetConfig(SetConfig),
        /// The real action's spelling.
        "configadptive" => SetFreeTier(FreeTier),
        /// Stand-in only: delivers a value, in the protocol that the request was made under.
        "answer" => Answer(Answer),
        /// Stand-in only: publishes a value undelivered, as the oracle does when a handler fails.
        "park" => Park(Answer),
        /// Stand-in only: `old` or `current`, for the requests to come.
        "setprotocol" => SetProtocol(SetProtocol),
    }
}

fixed! {
    pub struct RequestRand {
        pub assoc_id: u64,
        pub signing_value: u64,
        pub caller: Name,
    }

    pub struct RandNotify {
        /// Always 0, as on WAX.
        pub request_id: u64,
        pub dapp: Name,
        pub assoc_id: u64,
        pub rnd: Checksum256,
    }

    /// The old protocol's delivery, an action of the dapp.
    pub struct ReceiveRand {
        pub assoc_id: u64,
        pub random_value: Checksum256,
    }

    pub struct RequestId {
        pub request_id: u64,
    }

    pub struct Switch {
        pub paused: Flag,
    }

    pub struct Dapp {
        pub dapp: Name,
    }

    pub struct SetConfig {
        pub config: Name,
        pub value: i64,
    }

    pub struct Answer {
        pub request_id: u64,
        pub value: Checksum256,
    }

    pub struct SetProtocol {
        pub protocol: Name,
    }
}

record! {
    pub struct KillJobs<'a> {
        pub job_ids: &'a mut [Unaligned<u64>],
    }
}
