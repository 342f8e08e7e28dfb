//! Posts a step's effects to the limits, records and rewards, and sends what they call for.

use super::authority::Signer;
use super::{Contract, Host};
use crate::accounting::{Budget, limits, records};
use crate::engine::{Charge, Effect, Ending, Prize, Purpose, Report, RowFate};
use crate::error::{Error, Result};
use crate::oracle;
use crate::rows::Requests;
use crate::rows::tables::{Games, GuardsTable, LedgerTable};
use tic_core::store::Stored;
use tic_core::{Name, Seconds, ensure};
use tic_view::rows::words::Word;
use tic_view::rows::{Config, GameRow, Player};
use tic_view::{BySeat, Outcome, Payout, Round, Seat, visitor};

/// The shared rows, loaded once for an action.
pub(super) struct Books<H: Host> {
    contract: Contract<H>,
    config: Config,
    ledger: Stored<H, LedgerTable>,
    guards: Option<Stored<H, GuardsTable>>,
    now: Seconds,
}

impl<H: Host> Contract<H> {
    /// No limit refuses an ending here, only the start of something.
    pub(super) fn post(
        self,
        row: &mut GameRow<'_>,
        round: &Round,
        report: &Report,
        signer: Signer,
    ) -> Result {
        let mut books = self.books()?;
        for effect in &report.effects {
            match effect {
                &Effect::Entered(seat) => books.enter(round, seat, signer)?,
                Effect::Charged(charge) => books.charge(round, charge, signer)?,
                &Effect::TiedUpSeat(refusal) => {
                    let host = round.players[Seat::Host];
                    ensure(!self.is_guest_of_a_member(signer.account, host), refusal)?;
                }
                Effect::AskedOracle => {
                    if books.guards.is_some() {
                        self.count_request(signer.account)?;
                    }
                    let ledger = books.ledger.view();
                    ledger.requests += 1;
                    self.0.request_random(
                        oracle::assoc_id(round.game_id, round.given_up),
                        ledger.requests,
                    );
                }
                &Effect::BotPlayed { row, column } => self.log_bots_move(round, row, column),
                &Effect::BotChose(choice) => self.log_bots_choice(round, choice),
                Effect::Ended(ending) => {
                    let prize = books.settle(ending, signer);
                    if round.is_over() {
                        row.state.reward = books.config.reward;
                        row.state.reward.amount = prize.amount;
                        row.state.payout = Word::name_or_empty(prize.payout);
                    }
                    if let Some(state) = &row.match_state.0
                        && ending.settlement.outcome == Outcome::Aborted
                    {
                        self.forget_rematch_of(state.rematch_of);
                    }
                }
            }
        }
        match report.row {
            RowFate::Created => books.admit_game(round)?,
            RowFate::Removed => books.ledger.view().games -= 1,
            _ => {}
        }
        books.ledger.save();
        if let Some(guards) = &mut books.guards {
            guards.save();
        }
        Ok(())
    }

    /// Whether the limits have room for one more oracle request of `account`'s.
    pub(super) fn may_toss(self, account: Name) -> Result<bool> {
        let mut books = self.books()?;
        let as_guest = self.is_guest(account);
        let own = self.record(account).map_or(0, |mut record| {
            record.view().player.today.roll(books.now).requests_today
        });
        let allowed = books
            .budget(as_guest)
            .check_requests(own, 1, Purpose::NewRound);
        Ok(allowed.is_ok() && (!as_guest || self.requests().has_room_for_a_guest()))
    }

    fn books(self) -> Result<Books<H>> {
        Ok(Books {
            contract: self,
            config: self.config()?,
            ledger: self.ledger()?,
            guards: self.guards(),
            now: self.0.now().seconds(),
        })
    }
}

impl<H: Host> Books<H> {
    fn enter(&mut self, round: &Round, seat: Seat, signer: Signer) -> Result {
        let mut record = self
            .contract
            .record_of(signer, &self.config, round.is_match())?;
        let entrant = record.view();
        records::enter(entrant.player, self.now);
        if round.is_match() && round.open_seat && seat == Seat::Challenger {
            ensure(
                limits::allows_open_rounds(&self.config, entrant.player.open_rounds),
                Error::OpenRoundLimit,
            )?;
        }
        record.save();
        Ok(())
    }

    /// No limit refuses a paired match.
    fn admit_game(&mut self, round: &Round) -> Result {
        self.budget(false).count_game();
        if round.pairing.is_some() {
            return Ok(());
        }
        let (games, host) = (self.contract.0.table::<Games>(), round.players[Seat::Host]);
        let hosted = games.count(Games::BY_HOST, host.raw(), self.config.games_per_host);
        self.budget(false).check_games(hosted)
    }

    fn charge(&mut self, round: &Round, charge: &Charge, mut signer: Signer) -> Result {
        signer.account = visitor::account_behind(signer.account);
        let as_guest = self.contract.is_guest(signer.account);
        if charge.purpose == Purpose::NewRound {
            self.contract.check_unblocked(signer.account)?;
            ensure(
                !(as_guest && round.is_match() && round.rated),
                Error::MembersOnly,
            )?;
        }
        // Requests beyond the first may be given back, and the record must then say to whom.
        let holds_some = as_guest && charge.requests > 1;
        let mut record = self.contract.record_of(signer, &self.config, holds_some)?;
        self.budget(as_guest)
            .charge(&mut record.view(), charge.requests, charge.purpose)?;
        record.save();
        if holds_some && let Some(guards) = &mut self.guards {
            let charged = guards.view().today.requests_today;
            let most = self.contract.requests().guests_sent + Requests::MOST_HELD;
            ensure(charged <= most, Error::ClassicBotBusy)?;
        }
        Ok(())
    }

    /// The one settlement.
    fn settle(&mut self, ending: &Ending, signer: Signer) -> Prize {
        let (contract, settlement) = (self.contract, &ending.settlement);
        let [host, challenger] = ending.round.players.0;
        let mut stored = [contract.record(host), contract.record(challenger)];
        let [host, challenger] = &mut stored;
        let mut players = BySeat([
            host.as_mut().map(Stored::view),
            challenger.as_mut().map(Stored::view),
        ]);

        let changes = records::settle(&mut players, settlement, self.now);
        if let Some(host) = players[Seat::Host]
            .as_mut()
            .filter(|_| settlement.unsent_requests != 0)
        {
            self.budget(true).refund(host, settlement.unsent_requests);
        }
        let winner = settlement
            .outcome
            .winner()
            // The host knows their visitor's key, and so could play both sides.
            .filter(|_| !visitor::is_visitor(ending.round.players[Seat::Challenger]))
            .and_then(|seat| players[seat].as_mut());
        let prize = winner.map_or(Prize::default(), |winner| {
            self.reward(winner.player, signer)
        });
        for record in stored.iter_mut().flatten() {
            record.save();
        }

        let summary = &mut ending.summary(prize, self.config.reward.symbol, changes);
        contract.log_ending(ending, summary);
        if prize.payout == Some(Payout::Paid) {
            contract.pay_prize(&self.config, &summary.result);
        }
        prize
    }

    fn reward(&mut self, winner: &mut Player, signer: Signer) -> Prize {
        let (contract, owner) = (self.contract, winner.owner);
        let treasury = contract.treasury_if_safe(&self.config, owner, signer);
        let (as_guest, was_funded) = (contract.is_guest(owner), winner.row_funded);
        let prize =
            self.budget(as_guest)
                .reward(winner, contract.tables().is_blocked(owner), treasury);
        if winner.row_funded != was_funded {
            contract.hold_reserve(&self.config, self.ledger.view());
        }
        prize
    }

    fn budget(&mut self, as_guest: bool) -> Budget<'_> {
        Budget {
            config: &self.config,
            ledger: self.ledger.view(),
            guests: self.guards.as_mut().filter(|_| as_guest).map(Stored::view),
            now: self.now,
        }
    }
}
