//! When a command that runs unattended should end.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use signal_hook::{
    consts::{SIGINT, SIGTERM},
    flag,
};

pub struct Stop {
    is_signalled: Arc<AtomicBool>,
    end: Option<Instant>,
}

impl Stop {
    /// At the first signal the work in hand is finished. A second one does not wait.
    pub fn on_signal_or_after(time: Option<Duration>) -> io::Result<Self> {
        let is_signalled = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM] {
            flag::register_conditional_shutdown(signal, 1, is_signalled.clone())?;
            flag::register(signal, is_signalled.clone())?;
        }
        let end = time.map(|time| Instant::now() + time);
        Ok(Self { is_signalled, end })
    }

    pub fn is_due(&self) -> bool {
        self.is_signalled.load(Ordering::Relaxed)
            || self.end.is_some_and(|end| Instant::now() >= end)
    }

    /// Returns early if it is time to stop.
    pub fn sleep(&self, time: Duration) {
        let start = Instant::now();
        while !self.is_due() && start.elapsed() < time {
            thread::sleep(Duration::from_millis(50));
        }
    }
}
