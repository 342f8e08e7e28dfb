//! The options that several commands share.

use std::time::Duration;

use anyhow::{Result, anyhow};
use tic::{Deadline, Transport};
use tic_core::{Flag, Name, name};
use tic_view::terms::PairTerms;

use crate::{
    chain::{Chain, Level},
    deployment::{Deployment, icon, survey},
    ops::doctor,
    signing::{self, Proposing},
    text::parse,
};

/// Longer than `tic smoke` can spend waiting for the oracle.
const USUAL_DEADLINE: Duration = Duration::from_secs(15 * 60);

/// Where the game is, and how to sign there.
#[derive(clap::Args)]
pub struct Location {
    /// The node's API, such as https://testnet.waxsweden.org
    #[arg(long, short, value_parser = parse::server_url)]
    url: String,
    /// The game's account
    #[arg(long, value_name = "ACCOUNT", value_parser = parse::account)]
    game: Name,
    /// Where keosd is, if not where cleos looks by itself
    #[arg(long, value_name = "URL")]
    wallet_url: Option<String>,
    #[command(flatten)]
    pub patience: Patience,
}

#[derive(clap::Args)]
pub struct Patience {
    /// How long to wait for each answer from a server or cleos
    #[arg(long, value_name = "TIME", default_value = "30s", value_parser = parse::duration)]
    pub timeout: Duration,
    /// How long the whole command may take [default: 15m]
    #[arg(long, value_name = "TIME", value_parser = parse::duration)]
    pub deadline: Option<Duration>,
}

/// The accounts besides the game's that deploying and fixing involve.
#[derive(clap::Args)]
pub struct Parties {
    /// The token's account [default: the one in the game's settings, at first tic.token]
    #[arg(long, value_name = "ACCOUNT", value_parser = parse::account)]
    token: Option<Name>,
    /// Who pays for deposits and in the printed commands [default: the game's account]
    #[arg(long, value_name = "ACCOUNT", value_parser = parse::account)]
    payer: Option<Name>,
}

/// What the doctor looks at.
#[derive(clap::Args)]
pub struct Checks {
    #[command(flatten)]
    parties: Parties,
    /// Report these checks, but keep them out of the status
    #[arg(long, value_name = "CHECK", value_delimiter = ',')]
    ignore: Vec<doctor::Check>,
    /// Also check the page that is published here: its settings, nodes and history service
    #[arg(long, value_name = "URL", value_parser = icon::page_url)]
    page_url: Option<String>,
}

/// The options of every command that signs as the game.
#[derive(clap::Args)]
pub struct Signing {
    /// Print the cleos commands and send nothing
    #[arg(long)]
    dry_run: bool,
    /// Sign nothing as the game: have this account propose it all through eosio.msig
    #[arg(long = "propose", value_name = "PROPOSER", value_parser = parse::account)]
    proposer: Option<Name>,
    /// Whose approval to ask for [default: the accounts in each signer's permission]
    #[arg(long = "approver", value_name = "ACCOUNT[@PERMISSION]", requires = "proposer", value_delimiter = ',', value_parser = Level::parse)]
    approvers: Vec<Level>,
    /// How long the proposal can be executed
    #[arg(long, value_name = "TIME", requires = "proposer", default_value = "7d", value_parser = parse::lifetime)]
    expires: Duration,
}

/// The options of a command that changes a running game.
#[derive(clap::Args)]
pub struct Operating {
    #[command(flatten)]
    location: Location,
    /// The signer's permission, if a lighter one is linked to the action
    #[arg(long, value_name = "NAME", default_value = "active", value_parser = parse::permission)]
    permission: Name,
    #[command(flatten)]
    signing: Signing,
}

/// The terms of a match, but for its win length and who opens. The defaults are those of the
/// page's five in a row.
#[derive(clap::Args)]
pub struct Terms {
    /// The board's side
    #[arg(long, value_name = "CELLS", default_value_t = 15)]
    pub size: u8,
    #[arg(long, default_value = "freestyle", value_parser = ["freestyle", "exact"])]
    rule: String,
    #[arg(long, default_value = "free", value_parser = ["free", "swap2"])]
    opening: String,
    /// Each player's total; 0 is none
    #[arg(long, value_name = "TIME", default_value = "0", value_parser = parse::seconds)]
    clock: u32,
    /// What each turn adds to the total
    #[arg(long, value_name = "TIME", default_value = "0", value_parser = parse::seconds)]
    increment: u32,
    /// The limit on one turn; 0 is none [default: 2m, or none with --clock]
    #[arg(long, value_name = "TIME", value_parser = parse::seconds)]
    move_time: Option<u32>,
    /// For members only
    #[arg(long)]
    rated: bool,
}

impl Location {
    /// The game, which is checked to be one.
    pub fn open(&self) -> Result<Deployment> {
        let deployment = self.connect()?;
        deployment.require_running()?;
        Ok(deployment)
    }

    /// The account, whatever it holds.
    pub fn connect(&self) -> Result<Deployment> {
        self.connect_over(self.patience.transport(&self.url))
    }

    /// For a command that runs until it is stopped, and so has no deadline.
    pub fn connect_for_good(&self) -> Result<Deployment> {
        self.connect_over(Transport::new(&self.url, self.patience.timeout).retrying(None))
    }

    fn connect_over(&self, transport: Transport) -> Result<Deployment> {
        let chain = Chain::connect(transport, self.wallet_url.clone(), self.patience.timeout)?;
        Ok(Deployment {
            chain,
            game: self.game,
        })
    }
}

impl Patience {
    /// The deadline counts from now.
    pub fn transport(&self, url: &str) -> Transport {
        let deadline = Deadline::after(self.deadline.unwrap_or(USUAL_DEADLINE));
        Transport::new(url, self.timeout).retrying(Some(deadline))
    }
}

/// For the `--deadline` of a command that runs until it is stopped.
pub fn as_end_of_run(deadline: clap::Arg) -> clap::Arg {
    deadline.help("Stop after this long [default: never]")
}

impl From<Parties> for survey::Parties {
    fn from(Parties { token, payer }: Parties) -> Self {
        Self {
            token,
            payer,
            ..Self::default()
        }
    }
}

impl From<Checks> for doctor::Options {
    fn from(
        Checks {
            parties,
            ignore,
            page_url,
        }: Checks,
    ) -> Self {
        Self {
            parties: parties.into(),
            ignore,
            page_url,
            swept_at: None,
        }
    }
}

impl From<Signing> for signing::Signing {
    fn from(
        Signing {
            dry_run,
            proposer,
            approvers,
            expires,
        }: Signing,
    ) -> Self {
        let proposing = proposer.map(|proposer| Proposing {
            proposer,
            approvers,
            lifetime: expires,
        });
        Self {
            dry_run,
            proposing,
            permission: name!("active"),
        }
    }
}

impl Operating {
    pub fn open(self) -> Result<(Deployment, signing::Signing)> {
        let signing = signing::Signing {
            permission: self.permission,
            ..self.signing.into()
        };
        Ok((self.location.open()?, signing))
    }
}

impl Terms {
    /// Fails with what the game would refuse them for.
    pub fn with_win_length(&self, win_length: u8) -> Result<PairTerms> {
        let terms = PairTerms {
            size: self.size,
            win_length,
            rule: parse::account(&self.rule).map_err(anyhow::Error::msg)?,
            opening: parse::account(&self.opening).map_err(anyhow::Error::msg)?,
            clock_seconds: self.clock,
            increment_seconds: self.increment,
            move_seconds: self
                .move_time
                .unwrap_or(if self.clock == 0 { 120 } else { 0 }),
            rated: Flag::new(self.rated),
        };
        terms.check().map_err(|error| anyhow!(error.message()))?;
        Ok(terms)
    }
}
