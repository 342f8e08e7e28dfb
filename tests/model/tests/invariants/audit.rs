//! Every round is settled once, and the records, rewards and ratings add up.

use crate::CONTRACT;
use std::collections::{BTreeMap, BTreeSet};
use tic_core::{Name, Seconds};
use tic_model::{Op, Outcome, PEOPLE, World};
use tic_view::rows::words::{NONE, outcome, payout};
use tic_view::visitor::is_visitor;
use tictactoe::actions::RoundResult;

/// Its own account of what happened, kept from the outcomes alone.
#[derive(Default)]
pub struct Audit {
    settled: BTreeSet<(u64, u32)>,
    begun: BTreeSet<(u64, u32)>,
    pub earned: BTreeMap<Name, i64>,
    pub received: BTreeMap<Name, i64>,
    scores: BTreeMap<Name, [u32; 3]>,
    rewarded: BTreeMap<(u32, Name), u32>,
    guests_rewarded: BTreeMap<u32, u32>,
    decided: BTreeSet<u64>,
    rating_gone_with_leavers: i64,
}

impl Audit {
    pub fn record(
        &mut self,
        before: &World,
        after: &World,
        op: &Op,
        outcome: &Outcome,
        now: Seconds,
    ) {
        for result in &outcome.results {
            self.record_result(before, result, now);
        }
        if let Some((payee, sum)) = outcome.payment {
            assert_eq!(payee, op.call(before).by, "only a signer is paid");
            *self.received.entry(payee).or_default() += sum.amount;
        }
        if outcome
            .results
            .iter()
            .any(|result| result.payout == payout::PAID)
        {
            assert!(
                after.balances[&CONTRACT] >= after.ledger.owed.amount,
                "debts come first"
            );
        }
        for &id in before.games.keys() {
            let round = before.with_row(id, |row| row.is_offer().then_some(row.state.round));
            let is_gone = after.round(id).is_none_or(|round| round.is_over());
            if let Some(round) = round.flatten().filter(|_| is_gone) {
                assert!(
                    self.settled.insert((id, round)),
                    "an offer's end was logged"
                );
            }
        }
        if let Op::Leave(owner) = op {
            self.rating_gone_with_leavers += i64::from(before.players[owner].rating) - 1200;
            self.scores.remove(owner);
        }
        for (id, row) in &after.games {
            assert_eq!(
                before.games.get(id).map_or(row.len(), Vec::len),
                row.len(),
                "rows keep their length"
            );
            self.begun
                .insert((*id, after.with_row(*id, |game| game.state.round).unwrap()));
        }
        for owner in after
            .players
            .keys()
            .filter(|owner| !before.players.contains_key(owner))
        {
            assert_eq!(*owner, op.call(before).by, "only a signer gets a record");
        }
    }

    fn record_result(&mut self, before: &World, result: &RoundResult, now: Seconds) {
        assert!(
            self.settled.insert((result.game_id, result.round)),
            "settled twice: {result:?}"
        );
        for side in [result.host, result.challenger]
            .into_iter()
            .filter(|side| PEOPLE.contains(side))
        {
            let score = self.scores.entry(side).or_default();
            match result.outcome {
                outcome::WIN => score[usize::from(result.winner != side)] += 1,
                outcome::DRAW => score[2] += 1,
                _ => {}
            }
        }
        if result.outcome != outcome::ABORTED {
            self.decided.insert(result.game_id);
        }
        let config = &before.config;
        let day = now.0 / 86_400;
        let own = self
            .rewarded
            .get(&(day, result.winner))
            .copied()
            .unwrap_or(0);
        let all: u32 = self
            .rewarded
            .iter()
            .filter(|(key, _)| key.0 == day)
            .map(|(_, wins)| wins)
            .sum();
        let room = |used: u32, limit: u32| limit == 0 || used < limit;
        let is_guest = before.is_guest(result.winner);
        let guests = self.guests_rewarded.entry(day).or_default();
        let percent = before
            .guards
            .map_or(100, |guards| guards.settings.guest_percent.into());
        let within_share =
            config.wins_per_day == 0 || (*guests + 1) * 100 <= config.wins_per_day * percent;
        let earns = PEOPLE.contains(&result.winner)
            && !is_visitor(result.challenger)
            && !before.blocked.contains(&result.winner)
            && (!is_guest || within_share)
            && room(own, config.wins_per_player)
            && room(all, config.wins_per_day);
        let reward = if earns { config.reward.amount } else { 0 };
        assert_eq!({ result.reward.amount }, reward, "{result:?}");
        if reward > 0 {
            *guests += u32::from(is_guest);
            *self.rewarded.entry((day, result.winner)).or_default() += 1;
            *self.earned.entry(result.winner).or_default() += reward;
        }
    }

    pub fn check(&self, world: &World) {
        let mut entered = BTreeMap::<Name, u32>::new();
        let mut open = BTreeSet::new();
        for &id in world.games.keys() {
            world.with_row(id, |game| {
                let has_reopened =
                    game.head.challenger == Name::EMPTY && self.decided.contains(&id);
                assert!(!has_reopened, "a game that had a result is an open seat");
                if game.head.winner == NONE {
                    open.insert((id, game.state.round));
                }
                *entered.entry(game.head.host).or_default() +=
                    u32::from(game.state.host_entered.is_set());
                *entered.entry(game.head.challenger).or_default() +=
                    u32::from(game.state.challenger_entered.is_set());
            });
        }
        assert!(open.is_disjoint(&self.settled));
        assert_eq!(
            self.begun.len(),
            open.len() + self.settled.len(),
            "a round vanished unsettled"
        );
        assert_eq!(world.ledger.games as usize, world.games.len());
        assert!(world.balances[&CONTRACT] >= 0);
        assert!(!world.players.contains_key(&CONTRACT));

        for person in PEOPLE {
            let player = world.players.get(&person).copied().unwrap_or_default();
            let sum = |sums: &BTreeMap<Name, i64>| sums.get(&person).copied().unwrap_or(0);
            assert_eq!(sum(&self.received) + player.owed.amount, sum(&self.earned));
            assert_eq!(
                [player.wins, player.losses, player.draws],
                self.scores.get(&person).copied().unwrap_or_default()
            );
            assert_eq!(
                { player.open_rounds },
                entered.get(&person).copied().unwrap_or(0)
            );
        }
        let players = || world.players.values();
        assert_eq!(
            { world.ledger.owed.amount },
            players().map(|player| player.owed.amount).sum::<i64>()
        );
        assert_eq!(
            { world.ledger.paid.amount },
            self.received.values().sum::<i64>()
        );
        let rating_gained: i64 = players()
            .map(|player| i64::from(player.rating) - 1200)
            .sum();
        assert_eq!(rating_gained + self.rating_gone_with_leavers, 0);
    }
}
