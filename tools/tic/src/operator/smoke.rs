//! `tic smoke`. The classic bot needs the oracle for every move and loses most games to good play,
//! so one game against it usually takes in the permission, the oracle and the token.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use serde_json::{Value, json};
use tic::poll;
use tic_core::{Asset, Name};
use tic_rules::{Board, Level, Mark, bot};
use tictactoe::rows::{Config, Game, GameRow, Phase, words::payout};

use super::{
    amount::show,
    calls::{self, Call},
    options::{self, Location},
    site::{POLL_INTERVAL, Site, StoredGame},
    terminal::{Advice, report_error, say},
    wallet::{self, Wallet},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    location: Location,
    /// Who plays; not the game's own account
    #[arg(long = "as", value_name = "ACCOUNT", value_parser = options::account)]
    player: Name,
    /// How long to wait for each of the oracle's answers
    #[arg(long, value_name = "TIME", default_value = "2m", value_parser = options::duration)]
    oracle_wait: Duration,
}

struct Smoke<'a> {
    args: &'a Args,
    site: Site,
    wallet: Wallet,
    config: Config,
}

pub fn run(args: &Args) -> Result<()> {
    let site = Site::connect(&args.location)?;
    let config = site.running_config()?;
    site.account(args.player)?;
    let wallet = Wallet::find(&site)?;
    let smoke = Smoke {
        args,
        site,
        wallet,
        config,
    };

    let balance = smoke.balance()?;
    let id = smoke.create()?;
    let played = smoke
        .play(id)
        .and_then(|mut game| smoke.check_result(&game.view(), balance));
    let closed = smoke.close(id);
    if let (Err(error), Err(_)) = (&played, &closed) {
        report_error(error);
    }
    closed.and(played)?;
    say(&format!("Passed: {} works.", smoke.site.title()));
    Ok(())
}

impl Smoke<'_> {
    /// The reply names the new game. Should it be lost, the chain shows which it is.
    fn create(&self) -> Result<u64> {
        let (bot, player) = (self.site.game, self.args.player);
        let ledger = self.site.ledger()?;
        let first = ledger.context("the game has no ledger")?.next_id;
        let created = || {
            let mut games = self.site.games_in(first, u64::MAX)?;
            // The player may have started a match meanwhile, on the page.
            let is_own = |GameRow { game, match_state }: &GameRow<'_>| {
                game.head.host == player && game.has_classic_bot() && match_state.0.is_none()
            };
            let own = games.iter_mut().map(StoredGame::row).rfind(is_own);
            Ok(own.map(|row| row.game.head.id))
        };
        let call = self.call("create", json!([bot.to_string(), player.to_string()]));
        let (receipt, found) = self.wallet.send_and_see(&call, created).map_err(|error| {
            if wallet::may_have_run(&error) {
                error.context(self.how_to_find_the_game())
            } else {
                error.context("`create` failed")
            }
        })?;
        let returned = receipt.trace.and_then(|trace| {
            let bytes = trace.actions.first()?.return_bytes.first_chunk()?;
            Some(u64::from_le_bytes(*bytes))
        });
        let id = returned.unwrap_or(found);
        say(&format!("{player} created game {id} against the bot"));
        Ok(id)
    }

    fn how_to_find_the_game(&self) -> Advice {
        let (game, player) = (self.site.game.to_string(), self.args.player);
        let key = player.raw().to_string();
        let by_host = ["--index", "2", "--key-type", "i64", "-L", &key, "-U", &key];
        let list = [&["get", "table", &game, &game, "games"][..], &by_host].concat();
        Advice::new(
            format!("{player} may be left with a game to `close`, which the command below lists"),
            [wallet::reading_line(&self.args.location, &list)],
        )
    }

    /// Returns the finished game.
    fn play(&self, id: u64) -> Result<StoredGame> {
        let player = self.args.player;
        let mut moves_made = 0;
        loop {
            let mut stored = self.await_turn(id, moves_made)?;
            let game = stored.view();
            if game.phase() == Phase::Over {
                return Ok(stored);
            }
            moves_made = game.state.move_count + 1;
            let (row, column) =
                best_move(game).context("the node shows a board that cannot be played on")?;
            let call = self.call("move", json!([id, player.to_string(), row, column]));
            let is_played = || {
                let mut found = self.site.games_in(id, id)?.pop();
                Ok(found.take_if(|stored| stored.view().state.move_count >= moves_made))
            };
            (self.wallet.send_and_see(&call, is_played)).context("`move` failed")?;
            say(&format!("{player} played row {row}, column {column}"));
        }
    }

    /// Waits until the node shows `moves_made` moves and the oracle is no longer awaited.
    fn await_turn(&self, id: u64, moves_made: u16) -> Result<StoredGame> {
        let (start, patience) = (Instant::now(), self.args.oracle_wait);
        let mut stored = poll("the oracle's answer", patience, POLL_INTERVAL, || {
            let mut found = self.site.games_in(id, id)?.pop();
            Ok(found.take_if(|stored| {
                let game = stored.view();
                game.state.move_count >= moves_made && !game.awaits_oracle()
            }))
        })?;
        if moves_made == 0 || stored.view().state.move_count > moves_made {
            say(&format!(
                "the oracle answered within {:.1} s",
                start.elapsed().as_secs_f32()
            ));
        }
        Ok(stored)
    }

    fn check_result(&self, game: &Game<'_>, balance_before: Asset) -> Result<()> {
        let (player, reward) = (self.args.player, game.state.reward);
        match game.state.payout {
            payout::PAID => {
                let expected = balance_before.amount.saturating_add(reward.amount);
                self.site.wait_for("the reward to arrive", || {
                    Ok((self.balance()?.amount >= expected).then_some(()))
                })?;
                say(&format!("{player} won and received {}", show(reward)));
            }
            payout::OWED => bail!(Advice::new(
                format!(
                    "{player} won, but {} could not be paid and is owed. To see why:",
                    show(reward)
                ),
                [self.site.tic_line("doctor", &[])],
            )),
            payout::PLAYER_LIMIT | payout::DAILY_LIMIT => say(&format!(
                "{player} won past a daily limit, or past the guests' share, so no payment was tried"
            )),
            _ if game.head.winner == player => say(&format!(
                "{player} won but earned nothing, so no payment was tried"
            )),
            _ => say(&format!("{player} did not win, so no payment was tried")),
        }
        Ok(())
    }

    fn close(&self, id: u64) -> Result<()> {
        let call = self.call("close", json!([id]));
        let is_gone = || Ok(self.site.games_in(id, id)?.is_empty().then_some(()));
        self.wallet.send_and_see(&call, is_gone).with_context(|| {
            Advice::new(
                format!("cannot close game {id}"),
                [wallet::line(&self.args.location, &call)],
            )
        })?;
        say(&format!("closed game {id}"));
        Ok(())
    }

    /// Zero while the token does not exist.
    fn balance(&self) -> Result<Asset> {
        let (token, symbol) = (self.config.token_account, self.config.reward.symbol);
        match self.site.token_stats(token, symbol)? {
            Some(_) => self.site.balance(token, self.args.player, symbol),
            None => Ok(Asset::new(0, symbol)),
        }
    }

    fn call(&self, action: &str, arguments: Value) -> Call {
        calls::action(self.site.game, action, self.args.player, arguments)
    }
}

fn best_move(game: Game<'_>) -> Option<(u16, u16)> {
    let shape = game.state.shape().ok()?;
    let cell = bot::choose(Level::Hard, &Board::new(shape, game.board)?, Mark::X, 0)?;
    Some(shape.row_column(cell))
}
