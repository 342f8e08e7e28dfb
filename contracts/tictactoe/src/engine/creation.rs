//! A new game's row: the checks on its terms, and a rematch's terms.

use super::clock::Clock;
use super::game::First;
use super::{BySeat, Round};
use crate::actions::{NewGame, Offer};
use crate::error::{Error, Result};
use crate::rows::words::{DRAW, NONE, Word, first, level, opening};
use crate::rows::{self, Config, GameRow, Head, MatchState, MatchTerms, State};
use alloc::{vec, vec::Vec};
use tic_core::{Extension, Flag, Name, Symbol, Unaligned, encode, ensure};
use tic_rules::swap2::Swap2;
use tic_rules::{Rule, Shape};

/// What a host asks for, as yet unchecked.
pub struct Proposal {
    pub game: NewGame,
    /// For a match: its terms, and what it carries over as a rematch.
    pub match_state: Option<MatchState>,
}

impl Proposal {
    pub fn game(settings: &NewGame) -> Self {
        Self {
            game: *settings,
            match_state: None,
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
        Self {
            game: NewGame {
                host: offer.host,
                challenger: offer.challenger,
                size: offer.size,
                win_length: offer.win_length,
                move_seconds: offer.move_seconds,
                bot_level: offer.bot_level,
            },
            match_state: Some(MatchState {
                terms,
                ..MatchState::default()
            }),
        }
    }

    /// The rematch that `by` would host after the match in `played`.
    pub fn rematch(played: &GameRow<'_>, by: Name) -> Result<Self> {
        let (round, state) = (Round::unpack(played), &*played.game.state);
        let host = round.seat_of(by)?;
        let earlier = played.match_state.0.as_deref().ok_or(Error::NotAMatch)?;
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

    ensure(host != contract, Error::ReservedName)?;
    check_opponents(host, challenger)?;
    let shape = state.shape()?;
    match &proposal.match_state {
        None => Config::check_move_seconds(move_seconds)?,
        Some(MatchState { terms, .. }) => {
            check_terms(terms, shape)?;
            Clock::check_terms(terms.clock_seconds, terms.increment_seconds, move_seconds)?;
            ensure(
                !terms.rated.is_set() || challenger != contract,
                Error::RatedBot,
            )?;
        }
    }
    if challenger != contract {
        ensure(bot_level == Name::EMPTY, Error::LevelWithoutBot)?;
    } else if bot_level == Name::EMPTY {
        state.bot_level = level::RANDOM;
    } else {
        state.level()?;
    }

    let row = GameRow {
        game: rows::Game {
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
        },
        match_state: Extension(proposal.match_state.as_mut()),
    };
    Ok(encode(&row))
}

fn check_terms(terms: &MatchTerms, shape: Shape) -> Result {
    Rule::from_name(terms.rule).ok_or(Error::BadRule)?;
    First::from_name(terms.first).ok_or(Error::BadStarter)?;
    match terms.opening {
        opening::FREE => Ok(()),
        opening::SWAP2 => ensure(Swap2::fits(shape), Error::BadSwap2Shape),
        _ => Err(Error::BadOpening),
    }
}

/// `none` and `draw` would be taken for the words in `turn` and `winner`.
pub(super) fn check_opponents(host: Name, challenger: Name) -> Result {
    let is_word = |name| name == NONE || name == DRAW;
    ensure(!is_word(host) && !is_word(challenger), Error::ReservedName)?;
    ensure(host != challenger, Error::OwnOpponent)
}
