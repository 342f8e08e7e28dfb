//! The parameters of `get_actions`, with the meaning and the limits that Hyperion 4.0 gives them.

use std::{
    ops::RangeInclusive,
    time::{Duration, SystemTime},
};

use serde::Deserialize;
use serde_json::{Value, json};

use super::index::{Index, Indexed};

const DEFAULT_LIMIT: usize = 10;
const LARGEST_LIMIT: usize = 1000;
const LARGEST_SKIP: usize = 10_000;
/// Hyperion stops counting matches here.
const LARGEST_TOTAL: usize = 10_000;
const ASCENDING_DAYS: u64 = 90;

/// Hyperion has more. They are refused here, because ignoring one would give a wrong answer.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Parameters {
    account: Option<String>,
    filter: Option<String>,
    global_sequence: Option<String>,
    after: Option<String>,
    before: Option<String>,
    sort: Option<String>,
    skip: Option<usize>,
    limit: Option<usize>,
}

pub(super) struct Search {
    account: Option<String>,
    /// Contract and action, either of which may be `*`.
    filters: Vec<(String, String)>,
    sequences: RangeInclusive<u64>,
    after: Option<Bound>,
    before: Option<Bound>,
    ascending: bool,
    skip: usize,
    limit: usize,
}

#[derive(Clone, Copy)]
enum Bound {
    Time(SystemTime),
    Block(u32),
}

impl Search {
    pub fn parse(query: &str) -> Result<Self, String> {
        let given: Parameters = serde_urlencoded::from_str(query)
            .map_err(|cause| format!("this stand-in cannot take that query: {cause}"))?;
        let filters = given.filter.iter().flat_map(|list| list.split(','));
        let search = Self {
            account: given.account,
            filters: filters
                .filter_map(|filter| filter.split_once(':'))
                .map(|(contract, action)| (contract.to_owned(), action.to_owned()))
                .collect(),
            sequences: given
                .global_sequence
                .map_or(Ok(0..=u64::MAX), |text| sequences(&text))?,
            after: given.after.map(|text| Bound::parse(&text)).transpose()?,
            before: given.before.map(|text| Bound::parse(&text)).transpose()?,
            ascending: match given.sort.as_deref() {
                Some("asc" | "1") => true,
                Some("desc" | "-1") | None => false,
                Some(_) => return Err("sort is asc or desc".into()),
            },
            skip: given.skip.unwrap_or(0),
            limit: given.limit.unwrap_or(DEFAULT_LIMIT),
        };
        search.check_limits()?;
        Ok(search)
    }

    fn check_limits(&self) -> Result<(), String> {
        let oldest = SystemTime::now() - Duration::from_secs(ASCENDING_DAYS * 86_400);
        Err(match (self.after, self.before) {
            _ if self.limit == 0 => "limit is at least 1".into(),
            _ if self.limit > LARGEST_LIMIT => format!("limit too big, maximum: {LARGEST_LIMIT}"),
            _ if self.skip > LARGEST_SKIP => format!("skip is at most {LARGEST_SKIP}"),
            (Some(Bound::Time(_)), Some(Bound::Block(_)))
            | (Some(Bound::Block(_)), Some(Bound::Time(_))) => {
                "after and before are both times or both block numbers".into()
            }
            (None, None) if self.ascending => "sort=asc needs after or before".into(),
            (Some(Bound::Time(after)), _) if self.ascending && after < oldest => {
                format!("sort=asc needs an after within the last {ASCENDING_DAYS} days")
            }
            _ => return Ok(()),
        })
    }

    pub fn run(&self, index: &Index) -> Value {
        let matching = index.actions.iter().filter(|action| self.matches(action));
        let mut found: Vec<_> = matching.collect();
        if !self.ascending {
            found.reverse();
        }
        json!({
            "cached": false,
            "lib": 0,
            "last_indexed_block": index.block_num,
            "last_indexed_block_time": index.block_time,
            "total": {
                "value": found.len().min(LARGEST_TOTAL),
                "relation": if found.len() > LARGEST_TOTAL { "gte" } else { "eq" },
            },
            "actions": found.iter().skip(self.skip).take(self.limit).collect::<Vec<_>>(),
        })
    }

    fn matches(&self, action: &Indexed) -> bool {
        let receivers = action.receipts.iter().map(|receipt| &receipt.receiver);
        let signers = action.act.authorization.iter().map(|level| &level.actor);
        let mut involved = receivers.chain(signers);
        let fits = |pattern: &str, name: &str| ["*", "", name].contains(&pattern);
        let passes = |(contract, name): &(String, String)| {
            fits(contract, &action.act.account) && fits(name, &action.act.name)
        };
        let order = |bound| match bound {
            Bound::Time(time) => action.time.cmp(&time),
            Bound::Block(number) => action.block_num.cmp(&number),
        };
        (self.account.as_ref()).is_none_or(|wanted| involved.any(|account| account == wanted))
            && (self.filters.is_empty() || self.filters.iter().any(passes))
            && self.sequences.contains(&action.global_sequence)
            && self.after.is_none_or(|bound| order(bound).is_ge())
            && self.before.is_none_or(|bound| order(bound).is_le())
    }
}

impl Bound {
    fn parse(text: &str) -> Result<Self, String> {
        let time = || humantime::parse_rfc3339_weak(text).map(Self::Time);
        text.parse()
            .map(Self::Block)
            .or_else(|_| time())
            .map_err(|_| format!("{text:?} is neither a time in UTC nor a block number"))
    }
}

/// `NUMBER` or `LOWEST-HIGHEST`.
fn sequences(text: &str) -> Result<RangeInclusive<u64>, String> {
    let (lowest, highest) = text.split_once('-').unwrap_or((text, text));
    match (lowest.parse(), highest.parse()) {
        (Ok(lowest), Ok(highest)) => Ok(lowest..=highest),
        _ => Err(format!("{text:?} is neither a number nor a range")),
    }
}
