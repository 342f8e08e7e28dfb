//! The stand-in's refusals. Down to `OutOfCredit` they are the real oracle's own words.

pub type Result<T = ()> = core::result::Result<T, Error>;

tic_core::errors! {
    pub enum Error {
        Paused => "Contract is paused",
        RequestsPaused => "Orng.wax are under maintenance, please try again later",
        DepositsPaused => "paused",
        Banned => "Account is banned from using this service",
        NoKey => "key version not set",
        AlreadyBanned => "Dapp already added to the banlist",
        NotBanned => "Dapp not in the banlist",
        SigningValueUsed => "Signing value already used",
        TooManyJobs => "Too many jobs in queue. If you do not already have one, register a bandwidth payer to increase your limit",
        OutOfCredit => "WAX RNG: @ is out of usage credits - alert operator (see https://github.com/worldwide-asset-exchange/wax-orng)",
        NotWax => "the stand-in oracle takes only WAX from eosio.token",
        BadMemo => "the stand-in oracle takes only the memo deposit-<dapp>, naming an account that exists",
        UnknownProtocol => "the protocol must be old or current",
        NoSuchRequest => "no such request",
    }
}
