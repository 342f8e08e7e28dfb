//! Clients match on these texts to tell when the wallet should sign instead.

tic_core::errors! {
    pub enum Error {
        NotSetUp => "the relay is not set up",
        NotTrusted => "the game does not use this relay",
        NoKey => "this account has no play key",
        Expired => "this play key has expired",
        Blocked => "a blocked account cannot use a play key",
        ActionNotAllowed => "a play key cannot use this action",
        OtherPlayer => "a play key acts only for its owner",
        NotAlone => "forward must be alone in its transaction, with one authorization and no delay",
        Unlimited => "the transaction must limit itself to 20 ms of CPU and 512 bytes of NET, or less",
        PlayerLimit => "your sponsored actions for today are used up",
        GuestLimit => "the guests' sponsored actions for today are used up",
        DailyLimit => "the relay's sponsored actions for today are used up",
        NotExpired => "only its owner can drop a play key before it expires",
        UnsupportedKey => "a play key must be a K1 or R1 key",
        NoSuchGame => "game must be another account that exists",
        BadLifetime => "key_seconds must be from 60 to 31536000",
        UnevenLevels => "levels and level_costs must have the same length",
        SlotsStep => "key_slots can change by at most 1000 at a time",
        NoPairer => "the game has no pairer",
    }
}

pub type Result<T = (), E = Error> = core::result::Result<T, E>;
