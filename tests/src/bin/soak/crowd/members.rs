//! The members, who start games by wallet and play them by key. Nothing of theirs may be refused.

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use tic::{PlayKey, StandIn, Trace};
use tic_tests::{STARTER_WINS, Terms};

use super::{Bill, Guests, RELAY, await_oracle};
use crate::stage::{GAME, Stage, game_id};

/// How long a seat's taker has to show.
const SEAT_SECONDS: u64 = 600;
/// How many members start a game while the oracle takes its time.
const STARTS_A_WAIT: usize = 10;

/// Every member hosts one game of a wave, and wins one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wave {
    /// From `create`, with its toss.
    Classic,
    /// With a toss. A guest tries for it first.
    RatedSeat,
    /// A guest takes it first, and then aborts or never shows.
    UnratedSeat,
    /// Against the member who is this many places on.
    Ladder(usize),
}

pub const WAVES: [Wave; 5] = [
    Wave::Classic,
    Wave::RatedSeat,
    Wave::UnratedSeat,
    Wave::Ladder(1),
    Wave::Ladder(2),
];

pub struct Members {
    pub names: Vec<String>,
    pub bill: Bill,
    keys: Vec<PlayKey>,
}

impl Members {
    pub fn new(stage: &Stage, names: Vec<String>) -> Self {
        let key = |name: &String| PlayKey::new(stage.chain.node(), RELAY, name);
        Self {
            keys: names.iter().map(key).collect(),
            bill: Bill::default(),
            names,
        }
    }

    pub fn play(&mut self, stage: &mut Stage, wave: Wave, guests: &mut Guests) -> Result<()> {
        if self.bill.keys == 0 {
            self.take_keys(stage)?;
        }
        let count = self.names.len();
        let step = if let Wave::Ladder(step) = wave {
            step
        } else {
            1
        };
        let mut games = Vec::new();
        for host in 0..count {
            let seats = [host, (host + step) % count];
            games.push((self.open(stage, wave, seats)?, seats));
            pace(stage, host)?;
        }
        self.suffer_squatters(stage, wave, &games, guests)?;
        for &(id, [host, challenger]) in games.iter().filter(|_| wave != Wave::Classic) {
            let accepted = stage.act("accept", id, &self.names[challenger])?;
            self.count_toss(&accepted, wave == Wave::RatedSeat)?;
            pace(stage, host)?;
        }
        await_oracle(stage)?;
        for (id, seats) in games {
            let ending = self.play_out(stage, wave, id, seats)?;
            let result = ending.calls(GAME, "logresult").pop();
            let payout = &result.context("a member's game did not end")?.data["payout"];
            let rewarded = payout == "paid" || payout == "owed";
            ensure!(rewarded, "a member's win in game {id} earned {payout}");
            stage.tally.add("Members' games", "started and rewarded", 1);
        }
        Ok(())
    }

    fn take_keys(&mut self, stage: &mut Stage) -> Result<()> {
        for key in &self.keys {
            let answer = stage.send(key.set_key())?.return_value().clone();
            ensure!(answer == "granted", "{} got no key: {answer}", key.owner);
            self.bill.keys += 1;
        }
        Ok(())
    }

    fn open(&mut self, stage: &mut Stage, wave: Wave, seats: [usize; 2]) -> Result<u64> {
        let [host, challenger] = seats.map(|seat| self.names[seat].as_str());
        let seat = Terms::open_seat(host).clocks(0, 0, SEAT_SECONDS);
        let ladder = Terms::new(host, challenger).tournament().rated();
        let (action, arguments) = match wave {
            Wave::Classic => ("create", json!([challenger, host])),
            Wave::RatedSeat => ("offer", json!(seat.starter("toss").rated())),
            Wave::UnratedSeat => ("offer", json!(seat.starter("challenger"))),
            Wave::Ladder(_) => ("offer", json!(ladder)),
        };
        let opened = stage.push(action, host, arguments)?;
        self.count_toss(&opened, wave == Wave::Classic)?;
        game_id(&opened)
    }

    fn suffer_squatters(
        &self,
        stage: &mut Stage,
        wave: Wave,
        games: &[(u64, [usize; 2])],
        guests: &mut Guests,
    ) -> Result<()> {
        if ![Wave::RatedSeat, Wave::UnratedSeat].contains(&wave) {
            return Ok(());
        }
        let mut held = Vec::new();
        for &(id, [host, _]) in games {
            let taker = guests.take_seat(stage, id, host)?;
            ensure!(
                taker.is_some() == (wave == Wave::UnratedSeat),
                "a guest gets a seat if and only if it is unrated, but not in game {id}"
            );
            match taker {
                Some(guest) if host % 2 == 0 => {
                    stage.act("abort", id, &guest)?;
                    let next = guests.take_seat(stage, id, host + 1)?;
                    ensure!(next.is_none(), "guests passed seat {id} between them");
                }
                Some(_) => held.push((id, &self.names[host])),
                None => {}
            }
        }
        stage.chain.skip_time(SEAT_SECONDS + 1)?;
        for (id, host) in held {
            stage.act("timeout", id, host)?;
        }
        Ok(())
    }

    /// Five actions by key, after which the opener has won. Returns the last one's trace.
    fn play_out(
        &mut self,
        stage: &mut Stage,
        wave: Wave,
        id: u64,
        seats: [usize; 2],
    ) -> Result<Trace> {
        let ([opener, other], round) = match wave {
            Wave::UnratedSeat => ([seats[1], seats[0]], 2),
            _ => (seats, 1),
        };
        let in_swap2 = matches!(wave, Wave::Ladder(_));
        let mut last = None;
        for (ply, (row, column)) in STARTER_WINS.into_iter().enumerate() {
            let stone = vec![json!(round), json!(ply), json!(row), json!(column)];
            let (seat, action, rest) = match (in_swap2, ply) {
                (false, _) => ([opener, other][ply % 2], "play", stone),
                (true, 0..3) => (opener, "play", stone),
                (true, 3) => (other, "choose", vec![json!("o")]),
                (true, _) => (other, "resign", Vec::new()),
            };
            let key = &self.keys[seat];
            let arguments = Value::from_iter([json!(id), json!(key.owner)].into_iter().chain(rest));
            let sent = key.push(GAME, action, arguments);
            let trace = sent.with_context(|| format!("{}'s {action} by key failed", key.owner))?;
            stage.tally.observe(&trace)?;
            self.bill.units += 1;
            last = Some(trace);
        }
        last.context("a game has moves")
    }

    /// A match that is short of requests starts without its toss, which no member's should.
    fn count_toss(&mut self, started: &Trace, is_due: bool) -> Result<()> {
        let asked = started.calls(StandIn::ACCOUNT, "requestrand").len();
        ensure!(asked == usize::from(is_due), "a member's toss went wrong");
        self.bill.requests += asked as u64;
        Ok(())
    }
}

fn pace(stage: &Stage, number: usize) -> Result<()> {
    if (number + 1).is_multiple_of(STARTS_A_WAIT) {
        await_oracle(stage)?;
    }
    Ok(())
}
