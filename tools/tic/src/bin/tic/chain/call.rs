//! What is to be sent, as the arguments of the cleos command that builds it.

use std::{fmt, path::PathBuf};

use serde_json::{Value, json};
use tic_core::{Name, name};

use crate::text::parse;

/// An account's permission, such as `alice@active`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Level {
    pub actor: Name,
    pub permission: Name,
}

/// One transaction.
#[derive(Clone)]
pub struct Call {
    pub signer: Level,
    body: Body,
    /// The file whose ABI it puts on the signer's account.
    pub sets_abi: Option<PathBuf>,
}

#[derive(Clone)]
enum Body {
    Command(Vec<String>),
    /// Each still lacks its authorization.
    Actions(Vec<Value>),
}

/// One thing to be done on the chain.
pub struct Step {
    /// Completes "cannot ...", and tells one step from another.
    pub purpose: String,
    pub call: Call,
    /// The most RAM that it bills to its signer.
    pub ram: i64,
    /// What else it would change if it ran later, as a proposal does.
    pub side_effects: Vec<String>,
}

impl Level {
    pub fn active(actor: Name) -> Self {
        let permission = name!("active");
        Self { actor, permission }
    }

    /// `ACCOUNT` or `ACCOUNT@PERMISSION`.
    pub fn parse(text: &str) -> Result<Self, String> {
        let (actor, permission) = text.split_once('@').unwrap_or((text, "active"));
        Ok(Self {
            actor: parse::account(actor)?,
            permission: parse::permission(permission)?,
        })
    }

    pub fn from_json(level: &Value) -> Option<Self> {
        let part = |key: &str| parse::account(level[key].as_str()?).ok();
        Some(Self {
            actor: part("actor")?,
            permission: part("permission")?,
        })
    }

    pub fn to_json(self) -> Value {
        json!({"actor": self.actor.to_string(), "permission": self.permission.to_string()})
    }
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}@{}", self.actor, self.permission)
    }
}

impl Call {
    /// Signed by `signer`'s `active` permission.
    pub fn new(signer: Name, words: &[&dyn ToString]) -> Self {
        Self::with_body(
            signer,
            Body::Command(words.iter().map(|word| word.to_string()).collect()),
        )
    }

    pub fn action(contract: Name, name: &str, signer: Name, arguments: Value) -> Self {
        Self::new(signer, &[&"push", &"action", &contract, &name, &arguments])
    }

    /// Several of one contract's actions, each with its arguments by name.
    pub fn actions<'a>(
        contract: Name,
        signer: Name,
        actions: impl IntoIterator<Item = (&'a str, Value)>,
    ) -> Self {
        let actions = actions.into_iter();
        Self::transaction(signer, actions.map(|(name, data)| (contract, name, data)))
    }

    /// The same, with each action's contract before its name.
    pub fn transaction<'a>(
        signer: Name,
        actions: impl IntoIterator<Item = (Name, &'a str, Value)>,
    ) -> Self {
        let action = |(contract, name, data): (Name, _, _)| json!({"account": contract.to_string(), "name": name, "data": data});
        Self::with_body(
            signer,
            Body::Actions(actions.into_iter().map(action).collect()),
        )
    }

    pub fn under(mut self, permission: Name) -> Self {
        self.signer.permission = permission;
        self
    }

    pub fn setting_abi(self, file: PathBuf) -> Self {
        Self {
            sets_abi: Some(file),
            ..self
        }
    }

    pub fn arguments(&self) -> Vec<String> {
        let words = match self.body.clone() {
            Body::Command(words) => words,
            Body::Actions(mut actions) => {
                for action in &mut actions {
                    action["authorization"] = json!([self.signer.to_json()]);
                }
                let transaction = json!({"actions": actions}).to_string();
                vec!["push".into(), "transaction".into(), transaction]
            }
        };
        [words, vec!["-p".into(), self.signer.to_string()]].concat()
    }

    fn with_body(signer: Name, body: Body) -> Self {
        Self {
            signer: Level::active(signer),
            body,
            sets_abi: None,
        }
    }
}

impl Step {
    pub fn new(purpose: String, call: Call, ram: i64) -> Self {
        Self {
            purpose,
            call,
            ram,
            side_effects: Vec::new(),
        }
    }
}
