//! A stand-in for Hyperion, the history service: its route `get_actions`, served on loopback from
//! the node's real traces.

mod index;
mod search;

use std::{
    net::TcpListener,
    sync::{Arc, Mutex, Weak},
    thread,
    time::Duration,
};

use anyhow::{Result, anyhow};
use serde_json::{Value, json};
use tiny_http::{Header, Method, Request, Response, Server, StatusCode};

use super::{LocalChain, lock};
use index::{Index, Indexer};
use search::Search;

const ROUTE: &str = "/v2/history/get_actions";
const POLL_INTERVAL: Duration = Duration::from_millis(200);

/// Stops when dropped.
pub struct HistoryStandIn {
    url: String,
    server: Arc<Server>,
}

impl HistoryStandIn {
    /// Serves what happens on `chain` from now on. It needs [`LocalChain::boot_traced`].
    pub fn start(chain: &LocalChain, listener: TcpListener) -> Result<Self> {
        let url = format!("http://{}", listener.local_addr()?);
        let (indexer, index) = Indexer::start(chain.node())?;
        let index = Arc::new(Mutex::new(index));
        let server = Server::from_listener(listener, None).map_err(|cause| anyhow!(cause))?;
        let server = Arc::new(server);

        let (requests, served) = (server.clone(), Arc::downgrade(&index));
        thread::spawn(move || follow(indexer, &served));
        thread::spawn(move || {
            for request in requests.incoming_requests() {
                let answer = answer(&request, &lock(&index));
                respond(request, answer);
            }
        });
        Ok(Self { url, server })
    }

    pub fn url(&self) -> &str {
        &self.url
    }
}

impl Drop for HistoryStandIn {
    fn drop(&mut self) {
        self.server.unblock();
    }
}

fn follow(mut indexer: Indexer, index: &Weak<Mutex<Index>>) {
    while let Some(index) = index.upgrade() {
        match indexer.next_block() {
            Ok(block) => lock(&index).append(block),
            // The block is yet to come, or the node is restarting.
            Err(_) => thread::sleep(POLL_INTERVAL),
        }
    }
}

type Answer = Result<Value, (StatusCode, String)>;

fn answer(request: &Request, index: &Index) -> Answer {
    let (path, query) = request.url().split_once('?').unwrap_or((request.url(), ""));
    if path != ROUTE || *request.method() != Method::Get {
        let problem = format!("this stand-in for Hyperion serves only GET {ROUTE}");
        return Err((StatusCode(404), problem));
    }
    let search = Search::parse(query).map_err(|problem| (StatusCode(400), problem))?;
    Ok(search.run(index))
}

fn respond(request: Request, answer: Answer) {
    let (status, body) = match answer {
        Ok(body) => (StatusCode(200), body),
        Err((status, message)) => {
            let error = status.default_reason_phrase();
            let body = json!({"statusCode": status.0, "error": error, "message": message});
            (status, body)
        }
    };
    let header =
        |name: &str, value: &str| Header::from_bytes(name, value).expect("the header is ASCII");
    let response = Response::from_data(body.to_string())
        .with_status_code(status)
        .with_header(header("Content-Type", "application/json; charset=utf-8"))
        .with_header(header("Access-Control-Allow-Origin", "*"));
    // A client may hang up at any time.
    let _ = request.respond(response);
}
