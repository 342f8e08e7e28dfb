//! The stand-in oracle's wasm on a real node. Plain accounts play the dapps.

use serde_json::{Value, json};
use tic::{
    Action, Artifacts, ChainOptions, Clock, Error, LocalChain, Pause, Protocol, Query, StandIn,
    Trace, wait_for,
};

const ORACLE: &str = StandIn::ACCOUNT;
const VALUE: [u8; 32] = [0xab; 32];
/// What the first row of a table costs besides itself.
const TABLE_HEADER: i64 = 112;

struct Setup {
    chain: LocalChain,
    oracle: StandIn,
}

impl Setup {
    fn new(protocol: Protocol, clock: Clock) -> Self {
        let artifacts = Artifacts::built().unwrap();
        let chain = LocalChain::boot_with(ChainOptions { port: 0, clock }).unwrap();
        let oracle = StandIn::deploy(&chain, &artifacts).unwrap();
        chain.create_accounts(&["dapp", "other"]).unwrap();
        // The token refuses actions that it does not know, so its `receiverand` fails.
        chain
            .deploy("grumpy", &artifacts.token().unwrap(), 200_000)
            .unwrap();
        if protocol == Protocol::Old {
            oracle.set_protocol(protocol).unwrap();
        }
        Self { chain, oracle }
    }

    fn request(&self, dapp: &str, signing_value: u64) -> Result<Trace, Error> {
        self.chain.transact(&[request(dapp, signing_value)])
    }

    fn rows(&self, table: &str) -> Vec<Value> {
        self.chain.node().rows(&Query::new(ORACLE, table)).unwrap()
    }
}

fn request(dapp: &str, signing_value: u64) -> Action {
    Action::new(ORACLE, "requestrand", dapp, json!([7, signing_value, dapp]))
}

#[track_caller]
fn refusal(outcome: Result<Trace, Error>) -> String {
    outcome.unwrap_err().refusal().unwrap().message.clone()
}

#[test]
fn the_current_protocol_notifies_and_takes_repeated_signing_values() {
    let setup = Setup::new(Protocol::Current, Clock::Real);
    assert_eq!(
        setup
            .request("dapp", u64::MAX - 1)
            .unwrap()
            .ram_delta("dapp"),
        TABLE_HEADER + 212
    );
    assert_eq!(
        setup
            .request("dapp", u64::MAX - 1)
            .unwrap()
            .ram_delta("dapp"),
        212
    );
    let [first, second] = setup.oracle.requests().unwrap().try_into().unwrap();
    assert_eq!(
        (first.assoc_id, first.signing_value, first.protocol),
        (7, u64::MAX - 1, Protocol::Current)
    );

    let trace = setup.oracle.answer(&second, VALUE).unwrap();
    assert_eq!(
        (trace.notified(), trace.ram_delta("dapp")),
        (vec!["dapp"], -212)
    );
    let delivery =
        json!({"request_id": 0, "dapp": "dapp", "assoc_id": 7, "rnd": hex::encode(VALUE)});
    assert_eq!(trace.calls(ORACLE, "randnotify")[0].data, delivery);
    assert_eq!(
        refusal(setup.oracle.answer(&second, VALUE)),
        "no such request"
    );

    assert_eq!(
        setup.oracle.park(&first, VALUE).unwrap().notified(),
        [""; 0]
    );
    assert_eq!(setup.rows("undelivered1")[0]["rnd"], hex::encode(VALUE));
    let retry = || {
        setup
            .chain
            .push(ORACLE, "retrydeliver", "other", json!([first.id]))
    };
    assert_eq!(
        retry().unwrap().calls(ORACLE, "randnotify")[0].data,
        delivery
    );
    assert_eq!(refusal(retry()), "no such request");
}

#[test]
fn the_old_protocol_calls_back_and_refuses_repeated_signing_values() {
    let setup = Setup::new(Protocol::Old, Clock::Real);
    setup.request("other", 1).unwrap();
    assert_eq!(
        refusal(setup.request("dapp", 1)),
        "Signing value already used"
    );
    assert_eq!(
        setup.request("dapp", 2).unwrap().ram_delta("dapp"),
        144 + 120
    );

    // A request keeps its protocol.
    setup.oracle.set_protocol(Protocol::Current).unwrap();
    let trace = setup
        .oracle
        .answer(&setup.oracle.requests_of("dapp").unwrap()[0], VALUE)
        .unwrap();
    let callback = trace.calls("dapp", "receiverand")[0];
    assert_eq!(
        callback.data,
        format!("0700000000000000{}", hex::encode(VALUE))
    );
    assert_eq!(callback.authorization, ["orng.wax@active"]);
    assert_eq!(trace.ram_delta("dapp"), -144);

    setup.oracle.set_protocol(Protocol::Old).unwrap();
    setup
        .chain
        .transact(
            &(100..200)
                .map(|value| request("dapp", value))
                .collect::<Vec<_>>(),
        )
        .unwrap();
    assert!(refusal(setup.request("dapp", 200)).starts_with("Too many jobs in queue"));
    setup
        .oracle
        .lose(&setup.oracle.requests_of("dapp").unwrap()[0])
        .unwrap();
    setup.request("dapp", 200).unwrap();
}

#[test]
fn free_calls_run_out_refill_and_come_before_the_deposit() {
    let setup = Setup::new(Protocol::Current, Clock::Skippable);
    let calls_left = || {
        (0..20)
            .take_while(|_| setup.request("dapp", 0).is_ok())
            .count()
    };
    assert_eq!(calls_left(), 10);
    assert_eq!(
        refusal(setup.request("dapp", 0)),
        "WAX RNG: dapp is out of usage credits - alert operator \
         (see https://github.com/worldwide-asset-exchange/wax-orng)"
    );
    setup.request("other", 0).unwrap();

    setup.chain.skip_time(9 * 60).unwrap();
    assert_eq!(calls_left(), 1);
    // That request forfeited the three minutes towards the next free call.
    setup.chain.skip_time(3 * 60).unwrap();
    assert_eq!(calls_left(), 0);
    setup.chain.skip_time(3 * 60).unwrap();
    assert_eq!(calls_left(), 1);

    setup.chain.skip_time(86_400).unwrap();
    setup.oracle.deposit("dapp", "0.02500000 WAX").unwrap();
    setup.request("dapp", 0).unwrap();
    let credit = &setup.rows("acctstate")[0];
    assert_eq!(
        (&credit["credits"], &credit["fee_balance"]),
        (&json!(9), &json!("0.02500000 WAX"))
    );
    assert_eq!(calls_left(), 9 + 2);
    assert_eq!(setup.rows("acctstate")[0]["fee_balance"], "0.00500000 WAX");
}

#[test]
fn the_price_the_free_rate_bans_and_the_key_are_settings() {
    let setup = Setup::new(Protocol::Current, Clock::Real);
    let oracle = &setup.oracle;
    oracle.set_free_calls(2).unwrap();
    oracle.set_config("feepercall", 500_000_000).unwrap();
    oracle.deposit("dapp", "14.00000000 WAX").unwrap();
    let calls = (0..9).take_while(|_| setup.request("dapp", 0).is_ok());
    assert_eq!(calls.count(), 2 + 2);
    oracle.set_config("feepercall", 0).unwrap();
    setup.request("dapp", 0).unwrap();
    assert_eq!(setup.rows("acctstate")[0]["fee_balance"], "4.00000000 WAX");

    oracle.set_banned("dapp", true).unwrap();
    assert_eq!(setup.rows("banlist.a"), [json!({"dapp": "dapp"})]);
    assert_eq!(
        refusal(setup.request("dapp", 0)),
        "Account is banned from using this service"
    );
    setup.request("other", 0).unwrap();
    oracle.set_banned("dapp", false).unwrap();
    setup.request("dapp", 0).unwrap();

    oracle.set_config("activever", 0).unwrap();
    assert_eq!(refusal(setup.request("dapp", 0)), "key version not set");
}

#[test]
fn wrong_signers_deposits_and_pauses_are_refused() {
    let setup = Setup::new(Protocol::Current, Clock::Real);
    let Setup { chain, oracle } = &setup;
    setup.request("dapp", 0).unwrap();
    assert_eq!(
        refusal(chain.push(ORACLE, "requestrand", "other", json!([7, 0, "dapp"]))),
        "missing authority of dapp"
    );
    let value = hex::encode(VALUE);
    for (action, arguments) in [
        ("answer", json!([0, value])),
        ("park", json!([0, value])),
        ("randnotify", json!([0, "dapp", 7, value])),
        ("killjobs", json!([[0]])),
        ("pause", json!([true])),
        ("pauserequest", json!([true])),
        ("ban", json!(["other"])),
        ("unban", json!(["other"])),
        ("setconfig", json!(["feepercall", 0])),
        ("configadptive", json!([1, 1, 1, 1, 1, 1, 1])),
        ("setprotocol", json!(["old"])),
    ] {
        assert_eq!(
            refusal(chain.push(ORACLE, action, "dapp", arguments)),
            "missing authority of orng.wax",
            "{action}"
        );
    }
    assert_eq!(
        refusal(chain.push(ORACLE, "setprotocol", ORACLE, json!(["new"]))),
        "the protocol must be old or current"
    );

    let one = "1.00000000 WAX";
    for memo in [
        "",
        "deposit-",
        "deposit-nobody",
        "deposit-Dapp",
        "stake-dapp",
    ] {
        let sent = chain.push(
            "eosio.token",
            "transfer",
            "dapp",
            json!(["dapp", ORACLE, one, memo]),
        );
        assert!(
            refusal(sent).contains("only the memo deposit-<dapp>"),
            "{memo}"
        );
    }
    chain
        .push("grumpy", "create", "grumpy", json!(["dapp", one]))
        .unwrap();
    chain
        .push("grumpy", "issue", "dapp", json!(["dapp", one, ""]))
        .unwrap();
    let lookalike = chain.push(
        "grumpy",
        "transfer",
        "dapp",
        json!(["dapp", ORACLE, one, "deposit-dapp"]),
    );
    assert_eq!(
        refusal(lookalike),
        "the stand-in oracle takes only WAX from eosio.token"
    );

    oracle.set_pause(Pause::Contract).unwrap();
    assert_eq!(refusal(setup.request("dapp", 0)), "Contract is paused");
    assert_eq!(
        oracle.answer_all().unwrap_err().assertion(),
        Some("Contract is paused")
    );
    assert_eq!(refusal(oracle.deposit("dapp", one)), "paused");
    oracle.set_pause(Pause::Requests).unwrap();
    assert_eq!(
        refusal(setup.request("dapp", 0)),
        "Orng.wax are under maintenance, please try again later"
    );
    assert_eq!(oracle.answer_all().unwrap(), 1);
    oracle.set_pause(Pause::None).unwrap();

    setup.request("dapp", 0).unwrap();
    let lost = oracle.lose(&oracle.requests().unwrap()[0]).unwrap();
    assert_eq!(
        (lost.actions.len(), oracle.requests().unwrap().len()),
        (1, 0)
    );
}

#[test]
fn background_answers_outlast_a_failing_handler_and_a_restart() {
    let setup = Setup::new(Protocol::Old, Clock::Real);
    let _answering = setup.oracle.keep_answering();
    let is_served = |signing_value| {
        setup.request("dapp", signing_value).unwrap();
        wait_for("an answer", || {
            Ok(setup.oracle.requests_of("dapp")?.is_empty().then_some(()))
        })
        .unwrap();
    };
    setup.request("grumpy", 1).unwrap();
    is_served(2);
    setup.chain.restart_node().unwrap();
    is_served(3);
    assert_eq!(setup.oracle.requests_of("grumpy").unwrap().len(), 1);
}
