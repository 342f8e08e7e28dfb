//! The day's count of oracle requests is what was sent, plus what open rounds may still send.

use std::collections::{BTreeMap, BTreeSet};
use tic_core::Seconds;
use tic_model::{Op, Outcome, Verb, World};
use tic_view::Round;
use tictactoe::oracle::assoc_id;

#[derive(Default)]
pub struct Requests {
    /// Replies that each round against the classic bot has paid for and not asked for.
    prepaid: BTreeMap<u64, u32>,
    /// False once a round has lasted past midnight, until the next day that starts with none open.
    is_exact: bool,
    day: u32,
    sent_today: u32,
    given_up: BTreeSet<u64>,
}

impl Requests {
    pub fn record(
        &mut self,
        before: &World,
        after: &World,
        op: &Op,
        outcome: &Outcome,
        now: Seconds,
    ) {
        if now.day() != self.day {
            (self.day, self.sent_today, self.is_exact) = (now.day(), 0, self.prepaid.is_empty());
        }
        self.check_answers(before, after, op, outcome);
        self.sent_today += u32::from(outcome.request.is_some());
        for result in &outcome.results {
            self.prepaid.remove(&{ result.game_id });
        }
        if let (Op::Move(_) | Op::Play(_), Some(assoc_id)) = (op.unkeyed(), outcome.request) {
            let left = self.prepaid.get_mut(&(assoc_id % (1 << 48))).unwrap();
            *left = left
                .checked_sub(1)
                .expect("a request that nobody was charged for");
        }
        for &id in after.games.keys() {
            let round = after.round(id).unwrap();
            if round.has_classic_bot() && !round.is_over() {
                self.prepaid.entry(id).or_insert(4);
            }
        }

        let counted = { after.ledger.today }.roll(now).requests_today;
        if self.is_exact {
            assert_eq!(
                counted,
                self.sent_today + self.prepaid.values().sum::<u32>()
            );
        }
        if let Some(mut guards) = after.guards {
            let guests = guards.today.roll(now).requests_today;
            assert!(
                guests <= counted,
                "the guests' requests are part of everybody's"
            );
            let earlier = before
                .guards
                .map_or(0, |mut guards| guards.today.roll(now).requests_today);
            let share =
                after.config.requests_per_day * u32::from(guards.settings.guest_percent) / 100;
            assert!(guests <= earlier || share >= guests || after.config.requests_per_day == 0);
        }
    }

    fn check_answers(&mut self, before: &World, after: &World, op: &Op, outcome: &Outcome) {
        if let Op::Answer(answer) = op {
            assert_eq!(
                (outcome.request, outcome.payment),
                (None, None),
                "the callback asks and pays nothing"
            );
            if self.given_up.contains(&{ answer.assoc_id }) {
                let uncounted = World {
                    requests: before.requests,
                    ..after.clone()
                };
                assert!(*before == uncounted, "a late answer landed");
            }
            return;
        }
        let retried = match op.unkeyed() {
            Op::Act(Verb::RetryRand, actor) => Some(actor.game_id),
            _ => None,
        };
        for id in outcome
            .results
            .iter()
            .map(|result| result.game_id)
            .chain(retried)
        {
            let awaited = before.round(id).filter(Round::awaits_oracle);
            self.given_up
                .extend(awaited.map(|round| assoc_id(id, round.given_up)));
        }
        let is_reused = outcome
            .request
            .is_some_and(|assoc_id| self.given_up.contains(&assoc_id));
        assert!(!is_reused, "a given-up id was used again");
    }
}
