//! Where the built contracts and the page are.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

use anyhow::{Context, Result, anyhow};
use sha2::{Digest, Sha256};

use crate::{install, process};

/// Names a folder to use as it is, in place of `build/`.
const BUILD_DIR_VARIABLE: &str = "TIC_BUILD_DIR";

/// The unpacked package that this program is part of, or else the checkout it was built in.
pub fn project_dir() -> PathBuf {
    let beside_program = env::current_exe()
        .and_then(fs::canonicalize)
        .ok()
        .and_then(|exe| Some(exe.parent()?.to_owned()));
    let package = beside_program.filter(|dir| dir.join("SHA256SUMS").is_file());
    package.unwrap_or_else(|| {
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .ancestors()
            .take(3)
            .last()
            .into_iter()
            .collect()
    })
}

/// A contract's code and its ABI as JSON.
#[derive(Debug, Clone)]
pub struct Contract {
    pub wasm: Vec<u8>,
    pub abi: String,
}

impl Contract {
    /// Reads `{name}.wasm` and `{name}.abi`.
    pub fn read(dir: &Path, name: &str) -> Result<Self> {
        let (wasm, abi) = (
            dir.join(format!("{name}.wasm")),
            dir.join(format!("{name}.abi")),
        );
        Ok(Self {
            wasm: fs::read(&wasm).with_context(|| format!("cannot read {}", wasm.display()))?,
            abi: fs::read_to_string(&abi)
                .with_context(|| format!("cannot read {}", abi.display()))?,
        })
    }

    /// The hash that `cleos get code` shows for it.
    pub fn code_hash(&self) -> String {
        hex::encode(Sha256::digest(&self.wasm))
    }
}

/// A `build/` folder.
#[derive(Debug, Clone)]
pub struct Artifacts {
    pub dir: PathBuf,
}

impl Artifacts {
    /// The build as it stands.
    pub fn locate() -> Self {
        Self {
            dir: env::var_os(BUILD_DIR_VARIABLE)
                .map_or_else(|| project_dir().join("build"), PathBuf::from),
        }
    }

    /// For tests: brings every contract up to date first, once a process.
    pub fn built() -> Result<Self> {
        static OUTCOME: LazyLock<Result<()>> = LazyLock::new(|| {
            if env::var_os(BUILD_DIR_VARIABLE).is_some() {
                return Ok(());
            }
            let _lock = install::lock("build")?;
            let mut make = Command::new("make");
            process::run(
                make.args(["build", "dev-contracts"])
                    .current_dir(project_dir())
                    .env_remove("MAKEFLAGS"),
            )
        });
        OUTCOME
            .as_ref()
            .map_err(|error| anyhow!("cannot build the contracts: {error:#}"))?;
        Ok(Self::locate())
    }

    pub fn game(&self) -> Result<Contract> {
        Contract::read(&self.dir, "tictactoe").context("the game is not built: run `make build`")
    }

    pub fn token(&self) -> Result<Contract> {
        Contract::read(&self.dir, "token").context("the token is not built: run `make build`")
    }

    pub fn relay(&self) -> Result<Contract> {
        Contract::read(&self.dir, "relay").context("the relay is not built: run `make build`")
    }

    pub fn tournaments(&self) -> Result<Contract> {
        Contract::read(&self.dir, "tournaments")
            .context("the tournaments contract is not built: run `make build`")
    }

    pub fn stand_in_oracle(&self) -> Result<Contract> {
        Contract::read(&self.dev_dir(), "stand-in-oracle")
            .context("the stand-in oracle is not built: run `make dev-contracts`")
    }

    /// Contracts that are for local chains only.
    pub fn dev_dir(&self) -> PathBuf {
        self.dir.join("dev")
    }

    pub fn web_dir(&self) -> PathBuf {
        self.dir.join("web")
    }
}
