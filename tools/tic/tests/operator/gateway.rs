//! A loopback gateway in front of the local node, to give it the habits of a public one.

use std::{sync::Arc, thread};

use serde_json::{Value, json};
use tiny_http::{Response, Server};

/// An HTTP status and a body.
pub type Reply = (u16, Value);

/// A request on its way to the node.
pub struct Passing<'a> {
    /// Such as `get_info`.
    pub endpoint: &'a str,
    pub body: Value,
    node_url: &'a str,
}

impl Passing<'_> {
    pub fn is_transaction(&self) -> bool {
        self.endpoint.starts_with("send_transaction")
    }

    pub fn forward(&self) -> Reply {
        let request = ureq::post(format!("{}/v1/chain/{}", self.node_url, self.endpoint));
        let request = request
            .config()
            .http_status_as_error(false)
            .proxy(None)
            .build();
        let body = if self.body.is_null() {
            String::new()
        } else {
            self.body.to_string()
        };
        let Ok(mut reply) = request.send(body) else {
            return (502, json!("Bad Gateway"));
        };
        let text = reply.body_mut().read_to_string().unwrap_or_default();
        (
            reply.status().as_u16(),
            serde_json::from_str(&text).unwrap_or_default(),
        )
    }
}

pub struct Gateway {
    pub url: String,
    server: Arc<Server>,
}

impl Gateway {
    pub fn new(
        node_url: &str,
        mut answer: impl FnMut(Passing<'_>) -> Reply + Send + 'static,
    ) -> Self {
        let server = Arc::new(Server::http("127.0.0.1:0").unwrap());
        let (listener, node_url) = (server.clone(), node_url.to_owned());
        thread::spawn(move || {
            for mut request in listener.incoming_requests() {
                let body = serde_json::from_reader(request.as_reader()).unwrap_or_default();
                let endpoint = request.url().trim_start_matches("/v1/chain/");
                let (status, reply) = answer(Passing {
                    endpoint,
                    body,
                    node_url: &node_url,
                });
                // The client may have been killed by the test.
                let _ = request
                    .respond(Response::from_string(reply.to_string()).with_status_code(status));
            }
        });
        Self {
            url: format!("http://{}", server.server_addr()),
            server,
        }
    }

    /// A node that serves no more than two rows, scopes or features a reply.
    pub fn with_short_pages(node_url: &str) -> Self {
        Self::new(node_url, |mut request| {
            if let Some(limit) = request.body.get_mut("limit") {
                *limit = json!(2);
            }
            request.forward()
        })
    }
}

impl Drop for Gateway {
    fn drop(&mut self) {
        self.server.unblock();
    }
}

/// A refusal as nodeos words it.
pub fn refusal(code: u64, message: &str) -> Reply {
    let details = [json!({"message": message, "file": "", "line_number": 0, "method": ""})];
    let error = json!({"code": code, "name": "exception", "what": "refused", "details": details});
    (
        500,
        json!({"code": 500, "message": "Internal Service Error", "error": error}),
    )
}
