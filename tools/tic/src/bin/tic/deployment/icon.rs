//! The icon that wallets show beside each action. The built ABIs name the local page's copy, and a
//! deployment names its own page's.

use serde_json::Value;
use ureq::http::Uri;

pub const LOCAL_PAGE: &str = "http://127.0.0.1:8800";
const FILE: &str = "/icon.png#";

/// The page whose icon an ABI names.
pub fn page_of(abi: &Value) -> Option<String> {
    let text = abi["actions"][0]["ricardian_contract"].as_str()?;
    let address = text.lines().find_map(|line| line.strip_prefix("icon: "))?;
    page_url(address.rsplit_once(FILE)?.0).ok()
}

/// A built ABI with the icon on `page`. [`page_url`] has seen to it that JSON needs no escapes.
pub fn moved_to(page: &str, abi: &str) -> String {
    abi.replace(&format!("{LOCAL_PAGE}{FILE}"), &format!("{page}{FILE}"))
}

/// The page's folder, without a slash at the end.
pub fn page_url(text: &str) -> Result<String, String> {
    // The address lands in JSON, in YAML and in a template, and must be plain text in all three.
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-._~:/%".contains(letter);
    let is_web = |url: Uri| {
        matches!(url.scheme_str(), Some("http" | "https"))
            && url.host().is_some_and(|host| !host.is_empty())
    };
    if !text.chars().all(is_plain) || !text.parse().is_ok_and(is_web) {
        return Err("expected the page's address, such as https://example.com/game, with no ? or # part and any other sign percent-encoded".into());
    }
    let folder = text.strip_suffix("/index.html").unwrap_or(text);
    Ok(folder.trim_end_matches('/').to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_icon_of_the_committed_abi_moves_and_is_found_again() {
        let built = include_str!("../../../../../../abi/tictactoe.abi");
        for typed in [
            "https://example.com/a",
            "https://example.com/a/",
            "https://example.com/a/index.html",
        ] {
            let moved = moved_to(&page_url(typed).unwrap(), built);
            assert!(!moved.contains("127.0.0.1"));
            let page = page_of(&serde_json::from_str(&moved).unwrap());
            assert_eq!(page.as_deref(), Some("https://example.com/a"));
        }
    }

    #[test]
    fn an_address_that_is_no_plain_folder_is_refused() {
        for typed in [
            "example.com",
            "https://example.com/#/game/1",
            "https://example.com/?a=1",
            "https://example.com/a b",
            "https://example.com/\"",
            "https://",
        ] {
            assert!(page_url(typed).is_err(), "{typed}");
        }
    }
}
