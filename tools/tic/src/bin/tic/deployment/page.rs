//! The page's `config.json`, read as leniently and as strictly as the page reads it.

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde_json::{Map, Value, json};
use tic_core::Name;

use super::Deployment;
use crate::text::parse;

const FIELDS: [&str; 10] = [
    "name",
    "siteName",
    "chainId",
    "nodeUrl",
    "nodeUrls",
    "historyUrl",
    "resourceProviderUrl",
    "gameAccount",
    "explorer",
    "localAccounts",
];
/// The settings that the page is built with, for each of WAX's networks.
const BUILT: [&str; 2] = [
    include_str!("../../../../../../web/public/config.testnet.json"),
    include_str!("../../../../../../web/public/config.mainnet.json"),
];

/// Each field is under its proper name.
#[derive(Default)]
pub struct PageConfig(Map<String, Value>);

impl PageConfig {
    pub fn parse(text: &str) -> Result<Self> {
        ensure!(
            !text.contains('\u{fffd}'),
            "it is not UTF-8 text: save it again as UTF-8"
        );
        let written: Map<_, _> = serde_json::from_str(text).map_err(|cause| {
            anyhow!("it is not a JSON object ({cause}): use straight double quotes, no comments, and no comma after the last field")
        })?;
        let mut fields = Map::new();
        for (key, value) in written {
            let letters = key.replace(|sign: char| sign.is_whitespace() || "_-".contains(sign), "");
            let field = (FIELDS
                .iter()
                .find(|field| field.eq_ignore_ascii_case(&letters)))
            .with_context(|| {
                format!(
                    "it has an unknown field {key:?}: use only {}",
                    FIELDS.join(", ")
                )
            })?;
            ensure!(
                fields.insert((*field).to_owned(), value).is_none(),
                "it gives {field} twice"
            );
        }
        fields.retain(|_, value| !value.is_null());
        for (field, value) in &fields {
            let is_blank = value.as_str().is_some_and(|text| text.trim().is_empty());
            ensure!(!is_blank, "{field} is empty: fill it in, or remove it");
        }
        for (link, slot) in [("transaction", "{id}"), ("account", "{name}")] {
            let address = fields
                .get("explorer")
                .and_then(|explorer| explorer[link].as_str());
            ensure!(
                address.is_none_or(|address| address.contains(slot)),
                "explorer.{link} needs {slot} in it"
            );
        }
        Ok(Self(fields))
    }

    /// Keeps whatever still holds: on another chain, that is the site's name alone.
    pub fn point_at(mut self, deployment: &Deployment, history_url: Option<&str>) -> Result<Self> {
        let chain = &deployment.chain;
        let is_on_chain = |config: &Self| config.chain_id().is_ok_and(|id| id == chain.id);
        if self.0.contains_key("chainId") && !is_on_chain(&self) {
            self.0.retain(|field, _| field == "siteName");
        }
        if !is_on_chain(&self) {
            let built = BUILT
                .iter()
                .flat_map(|text| Self::parse(text))
                .find(is_on_chain);
            let mut usual = built.unwrap_or_default().0;
            usual.shift_remove("nodeUrl");
            usual.extend(self.0);
            self.0 = usual;
        }
        if chain.network().is_none() {
            self.0.entry("name").or_insert(json!("Test chain"));
        }
        self.0.insert("chainId".into(), json!(chain.id));
        if !self.0.contains_key("nodeUrls") {
            self.0.entry("nodeUrl").or_insert(json!(chain.node.url()));
        }
        self.0
            .insert("gameAccount".into(), json!(deployment.game.to_string()));
        self.0
            .extend(history_url.map(|url| ("historyUrl".into(), json!(url))));
        self.node_urls()?;
        self.history_url()?;
        Ok(self)
    }

    pub fn to_text(&self) -> String {
        format!("{:#}\n", json!(self.0))
    }

    pub fn chain_id(&self) -> Result<String> {
        Ok(text("chainId", self.0.get("chainId"))?.to_lowercase())
    }

    pub fn game_account(&self) -> Result<Name> {
        let name = text("gameAccount", self.0.get("gameAccount"))?;
        parse::account(&name.to_lowercase())
            .map_err(|rule| anyhow!("gameAccount is {name:?}, but {rule}"))
    }

    /// In order of preference.
    pub fn node_urls(&self) -> Result<Vec<String>> {
        let listed = match self.0.get("nodeUrls") {
            None => &[][..],
            Some(Value::Array(urls)) => urls,
            Some(_) => bail!("nodeUrls must be a list in square brackets"),
        };
        let first = self.0.get("nodeUrl").map(|url| ("nodeUrl", url));
        let mut urls = Vec::new();
        for (field, url) in first
            .into_iter()
            .chain(listed.iter().map(|url| ("nodeUrls", url)))
        {
            let url = service_url(field, url)?;
            if !urls.contains(&url) {
                urls.push(url);
            }
        }
        ensure!(!urls.is_empty(), "it lacks nodeUrl");
        Ok(urls)
    }

    pub fn history_url(&self) -> Result<Option<String>> {
        self.0
            .get("historyUrl")
            .map(|url| service_url("historyUrl", url))
            .transpose()
    }

    pub fn has_name(&self) -> bool {
        self.0.contains_key("name")
    }

    pub fn holds_keys(&self) -> bool {
        self.0
            .get("localAccounts")
            .is_some_and(|accounts| *accounts != json!([]))
    }
}

fn text<'a>(field: &str, value: Option<&'a Value>) -> Result<&'a str> {
    let value = value.with_context(|| format!("it lacks {field}"))?;
    let text = value.as_str().map(str::trim);
    text.with_context(|| format!("{field} is {value}, where one text in double quotes is due"))
}

/// Without the API's path, which people copy along with the address.
fn service_url(field: &str, value: &Value) -> Result<String> {
    const API_PATHS: [&str; 7] = [
        "/v1",
        "/v1/chain",
        "/v1/chain/get_info",
        "/v2",
        "/v2/health",
        "/v2/history",
        "/v2/history/get_actions",
    ];
    let url = parse::server_url(text(field, Some(value))?)
        .map_err(|cause| anyhow!("{field} is {value}: {cause}"))?;
    let bare = API_PATHS.iter().find_map(|path| url.strip_suffix(path));
    Ok(bare.unwrap_or(&url).to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fields_are_those_that_the_page_takes() {
        let page = include_str!("../../../../../../web/src/config.ts");
        let (_, rest) = page.split_once("fieldsOf(parseJson(").unwrap();
        let list = &rest[rest.find('[').unwrap()..rest.find(']').unwrap()];
        assert_eq!(Vec::from_iter(list.split('"').skip(1).step_by(2)), FIELDS);
    }
}
