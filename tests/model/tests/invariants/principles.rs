//! The three principles of matches, and the ladder's limits.

use crate::{CONTRACT, Run};
use std::collections::{BTreeMap, BTreeSet};
use tic_core::{Flag, Name, Seconds};
use tic_model::{Fault, Op, Outcome, PEOPLE, Refusal, Verb, World};
use tic_view::Seat;
use tic_view::rows::Config;
use tic_view::rows::words::{level, outcome};
use tic_view::visitor::account_behind;
use tictactoe::actions::{Actor, Block, Move, Play};
use tictactoe::error::Error;

#[derive(Default)]
pub struct Consent {
    /// Who has offered or accepted each match.
    agreed: BTreeSet<(u64, Name)>,
    ladder_games: BTreeMap<(u32, Name, Name), u32>,
}

impl Consent {
    /// A player is bound only by what they saw.
    pub fn record(
        &mut self,
        before: &World,
        after: &World,
        op: &Op,
        result: &Outcome,
        now: Seconds,
    ) {
        let is_decided = result
            .results
            .iter()
            .any(|result| result.outcome != outcome::ABORTED);
        let is_match = |id| {
            before
                .with_row(id, |row| row.match_state.0.is_some())
                .unwrap()
        };
        let replied = || u64::from_le_bytes(result.reply[..].try_into().unwrap());
        match *op.unkeyed() {
            Op::Play(stone) => {
                let position = before.with_row(stone.actor.game_id, |game| {
                    (game.state.round, game.state.move_count)
                });
                assert_eq!(
                    position,
                    Some((stone.round, stone.ply)),
                    "a move landed elsewhere"
                );
            }
            Op::Act(Verb::Abort, _) => assert!(!is_decided, "an abort became a result"),
            Op::Close(id) => assert!(!(is_decided && is_match(id)), "closing conceded a match"),
            Op::Offer(offer) => self.agree(before, after, replied(), offer.host),
            Op::Seek(seek) if before != after => self.agree(before, after, replied(), seek.by),
            // Entering the pairer's tournament was the consent.
            Op::Pair(pair) => self
                .agreed
                .extend([pair.host, pair.challenger].map(|name| (replied(), name))),
            Op::Act(Verb::Accept, actor) => self.agree(before, after, actor.game_id, actor.by),
            Op::Act(Verb::Rematch, actor) => {
                let named = after.with_row(actor.game_id, |row| {
                    row.match_state.0.as_ref().unwrap().rematch_id
                });
                assert_eq!(named, Some(replied()), "the old row names the one rematch");
                if before != after {
                    self.agree(before, after, replied(), actor.by);
                }
            }
            _ => {}
        }
        for (game, _) in result
            .games
            .iter()
            .filter(|(game, _)| game.is_match.is_set())
        {
            let (id, host, challenger) = (
                game.result.game_id,
                game.result.host,
                game.result.challenger,
            );
            assert!(self.agreed.contains(&(id, host)));
            assert!(self.agreed.contains(&(id, challenger)) || challenger == CONTRACT);
            assert!(
                game.terms.rated.is_set() || (game.rating_change, game.ladder_change) == (0, 0)
            );
            let climbs =
                |world: &World| world.standings.get(&host).map_or(0, |own| own.ladder_games);
            if climbs(after) > climbs(before) && result.games.len() == 1 {
                let pair = (now.day(), host.min(challenger), host.max(challenger));
                let games = self.ladder_games.entry(pair).or_default();
                *games += 1;
                assert!(*games <= 3 && game.result.size == 15);
            }
        }
    }

    fn agree(&mut self, before: &World, after: &World, id: u64, player: Name) {
        self.agreed.insert((id, player));
        let player = account_behind(player);
        let rated = after.with_row(id, |row| {
            row.match_state.0.as_ref().unwrap().terms.rated.is_set()
        });
        assert!(
            !(rated.unwrap() && before.is_guest(player)),
            "a guest plays rated"
        );
        assert!(!before.blocked.contains(&player) && !before.config.paused.is_set());
        assert!(
            after.standings.contains_key(&player),
            "a settlement would have to grow a row"
        );
    }
}

/// Play is never rationed, and nothing blocks the oracle, a sweeper or an ending.
pub fn check_refusal(world: &World, op: &Op, refusal: Refusal) {
    use Error::{
        Blocked, DailyRequestLimit, GuestRequestLimit, OracleBusy, Paused, PlayerRequestLimit,
    };
    use Verb::{Accept, Join, Rematch, Restart, RetryRand};
    let op = op.unkeyed();
    let game = |actor: &Actor| {
        let round = world.round(actor.game_id)?;
        Some((round.is_match(), round.has_classic_bot()))
    };
    let starts = matches!(
        op,
        Op::NewGame(_) | Op::Offer(_) | Op::Seek(_) | Op::Act(Join | Restart | Accept | Rematch, _)
    );
    let may_be_rationed = match op {
        Op::NewGame(_) | Op::Act(Join | Restart, _) => true,
        Op::Offer(offer) => {
            offer.challenger == CONTRACT
                && offer.size == 3
                && [Name::EMPTY, level::RANDOM].contains(&offer.bot_level)
        }
        Op::Act(Rematch | RetryRand, actor) => {
            game(actor).is_some_and(|(is_match, classic)| classic || !is_match)
        }
        _ => false,
    };
    let allowed = match (op, refusal) {
        (Op::Answer(_) | Op::Sweep(_), _) => false,
        (Op::Close(id), Refusal::Game(Error::MatchInPlay | Error::ResultTooFresh)) => world
            .with_row(*id, |row| row.match_state.0.is_some())
            .unwrap(),
        (Op::Close(_), refusal) => refusal == Refusal::Game(Error::NoSuchGame),
        (Op::Pair(_), refusal) => {
            matches!(refusal, Refusal::Game(Error::NoPairer | Error::OwnOpponent))
        }
        (_, Refusal::Game(Paused | Blocked)) => starts,
        (
            Op::Move(Move { actor, .. }) | Op::Play(Play { actor, .. }),
            Refusal::Game(OracleBusy),
        ) => game(actor).unwrap().1,
        (
            _,
            Refusal::Game(PlayerRequestLimit | DailyRequestLimit | GuestRequestLimit | OracleBusy),
        ) => may_be_rationed,
        (_, Refusal::Game(_)) | (Op::Act(RetryRand, _) | Op::Claim(_), _) => true,
        (Op::Move(stone), _) => game(&stone.actor).unwrap().1,
        (Op::Play(stone), _) => game(&stone.actor).unwrap().1,
        (_, Refusal::Oracle | Refusal::CodePermission) => starts,
    };
    assert!(allowed, "{op:?} was refused: {refusal:?}");
}

/// A game can always end and be removed, with everything against it; then everyone can leave.
pub fn wind_down(run: &mut Run, by_hosts: bool) {
    for fault in [
        Fault::OracleRefuses(true),
        Fault::Treasury(0),
        Fault::CodePermissionMissing(true),
    ] {
        fault.strike(&mut run.world);
    }
    run.apply(&Op::SetConfig(Config {
        paused: Flag::YES,
        ..run.world.config
    }))
    .unwrap();
    for account in PEOPLE {
        Fault::Code(account, true).strike(&mut run.world);
        run.apply(&Op::Block(Block {
            account,
            blocked: Flag::YES,
        }))
        .unwrap();
    }
    let ids: Vec<u64> = run.world.games.keys().copied().collect();
    if by_hosts {
        ids.into_iter().for_each(|id| remove_as_host(run, id));
    } else {
        // The longest turn is a whole total with every increment.
        run.wait(604_800 + 10 * 225 + run.world.config.keep_seconds);
        run.apply(&Op::Sweep(ids.clone())).unwrap();
        assert!(
            ids.iter()
                .filter_map(|&id| run.world.round(id))
                .all(|round| round.is_over())
        );
        run.apply(&Op::SetPairer(Name::EMPTY)).unwrap();
        run.apply(&Op::Sweep(ids)).unwrap();
    }
    assert!(run.world.games.is_empty());

    Fault::CodePermissionMissing(false).strike(&mut run.world);
    Fault::Treasury(run.world.ledger.owed.amount).strike(&mut run.world);
    run.wait(86_400);
    for (owner, player) in run.world.players.clone() {
        if player.owed.amount > 0 {
            Fault::OpenBalance(owner).strike(&mut run.world);
            run.apply(&Op::Claim(owner)).unwrap();
        }
        run.apply(&Op::Leave(owner)).unwrap();
    }
    assert_eq!(run.audit.earned, run.audit.received);
    assert!(run.world.entries.is_empty() && run.world.standings.is_empty());
    assert_eq!(
        run.world.blocked.len(),
        PEOPLE.len(),
        "leaving lifts no block"
    );
}

fn remove_as_host(run: &mut Run, game_id: u64) {
    let round = run.world.round(game_id).unwrap();
    let by = round.players[Seat::Host];
    if round.is_match() {
        if !round.is_over() {
            run.apply(&Op::Act(Verb::Resign, Actor { game_id, by }))
                .unwrap();
        }
        run.wait(60);
    }
    run.apply(&Op::Close(game_id)).unwrap();
}
