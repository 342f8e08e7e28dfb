//! The game's invariants, under random players, times, oracle answers and faults.

mod audit;
mod meetings;
mod principles;
mod requests;
mod rows;

use std::collections::BTreeSet;
use tic_core::{Millis, Name, name};
use tic_model::{Dice, Op, Outcome, Refusal, Turn, World};
use tic_view::rows::words::{DRAW, choice, payout::*, reason::*};
use tic_view::visitor::is_visitor;
use tictactoe::error::Error::{self, *};

const CONTRACT: Name = name!("tictactoe");
const SEEDS: u64 = 150;
const TURNS: usize = 1_000;

struct Run {
    world: World,
    now: Millis,
    audit: audit::Audit,
    requests: requests::Requests,
    consent: principles::Consent,
}

impl Run {
    fn apply(&mut self, op: &Op) -> Result<Outcome, Refusal> {
        let before = self.world.clone();
        // Half a second, as from one block to the next.
        self.now.0 += 500;
        let outcome = self.world.apply_at(op, self.now);
        let (after, now) = (&self.world, self.now.seconds());
        match &outcome {
            Ok(outcome) => {
                self.audit.record(&before, after, op, outcome, now);
                self.requests.record(&before, after, op, outcome, now);
                self.consent.record(&before, after, op, outcome, now);
                self.audit.check(after);
                meetings::check(&before, after, op, outcome, now);
                rows::check(after);
                rows::check_logs(after, outcome);
            }
            Err(refusal) => principles::check_refusal(after, op, *refusal),
        }
        outcome
    }

    fn wait(&mut self, seconds: u32) {
        self.now.0 += u64::from(seconds) * 1_000;
    }
}

/// The invariants mean little unless the dice reach all of these `words` and `errors`.
fn play(new_dice: fn(u64) -> Dice, words: &[Name], errors: &[Error]) {
    let (mut seen, mut refusals) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..SEEDS {
        println!("seed {seed}");
        let mut run = Run {
            world: World::new(CONTRACT, 100_0000),
            now: Millis(1_800_000_000_000),
            audit: Default::default(),
            requests: Default::default(),
            consent: Default::default(),
        };
        let mut dice = new_dice(seed);
        for _ in 0..TURNS {
            match dice.roll(&run.world) {
                Turn::Wait(seconds) => run.wait(seconds),
                Turn::Fault(fault) => fault.strike(&mut run.world),
                Turn::Op(op) => match run.apply(&op) {
                    Ok(outcome) => {
                        dice.unanswered.extend(outcome.request);
                        for (game, _) in outcome.games {
                            seen.extend([
                                game.result.reason,
                                game.result.payout,
                                game.choices.first_choice,
                            ]);
                            let is_decided = game.result.winner != DRAW;
                            let has_visitor = is_visitor(game.result.challenger);
                            seen.extend((is_decided && has_visitor).then_some(VISITOR));
                            seen.extend((game.ladder_change != 0).then_some(LADDER));
                        }
                    }
                    Err(refusal) => drop(refusals.insert(refusal)),
                },
            }
        }
        principles::wind_down(&mut run, seed % 2 == 0);
    }
    for word in words.iter().chain(&ENDINGS) {
        assert!(seen.contains(word), "never saw {word}");
    }
    for refusal in errors
        .iter()
        .map(|&error| error.into())
        .chain([Refusal::Oracle])
    {
        assert!(refusals.contains(&refusal), "never saw {refusal:?}");
    }
}

const LADDER: Name = name!("ladder");
const VISITOR: Name = name!("visitor");
const ENDINGS: [Name; 11] = [
    LINE,
    RESIGNED,
    TIMEOUT,
    FULL,
    AGREED,
    ABORTED,
    EXPIRED,
    PAID,
    OWED,
    PLAYER_LIMIT,
    DAILY_LIMIT,
];

#[test]
fn invariants_hold_under_random_play() {
    let limits = [
        Paused,
        HostLimit,
        TableFull,
        PlayerRequestLimit,
        DailyRequestLimit,
        PastDeadline,
        RetryTooSoon,
    ];
    let debts = [
        TreasuryEmpty,
        NoBalanceRow,
        StillOwed,
        StillPlaying,
        LeaveTooSoon,
        CountedToday,
    ];
    play(Dice::new, &[], &[&limits[..], &debts].concat());
}

#[test]
fn invariants_hold_with_matches_members_and_keys_mixed_in() {
    let races = [
        StaleRound,
        StalePly,
        UnderWay,
        AlreadyAccepted,
        OfferEnded,
        SeatBarred,
        ChoiceDue,
    ];
    let guards = [
        Blocked,
        MembersOnly,
        GuestRequestLimit,
        OpenRoundLimit,
        KeyWithoutRecord,
        SeatForMembers,
        HostIsChoosing,
    ];
    let words = [choice::X, choice::O, choice::ADD, BLOCKED, LADDER, VISITOR];
    play(
        Dice::with_everything,
        &words,
        &[
            &races[..],
            &guards,
            &[MatchInPlay, ResultTooFresh, Paired, NoPairer, VisitorTerms],
        ]
        .concat(),
    );
}
