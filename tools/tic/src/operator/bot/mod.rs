//! `tic bot`. One thread reads the account's games and hands each step that is due to a free
//! engine, so a slow opponent holds no engine and a failing engine holds up one game only.

mod agenda;
mod brain;
mod game;
mod step;

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use signal_hook::{
    consts::{SIGINT, SIGTERM},
    flag,
};
use tic::Transport;

use super::{
    options::{self, Level, Location},
    site::Site,
    terminal::{note, say},
    wallet::Wallet,
};
use agenda::Agenda;
use brain::{Brain, EngineOptions};
use step::Player;

const POLL_INTERVAL: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
#[command(mut_arg("deadline", |deadline| deadline.help("Stop after this long [default: never]")))]
pub struct Args {
    #[command(flatten)]
    location: Location,
    /// Who plays: an account, or ACCOUNT@PERMISSION
    #[arg(long = "as", value_name = "ACCOUNT", value_parser = options::level)]
    player: Level,
    #[command(flatten)]
    engine: EngineOptions,
    /// How many copies of the engine may think at once
    #[arg(long, value_name = "NUMBER", default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..))]
    engines: u8,
    /// New challenges wait while this many games have had a move in the last minute
    #[arg(long, value_name = "NUMBER", default_value_t = 8, value_parser = clap::value_parser!(u8).range(1..))]
    games: u8,
}

pub fn run(args: &Args) -> Result<()> {
    let Args { location, .. } = args;
    let account = args.player.actor;
    let transport = Transport::new(&location.url, location.patience.timeout).retrying(None);
    let site = Site::connect_over(location, transport)?;
    site.running_config()?;
    site.account(account)?;
    ensure!(
        account != site.game,
        "{account} is the game's own account, which plays as the contract's bot: use another"
    );
    ensure!(
        site.has_action(site.game, "play")?,
        "{} runs a release without matches: see `tic deploy --upgrade`",
        site.game
    );
    let player = Player {
        wallet: Wallet::find(&site)?,
        contract: site.game,
        level: args.player,
    };
    let mut idle: Vec<_> = (0..args.engines)
        .map(|_| Brain::new(&args.engine))
        .collect();
    idle[0].check_it_runs()?;

    let stop = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        // A second signal does not wait for the engines.
        flag::register_conditional_shutdown(signal, 1, stop.clone())?;
        flag::register(signal, stop.clone())?;
    }
    say(&format!(
        "{account} takes challenges in {}. Ctrl-C stops it.",
        site.title()
    ));

    let end = location.patience.deadline.map(|time| Instant::now() + time);
    let mut agenda = Agenda::new(args.games.into());
    let mut node_is_down = false;
    let (finish, finished) = mpsc::channel();
    thread::scope(|scope| {
        while !stop.load(Ordering::Relaxed) && end.is_none_or(|end| Instant::now() < end) {
            let games = game::read_all(&site, account);
            match (&games, node_is_down) {
                (Err(error), false) => note(&format!("warning: {error:#}; still trying")),
                (Ok(_), true) => note("The node answers again."),
                _ => {}
            }
            node_is_down = games.is_err();

            for mut step in games.map_or(Vec::new(), |games| agenda.due(games, idle.len())) {
                let last_used_for_it = idle.iter().position(|brain| brain.knows(&step.game));
                let mut brain = idle.swap_remove(last_used_for_it.unwrap_or(0));
                let (finish, player) = (finish.clone(), &player);
                scope.spawn(move || {
                    step.take(player, &mut brain);
                    finish
                        .send((step, brain))
                        .expect("the receiver outlives the scope");
                });
            }
            let first = finished.recv_timeout(POLL_INTERVAL).ok();
            for (step, brain) in first.into_iter().chain(finished.try_iter()) {
                agenda.done(step);
                idle.push(brain);
            }
        }
    });
    say("Stopped. The clocks of unfinished games run on, and a new run takes them up.");
    Ok(())
}
