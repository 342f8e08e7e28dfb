//! Every refusal, with its message.

tic_core::errors! {
    pub enum Error {
        NotSetUp => "tournaments are not set up",
        BadGame => "game must be another account that exists",
        BadToken => "token_account must be another account that exists",
        BadMaxFee => "max_fee must be zero or more, in a valid symbol",
        GameInUse => "the game cannot change while a tournament is stored",
        TokenInUse => "the token cannot change while a tournament is stored or money is owed",

        NotPairer => "the game does not name this contract as its pairer",
        NoCodePermission => "this contract's active permission lacks its eosio.code",
        Paused => "the game is paused",
        Blocked => "a blocked account cannot announce or enter a tournament",
        ReservedName => "this name cannot announce or enter a tournament",
        OrganiserNotMember => "only members can announce a tournament",
        TooManyUnfinished => "an organiser can have at most 3 unfinished tournaments",
        BadTitle => "title must be 1 to 100 bytes of UTF-8",
        BadFormat => "format must be swiss or roundrobin",
        BadSwissPlayers => "max_players must be from 2 to 128 in a Swiss",
        BadRoundRobinPlayers => "max_players must be from 2 to 24 in a round robin",
        BadSwissRounds => "rounds must be from 1 to 15 in a Swiss",
        BadRoundRobinRounds => "rounds must be 0 in a round robin, where the field decides",
        BadGames => "games must be 1, 2 or 4",
        BadAdmission => "admission must be open, members or invited",
        BadStart => "starts must be within the next 90 days",
        BadBreak => "break_seconds must be from 60 to 604800",
        FeeSymbol => "fee must be in the symbol of max_fee",
        BadFee => "fee must be from zero to max_fee",
        BadPrizes => "prizes must be 1 to 8 positive percentages that never rise and add up to 100",

        NoSuchTournament => "no such tournament",
        Over => "this tournament is over",
        EntryClosed => "entry to this tournament has closed",
        Full => "this tournament is full",
        AlreadyEntered => "you have entered this tournament already",
        NotInvited => "this tournament is by invitation, and you have none",
        MembersOnly => "only members can enter this tournament",
        Removed => "the organiser has removed you from this tournament",
        FeeNeeded => "this tournament has a fee: transfer it with the memo: enter ID",
        WrongFee => "the transfer must be exactly this tournament's fee",
        PaidAlready => "you have paid already: come back with the action enter",
        WrongToken => "this contract takes no other token than that of its max_fee",
        BadMemo => "the memo must be: enter ID, or: prize ID",
        NotShort => "a refill can only make good what the balance lacks",
        NotOrganiser => "only the organiser can add to the pot",
        NotEntered => "you have not entered this tournament",
        AlreadyAbsent => "you are absent from this tournament already",
        PotAtStake => "nobody can be removed from a tournament that has started with a pot",
        NoSuchPlayer => "a player to invite or remove is not an account",
        ListFull => "a tournament can list at most 512 invited or removed players",
        Started => "a tournament cannot be cancelled once it has started",

        NothingDue => "nothing is due in this tournament",
        NothingOwed => "this tournament owes you nothing",
        NoBalanceRow => "you have no balance row in the token: send its open action first",
        RemoveTooSoon => "a tournament can be removed a week after its end",
        Unsettled => "this tournament has games to close or money to send: advance it first",
        NotInline => "only the contract itself sends this log",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Refusal {
    Own(Error),
    /// The game would refuse to pair on these terms.
    Terms(tic_view::error::Error),
}

impl Refusal {
    pub fn message(self) -> &'static str {
        match self {
            Self::Own(error) => error.message(),
            Self::Terms(error) => tic_view::terms::refusal(error),
        }
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::Own(error)
    }
}

pub type Result<T = (), E = Error> = core::result::Result<T, E>;
