//! Every refusal. A `#` in a message stands for the setting that [`Error::limit`] picks.

use crate::rows::Config;
use tic_core::TextBuilder;

tic_core::errors! {
    pub enum Error {
        NotInitialised => "the contract has no settings yet: run init",
        Paused => "new rounds are paused",
        NotInline => "only the contract's own code sends this action",

        ReservedName => "none, draw and the game's own account cannot play",
        NoSuchChallenger => "the challenger's account does not exist",
        OwnOpponent => "you cannot play against yourself",
        BadSize => "size must be 3 to 20",
        BadWinLength => "win_length must be from 3 up to size",
        BadMoveSeconds => "move_seconds must be 30 to 604800",
        BadBotLevel => "bot_level must be random, easy, medium, hard or master",
        LevelWithoutBot => "bot_level must be empty between people",

        NoSuchGame => "no such game",
        NotAPlayer => "you are not a player in this game",
        NoOpenSeat => "this game has no open seat",
        SeatOpen => "nobody has joined yet",
        TossPending => "the toss has not landed",
        NeverTossed => "this game ended before its toss: it can only be closed",
        JoinerRestartsEarly => "a joiner cannot restart until the round is under way",
        OraclePending => "the bot is waiting for the oracle",
        RoundOver => "the round is over",
        NotYourTurn => "it is not your turn",
        PastDeadline => "the deadline has passed",
        BeforeDeadline => "the deadline has not passed",
        RowOffBoard => "the row is off the board",
        ColumnOffBoard => "the column is off the board",
        CellTaken => "the cell is taken",
        BotTakesNoDraw => "the bot takes no draw offers",
        DrawAlreadyOffered => "you have already offered a draw",
        NothingAwaited => "this game is not waiting for the oracle",
        RetryTooSoon => "give the oracle # seconds to answer",
        RequestsUsedUp => "this game has given up 65535 oracle requests: close it",
        SweepTooLong => "sweep takes at most 100 games",

        HostLimit => "you host the limit of # games: close one",
        TableFull => "the limit of # stored games is reached: sweep dead ones",
        PlayerRequestLimit => "this would pass your limit of # oracle requests a day",
        DailyRequestLimit => "this would pass the game's limit of # oracle requests a day",

        ChatEmpty => "the message is empty",
        ChatTooLong => "the message is over the limit of # bytes",
        ChatNotUtf8 => "the message is not valid UTF-8",

        NoRecord => "this account has no player record",
        NothingOwed => "nothing is owed to you",
        TreasuryEmpty => "the treasury is empty",
        NoBalanceRow => "open a balance in the token contract first",
        StillOwed => "claim your rewards first",
        StillPlaying => "a round of yours is still open",
        LeaveTooSoon => "you can leave # seconds after your last round",
        CountedToday => "your daily limits are in use: leave after midnight UTC",

        BadReward => "reward must be 0 to 10000000000 units of a valid symbol",
        SymbolInUse => "the reward's symbol cannot change while rewards are owed",
        BadTokenAccount => "token_account must be another account that exists",
        BadFundedRows => "funded_rows must be 0 to 10000",
        BadGamesPerHost => "games_per_host must be 0 to 100",
        BadKeepSeconds => "keep_seconds must be 60 to 2592000",
        BadOracleWait => "oracle_wait_seconds must be 30 to 86400",
        BadChatMessages => "chat_messages must be 1 to 50",
        BadChatBytes => "chat_bytes must be 1 to 1000",

        BadRule => "rule must be freestyle or exact",
        BadOpening => "opening must be free or swap2",
        BadSwap2Shape => "swap2 needs size 9 and win_length 5, or more",
        BadStarter => "starter must be toss, host or challenger",
        BadClockSeconds => "clock_seconds must be 0, or 60 to 604800",
        BadIncrement => "increment_seconds must be 0 to 3600, and needs clock_seconds",
        NoClock => "a match needs clock_seconds or move_seconds",
        RatedBot => "a match against the bot cannot be rated",

        NotAMatch => "this game is not a match: use join or restart",
        UseAccept => "this is a match: use accept",
        UseRematch => "this is a match: use rematch",
        NotAccepted => "the offer has not been accepted",
        AlreadyAccepted => "the offer has been accepted already",
        OfferEnded => "the offer was withdrawn or declined",
        NotTheChallenger => "the offer is for another account",
        SeatBarred => "you left this seat and cannot take it again",
        OpenRoundLimit => "you have the limit of # rounds open: finish one",
        UnderWay => "the round is under way: it is too late to abort",
        StaleRound => "this move is for another round",
        StalePly => "this move is for another count of stones",
        ChoiceDue => "a Swap2 choice is due: use choose",
        NoChoiceDue => "no Swap2 choice is due",
        BadChoice => "choice must be x or o, or add after three stones",
        BotDrawsLater => "the bot accepts a draw once half the cells are taken",
        NoResult => "a rematch needs a win or a draw",
        MatchInPlay => "a match in play cannot be closed: end it first",
        ResultTooFresh => "a match stays for 60 seconds after its result",

        Blocked => "the operator has blocked this account",
        MembersOnly => "rated matches are for members: stake WAX to yourself",
        GuestRequestLimit => "the guests' oracle requests for today are used up: stake WAX to yourself",
        KeyWithoutRecord => "a play key cannot create your record: sign this with your wallet",
        BadMinStake => "min_stake must be 0 or more WAX, with 8 decimals",
        BadGuestPercent => "guest_percent must be 0 to 100",
        BadRelay => "relay must be empty or another account that exists",
        NoSuchAccount => "no such account",

        NoPairer => "the game has no pairer",
        BadPairer => "pairer must be empty or another account that exists",
        Paired => "a paired match has no abort or rematch",
        VisitorTerms => "a visitor's match must be unrated, with no toss",

        SeatForMembers => "a seat that somebody has left is for members: stake WAX to yourself",
        HostIsChoosing => "a guest cannot leave while the host chooses a side",
        OracleBusy => "the oracle is busy: guests must wait for it, or stake WAX",
        ClassicBotBusy => "guests have too many games open against the classic bot",
    }
}

pub type Result<T = ()> = core::result::Result<T, Error>;

impl Error {
    /// The message as a player reads it under these settings.
    pub fn explain(self, config: &Config) -> TextBuilder {
        let mut text = TextBuilder::default();
        text.fill_bytes(self.message_bytes(), &[self.limit(config).into()]);
        text
    }

    fn limit(self, config: &Config) -> u32 {
        match self {
            Self::RetryTooSoon => config.oracle_wait_seconds,
            Self::HostLimit | Self::OpenRoundLimit => config.games_per_host,
            Self::TableFull => config.games_in_all,
            Self::PlayerRequestLimit => config.requests_per_player,
            Self::DailyRequestLimit => config.requests_per_day,
            Self::ChatTooLong => config.chat_bytes,
            Self::LeaveTooSoon => config.keep_seconds,
            _ => 0,
        }
    }
}
