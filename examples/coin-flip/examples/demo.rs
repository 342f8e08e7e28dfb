//! Deploys the contract on a throwaway local chain and flips a coin, all through cleos.
//!
//! Its argument is the folder that holds `coinflip.wasm` and `coinflip.abi`.

use anyhow::{Context, Result, ensure};
use std::{env, path::Path};
use tic::{Artifacts, Cleos, LocalChain, StandIn};

fn main() -> Result<()> {
    let build = env::args().nth(1).context("usage: demo BUILD_FOLDER")?;
    let chain = LocalChain::boot()?;
    let oracle = StandIn::deploy(&chain, &Artifacts::built()?)?;
    chain.create_account("coinflip", 100_000)?;
    chain.create_accounts(&["alice"])?;
    let cleos = chain.wallet()?.cleos.working_dir(Path::new(&build));
    let run = |line: &str| -> Result<String> {
        let arguments: Vec<_> = line.split(' ').collect();
        println!("\n$ {}", Cleos::short_line(&arguments));
        Ok(cleos.run(&arguments)?.stdout)
    };

    run("set contract coinflip . coinflip.wasm coinflip.abi")?;
    run("set account permission coinflip active --add-code")?;
    print!(
        "{}",
        run(r#"push action coinflip flip ["alice"] -p alice"#)?
    );
    ensure!(
        oracle.answer_all()? == 1,
        "the contract did not ask the oracle"
    );
    println!("\n(the stand-in oracle answers)");
    let table = run("get table coinflip coinflip flips")?;
    print!("{table}");
    let side = ["heads", "tails"]
        .into_iter()
        .find(|side| table.contains(side));
    println!(
        "\nThe coin shows {}.",
        side.context("the coin has not landed")?
    );
    Ok(())
}
