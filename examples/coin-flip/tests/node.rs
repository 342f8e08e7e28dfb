//! The built contract on a real node, with the stand-in oracle.

use serde_json::{Value, json};
use std::{path::Path, process::Command};
use tic::json::as_u64;
use tic::{Artifacts, Contract, LocalChain, Protocol, Query, StandIn};

const ACCOUNT: &str = "coinflip";

#[test]
fn a_coin_lands_once_as_the_oracle_says_and_only_its_player_can_forget_it() -> anyhow::Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
    assert!(Command::new("make").current_dir(folder).status()?.success());
    let chain = LocalChain::boot()?;
    let oracle = StandIn::deploy(&chain, &Artifacts::built()?)?;
    chain.deploy(
        ACCOUNT,
        &Contract::read(&folder.join("build"), ACCOUNT)?,
        100_000,
    )?;
    chain.create_accounts(&["alice", "bob"])?;
    let push = |action, by, arguments| chain.push(ACCOUNT, action, by, arguments);
    let flip = || {
        as_u64(
            push("flip", "alice", json!(["alice"]))
                .unwrap()
                .return_value(),
        )
        .unwrap()
    };
    let side = |id: u64| {
        let row: Option<Value> = chain
            .node()
            .row(&Query::new(ACCOUNT, "flips").key(id))
            .unwrap();
        row.unwrap()["side"].clone()
    };
    let answer = |byte| oracle.answer(&oracle.requests_of(ACCOUNT).unwrap()[0], [byte; 32]);
    let other_value = "01".repeat(32);

    for (protocol, byte, expected) in [(Protocol::Old, 3, "tails"), (Protocol::Current, 2, "heads")]
    {
        oracle.set_protocol(protocol)?;
        let id = flip();
        let forged = push("receiverand", "alice", json!([id, other_value]));
        assert!(
            forged
                .unwrap_err()
                .to_string()
                .contains("missing authority of orng.wax")
        );
        assert_eq!(side(id), "pending");
        answer(byte)?;
        push("receiverand", StandIn::ACCOUNT, json!([id, other_value]))?;
        assert_eq!(side(id), expected);
    }

    let ram = chain.ram_usage("alice")?;
    let forgotten = flip();
    let stranger = push("forget", "bob", json!([forgotten]));
    assert!(
        stranger
            .unwrap_err()
            .to_string()
            .contains("missing authority of alice")
    );
    tic::wait_for("the next block", || {
        Ok(push("forget", "alice", json!([forgotten])).ok())
    })?;
    assert_eq!(chain.ram_usage("alice")?, ram);
    assert_eq!(
        push("forget", "bob", json!([1])).unwrap_err().assertion(),
        Some("no such flip")
    );
    answer(2)?;
    assert!(oracle.requests_of(ACCOUNT)?.is_empty());
    Ok(())
}
