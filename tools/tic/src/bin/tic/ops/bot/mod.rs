//! A Gomocup engine as a player. One thread reads the account's games and hands each step that is
//! due to a free engine, so a slow opponent holds no engine and a failing engine holds up one game.

mod agenda;
mod brain;
mod game;
mod seat;
mod step;
mod watch;

use std::{io, sync::mpsc, thread, time::Duration};

use anyhow::{Context, Result, ensure};

use super::stop::Stop;
use crate::{
    chain::{Chain, Level},
    deployment::Deployment,
    signing::Wallet,
    text::terminal::{note, say},
};
use agenda::Agenda;
use brain::Brain;
pub use brain::{EngineOptions, WIN_LENGTH};
use game::Rules;
use seat::OpenSeat;
pub use seat::SeatTerms;
use step::{Player, RESEND_AFTER, Step};
use watch::Watch;

const POLL_INTERVAL: Duration = Duration::from_secs(1);

pub struct Bot {
    pub player: Level,
    pub engine: EngineOptions,
    pub engines: usize,
    pub most_lively: usize,
    pub unrated: bool,
    pub seat: Option<SeatTerms>,
}

/// What a thread gives back.
enum Returned<'a> {
    Brain(Box<Brain<'a>>),
    Step(Box<Step>),
    /// With the ids of the games that it has changed.
    Seat(OpenSeat, Vec<u64>),
}

impl Bot {
    /// `stop` is called once the checks have passed, so that until then a signal just ends it.
    pub fn run(
        &self,
        deployment: &Deployment,
        stop: impl FnOnce() -> io::Result<Stop>,
    ) -> Result<()> {
        let mut idle: Vec<_> = (0..self.engines)
            .map(|_| Brain::new(&self.engine))
            .collect();
        self.check(deployment, &mut idle[0])?;
        let patience = RESEND_AFTER.min(deployment.chain.patience);
        let wallet = Wallet::find(&Chain {
            patience,
            ..deployment.chain.clone()
        })?;
        let player = Player {
            wallet,
            deployment,
            level: self.player,
        };
        let stop = stop()?;
        say(&format!(
            "{} takes challenges in {}. Ctrl-C stops it.",
            self.player.actor,
            deployment.title()
        ));

        self.play(&player, idle, &stop);
        self.seat
            .map_or(Ok(()), |terms| OpenSeat::new(terms).withdraw(&player))?;
        say("Stopped. The clocks of unfinished games run on, and a new run takes them up.");
        Ok(())
    }

    fn check(&self, deployment: &Deployment, brain: &mut Brain<'_>) -> Result<()> {
        let account = self.player.actor;
        deployment.require_running()?;
        deployment.chain.require_permission(self.player)?;
        ensure!(
            account != deployment.game,
            "{account} is the game's own account, which plays as the contract's bot: use another"
        );
        deployment.require_action("play")?;
        brain.check_it_runs()?;
        if let Some(SeatTerms { terms, .. }) = self.seat {
            deployment.require_action("seek")?;
            brain
                .try_out(Rules::of(&terms))
                .context("cannot seek on these terms")?;
        }
        Ok(())
    }

    fn play<'a>(&self, player: &Player<'_>, mut idle: Vec<Brain<'a>>, stop: &Stop) {
        let me = self.player.actor;
        let mut watch = Watch::new(player.deployment, me);
        let mut agenda = Agenda::new(self.most_lively, self.unrated);
        let mut seat = self.seat.map(OpenSeat::new);
        let mut node_is_down = false;
        let (sender, returned) = mpsc::channel();
        let give_back = &|thing| sender.send(thing).expect("the receiver outlives the scope");
        thread::scope(|scope| {
            while !stop.is_due() {
                let reading = watch.read();
                match (&reading, node_is_down) {
                    (Err(error), false) => note(&format!("warning: {error:#}; still trying")),
                    (Ok(_), true) => note("The node answers again."),
                    _ => {}
                }
                node_is_down = reading.is_err();

                if let Ok((games, now)) = reading {
                    let errand = seat
                        .as_ref()
                        .and_then(|seat| seat.due(&games, me, now, agenda.has_room(&games)));
                    if let Some(errand) = errand
                        && let Some(mut seat) = seat.take()
                    {
                        scope.spawn(move || {
                            let changed = seat.run(player, errand);
                            give_back(Returned::Seat(seat, changed));
                        });
                    }
                    for mut step in agenda.due(games, idle.len()) {
                        let last_used_for_it =
                            idle.iter().position(|brain| brain.knows(&step.game));
                        let brain = idle.swap_remove(last_used_for_it.unwrap_or(0));
                        scope.spawn(move || {
                            step.take(player, brain, |brain| {
                                give_back(Returned::Brain(brain.into()))
                            });
                            give_back(Returned::Step(step.into()));
                        });
                    }
                }
                let first = returned.recv_timeout(POLL_INTERVAL).ok();
                for thing in first.into_iter().chain(returned.try_iter()) {
                    match thing {
                        Returned::Brain(brain) => idle.push(*brain),
                        Returned::Step(step) => {
                            watch.expect_change(step.game.id);
                            agenda.done(*step);
                        }
                        Returned::Seat(returned, changed) => {
                            changed.into_iter().for_each(|id| watch.expect_change(id));
                            seat = Some(returned);
                        }
                    }
                }
            }
        });
    }
}
