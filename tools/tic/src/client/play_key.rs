//! A throwaway key that signs through the relay, as the page's does. For local chains only.

use k256::ecdsa::SigningKey;
use serde_json::{Value, json};
use tic_relay::transaction::{MAX_CPU_MS, MAX_NET_WORDS};

use super::{Action, Framing, Node, Query, Signer, Trace};
use crate::Error;

pub struct PlayKey {
    pub relay: String,
    pub owner: String,
    signer: Signer,
}

impl PlayKey {
    /// The key works once [`PlayKey::set_key`] has been sent. It is not fit to guard anything.
    pub fn new(node: &Node, relay: &str, owner: &str) -> Self {
        let mut secret = [0; 32];
        fastrand::fill(&mut secret);
        let key = SigningKey::from_slice(&secret).expect("all but a few numbers are keys");
        Self {
            relay: relay.to_owned(),
            owner: owner.to_owned(),
            signer: Signer::with_key(node.clone(), key),
        }
    }

    /// The loosest header that the relay takes.
    pub fn framing() -> Framing {
        Framing {
            max_net_usage_words: MAX_NET_WORDS.into(),
            max_cpu_usage_ms: MAX_CPU_MS,
            ..Framing::default()
        }
    }

    pub fn signer(&self) -> &Signer {
        &self.signer
    }

    /// For the owner to sign.
    pub fn set_key(&self) -> Action {
        let arguments = json!([self.owner, self.signer.public_key()]);
        Action::new(&self.relay, "setkey", &self.owner, arguments)
    }

    /// The owner's row of `keys`.
    pub fn row(&self) -> Result<Option<Value>, Error> {
        let query = Query::new(&self.relay, "keys").key(&self.owner);
        self.signer.node().row(&query)
    }

    /// The owner's present permission, as `relay@permission`.
    pub fn authority(&self) -> Result<String, Error> {
        let row = self.row()?.unwrap_or_default();
        match row["permission"].as_str() {
            Some(permission) => Ok(format!("{}@{permission}", self.relay)),
            None => Err(Error::BadInput(format!("{} has no play key", self.owner))),
        }
    }

    /// The relay's `forward` around one of the game's actions.
    pub fn forward(&self, game: &str, action: &str, arguments: &Value) -> Result<Action, Error> {
        let data = hex::encode(self.signer.node().encode(game, action, arguments)?);
        let arguments = json!([self.owner, action, data]);
        let authority = self.authority()?;
        Ok(Action::new(&self.relay, "forward", &authority, arguments))
    }

    /// Sends one of the game's actions at the relay's cost.
    pub fn push(&self, game: &str, action: &str, arguments: Value) -> Result<Trace, Error> {
        let forward = self.forward(game, action, &arguments)?;
        self.signer.transact_framed(&[forward], &Self::framing())
    }
}
