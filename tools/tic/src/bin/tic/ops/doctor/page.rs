//! The checks on the published page: its settings, each of its nodes, and its history service.

use std::{thread, time::Duration};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use tic::{Transport, is_loopback};
use ureq::http::Uri;

use super::{
    finding::{Finding, Status},
    relay,
};
use crate::{
    chain::Chain,
    deployment::{Deployment, page::PageConfig, relay::Resources, survey::Survey},
    ops::history::{Coverage, Time},
};

/// After either of these, the page passes a node over.
const PAGES_TIMEOUT: Duration = Duration::from_secs(8);
const MOST_LAG_SECONDS: u32 = 8;

pub struct Page<'a> {
    survey: &'a Survey<'a>,
    url: &'a str,
    /// An error if players get no game from it, or another one.
    services: Result<Services>,
}

struct Services {
    nodes: Vec<String>,
    history: Option<String>,
}

impl<'a> Page<'a> {
    pub fn fetch(survey: &'a Survey<'a>, url: &'a str) -> Self {
        let services = Services::read(survey, url);
        Self {
            survey,
            url,
            services,
        }
    }

    pub fn config(&self) -> Finding {
        let (url, game) = (self.url, self.survey.game.name);
        match &self.services {
            Ok(_) => Finding::new(Status::Ok, format!("{url} is set for {game} on this chain")),
            Err(cause) => Finding::new(Status::Critical, format!("{url}: {cause:#}")).option(
                "to write a config.json, which you then publish".into(),
                super::setup::deploy_line(self.survey, &["--page-config", "config.json"]),
            ),
        }
    }

    pub fn nodes(&self) -> Finding {
        let Ok(Services { nodes, .. }) = &self.services else {
            return unchecked();
        };
        // One dead node's timeout is then all that they cost.
        let faults: Vec<_> = thread::scope(|scope| {
            let checks = Vec::from_iter(nodes.iter().map(|url| scope.spawn(|| self.try_node(url))));
            let outcomes = checks
                .into_iter()
                .map(|check| check.join().expect("a check does not panic"));
            outcomes
                .map(|outcome| outcome.err().map(|cause| format!("{cause:#}")))
                .collect()
        });
        let working = faults.iter().filter(|fault| fault.is_none()).count();
        let entry = |(url, fault)| json!({"url": url, "fault": fault});
        let mut finding = Finding::new(
            Status::Ok,
            format!("{working} of {} serve the page", nodes.len()),
        )
        .fact(
            "nodes",
            nodes.iter().zip(&faults).map(entry).collect::<Value>(),
        );
        let status = if working == 0 {
            Status::Critical
        } else {
            Status::Warning
        };
        for (url, fault) in nodes.iter().zip(&faults) {
            if let Some(fault) = fault {
                finding = finding.worsen(status, &format!("{url}: {fault}"));
            }
        }
        finding
    }

    pub fn history(&self) -> Result<Finding> {
        let url = match &self.services {
            Ok(Services {
                history: Some(url), ..
            }) => url,
            Ok(_) => {
                return Ok(Finding::new(
                    Status::Ok,
                    "no historyUrl, so profiles list no past games".into(),
                ));
            }
            Err(_) => return Ok(unchecked()),
        };
        let (chain, game) = (self.survey.chain, self.survey.game.name);
        let service = Transport::new(url, chain.patience);
        let coverage = Coverage::read(&service, game).and_then(|coverage| {
            self.check_origin(&service, "/v2/history/get_actions?limit=1")?;
            Ok(coverage)
        });
        let coverage = match coverage {
            Ok(coverage) => coverage,
            Err(cause) => return Ok(Finding::new(Status::Warning, format!("{cause:#}"))),
        };
        let account: Value = chain.node.call(
            "chain/get_account",
            &json!({"account_name": game.to_string()}),
        )?;
        let created = account["created"]
            .as_str()
            .and_then(|time| Time::parse_start(time).ok());
        let gaps = coverage.gaps(created, Coverage::expected_at(Time::at(self.survey.now)));
        let finding = Finding::new(Status::Ok, format!("{url} answers as Hyperion does"))
            .fact("first_indexed_block", coverage.first_block())
            .fact("missing_blocks", coverage.missing_blocks());
        Ok(match coverage.first_block() {
            None => finding.worsen(Status::Ok, "it does not say how complete it is"),
            Some(_) if gaps.is_empty() => finding.worsen(
                Status::Ok,
                &format!("it holds every block since {game} was created"),
            ),
            Some(_) => finding,
        })
        .map(|finding| {
            gaps.iter()
                .fold(finding, |finding, gap| finding.worsen(Status::Warning, gap))
        })
    }

    fn try_node(&self, url: &str) -> Result<()> {
        let own = self.survey.chain;
        // Read first, so that a slow answer cannot pass for a lag.
        let now = own.now()?;
        let transport = Transport::new(url, PAGES_TIMEOUT.min(own.patience));
        let chain = Chain::connect(transport.clone(), None, own.patience)?;
        ensure!(chain.id == own.id, "it is on another chain");
        let lag = now.0.saturating_sub(chain.now()?.0);
        ensure!(
            lag <= MOST_LAG_SECONDS,
            "it is more than {MOST_LAG_SECONDS} seconds behind"
        );
        let there = Deployment {
            chain,
            game: self.survey.game.name,
        };
        there
            .config()
            .context("it does not serve the game's tables")?;
        if let Some(keys) = &self.survey.relay {
            relay::check_unbilled(&Resources::read(&there.chain, keys.name())?)?;
        }
        self.check_origin(&transport, "/v1/chain/get_info")
    }

    fn check_origin(&self, server: &Transport, path: &str) -> Result<()> {
        let origin = origin_of(self.url);
        ensure!(
            origin_of(server.url()) == origin || server.allows_origin(path, &origin),
            "{} does not allow requests from {origin} (Access-Control-Allow-Origin)",
            server.url()
        );
        Ok(())
    }
}

impl Services {
    fn read(survey: &Survey<'_>, url: &str) -> Result<Self> {
        let host = Transport::new(url, survey.chain.patience).retrying(None);
        let get = |path: &str| {
            let reply = host.get(path, &[]).context("no answer")?;
            ensure!(reply.status.is_success(), "{path} gives {}", reply.status);
            Ok(reply.text)
        };
        get("/")?;
        Self::of(survey, url, &get("/config.json")?).context("config.json")
    }

    fn of(survey: &Survey<'_>, url: &str, text: &str) -> Result<Self> {
        let (config, chain) = (PageConfig::parse(text)?, survey.chain);
        let (id, game) = (config.chain_id()?, config.game_account()?);
        ensure!(id == chain.id, "chainId is {id}, not {}", chain.id);
        ensure!(
            game == survey.game.name,
            "gameAccount is {game}, not {}",
            survey.game.name
        );
        ensure!(
            config.has_name() || chain.network().is_some(),
            "it lacks name, which only WAX's networks can do without"
        );
        let (nodes, history) = (config.node_urls()?, config.history_url()?);
        ensure!(
            !config.holds_keys()
                || (chain.network().is_none() && nodes.iter().all(|node| is_loopback(node))),
            "localAccounts publishes private keys: remove it, and replace them"
        );
        for service in nodes.iter().chain(&history).filter(|_| !is_loopback(url)) {
            ensure!(
                !is_loopback(service),
                "{service} is on each player's own machine"
            );
            ensure!(
                service.starts_with("https:") || !url.starts_with("https:"),
                "browsers block {service}, which is plain HTTP"
            );
        }
        Ok(Self { nodes, history })
    }
}

fn unchecked() -> Finding {
    Finding::new(
        Status::Unknown,
        "not checked, for want of the page's settings".into(),
    )
}

fn origin_of(url: &str) -> String {
    let url: Uri = url.parse().unwrap_or_default();
    let host = url.authority().map_or("", |host| host.as_str());
    format!("{}://{host}", url.scheme_str().unwrap_or_default())
}
