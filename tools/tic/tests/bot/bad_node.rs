//! The real node behind a proxy that behaves like a public endpoint on a bad day.

use std::{collections::HashMap, thread, time::Duration};

use tic::Transport;
use tiny_http::{Response, Server};

/// Every other read of a table gets the answer before last. Of each three transactions, the
/// first is dropped and the second's reply is lost.
pub fn in_front_of(node_url: &str) -> String {
    let node = Transport::new(node_url, Duration::from_secs(60));
    let server = Server::http("127.0.0.1:0").unwrap();
    let url = format!("http://{}", server.server_addr());
    thread::spawn(move || {
        let mut answers = HashMap::<String, Vec<String>>::new();
        let mut transactions = 0;
        for mut request in server.incoming_requests() {
            let (path, mut body) = (request.url().to_owned(), String::new());
            request.as_reader().read_to_string(&mut body).unwrap();
            let is_transaction = path.contains("send_transaction");
            transactions += usize::from(is_transaction);
            let is_dropped = is_transaction && transactions % 3 == 1;
            let reply = (!is_dropped).then(|| node.post(&path, &body).unwrap());
            let (status, text) = match reply {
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
            };
            // The bot may have stopped.
            let _ = request.respond(Response::from_string(text).with_status_code(status));
        }
    });
    url
}
