//! Every action from its authority to its stored rows and inline actions, on any [`Host`].
//!
//! An action that fails may have changed rows. The node reverts them, and so must any other host.

mod authority;
mod chat;
mod games;
mod host;
mod logs;
mod pairing;
mod payments;
mod players;
mod posting;
mod requests;
mod reserve;
mod seeking;
mod settings;

pub use host::Host;

use crate::actions::{Action, Actor, Move, Play};
use crate::engine::{Input, Position, Proposal};
use crate::error::{Error, Result};
use crate::oracle::{self, Answer};
use crate::rows::Config;
use tic_core::TextBuilder;
use tic_view::GameTables;

pub fn execute(host: impl Host, action: Action<'_>) -> Result {
    Contract(host).dispatch(action)
}

/// Takes an answer that is known to come from the oracle.
pub fn take_answer(host: impl Host, answer: &Answer) -> Result {
    Contract(host).count_answer();
    Contract(host).advance_if_stored(answer.game_id(), &Input::Answer(answer))
}

/// A refusal's message under the present settings.
pub fn explain(host: impl Host, error: Error) -> TextBuilder {
    error.explain(&Contract(host).config().unwrap_or(Config::STANDARD))
}

#[derive(Clone, Copy)]
struct Contract<H>(H);

impl<H: Host> Contract<H> {
    fn tables(self) -> GameTables<H> {
        GameTables(self.0)
    }

    fn dispatch(self, action: Action<'_>) -> Result {
        // The contract's account is also the bot's name.
        let is_bot = |actor: &Actor| actor.by == self.0.account();
        match action {
            Action::Move(Move { actor, .. }) if is_bot(actor) => self.accept_log(),
            Action::Move(&mut Move {
                ref actor,
                row,
                column,
            }) => self.act(
                actor,
                &Input::Move {
                    row,
                    column,
                    seen: None,
                },
            ),
            Action::Play(&mut Play {
                ref actor,
                round,
                ply,
                row,
                column,
            }) => {
                let seen = Some(Position { round, stones: ply });
                self.act_or_use_key(actor, &Input::Move { row, column, seen })
            }
            Action::Choose(choose) if is_bot(&choose.actor) => self.accept_log(),
            Action::Choose(choose) => {
                self.act_or_use_key(&choose.actor, &Input::Choose(choose.choice))
            }
            Action::OfferDraw(actor) => self.act_or_use_key(actor, &Input::OfferDraw),
            Action::Abort(actor) => self.act_or_use_key(actor, &Input::Abort),
            Action::Resign(actor) => self.act_or_use_key(actor, &Input::Resign),
            Action::Timeout(actor) => self.act_or_use_key(actor, &Input::Timeout),
            Action::RetryRand(actor) => self.retry(actor),

            Action::Create(arguments) => self.create_classic(arguments),
            Action::NewGame(settings) => self.create(&mut Proposal::game(settings)).map(drop),
            Action::Offer(offer) => self.create(&mut Proposal::offer(offer)).map(drop),
            Action::Seek(seek) => self.seek(seek),
            Action::Pair(pair) => self.pair(pair),
            Action::Join(actor) => self.take_seat(actor, &Input::Join),
            Action::Accept(actor) => self.accept(actor),
            Action::Restart(actor) => self.act(actor, &Input::Restart),
            Action::Rematch(actor) => self.rematch(actor),
            Action::Close(game) => self.close(game.game_id),
            Action::Sweep(sweep) => self.sweep(sweep.game_ids),
            Action::Show(game) => self.show(game.game_id),
            Action::Say(message) => self.say(message),
            Action::Claim(player) => self.claim(player.owner),
            Action::Enrol(player) => self.enrol(player.owner),
            Action::Leave(player) => self.leave(player.owner),

            Action::Init(()) => self.init(),
            Action::SetConfig(config) => self.set_config(config),
            Action::Pause(switch) => self.pause(switch.paused),
            Action::SetGuards(settings) => self.set_guards(settings),
            Action::SetPairer(pairer) => self.set_pairer(pairer),
            Action::Block(block) => self.block(block),

            Action::ReceiveRand(answer) => {
                self.0.require_auth(oracle::ACCOUNT);
                take_answer(self.0, answer)
            }
            Action::LogResult(_) => self.accept_log(),
            Action::LogGame(log) => self.accept_game_log(log.summary),
        }
    }
}
