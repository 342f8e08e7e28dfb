//! A game's row through an action: load, step, post the effects, store.

use super::authority::Signer;
use super::{Contract, Host};
use crate::actions::{Actor, Create, MAX_SWEEP, NewGame};
use crate::engine::{self, Game, Input, Proposal, RowFate};
use crate::error::{Error, Result};
use crate::rows::tables::Games;
use crate::show;
use tic_core::store::{self, Stored};
use tic_core::{Name, Unaligned, encode, ensure};
use tic_view::rows::GameRow;
use tic_view::{terms, visitor};

impl<H: Host> Contract<H> {
    pub(super) fn create_classic(self, &Create { challenger, host }: &Create) -> Result {
        ensure(challenger != Name::EMPTY, Error::NoSuchChallenger)?;
        let settings = NewGame {
            host,
            challenger,
            size: 3,
            win_length: 3,
            move_seconds: self.config()?.move_seconds,
            bot_level: Name::EMPTY,
        };
        self.create(&mut Proposal::game(&settings)).map(drop)
    }

    pub(super) fn create(self, proposal: &mut Proposal) -> Result<u64> {
        self.create_as(self.signed_by(proposal.game.host), proposal)
    }

    /// `signer` pays for the row. Returns the id, which is also the action's reply.
    pub(super) fn create_as(self, signer: Signer, proposal: &mut Proposal) -> Result<u64> {
        let NewGame {
            host, challenger, ..
        } = proposal.game;
        let (id, symbol) = (self.ledger()?.view().next_id, self.config()?.reward.symbol);
        let mut bytes = engine::new_row(id, proposal, self.0.account(), symbol)?;
        let is_match = proposal.match_state.is_some();
        let is_visitor = is_match && challenger == visitor::of(host);
        ensure(
            challenger == Name::EMPTY || is_visitor || self.0.is_account(challenger),
            Error::NoSuchChallenger,
        )?;

        let mut row = store::view::<Games>(&mut bytes);
        let starts_now = is_match && challenger == self.0.account();
        if starts_now {
            row.state.seed = self.0.transaction_seed();
        }
        let may_toss = starts_now && self.may_toss(host)?;
        self.step(&mut row, signer, &Input::Create { may_toss })?;
        self.0
            .table::<Games>()
            .insert(id, signer.account, &mut bytes);
        self.0.reply(&id.to_le_bytes());
        Ok(id)
    }

    pub(super) fn accept(self, actor: &Actor) -> Result {
        let may_toss = self.may_toss(actor.by)?;
        self.take_seat(actor, &Input::Accept { may_toss })
    }

    pub(super) fn take_seat(self, actor: &Actor, input: &Input<'_>) -> Result {
        ensure(
            !terms::is_reserved(actor.by, self.0.account()),
            Error::ReservedName,
        )?;
        if visitor::is_visitor(actor.by) && matches!(input, Input::Accept { .. }) {
            self.act_or_use_key(actor, input)
        } else {
            self.act(actor, input)
        }
    }

    /// The first call offers it, the opponent's accepts it, and any other changes nothing.
    pub(super) fn rematch(self, &Actor { game_id, by }: &Actor) -> Result {
        self.signed_by(by);
        let mut played = self.game(game_id)?;
        let proposal = &mut Proposal::rematch(&played.view(), by)?;
        let link = played.view().match_state.0.ok_or(Error::NotAMatch)?;
        let game_id = link.rematch_id;
        if game_id == 0 {
            link.rematch_id = self.create(proposal)?;
            played.save();
            return Ok(());
        }
        self.0.reply(&game_id.to_le_bytes());
        let awaits_caller = self.game(game_id).is_ok_and(|mut next| {
            let next = next.view();
            next.is_offer() && next.head.challenger == by
        });
        if awaits_caller {
            self.accept(&Actor { game_id, by })
        } else {
            Ok(())
        }
    }

    /// Lets the players of match `id` offer each other a rematch again.
    pub(super) fn forget_rematch_of(self, id: u64) {
        if let Ok(mut played) = self.game(id)
            && let Some(link) = played.view().match_state.0
        {
            link.rematch_id = 0;
            played.save();
        }
    }

    pub(super) fn retry(self, actor: &Actor) -> Result {
        let input = Input::Retry {
            oracle_wait_seconds: self.config()?.oracle_wait_seconds,
            may_toss: self.may_toss(actor.by)?,
        };
        self.act_or_use_key(actor, &input)
    }

    pub(super) fn close(self, game_id: u64) -> Result {
        let mut stored = self.game(game_id)?;
        let row = stored.view();
        let by = row.pairing.0.map_or(row.head.host, |paired| paired.pairer);
        self.act(&Actor { game_id, by }, &Input::Close)
    }

    pub(super) fn sweep(self, ids: &[Unaligned<u64>]) -> Result {
        ensure(ids.len() <= MAX_SWEEP, Error::SweepTooLong)?;
        let input = Input::Sweep {
            keep_seconds: self.config()?.keep_seconds,
            pairer: self.tables().pairer(),
        };
        ids.iter()
            .try_for_each(|id| self.advance_if_stored(id.0, &input))
    }

    pub(super) fn show(self, id: u64) -> Result {
        let text = show::describe(&self.game(id)?.view(), self.0.now());
        // `cleos -v` prints the console whole, line by line, which it never does for a return value.
        self.0.print(text.text().0);
        self.0.reply(&encode(&text.text()));
        Ok(())
    }

    pub(super) fn act(self, actor: &Actor, input: &Input<'_>) -> Result {
        self.advance(actor.game_id, self.signed_by(actor.by), input)
    }

    pub(super) fn act_or_use_key(self, actor: &Actor, input: &Input<'_>) -> Result {
        self.advance(actor.game_id, self.signed_or_relayed_for(actor.by), input)
    }

    /// For sweepers and the oracle, to whom a missing game is no fault.
    pub(super) fn advance_if_stored(self, id: u64, input: &Input<'_>) -> Result {
        match self.advance(id, Signer::NOBODY, input) {
            Err(Error::NoSuchGame) => Ok(()),
            outcome => outcome,
        }
    }

    pub(super) fn game(self, id: u64) -> Result<Stored<H, Games>> {
        self.0.table().find(id).ok_or(Error::NoSuchGame)
    }

    fn advance(self, id: u64, signer: Signer, input: &Input<'_>) -> Result {
        let mut stored = self.game(id)?;
        let fate = self.step(&mut stored.view(), signer, input)?;
        if matches!(fate, RowFate::Reopened | RowFate::Removed) {
            self.keep_latest_chat(id, 0);
        }
        match fate {
            RowFate::Untouched => {}
            RowFate::Removed => stored.remove(),
            _ => stored.save(),
        }
        Ok(())
    }

    fn step(self, row: &mut GameRow<'_>, signer: Signer, input: &Input<'_>) -> Result<RowFate> {
        let round = &mut engine::unpack(row);
        let report = engine::step(Game::on(row, round), signer.account, input, self.0.now())?;
        engine::pack(round, row);
        // Most moves have no effects, and so cost one row's read and write.
        if !report.effects.is_empty() || matches!(report.row, RowFate::Created | RowFate::Removed) {
            self.post(row, round, &report, signer)?;
        }
        Ok(report.row)
    }
}
