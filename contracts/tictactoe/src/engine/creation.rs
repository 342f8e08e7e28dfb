//! A new game's row: the checks on its terms, and a rematch's terms.

use super::unpack;
use crate::actions::{NewGame, Offer, Pair, Seek};
use crate::error::{Error, Result};
use alloc::{vec, vec::Vec};
use tic_core::{Extension, Flag, Name, Symbol, Unaligned, encode, ensure};
use tic_view::rows::words::{NONE, first, level};
use tic_view::rows::{Config, GameRow, Head, MatchState, MatchTerms, Pairing, State};
use tic_view::terms::is_reserved;
use tic_view::{BySeat, visitor};

/// What a host asks for, as yet unchecked.
pub struct Proposal {
    pub game: NewGame,
    /// For a match: its terms, and what it carries over as a rematch.
    pub match_state: Option<MatchState>,
    pub pairing: Option<Pairing>,
}

impl Proposal {
    pub fn game(settings: &NewGame) -> Self {
        Self {
            game: *settings,
            match_state: None,
            pairing: None,
        }
    }

    pub fn offer(offer: &Offer) -> Self {
        let terms = MatchTerms {
            rule: offer.rule,
            opening: offer.opening,
            first: offer.starter,
            clock_seconds: offer.clock_seconds,
            increment_seconds: offer.increment_seconds,
            rated: offer.rated,
        };
        let game = NewGame {
            host: offer.host,
            challenger: offer.challenger,
            size: offer.size,
            win_length: offer.win_length,
            move_seconds: offer.move_seconds,
            bot_level: offer.bot_level,
        };
        Self::of_match(&game, &terms)
    }

    /// The open seat that a seeker offers.
    pub fn seek(seek: &Seek) -> Self {
        let game = NewGame {
            host: seek.by,
            size: seek.size,
            win_length: seek.win_length,
            move_seconds: seek.move_seconds,
            ..NewGame::default()
        };
        Self::of_match(&game, &seek.match_terms())
    }

    pub fn pair(pair: &Pair, pairer: Name) -> Self {
        let game = NewGame {
            host: pair.host,
            challenger: pair.challenger,
            size: pair.terms.size,
            win_length: pair.terms.win_length,
            move_seconds: pair.terms.move_seconds,
            bot_level: Name::EMPTY,
        };
        let mut proposal = Self::of_match(&game, &pair.terms.match_terms());
        proposal.pairing = Some(Pairing {
            tag: pair.tag,
            pairer,
            forfeit: Name::EMPTY,
        });
        proposal
    }

    fn of_match(&game: &NewGame, &terms: &MatchTerms) -> Self {
        Self {
            game,
            match_state: Some(MatchState {
                terms,
                ..MatchState::default()
            }),
            pairing: None,
        }
    }

    /// The rematch that `by` would host after the match in `played`.
    pub fn rematch(played: &GameRow<'_>, by: Name) -> Result<Self> {
        let (round, state) = (unpack(played), &*played.state);
        let host = round.seat_of(by)?;
        let earlier = played.match_state.0.as_deref().ok_or(Error::NotAMatch)?;
        ensure(round.pairing.is_none(), Error::Paired)?;
        ensure(round.has_result(), Error::NoResult)?;
        let half_points = BySeat([earlier.host_score, earlier.challenger_score]);
        let host_opened = round.opener == Some(host);
        Ok(Self {
            game: NewGame {
                host: by,
                challenger: round.players[host.other()],
                size: state.size,
                win_length: state.win_length,
                move_seconds: state.move_seconds,
                bot_level: state.bot_level,
            },
            match_state: Some(MatchState {
                terms: MatchTerms {
                    first: if host_opened {
                        first::CHALLENGER
                    } else {
                        first::HOST
                    },
                    ..earlier.terms
                },
                host_score: half_points[host],
                challenger_score: half_points[host.other()],
                rematch_of: round.game_id,
                ..MatchState::default()
            }),
            pairing: None,
        })
    }
}

/// The checked row of a new game, ready for [`Input::Create`](super::Input::Create). `contract` is
/// the account that plays as the bot.
pub fn new_row(
    id: u64,
    proposal: &mut Proposal,
    contract: Name,
    reward_symbol: Symbol,
) -> Result<Vec<u8>> {
    let NewGame {
        host,
        challenger,
        size,
        win_length,
        move_seconds,
        bot_level,
    } = proposal.game;
    let mut state = State {
        size,
        win_length,
        move_seconds,
        bot_level,
        open_seat: Flag::new(challenger == Name::EMPTY),
        ..State::default()
    };
    state.reward.symbol = reward_symbol;

    let is_bot = challenger == contract;
    let reserved = is_reserved(host, contract) || (is_reserved(challenger, contract) && !is_bot);
    ensure(!reserved, Error::ReservedName)?;
    ensure(host != challenger, Error::OwnOpponent)?;
    let shape = state.shape()?;
    match &proposal.match_state {
        None => Config::check_move_seconds(move_seconds)?,
        Some(MatchState { terms, .. }) => {
            terms.check(shape, move_seconds)?;
            let rated = terms.rated.is_set();
            ensure(!(rated && is_bot), Error::RatedBot)?;
            let is_friendly = !rated && terms.first != first::TOSS;
            ensure(
                is_friendly || challenger != visitor::of(host),
                Error::VisitorTerms,
            )?;
        }
    }
    if !is_bot {
        ensure(bot_level == Name::EMPTY, Error::LevelWithoutBot)?;
    } else if bot_level == Name::EMPTY {
        state.bot_level = level::RANDOM;
    } else {
        state.level()?;
    }

    let row = GameRow {
        head: &mut Head {
            id,
            challenger,
            host,
            turn: NONE,
            winner: NONE,
        },
        board: &mut vec![0; shape.cells()],
        state: &mut state,
        moves: &mut vec![Unaligned(0); shape.cells()],
        match_state: Extension(proposal.match_state.as_mut()),
        pairing: Extension(proposal.pairing.as_mut()),
    };
    Ok(encode(&row))
}
