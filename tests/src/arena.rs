//! One test's own deployment of the game and its token.

use std::ops::Deref;
use std::rc::Rc;

use serde_json::{Value, json};
use tic::{Action, Artifacts, DEV_PUBLIC_KEY, GameAccounts, Protocol, Query, RawRow, Trace};

use crate::site::{Site, Time};
use crate::{Pushed, Release, number};

/// A thousand oracle calls.
const DEPOSIT: &str = "10.00000000 WAX";

/// A leased chain, or one that goes with its last arena.
type Shared = Rc<dyn Deref<Target = Site>>;

pub struct Arena {
    /// The game's account, which is also the bot's name.
    pub contract: String,
    pub token: String,
    /// The build that was deployed.
    pub(crate) build: Artifacts,
    site: Shared,
}

impl Deref for Arena {
    type Target = Site;

    fn deref(&self) -> &Site {
        &self.site
    }
}

impl Arena {
    /// The standard deployment under new names, with oracle credit, in the current protocol.
    pub fn deploy() -> Self {
        Self::without_oracle_deposit().with_deposit()
    }

    /// A deployment for each of the oracle's protocols, one after the other.
    pub fn under_each_protocol() -> impl Iterator<Item = Self> {
        [Protocol::Current, Protocol::Old]
            .into_iter()
            .map(Self::under)
    }

    pub fn under(protocol: Protocol) -> Self {
        println!("under the oracle protocol {protocol:?}");
        let arena = Self::deploy();
        arena.oracle.set_protocol(protocol).unwrap();
        arena
    }

    /// Like [`Arena::deploy`], where time stands still until the test skips it.
    pub fn on_held_clock() -> Self {
        Self::of(None, Time::Held)
    }

    /// The standard deployment of a release, built from git's history.
    pub fn released(release: Release, time: Time) -> Self {
        Self::of(Some(&release.contracts().unwrap()), time)
    }

    /// Today's contracts under other names, on the same chain.
    pub fn neighbour(&self) -> Self {
        Self::under_new_names(self.site.clone(), None).with_deposit()
    }

    /// On `tictactoe` and `tic.token`.
    pub fn under_standard_names() -> Self {
        let accounts = GameAccounts::default();
        let unused = |site: &Site| site.chain.node().account(&accounts.game).unwrap().is_none();
        let site = Site::lease_if(Time::Running, unused);
        Self::on(Rc::new(site), None, accounts).with_deposit()
    }

    /// With a held clock and the standard names, on a chain of its own: the same on every run.
    pub fn on_a_new_chain() -> Self {
        Self::alone(None)
    }

    pub fn released_on_a_new_chain(release: Release) -> Self {
        Self::alone(Some(&release.contracts().unwrap()))
    }

    fn alone(build: Option<&Artifacts>) -> Self {
        let site = Box::new(Site::boot(Time::Held).expect("the chain boots"));
        Self::on(Rc::new(site), build, GameAccounts::default()).with_deposit()
    }

    pub fn without_oracle_deposit() -> Self {
        Self::under_new_names(Rc::new(Site::lease()), None)
    }

    fn of(build: Option<&Artifacts>, time: Time) -> Self {
        Self::under_new_names(Rc::new(Site::lease_if(time, |_| true)), build).with_deposit()
    }

    fn under_new_names(site: Shared, build: Option<&Artifacts>) -> Self {
        let accounts = GameAccounts::new(&site.unused_name("game"), &site.unused_name("token"));
        Self::on(site, build, accounts)
    }

    /// `build` is today's unless another is given.
    fn on(site: Shared, build: Option<&Artifacts>, accounts: GameAccounts) -> Self {
        let build = build.unwrap_or(&site.artifacts).clone();
        site.chain.deploy_game(&build, &accounts).unwrap();
        Self {
            contract: accounts.game,
            token: accounts.token,
            build,
            site,
        }
    }

    fn with_deposit(self) -> Self {
        self.oracle.deposit(&self.contract, DEPOSIT).unwrap();
        self
    }

    pub fn action(&self, name: &str, actor: &str, arguments: Value) -> Action {
        Action::new(&self.contract, name, actor, arguments)
    }

    pub fn push(&self, name: &str, actor: &str, arguments: Value) -> Pushed {
        self.chain.push(&self.contract, name, actor, arguments)
    }

    pub fn push_raw(&self, name: &str, actor: &str, data: impl Into<Vec<u8>>) -> Pushed {
        let action = Action::raw(&self.contract, name, actor, data);
        self.chain.transact(&[action])
    }

    pub fn claim(&self, owner: &str) -> Pushed {
        self.push("claim", owner, json!([owner]))
    }

    pub fn leave(&self, owner: &str) -> Pushed {
        self.push("leave", owner, json!([owner]))
    }

    /// Signed by dave, who is a stranger to most games.
    pub fn sweep(&self, game_ids: &[u64]) -> Pushed {
        self.push("sweep", "dave", json!([game_ids]))
    }

    /// `setconfig` with these fields changed and the others as they are.
    pub fn try_configure(&self, changes: Value) -> Pushed {
        let mut settings = self.config();
        for (name, value) in changes.as_object().expect("settings by name") {
            *settings.get_mut(name).expect("a setting's name") = value.clone();
        }
        self.push("setconfig", &self.contract, settings)
    }

    #[track_caller]
    pub fn configure(&self, changes: Value) {
        self.try_configure(changes).unwrap();
    }

    /// Whether the game's `active` permission includes its own code, as it must to pay or ask.
    pub fn set_code_permission(&self, granted: bool) {
        let game = &self.contract;
        let code = json!({"permission": {"actor": game, "permission": "eosio.code"}, "weight": 1});
        let authority = json!({
            "threshold": 1, "keys": [{"key": DEV_PUBLIC_KEY, "weight": 1}], "waits": [],
            "accounts": Vec::from_iter(granted.then_some(code)),
        });
        let update = json!([game, "active", "owner", authority]);
        let pushed = self.chain.push("eosio", "updateauth", game, update);
        pushed.unwrap();
    }

    pub fn table(&self, name: &str) -> Query {
        Query::new(&self.contract, name)
    }

    pub fn rows(&self, query: &Query) -> Vec<Value> {
        self.chain.node().rows(query).unwrap()
    }

    pub fn raw_rows(&self, query: &Query) -> Vec<RawRow> {
        self.chain.node().raw_rows(query).unwrap()
    }

    /// The rows that play changes, chat aside, with who pays for them.
    pub fn snapshot(&self) -> [Vec<RawRow>; 4] {
        ["config", "ledger", "games", "players"].map(|name| self.raw_rows(&self.table(name)))
    }

    pub fn config(&self) -> Value {
        self.rows(&self.table("config")).remove(0)
    }

    pub fn ledger(&self) -> Value {
        self.rows(&self.table("ledger")).remove(0)
    }

    /// The player's record, or null.
    pub fn player(&self, owner: &str) -> Value {
        let mut found = self.rows(&self.table("players").key(owner));
        found.pop().unwrap_or_default()
    }

    /// Wins, losses and draws.
    #[track_caller]
    pub fn score(&self, owner: &str) -> [u64; 3] {
        let record = self.player(owner);
        [&record["wins"], &record["losses"], &record["draws"]].map(number)
    }

    pub fn game_ids(&self, query: &Query) -> Vec<u64> {
        let rows = self.rows(query);
        rows.iter().map(|row| number(&row["id"])).collect()
    }

    /// The arguments of every `logresult` in the transaction.
    pub fn results(&self, trace: &Trace) -> Vec<Value> {
        let logs = trace.calls(&self.contract, "logresult");
        logs.iter().map(|log| log.data.clone()).collect()
    }

    /// The arguments of the transaction's one `logresult`.
    #[track_caller]
    pub fn result(&self, trace: &Trace) -> Value {
        let mut results = self.results(trace);
        assert_eq!(results.len(), 1, "one result is logged: {results:?}");
        results.remove(0)
    }

    /// Such as `10.0000 TIC`, or `no row`.
    pub fn balance(&self, owner: &str) -> String {
        let balance = self.chain.node().balance(&self.token, owner, "TIC");
        balance.unwrap().unwrap_or_else(|| "no row".into())
    }

    #[track_caller]
    pub fn transfer(&self, from: &str, to: &str, quantity: &str) {
        let arguments = json!([from, to, quantity, ""]);
        let pushed = self.chain.push(&self.token, "transfer", from, arguments);
        pushed.unwrap();
    }

    pub fn open_balance(&self, owner: &str) {
        let arguments = json!([owner, "4,TIC", owner]);
        let pushed = self.chain.push(&self.token, "open", owner, arguments);
        pushed.unwrap();
    }

    /// Retires all that the game holds and issues `quantity` afresh, if that is not zero.
    pub fn set_treasury(&self, quantity: &str) {
        let issuer = &self.contract;
        let held = self.balance(issuer);
        for (action, sum, arguments) in [
            ("retire", held.as_str(), json!([held, ""])),
            ("issue", quantity, json!([issuer, quantity, ""])),
        ] {
            if sum != "0.0000 TIC" {
                let pushed = self.chain.push(&self.token, action, issuer, arguments);
                pushed.unwrap();
            }
        }
    }
}
