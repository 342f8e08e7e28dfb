//! HTTP to one server. Public ones shed load and lose replies, so a request can be tried again,
//! within one deadline for all requests.

use std::{
    thread,
    time::{Duration, Instant},
};

use humantime::format_duration;
use ureq::{
    Body,
    http::{
        Response, StatusCode, Uri,
        header::{ACCESS_CONTROL_ALLOW_ORIGIN, ORIGIN, RETRY_AFTER},
    },
};

const LARGEST_REPLY: u64 = 64 << 20;
/// With the pause doubling, these outlast the five seconds over which WAX's nodes count requests.
const TRIES: u32 = 6;
const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
/// Each costs a whole timeout.
const MOST_SILENCES: u32 = 2;

/// Clones share their connections and their deadline.
#[derive(Clone)]
pub struct Transport {
    url: String,
    agent: ureq::Agent,
    timeout: Duration,
    tries: u32,
    deadline: Option<Deadline>,
}

/// When a whole command must have ended.
#[derive(Debug, Clone, Copy)]
pub struct Deadline {
    start: Instant,
    allowed: Duration,
}

/// Any answer but "try again later".
pub struct Reply {
    pub status: StatusCode,
    pub text: String,
    /// An earlier try got no answer, and may have been acted on.
    pub is_repeat: bool,
}

/// Why the last try failed.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct NoReply(String);

/// A failure that another try may not meet.
pub enum Setback {
    /// Nothing came within the timeout.
    Silence(String),
    /// With the pause that the server asked for, if any.
    Failure(String, Option<Duration>),
}

impl Deadline {
    pub fn after(allowed: Duration) -> Self {
        let start = Instant::now();
        Self { start, allowed }
    }

    fn left(self) -> Duration {
        self.allowed.saturating_sub(self.start.elapsed())
    }
}

impl Transport {
    /// Tries each request once. `timeout` bounds it from connecting to the reply's last byte.
    pub fn new(url: &str, timeout: Duration) -> Self {
        let mut config = ureq::Agent::config_builder()
            .timeout_global(Some(timeout))
            .http_status_as_error(false);
        if is_loopback(url) {
            config = config.proxy(None);
        }
        Self {
            url: url.trim_end_matches('/').to_owned(),
            agent: config.build().into(),
            timeout,
            tries: 1,
            deadline: None,
        }
    }

    /// Tries again after a lost reply, a rate limit or a gateway's error.
    pub fn retrying(self, deadline: Option<Deadline>) -> Self {
        Self {
            tries: TRIES,
            deadline,
            ..self
        }
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    /// What the deadline allowed, once that is used up.
    pub fn passed_deadline(&self) -> Option<Duration> {
        let passed = self.deadline.filter(|deadline| deadline.left().is_zero());
        passed.map(|deadline| deadline.allowed)
    }

    /// Whether a browser would let a page at `origin` read the reply from `path`. It asks once.
    pub fn allows_origin(&self, path: &str, origin: &str) -> bool {
        let request = self.agent.get(format!("{}{path}", self.url));
        request.header(ORIGIN, origin).call().is_ok_and(|reply| {
            let allowed = reply.headers().get(ACCESS_CONTROL_ALLOW_ORIGIN);
            allowed.is_some_and(|allowed| allowed == "*" || allowed == origin)
        })
    }

    /// `path` starts with a slash.
    pub fn get(&self, path: &str, query: &[(&str, &str)]) -> Result<Reply, NoReply> {
        self.exchange(
            |_| false,
            |timeout| {
                let request = self.agent.get(format!("{}{path}", self.url));
                self.hurry(request.query_pairs(query.iter().copied()), timeout)
                    .call()
            },
        )
    }

    /// The server may get `body` more than once.
    pub fn post(&self, path: &str, body: &str) -> Result<Reply, NoReply> {
        self.post_past(|_| false, path, body)
    }

    /// Also tries again after a reply that `is_breakdown`, and returns that if no better comes.
    pub(super) fn post_past(
        &self,
        is_breakdown: fn(&Reply) -> bool,
        path: &str,
        body: &str,
    ) -> Result<Reply, NoReply> {
        self.exchange(is_breakdown, |timeout| {
            self.hurry(self.agent.post(format!("{}{path}", self.url)), timeout)
                .send(body)
        })
    }

    /// Runs `attempt`, which is told how long it may take, as often as a request would be tried.
    pub fn persist<T>(
        &self,
        mut attempt: impl FnMut(Duration) -> Result<T, Setback>,
    ) -> Result<T, NoReply> {
        let (mut tries, mut silences) = (0, 0);
        loop {
            let (cause, asked) = match attempt(self.time_for_one_try()?) {
                Ok(value) => return Ok(value),
                Err(Setback::Failure(cause, asked)) => (cause, asked),
                Err(Setback::Silence(cause)) => {
                    self.time_for_one_try()?;
                    silences += 1;
                    (cause, None)
                }
            };
            let pause = (FIRST_PAUSE * (1 << tries)).max(asked.unwrap_or_default());
            tries += 1;
            if tries == self.tries || silences == MOST_SILENCES {
                return Err(NoReply(match tries {
                    1 => cause,
                    _ => format!("{cause}, after {tries} tries"),
                }));
            }
            if pause > LONGEST_PAUSE {
                let pause = format_duration(pause);
                return Err(NoReply(format!("{cause}, and it asks to wait {pause}")));
            }
            if let Some(deadline) = self.deadline.filter(|deadline| deadline.left() < pause) {
                let allowed = format_duration(deadline.allowed);
                return Err(NoReply(format!(
                    "{cause}, and the deadline of {allowed} leaves no time for another try"
                )));
            }
            thread::sleep(pause);
        }
    }

    fn time_for_one_try(&self) -> Result<Duration, NoReply> {
        let Some(deadline) = self.deadline else {
            return Ok(self.timeout);
        };
        match deadline.left() {
            Duration::ZERO => Err(NoReply(format!(
                "the deadline of {} has passed",
                format_duration(deadline.allowed)
            ))),
            left => Ok(left.min(self.timeout)),
        }
    }

    /// A request with settings of its own sets up TLS afresh, so only the last few get them.
    fn hurry<T>(
        &self,
        request: ureq::RequestBuilder<T>,
        timeout: Duration,
    ) -> ureq::RequestBuilder<T> {
        if timeout == self.timeout {
            return request;
        }
        request.config().timeout_global(Some(timeout)).build()
    }

    fn exchange(
        &self,
        is_breakdown: fn(&Reply) -> bool,
        send: impl Fn(Duration) -> Result<Response<Body>, ureq::Error>,
    ) -> Result<Reply, NoReply> {
        let (mut is_repeat, mut breakdown) = (false, None);
        let outcome = self.persist(|timeout| {
            let mut response = send(timeout).inspect_err(|_| is_repeat = true)?;
            let status = response.status();
            if asks_for_another_try(status) {
                is_repeat |= status != StatusCode::TOO_MANY_REQUESTS;
                let cause = format!("HTTP status {status}");
                return Err(Setback::Failure(cause, retry_after(&response)));
            }
            let body = response.body_mut().with_config().limit(LARGEST_REPLY);
            let bytes = body.read_to_vec().inspect_err(|_| is_repeat = true)?;
            let reply = Reply {
                status,
                // nodeos passes on whatever bytes a contract stored in a string.
                text: encoding_rs::UTF_8.decode(&bytes).0.into_owned(),
                is_repeat,
            };
            if !is_breakdown(&reply) {
                return Ok(reply);
            }
            (is_repeat, breakdown) = (true, Some(reply));
            Err(Setback::Failure(format!("HTTP status {status}"), None))
        });
        outcome.or_else(|cause| breakdown.ok_or(cause))
    }
}

impl From<ureq::Error> for Setback {
    fn from(error: ureq::Error) -> Self {
        match error {
            ureq::Error::Timeout(_) => Self::Silence(error.to_string()),
            _ => Self::Failure(error.to_string(), None),
        }
    }
}

/// nodeos gives its own refusals the status 500. Those from 520 are Cloudflare's.
fn asks_for_another_try(status: StatusCode) -> bool {
    matches!(status.as_u16(), 408 | 429 | 502..=504 | 520..=524)
}

fn retry_after(response: &Response<Body>) -> Option<Duration> {
    let seconds = response.headers().get(RETRY_AFTER)?.to_str().ok()?;
    seconds.parse().ok().map(Duration::from_secs)
}

pub fn is_loopback(url: &str) -> bool {
    url.parse::<Uri>()
        .is_ok_and(|uri| matches!(uri.host(), Some("127.0.0.1" | "localhost")))
}

#[cfg(test)]
mod tests {
    use tiny_http::{Header, Server};

    use super::*;

    #[test]
    fn a_server_that_asks_for_a_long_wait_is_not_asked_again() {
        let server = Server::http("127.0.0.1:0").unwrap();
        let url = format!("http://{}", server.server_addr());
        let answering = thread::spawn(move || {
            let wait = Header::from_bytes("Retry-After", "3600").unwrap();
            let reply = tiny_http::Response::empty(429).with_header(wait);
            server.recv().unwrap().respond(reply).unwrap();
        });
        let transport = Transport::new(&url, Duration::from_secs(60)).retrying(None);
        assert_eq!(
            transport.get("/", &[]).err().unwrap().to_string(),
            "HTTP status 429 Too Many Requests, and it asks to wait 1h"
        );
        answering.join().unwrap();
    }
}
