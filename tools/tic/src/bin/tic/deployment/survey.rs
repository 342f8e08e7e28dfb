//! One reading of a deployment, from which `deploy` plans and `doctor` judges.

use anyhow::{Context, Result};
use tic_core::{Name, Seconds};
use tic_token::supply::Stats;
use tic_view::rows::{CONFIG, Config, Guards, LEDGER, Ledger, Today};

use super::{
    Deployment,
    build::Build,
    installed::Installed,
    oracle::Oracle,
    relay::Relay,
    tournaments::{Setup, Tournaments},
};
use crate::{chain::Chain, text::amount::TIC};

/// The accounts besides the game's that the operator has named.
#[derive(Clone, Copy, Default)]
pub struct Parties {
    pub token: Option<Name>,
    pub relay: Option<Name>,
    pub tournaments: Option<Name>,
    pub payer: Option<Name>,
}

pub struct Survey<'a> {
    pub deployment: &'a Deployment,
    pub chain: &'a Chain,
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
    /// The contract that may pair players; empty if there is none.
    pub pairer: Name,
    /// The token account that the operator named, or else the one in `config`.
    pub token_name: Name,
    /// `None` when there is no such account.
    pub token: Option<Installed>,
    /// Of the reward's symbol.
    pub stats: Option<Stats>,
    pub oracle: Oracle,
    /// The one that the operator named, or else the one that the game does.
    pub relay: Option<Relay>,
    /// The ones that the operator named, or else the pairer if it is this project's contract.
    pub tournaments: Option<Setup<'a>>,
}

impl<'a> Survey<'a> {
    pub fn take(deployment: &'a Deployment, build: &'a Build, parties: Parties) -> Result<Self> {
        let chain = &deployment.chain;
        let now = chain.now()?;
        let game = Installed::read(&chain.node, deployment.game, &build.game)?
            .with_context(|| format!("there is no account {} on this chain", deployment.game))?;
        let rows = if game.readable {
            deployment
                .singleton(CONFIG)?
                .zip(deployment.singleton(LEDGER)?)
        } else {
            None
        };
        let (config, ledger) = rows.unwrap_or((Config::STANDARD, Ledger::OPENING));
        let token_name = parties.token.unwrap_or(config.token_account);
        let token = Installed::read(&chain.node, token_name, &build.token)?;
        let stats = match &token {
            Some(token) if token.readable || config.reward.symbol != TIC => {
                chain.token_stats(token_name, config.reward.symbol)?
            }
            _ => None,
        };
        let guards = rows.map(|_| deployment.guards()).transpose()?.flatten();
        let relay = parties.relay.or(guards.and_then(super::relay::named_in));
        let relay = relay.map(|name| Relay::read(chain, build, name));
        let tournaments = match parties.tournaments {
            Some(account) => Some(Tournaments {
                deployment,
                account,
            }),
            None => rows.map_or(Ok(None), |_| deployment.tournaments())?,
        };
        let tournaments = tournaments.map(|contract| Setup::read(contract, build));
        Ok(Self {
            deployment,
            chain,
            build,
            payer: parties.payer.unwrap_or(deployment.game),
            now,
            game,
            initialised: rows.is_some(),
            config,
            ledger,
            guards,
            pairer: rows.map_or(Ok(Name::EMPTY), |_| deployment.pairer())?,
            token_name,
            token,
            stats,
            oracle: Oracle::read(deployment, now)?,
            relay: relay.transpose()?,
            tournaments: tournaments.transpose()?,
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
