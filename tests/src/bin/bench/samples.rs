//! Measurements, grouped by label in the order first seen.

use crate::rig::Rig;
use anyhow::Result;
use tic::Trace;

const IDLE: &str = "empty contract";

#[derive(Default)]
pub struct Samples(Vec<(String, Vec<Sample>)>);

#[derive(Clone, Copy)]
struct Sample {
    /// The measured contract's first action alone.
    own_us: u64,
    /// With every inline action and notification, the stand-in oracle's included.
    all_us: u64,
    net_bytes: u64,
    /// Billed to the first signer.
    ram_bytes: i64,
    requests: usize,
}

impl Samples {
    /// Notes `trace`, then the yardstick, so that both meet the same load on the machine.
    pub fn take(&mut self, rig: &Rig, label: &str, trace: Trace) -> Result<Trace> {
        self.note(IDLE, &rig.idle()?);
        self.note(label, &trace);
        Ok(trace)
    }

    fn note(&mut self, label: &str, trace: &Trace) {
        let ours = trace
            .actions
            .iter()
            .find(|action| action.receiver != tic::StandIn::ACCOUNT);
        let signer = trace.actions[0]
            .authorization
            .first()
            .and_then(|level| level.split('@').next());
        let sample = Sample {
            own_us: ours.map_or(0, |action| action.elapsed_us),
            all_us: trace.actions.iter().map(|action| action.elapsed_us).sum(),
            net_bytes: trace.net_bytes,
            ram_bytes: signer
                .filter(|signer| *signer != tic::StandIn::ACCOUNT)
                .map_or(0, |signer| trace.ram_delta(signer)),
            requests: trace.calls(tic::StandIn::ACCOUNT, "requestrand").len(),
        };
        match self.0.iter_mut().find(|(known, _)| known == label) {
            Some((_, samples)) => samples.push(sample),
            None => self.0.push((label.to_owned(), vec![sample])),
        }
    }

    /// The median of the action's own time, as a multiple of the empty action's.
    pub fn multiple(&self, label: &str) -> f64 {
        self.time(label, |sample| sample.own_us) / self.time(IDLE, |sample| sample.own_us)
    }

    /// Every label but the yardstick's.
    pub fn labels(&self) -> impl Iterator<Item = &str> {
        let labels = self.0.iter().map(|(label, _)| label.as_str());
        labels.filter(|label| *label != IDLE)
    }

    pub fn print(&self) {
        println!(
            "| Action | Own time, µs | × empty | With inline actions, µs | NET, B | Signer's RAM, B | Oracle requests |"
        );
        println!("|---|--:|--:|--:|--:|--:|--:|");
        for (label, samples) in &self.0 {
            println!(
                "| {label} | {:.1} | {:.2} | {:.0} | {} | {:+} | {} |",
                self.time(label, |sample| sample.own_us),
                self.multiple(label),
                self.time(label, |sample| sample.all_us),
                percentile(samples.iter().map(|sample| sample.net_bytes), 50),
                percentile(samples.iter().map(|sample| sample.ram_bytes), 50),
                percentile(samples.iter().map(|sample| sample.requests), 50),
            );
        }
    }

    fn time(&self, label: &str, of: fn(&Sample) -> u64) -> f64 {
        let (_, samples) = self
            .0
            .iter()
            .find(|(known, _)| known == label)
            .expect("a measured label");
        median_us(&samples.iter().map(of).collect::<Vec<_>>())
    }
}

/// The node reports whole microseconds, too coarse for a ratio, so the median is interpolated
/// among the samples that share its value.
pub fn median_us(times: &[u64]) -> f64 {
    let median = percentile(times.iter().copied(), 50);
    let below = times.iter().filter(|time| **time < median).count() as f64;
    let equal = times.iter().filter(|time| **time == median).count() as f64;
    median as f64 - 0.5 + (times.len() as f64 / 2.0 - below) / equal
}

pub fn percentile_ms(microseconds: &[u64], percent: usize) -> f64 {
    percentile(microseconds.iter().copied(), percent) as f64 / 1000.0
}

fn percentile<T: Ord + Copy>(values: impl IntoIterator<Item = T>, percent: usize) -> T {
    let mut sorted: Vec<T> = values.into_iter().collect();
    sorted.sort_unstable();
    sorted[(sorted.len() * percent / 100).min(sorted.len() - 1)]
}
