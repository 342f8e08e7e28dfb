//! The page's `config.json`: written by `tic deploy`, and checked by `tic doctor`.

use std::{
    fs,
    sync::{Arc, Mutex},
};

use serde_json::{Value, json};
use tic::WebServer;
use ureq::http::Response;

use crate::{
    doctor::finding,
    gateway::{Gateway, refusal},
    relay::running_relay,
    rig::SHARED,
};

/// A path and its content.
type File = (&'static str, Vec<u8>);

/// A loopback server for any origin, whose files can be changed.
struct Host {
    url: String,
    files: Arc<Mutex<Vec<File>>>,
    _server: WebServer,
}

impl Host {
    fn new() -> Self {
        let listener = tic::listen(0, "the page").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let files = Arc::new(Mutex::new(vec![("/", Vec::new())]));
        let served = files.clone();
        let answer = move |_: &str, target: &str| {
            let (files, path) = (served.lock().unwrap(), target.split('?').next().unwrap());
            let found = files.iter().rfind(|(name, _)| *name == path);
            let reply = Response::builder().status(if found.is_some() { 200 } else { 404 });
            let reply = reply.header("Access-Control-Allow-Origin", "*");
            reply
                .body(
                    found
                        .map(|(_, content)| content.clone())
                        .unwrap_or_default(),
                )
                .unwrap()
        };
        Self {
            url,
            files,
            _server: WebServer::start(listener, answer).unwrap(),
        }
    }

    fn put(&self, path: &'static str, content: impl Into<Vec<u8>>) {
        self.files.lock().unwrap().push((path, content.into()));
    }
}

fn in_utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect()
}

#[test]
fn deploy_writes_the_settings_and_keeps_what_still_holds() {
    let operator = SHARED.veteran("site");
    let path = SHARED.chain.dir().join("config.json");
    let deploy = |options: &[&str]| {
        operator.deploy(&[&["--page-config", path.to_str().unwrap()], options].concat())
    };
    let written = || serde_json::from_slice::<Value>(&fs::read(&path).unwrap()).unwrap();
    let chain_id = SHARED.chain.node().info().unwrap().chain_id;

    deploy(&["--dry-run"]).succeeds();
    assert!(!path.exists());
    deploy(&[]).succeeds();
    let plain = json!({"name": "Test chain", "chainId": chain_id, "nodeUrl": operator.url, "gameAccount": "site.game"});
    assert_eq!(written(), plain);

    fs::write(
        &path,
        include_str!("../../../../web/public/config.testnet.json"),
    )
    .unwrap();
    deploy(&[]).succeeds();
    assert_eq!(written(), plain);

    fs::write(&path, json!({"chainId": chain_id}).to_string()).unwrap();
    deploy(&[]).succeeds();
    assert_eq!(written(), plain);

    let nodes = ["http://127.0.0.1:1", "http://127.0.0.1:2"];
    let edited = json!({"name": "Club", "Site_Name": "Piškvorky", "chainId": chain_id, "nodeUrls": nodes, "gameAccount": "old"});
    fs::write(&path, in_utf16(&edited.to_string())).unwrap();
    deploy(&["--history-url", "http://127.0.0.1:3/"]).succeeds();
    assert_eq!(
        written(),
        json!({"name": "Club", "siteName": "Piškvorky", "chainId": chain_id, "nodeUrls": nodes, "gameAccount": "site.game", "historyUrl": "http://127.0.0.1:3"})
    );

    for (text, cause) in [
        (r#"{"nodeUrl": "x",}"#, "no comma after the last field"),
        (r#"{"nodes": []}"#, r#"unknown field "nodes""#),
    ] {
        fs::write(&path, text).unwrap();
        deploy(&["--min-stake", "1"]).fails_with(cause);
        assert_eq!(
            (fs::read_to_string(&path).unwrap(), operator.rows("guards")),
            (text.into(), vec![])
        );
    }
}

#[test]
fn the_doctor_checks_the_published_settings_nodes_and_history() {
    let (operator, host) = (SHARED.veteran("pub"), Host::new());
    let head = SHARED.chain.node().info().unwrap();
    let check = |check: &str, status: &str, words: &str| {
        let found = finding(&operator, check, &["--page-url", &host.url]);
        assert!(
            found["status"] == status && found["message"].as_str().unwrap().contains(words),
            "{found}"
        );
    };
    let publish = |changes: Value| {
        let node = format!("{}/v1/chain/get_info", operator.url);
        let mut config = json!({"name": "Local", "chainId": head.chain_id, "nodeUrl": node, "gameAccount": " Pub.Game"});
        config
            .as_object_mut()
            .unwrap()
            .extend(changes.as_object().unwrap().clone());
        host.put("/config.json", in_utf16(&config.to_string()));
    };

    check("page-config", "critical", "/config.json gives 404");
    for (changes, cause) in [
        (
            json!({"gameAccount": "pub.tic"}),
            "gameAccount is pub.tic, not pub.game",
        ),
        (json!({"chainId": "ab".repeat(32)}), "chainId is abab"),
        (json!({"name": " "}), "name is empty"),
        (json!({"explorer": {"account": host.url}}), "needs {name}"),
        (json!({"nodeUrl": null}), "it lacks nodeUrl"),
        (json!({"histroyUrl": host.url}), "unknown field"),
    ] {
        publish(changes);
        check("page-config", "critical", cause);
    }
    publish(json!({}));
    operator
        .tic("doctor", &["--page-url", &host.url])
        .succeeds()
        .mentions("1 of 1 serve the page");

    let altered = |field: &'static str, value: Value| {
        Gateway::new(&operator.url, move |request| {
            let (status, mut reply) = request.forward();
            reply[field] = value.clone();
            (status, reply)
        })
    };
    let stamp = |second| {
        let time = std::time::UNIX_EPOCH + std::time::Duration::from_secs(second);
        json!(humantime::format_rfc3339(time).to_string())
    };
    running_relay(&operator, 1);
    let unfit = [
        (
            altered("subjective_cpu_bill_limit", json!({"used": u64::MAX})),
            "bills failed transactions",
        ),
        (
            altered("chain_id", json!("ab".repeat(32))),
            "it is on another chain",
        ),
        (
            altered("head_block_time", stamp(head.head_block_time - 60)),
            "seconds behind",
        ),
        (
            Gateway::new(&operator.url, |request| request.forward()),
            "does not allow requests from",
        ),
        (
            Gateway::new(&operator.url, |_| refusal(2, "deadline exceeded")),
            "deadline exceeded",
        ),
    ];
    let urls = Vec::from_iter(unfit.iter().map(|(gateway, _)| &gateway.url));
    publish(json!({"nodeUrls": urls}));
    let found = finding(&operator, "page-nodes", &["--page-url", &host.url]);
    assert_eq!(
        (&found["status"], &found["facts"]["nodes"][0]["fault"]),
        (&json!("warning"), &Value::Null)
    );
    for (position, (_, cause)) in unfit.iter().enumerate() {
        let fault = &found["facts"]["nodes"][position + 1]["fault"];
        assert!(fault.as_str().unwrap().contains(cause), "{fault}");
    }
    publish(json!({"nodeUrl": urls[1]}));
    check("page-nodes", "critical", "0 of 1");

    publish(json!({"historyUrl": host.url}));
    check("page-history", "warning", "not a Hyperion service");
    // By the chain's clock, which can be ahead of this machine's, and clear of the account's block.
    let now = stamp(SHARED.chain.node().info().unwrap().head_block_time + 2);
    host.put(
        "/v2/history/get_actions",
        json!({"actions": [], "last_indexed_block_time": now}).to_string(),
    );
    check("page-history", "ok", "does not say how complete");
    for (first, missing, status, words) in [
        (500_000, 0, "ok", "every block since pub.game was created"),
        (999_999, 0, "warning", "only from block 999999"),
        (2, 40, "warning", "has lost 40 of its blocks"),
    ] {
        let store = json!({"first_indexed_block": first, "last_indexed_block": 1_000_000, "missing_blocks": missing});
        host.put(
            "/v2/health",
            json!({"health": [{"service": "Elasticsearch", "service_data": store}]}).to_string(),
        );
        check("page-history", status, words);
    }
}
