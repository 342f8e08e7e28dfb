//! One reading of a deployment, from which `deploy` plans and `doctor` judges.

use anyhow::{Context, Result};
use tic_core::{Name, Seconds};
use tic_token::supply::Stats;
use tictactoe::rows::{Config, Guards, Ledger, Today};

use super::{
    amount::TIC,
    installed::{Build, Installed},
    options::Parties,
    oracle::Oracle,
    relay::Relay,
    site::Site,
};

pub struct Survey<'a> {
    pub site: &'a Site,
    pub build: &'a Build,
    pub payer: Name,
    pub now: Seconds,
    pub game: Installed,
    /// Until the game is initialised, `config` and `ledger` are those that it will start with.
    pub initialised: bool,
    pub config: Config,
    pub ledger: Ledger,
    /// `None` before `setguards`.
    pub guards: Option<Guards>,
    /// The token account that the operator named, or else the one in `config`.
    pub token_name: Name,
    /// `None` when there is no such account.
    pub token: Option<Installed>,
    /// Of the reward's symbol.
    pub stats: Option<Stats>,
    pub oracle: Oracle,
    /// Read only [on request](Self::with_relay).
    pub relay: Option<Relay>,
}

impl<'a> Survey<'a> {
    pub fn take(site: &'a Site, build: &'a Build, parties: &Parties) -> Result<Self> {
        let now = site.now()?;
        let game = Installed::read(&site.node, site.game, &build.game)?
            .with_context(|| format!("there is no account {} on this chain", site.game))?;
        let rows = if game.readable {
            site.config()?.zip(site.ledger()?)
        } else {
            None
        };
        let (config, ledger) = rows.unwrap_or((Config::STANDARD, Ledger::OPENING));
        let token_name = parties.token.unwrap_or(config.token_account);
        let token = Installed::read(&site.node, token_name, &build.token)?;
        let stats = match &token {
            Some(token) if token.readable || config.reward.symbol != TIC => {
                site.token_stats(token_name, config.reward.symbol)?
            }
            _ => None,
        };
        Ok(Self {
            site,
            build,
            payer: parties.payer.unwrap_or(site.game),
            now,
            game,
            initialised: rows.is_some(),
            config,
            ledger,
            guards: rows.map(|_| site.guards()).transpose()?.flatten(),
            token_name,
            token,
            stats,
            oracle: Oracle::read(site, now)?,
            relay: None,
        })
    }

    /// Adds the relay that the operator named, or else the one that the game does, if any.
    pub fn with_relay(self, named: Option<Name>) -> Result<Self> {
        let name = named.or(self.guards.and_then(super::relay::named_in));
        let relay = name.map(|name| Relay::read(self.site, self.build, name));
        Ok(Self {
            relay: relay.transpose()?,
            ..self
        })
    }

    /// The ledger's counts, or zeros if those are of an earlier day.
    pub fn today(&self) -> Today {
        *{ self.ledger.today }.roll(self.now)
    }

    /// An operator who has set a reward in another symbol runs that token themselves.
    pub fn pays_in_tic(&self) -> bool {
        self.config.reward.symbol == TIC
    }
}
