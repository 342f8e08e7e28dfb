//! The actions that the model plays.

use crate::World;
use bytemuck::bytes_of;
use tic_core::{Name, Unaligned, encode, name};
use tic_view::Seat;
use tictactoe::actions::{Actor, Block, Choose, Move, NewGame, Offer, Pair, Play, Seek, Sweep};
use tictactoe::oracle::{self, Answer};
use tictactoe::rows::{Config, GuardSettings};

/// An action of the game contract.
#[derive(Clone, Debug)]
pub enum Op {
    NewGame(NewGame),
    Move(Move),
    Act(Verb, Actor),
    Close(u64),
    Sweep(Vec<u64>),
    Answer(Answer),
    Claim(Name),
    Leave(Name),
    SetConfig(Config),
    Offer(Offer),
    Play(Play),
    Choose(Choose),
    SetGuards(GuardSettings),
    Block(Block),
    Seek(Seek),
    SetPairer(Name),
    /// Signed by the world's pairer.
    Pair(Pair),
    Enrol(Name),
    /// Any action, as another contract has packed it.
    Sent(Call),
    /// Sent by [`RELAY`](crate::RELAY) with no authority.
    Keyed(Box<Op>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Join,
    Restart,
    Resign,
    OfferDraw,
    Timeout,
    RetryRand,
    Accept,
    Abort,
    Rematch,
}

/// An [`Op`] as a transaction holds it.
#[derive(Clone, Debug)]
pub struct Call {
    pub action: Name,
    /// Whose action it is; empty if it can be anybody's.
    pub by: Name,
    pub data: Vec<u8>,
}

impl Op {
    pub fn call(&self, world: &World) -> Call {
        let call = |action, by, data: &[u8]| Call {
            action,
            by,
            data: data.to_vec(),
        };
        match self {
            Self::NewGame(settings) => call(name!("newgame"), settings.host, bytes_of(settings)),
            Self::Offer(offer) => call(name!("offer"), offer.host, bytes_of(offer)),
            Self::Move(stone) => call(name!("move"), stone.actor.by, bytes_of(stone)),
            Self::Play(stone) => call(name!("play"), stone.actor.by, bytes_of(stone)),
            Self::Choose(choice) => call(name!("choose"), choice.actor.by, bytes_of(choice)),
            Self::Act(verb, actor) => call(verb.action(), actor.by, bytes_of(actor)),
            Self::Close(id) => {
                let payer = world.round(*id).map(|round| match round.pairing {
                    Some(pairing) => pairing.pairer,
                    None => round.players[Seat::Host],
                });
                call(name!("close"), payer.unwrap_or_default(), bytes_of(id))
            }
            Self::Sweep(ids) => {
                let game_ids = &mut Vec::from_iter(ids.iter().copied().map(Unaligned));
                call(name!("sweep"), Name::EMPTY, &encode(&Sweep { game_ids }))
            }
            Self::Answer(answer) => call(name!("receiverand"), oracle::ACCOUNT, bytes_of(answer)),
            Self::Claim(owner) => call(name!("claim"), *owner, bytes_of(owner)),
            Self::Leave(owner) => call(name!("leave"), *owner, bytes_of(owner)),
            Self::SetConfig(config) => call(name!("setconfig"), world.contract, bytes_of(config)),
            Self::SetGuards(guards) => call(name!("setguards"), world.contract, bytes_of(guards)),
            Self::Block(block) => call(name!("block"), world.contract, bytes_of(block)),
            Self::Seek(seek) => call(name!("seek"), seek.by, bytes_of(seek)),
            Self::SetPairer(pairer) => call(name!("setpairer"), world.contract, bytes_of(pairer)),
            Self::Pair(pair) => call(name!("pair"), world.pairer, bytes_of(pair)),
            Self::Enrol(owner) => call(name!("enrol"), *owner, bytes_of(owner)),
            Self::Sent(call) => call.clone(),
            Self::Keyed(op) => op.call(world),
        }
    }

    /// The action itself, however it is signed.
    pub fn unkeyed(&self) -> &Self {
        match self {
            Self::Keyed(op) => op,
            op => op,
        }
    }

    /// Whether a play key can sign it.
    pub fn takes_key(&self) -> bool {
        use Verb::{Abort, OfferDraw, Resign, RetryRand, Timeout};
        matches!(
            self,
            Self::Play(_)
                | Self::Choose(_)
                | Self::Act(Abort | OfferDraw | Resign | RetryRand | Timeout, _)
        )
    }
}

impl Verb {
    pub const fn action(self) -> Name {
        match self {
            Self::Join => name!("join"),
            Self::Restart => name!("restart"),
            Self::Resign => name!("resign"),
            Self::OfferDraw => name!("offerdraw"),
            Self::Timeout => name!("timeout"),
            Self::RetryRand => name!("retryrand"),
            Self::Accept => name!("accept"),
            Self::Abort => name!("abort"),
            Self::Rematch => name!("rematch"),
        }
    }
}
