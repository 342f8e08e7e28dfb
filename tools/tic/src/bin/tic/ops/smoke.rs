//! The classic bot needs the oracle for every move and loses most games to good play,
//! so one game against it usually takes in the permission, the oracle and the token.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};
use serde_json::{Value, json};
use tic::poll;
use tic_core::{Asset, Name};
use tic_rules::{Board, Level, Mark, bot};
use tic_view::{
    Outcome, Phase, Seat,
    rows::{Config, words::payout},
};

use super::advice::tic_line;
use crate::{
    chain::{Call, POLL_INTERVAL},
    deployment::{Deployment, games::Game},
    signing::Wallet,
    text::{
        amount::show,
        terminal::{Advice, report_error, say},
    },
};

struct Smoke<'a> {
    deployment: &'a Deployment,
    player: Name,
    oracle_wait: Duration,
    wallet: Wallet,
    config: Config,
}

pub fn smoke(deployment: &Deployment, player: Name, oracle_wait: Duration) -> Result<()> {
    deployment.chain.account(player)?;
    let smoke = Smoke {
        deployment,
        player,
        oracle_wait,
        wallet: Wallet::find(&deployment.chain)?,
        config: deployment.config()?,
    };

    let balance = smoke.balance()?;
    let id = smoke.create()?;
    let played = smoke
        .play(id)
        .and_then(|game| smoke.check_result(&game, balance));
    let closed = smoke.close(id);
    if let (Err(error), Err(_)) = (&played, &closed) {
        report_error(error);
    }
    closed.and(played)?;
    say(&format!("Passed: {} works.", smoke.deployment.title()));
    Ok(())
}

impl Smoke<'_> {
    /// The id comes from the row. The reply's is a forecast, and may be somebody else's game.
    fn create(&self) -> Result<u64> {
        let (bot, player) = (self.deployment.game, self.player);
        let first = self.deployment.ledger()?.next_id;
        // The player may have started a match meanwhile, on the page.
        let is_own = |Game { round, .. }: &&Game| {
            round.players[Seat::Host] == player && round.has_classic_bot() && !round.is_match()
        };
        let created = || {
            Ok(self
                .deployment
                .games_in(first, u64::MAX)?
                .iter()
                .rfind(is_own)
                .map(Game::id))
        };
        let call = self.call("create", json!([bot.to_string(), player.to_string()]));
        let (_, id) =
            self.wallet
                .send(&call, created)
                .map_err(|error| match error.may_have_run() {
                    true => anyhow!(error).context(self.how_to_find_the_game()),
                    false => anyhow!(error).context("`create` failed"),
                })?;
        say(&format!("{player} created game {id} against the bot"));
        Ok(id)
    }

    fn how_to_find_the_game(&self) -> Advice {
        let (game, player) = (self.deployment.game.to_string(), self.player);
        let key = player.raw().to_string();
        let by_host = ["--index", "2", "--key-type", "i64", "-L", &key, "-U", &key];
        let list = [&["get", "table", &game, &game, "games"][..], &by_host].concat();
        Advice::new(
            format!("{player} may be left with a game to `close`, which the command below lists"),
            [self.deployment.chain.reading_line(&list)],
        )
    }

    /// Returns the finished game.
    fn play(&self, id: u64) -> Result<Game> {
        let player = self.player;
        let mut stones = 0;
        loop {
            let game = self.await_turn(id, stones)?;
            if game.round.is_over() {
                return Ok(game);
            }
            stones = game.round.stones + 1;
            let (row, column) =
                best_move(game).context("the node shows a board that cannot be played on")?;
            let call = self.call("move", json!([id, player.to_string(), row, column]));
            let is_played = || {
                Ok(self
                    .deployment
                    .find_game(id)?
                    .filter(|game| game.round.stones >= stones))
            };
            self.wallet
                .send(&call, is_played)
                .context("`move` failed")?;
            say(&format!("{player} played row {row}, column {column}"));
        }
    }

    /// Waits until the node shows that many stones, and the oracle is no longer awaited.
    fn await_turn(&self, id: u64, stones: u16) -> Result<Game> {
        let start = Instant::now();
        let is_due = |Game { round, .. }: &Game| round.stones >= stones && !round.awaits_oracle();
        let game = poll(
            "the oracle's answer",
            self.oracle_wait,
            POLL_INTERVAL,
            || Ok(self.deployment.find_game(id)?.filter(is_due)),
        )?;
        if stones == 0 || game.round.stones > stones {
            let seconds = start.elapsed().as_secs_f32();
            say(&format!("the oracle answered within {seconds:.1} s"));
        }
        Ok(game)
    }

    fn check_result(&self, game: &Game, balance_before: Asset) -> Result<()> {
        let (player, reward) = (self.player, game.state.reward);
        match game.state.payout {
            payout::PAID => {
                let expected = balance_before.amount.saturating_add(reward.amount);
                self.deployment.chain.wait_for("the reward to arrive", || {
                    Ok((self.balance()?.amount >= expected).then_some(()))
                })?;
                say(&format!("{player} won and received {}", show(reward)));
            }
            payout::OWED => bail!(Advice::new(
                format!(
                    "{player} won, but {} could not be paid and is owed. To see why:",
                    show(reward)
                ),
                [tic_line(self.deployment, "doctor", &[])],
            )),
            payout::PLAYER_LIMIT | payout::DAILY_LIMIT => say(&format!(
                "{player} won past a daily limit, or past the guests' share, so no payment was tried"
            )),
            _ if matches!(game.round.phase, Phase::Over(Outcome::Win(Seat::Host), _)) => say(
                &format!("{player} won but earned nothing, so no payment was tried"),
            ),
            _ => say(&format!("{player} did not win, so no payment was tried")),
        }
        Ok(())
    }

    fn close(&self, id: u64) -> Result<()> {
        let call = self.call("close", json!([id]));
        let is_gone = || Ok(self.deployment.find_game(id)?.is_none().then_some(()));
        self.wallet.send(&call, is_gone).with_context(|| {
            Advice::new(
                format!("cannot close game {id}"),
                [self.deployment.chain.line(&call)],
            )
        })?;
        say(&format!("closed game {id}"));
        Ok(())
    }

    /// Zero while the token does not exist.
    fn balance(&self) -> Result<Asset> {
        let (token, symbol) = (self.config.token_account, self.config.reward.symbol);
        match self.deployment.chain.token_stats(token, symbol)? {
            Some(_) => self.deployment.chain.balance(token, self.player, symbol),
            None => Ok(Asset::new(0, symbol)),
        }
    }

    fn call(&self, action: &str, arguments: Value) -> Call {
        Call::action(self.deployment.game, action, self.player, arguments)
    }
}

fn best_move(mut game: Game) -> Option<(u16, u16)> {
    let shape = game.round.shape;
    let cell = bot::choose(
        Level::Hard,
        &Board::new(shape, &mut game.board)?,
        Mark::X,
        0,
    )?;
    Some(shape.row_column(cell))
}
