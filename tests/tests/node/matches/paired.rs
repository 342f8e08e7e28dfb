//! Matches that the pairer starts. Dave's account stands in for its contract.

use serde_json::json;
use tic_tests::*;
use tic_view::terms::{HEADERS_RAM, PairTerms};
use tic_view::{BySeat, Round};

use super::OPENING;

const PAIRER: &str = "dave";
const TAG: u64 = 7;

fn with_pairer(arena: Arena) -> Arena {
    arena.set_pairer(PAIRER).unwrap();
    arena
}

fn pair<'a>(arena: &'a Arena, terms: Terms<'_>) -> Game<'a> {
    arena.created_by(&arena.try_pair(PAIRER, TAG, terms).unwrap())
}

fn close(arena: &Arena, game: Game<'_>, signer: &str) -> Pushed {
    arena.push("close", signer, json!([game.id]))
}

fn view(arena: &Arena, game: Game<'_>) -> Round {
    Round::decode(&mut arena.raw_rows(&game.query()).remove(0).data).unwrap()
}

#[test]
fn only_the_pairer_that_the_operator_names_pairs() {
    let arena = Arena::deploy();
    let terms = Terms::new("alice", "bob");
    let pairers = || arena.rows(&arena.table("pairer"));
    arena
        .push("setpairer", PAIRER, json!([PAIRER]))
        .needs_authority_of(&arena.contract);
    for account in ["nobody", &arena.contract] {
        arena
            .set_pairer(account)
            .refused("pairer must be empty or another account that exists");
    }
    for account in ["carol", PAIRER] {
        arena.set_pairer(account).unwrap();
    }
    assert_eq!(pairers(), [json!({"account": PAIRER})]);
    arena
        .try_pair("carol", TAG, terms)
        .needs_authority_of(PAIRER);

    arena.set_pairer("").unwrap();
    assert!(pairers().is_empty());
    arena
        .try_pair(PAIRER, TAG, terms)
        .refused("the game has no pairer");
}

#[test]
fn only_bad_terms_refuse_a_pairing() {
    let arena = with_pairer(Arena::deploy());
    let reserved = "none, draw and the game's own account cannot play";
    let terms = Terms::new("alice", "bob");
    for (terms, refusal) in [
        (Terms::new("alice", &arena.contract), reserved),
        (Terms::new(&arena.contract, "bob"), reserved),
        (Terms::new("draw", "bob"), reserved),
        (Terms::new("alice", ""), "no such account"),
        (Terms::new("nobody", "bob"), "no such account"),
        (Terms::new("alice", "alice.......1"), "no such account"),
        (Terms::new("bob", "bob"), "you cannot play against yourself"),
        (terms.board(21, 5), "size must be 3 to 20"),
        (terms.rule("renju"), "rule must be freestyle or exact"),
    ] {
        arena.try_pair(PAIRER, TAG, terms).refused(refusal);
    }

    arena.offer(terms);
    arena.configure(json!({"paused": true, "games_per_host": 1, "games_in_all": 1}));
    arena.set_guards(0);
    arena.block("alice", true).unwrap();
    let game = pair(&arena, terms.rated());
    game.place_all(&STARTER_WINS);
    assert_fields(&game.row(), json!({"winner": "alice", "payout": "blocked"}));
}

#[test]
fn it_is_played_rated_and_rewarded_and_logs_its_tag() {
    let arena = with_pairer(Arena::deploy());
    let game = pair(&arena, Terms::new("alice", "bob").tournament().rated());
    let pairing = json!({"tag": TAG, "pairer": PAIRER, "forfeit": ""});
    assert_fields(&game.row(), pairing.clone());
    assert_fields(&game.row(), json!({"stage": "placing", "turn": "alice"}));
    assert!(arena.rows(&arena.table("players")).is_empty());

    game.place_all(&OPENING);
    assert!(arena.player("bob").is_null());
    game.choose("bob", "x").unwrap();
    assert_eq!(arena.player("bob")["open_rounds"], 1);
    let ending = game.act("resign", "alice").unwrap();

    assert_fields(&arena.logged(&ending), pairing);
    assert_fields(
        &arena.player("bob"),
        json!({"wins": 1, "ladder_rating": 1216, "owed": "10.0000 TIC", "open_rounds": 0}),
    );
    assert_eq!(view(&arena, game).score(), Some(BySeat([0, 2])));
    for action in ["abort", "rematch"] {
        game.act(action, "alice")
            .refused("a paired match has no abort or rematch");
    }
}

#[test]
fn an_early_end_names_whoever_resigned_or_was_late() {
    let arena = with_pairer(Arena::on_held_clock());
    let [resigned, agreed, host_late, challenger_late, lost_on_time] =
        [(); 5].map(|()| pair(&arena, Terms::new("alice", "bob")));
    resigned.act("resign", "bob").unwrap();
    for player in ["alice", "bob"] {
        agreed.act("offerdraw", player).unwrap();
    }
    challenger_late.place_all(&STARTER_WINS[..1]);
    lost_on_time.place_all(&STARTER_WINS[..2]);
    let (start, deadline) = (arena.now(), host_late.deadline());
    arena.skip_to(deadline + 600);
    host_late.act("resign", "bob").unwrap();
    challenger_late.act("timeout", "carol").unwrap();
    lost_on_time.act("timeout", PAIRER).unwrap();

    for (game, forfeit, score, played, end) in [
        (resigned, "bob", [2, 0], [false, false], start),
        (agreed, "", [1, 1], [false, false], start),
        (host_late, "alice", [0, 2], [false, false], deadline),
        (challenger_late, "bob", [2, 0], [true, false], deadline),
        (lost_on_time, "", [0, 2], [true, true], deadline),
    ] {
        let round = view(&arena, game);
        assert_eq!(game.text("forfeit"), forfeit);
        assert_eq!(round.score(), Some(BySeat(score)));
        let has_played = tic_view::Seat::BOTH.map(|seat| round.has_played(seat));
        assert_eq!(has_played, played);
        assert_eq!(u64::from(round.ended_at().unwrap().0), end);
    }
    assert_eq!(arena.score("alice"), [0, 1, 0], "a forfeit is no result");
}

#[test]
fn its_pairer_pays_what_the_view_says_and_alone_gets_it_back() {
    let arena = with_pairer(Arena::on_held_clock());
    let before = arena.ram_usage(PAIRER);
    for size in [3, 11, 12, 20] {
        let game = pair(&arena, Terms::new("alice", "bob").board(size, 3));
        let terms = PairTerms {
            size,
            ..PairTerms::default()
        };
        let billed = arena.ram_usage(PAIRER) - before;
        assert_eq!(billed, i64::from(terms.row_ram() + HEADERS_RAM));

        close(&arena, game, PAIRER).refused("a match in play cannot be closed: end it first");
        game.act("resign", "bob").unwrap();
        close(&arena, game, "alice").needs_authority_of(PAIRER);
        close(&arena, game, PAIRER).unwrap();
        assert_eq!(arena.ram_usage(PAIRER), before);
    }
}

#[test]
fn a_sweep_settles_it_and_removes_it_only_once_its_pairer_is_replaced() {
    let arena = with_pairer(Arena::deploy());
    let [swept, closed] = [(); 2].map(|()| pair(&arena, Terms::new("alice", "bob")));
    arena.skip(2 * DAY);
    let ids = [swept.id, closed.id];
    assert_eq!(arena.results(&arena.sweep(&ids).unwrap()).len(), 2);
    assert_eq!(summary(&arena.sweep(&ids).unwrap()), ["sweep"]);
    assert_fields(&swept.row(), json!({"stage": "over", "forfeit": "alice"}));

    arena.set_pairer("carol").unwrap();
    close(&arena, closed, "carol").needs_authority_of(PAIRER);
    close(&arena, closed, PAIRER).unwrap();
    arena.sweep(&ids).unwrap();
    assert_eq!(arena.ledger()["games"], 0);
}

#[test]
fn enrolling_makes_a_record_at_full_length_and_resets_nothing() {
    let arena = Arena::deploy();
    let enrol = |owner: &str, signer: &str| arena.push("enrol", signer, json!([owner]));
    enrol("carol", "bob").needs_authority_of("carol");
    enrol(&arena.contract, &arena.contract)
        .refused("none, draw and the game's own account cannot play");
    arena.won("alice", "bob");
    for (owner, wins) in [("carol", 0), ("alice", 1), ("alice", 1)] {
        enrol(owner, owner).unwrap();
        let expected = json!({"wins": wins, "ladder_rating": 1200, "open_rounds": 0});
        assert_fields(&arena.player(owner), expected);
    }
}
