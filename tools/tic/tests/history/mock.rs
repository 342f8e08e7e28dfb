//! A mock of a history service, for what a local chain cannot give: years of games, and faults.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    thread,
};

use serde_json::{Value, json};
use tiny_http::{Response, Server};

pub type Query = HashMap<String, String>;

pub struct Mock {
    pub url: String,
    pub queries: Arc<Mutex<Vec<Query>>>,
}

impl Mock {
    /// `answer` gets the request's number, from 0, and its query.
    pub fn new(answer: impl Fn(usize, &Query) -> (u16, Value) + Send + 'static) -> Self {
        Self::with_health(
            json!({"first_indexed_block": 2, "missing_blocks": 0}),
            answer,
        )
    }

    /// `store` is what `/v2/health` says of the blocks that it holds.
    pub fn with_health(
        store: Value,
        answer: impl Fn(usize, &Query) -> (u16, Value) + Send + 'static,
    ) -> Self {
        let server = Server::http("127.0.0.1:0").unwrap();
        let url = format!("http://{}", server.server_addr());
        let queries = Arc::<Mutex<Vec<Query>>>::default();
        let heard = queries.clone();
        thread::spawn(move || {
            for request in server.incoming_requests() {
                let (status, body) = match request.url().strip_prefix("/v2/history/get_actions?") {
                    Some(query) => {
                        let (query, mut heard) = (
                            serde_urlencoded::from_str(query).unwrap(),
                            heard.lock().unwrap(),
                        );
                        let reply = answer(heard.len(), &query);
                        heard.push(query);
                        reply
                    }
                    None => (
                        200,
                        json!({"health": [{"service": "Elasticsearch", "service_data": store}]}),
                    ),
                };
                let response = Response::from_string(body.to_string()).with_status_code(status);
                request.respond(response).unwrap();
            }
        });
        Self { url, queries }
    }

    /// It pages, and heeds no other filter.
    pub fn holding(actions: Vec<Value>) -> Self {
        Self::new(move |_, query| page(&actions, query))
    }
}

/// `actions` are oldest first.
pub fn page(actions: &[Value], query: &Query) -> (u16, Value) {
    let highest = query.get("global_sequence").map_or(u64::MAX, |range| {
        range.strip_prefix("0-").unwrap().parse().unwrap()
    });
    let found = actions.iter().rev();
    let found = found.filter(|action| action["global_sequence"].as_u64().unwrap() <= highest);
    let found: Vec<_> = found.take(query["limit"].parse().unwrap()).collect();
    (200, json!({"actions": found}))
}

/// The log of game `number`, in which alice beat bob, with `changes` to its data.
pub fn log(number: u64, time: &str, changes: Value) -> Value {
    let mut data = json!({
        "game_id": number.to_string(), "round": 1, "host": "alice", "challenger": "bob",
        "is_match": true, "size": 3, "win_length": 3, "rule": "freestyle", "opening": "free",
        "first": "host", "clock_seconds": 0, "increment_seconds": 0, "move_seconds": 60,
        "bot_level": "", "rated": false, "opener": 1, "starter": 1, "first_choice": "",
        "second_choice": "", "outcome": "win", "winner": "alice", "reason": "line",
        "reward": "10.0000 TIC", "payout": "paid", "rating_change": 0, "ladder_change": 0,
        "host_entered": true, "challenger_entered": true, "moves": [0, 3, 1, 4, 2],
    });
    let changes = changes.as_object().unwrap().clone();
    data.as_object_mut().unwrap().extend(changes);
    json!({
        "@timestamp": time, "block_num": 7, "trx_id": format!("{number:064x}"),
        "global_sequence": 90_000_000_000 + number,
        "act": {"account": "tictactoe", "name": "loggame", "authorization": [], "data": data},
    })
}
