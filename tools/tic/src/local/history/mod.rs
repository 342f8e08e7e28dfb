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

use anyhow::Result;
use serde_json::{Value, json};
use ureq::http::{Response, StatusCode};

use super::{LocalChain, WebServer, lock};
use index::{Index, Indexer};
use search::Search;

const ROUTE: &str = "/v2/history/get_actions";
const POLL_INTERVAL: Duration = Duration::from_millis(200);

/// Stops when dropped.
pub struct HistoryStandIn {
    url: String,
    _server: WebServer,
}

impl HistoryStandIn {
    /// Serves what happens on `chain` from now on. It needs [`LocalChain::boot_traced`].
    pub fn start(chain: &LocalChain, listener: TcpListener) -> Result<Self> {
        let url = format!("http://{}", listener.local_addr()?);
        let (indexer, index) = Indexer::start(chain.node())?;
        let index = Arc::new(Mutex::new(index));
        let served = Arc::downgrade(&index);
        thread::spawn(move || follow(indexer, &served));
        let server = WebServer::start(listener, move |method, target| {
            response(answer(method, target, &lock(&index)))
        })?;
        Ok(Self {
            url,
            _server: server,
        })
    }

    pub fn url(&self) -> &str {
        &self.url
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

fn answer(method: &str, target: &str, index: &Index) -> Answer {
    let (path, query) = target.split_once('?').unwrap_or((target, ""));
    if path != ROUTE || method != "GET" {
        let problem = format!("this stand-in for Hyperion serves only GET {ROUTE}");
        return Err((StatusCode::NOT_FOUND, problem));
    }
    let search = Search::parse(query).map_err(|problem| (StatusCode::BAD_REQUEST, problem))?;
    Ok(search.run(index))
}

fn response(answer: Answer) -> Response<Vec<u8>> {
    let (status, body) = match answer {
        Ok(body) => (StatusCode::OK, body),
        Err((status, message)) => {
            let error = status.canonical_reason();
            let body = json!({"statusCode": status.as_u16(), "error": error, "message": message});
            (status, body)
        }
    };
    Response::builder()
        .status(status)
        .header("Content-Type", "application/json; charset=utf-8")
        .header("Access-Control-Allow-Origin", "*")
        .body(body.to_string().into())
        .expect("the headers are ASCII")
}
