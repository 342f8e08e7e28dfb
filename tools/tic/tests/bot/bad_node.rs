//! The real node behind a proxy that behaves like a public endpoint on a bad day.

use std::{collections::HashMap, thread, time::Duration};

use serde_json::Value;
use tic::Transport;
use tiny_http::{Response, Server};

/// Every other read of a table gets the answer before last. Of each three transactions, the
/// first is dropped and the second's reply is lost.
pub fn in_front_of(node_url: &str) -> String {
    let mut answers = HashMap::<String, Vec<String>>::new();
    let mut transactions = 0;
    proxy(node_url, move |node, path, body| {
        let is_transaction = path.contains("send_transaction");
        transactions += usize::from(is_transaction);
        let is_dropped = is_transaction && transactions % 3 == 1;
        let reply = (!is_dropped).then(|| node.post(path, &body).unwrap());
        match reply {
            Some(reply) if path.ends_with("get_table_rows") => {
                let earlier = answers.entry(body).or_default();
                earlier.push(reply.text);
                let lag = if earlier.len().is_multiple_of(2) {
                    3
                } else {
                    1
                };
                (200, earlier[earlier.len().saturating_sub(lag)].clone())
            }
            Some(reply) if !is_transaction || transactions % 3 == 0 => {
                (reply.status.as_u16(), reply.text)
            }
            _ => (502, String::new()),
        }
    })
}

/// Like most public nodes, it serves at most 1,000 rows at a time.
pub fn with_capped_reads(node_url: &str) -> String {
    proxy(node_url, |node, path, body| {
        let mut request: Value = serde_json::from_str(&body).unwrap_or_default();
        let body = match request.get_mut("limit") {
            Some(limit) => {
                *limit = limit.as_u64().min(Some(1_000)).into();
                request.to_string()
            }
            None => body,
        };
        node.post(path, &body)
            .map_or((502, String::new()), |reply| {
                (reply.status.as_u16(), reply.text)
            })
    })
}

fn proxy(
    node_url: &str,
    mut answer: impl FnMut(&Transport, &str, String) -> (u16, String) + Send + 'static,
) -> String {
    let node = Transport::new(node_url, Duration::from_secs(60));
    let server = Server::http("127.0.0.1:0").unwrap();
    let url = format!("http://{}", server.server_addr());
    thread::spawn(move || {
        for mut request in server.incoming_requests() {
            let mut body = String::new();
            request.as_reader().read_to_string(&mut body).unwrap();
            let (status, text) = answer(&node, request.url(), body);
            // The bot may have stopped.
            let _ = request.respond(Response::from_string(text).with_status_code(status));
        }
    });
    url
}
