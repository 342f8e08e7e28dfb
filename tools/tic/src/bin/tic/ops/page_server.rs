//! Serves the built page, with a `config.json` of our own in place of the built one.

use std::{
    fs,
    net::TcpListener,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use percent_encoding::percent_decode_str;
use tic::WebServer;
use ureq::http::Response;

const INDEX: &str = "index.html";

pub struct Page {
    root: PathBuf,
}

impl Page {
    pub fn open(dir: &Path) -> Result<Self> {
        let root = dir
            .canonicalize()
            .ok()
            .filter(|root| root.join(INDEX).is_file());
        Ok(Self {
            root: root.with_context(|| {
                format!(
                    "there is no built page in {}: run `make web`",
                    dir.display()
                )
            })?,
        })
    }

    /// Serves in the background.
    pub fn serve(self, listener: TcpListener, config: String) -> Result<WebServer> {
        let answer = move |method: &str, target: &str| self.answer(method, target, &config);
        Ok(WebServer::start(listener, answer)?)
    }

    fn answer(&self, method: &str, target: &str, config: &str) -> Response<Vec<u8>> {
        if !matches!(method, "GET" | "HEAD") {
            return response(405, "text/plain", "only GET and HEAD are served".into());
        }
        let path =
            percent_decode_str(target.split('?').next().unwrap_or_default()).decode_utf8_lossy();
        let name = Some(path.trim_start_matches('/'))
            .filter(|name| !name.is_empty())
            .unwrap_or(INDEX);
        let content = if name == "config.json" {
            Some(config.into())
        } else {
            self.read(name)
        };
        match content {
            Some(content) => response(200, &content_type(name), content),
            None => response(404, "text/plain", "not found".into()),
        }
    }

    /// Only what lies in the page's folder, once `..` and links have been followed.
    fn read(&self, name: &str) -> Option<Vec<u8>> {
        let file = self
            .root
            .join(name)
            .canonicalize()
            .ok()
            .filter(|file| file.starts_with(&self.root))?;
        fs::read(file).ok()
    }
}

fn response(status: u16, content_type: &str, body: Vec<u8>) -> Response<Vec<u8>> {
    Response::builder()
        .status(status)
        .header("Content-Type", content_type)
        .header("X-Content-Type-Options", "nosniff")
        .header("Cache-Control", "no-cache")
        .body(body)
        .expect("the headers are ASCII")
}

fn content_type(name: &str) -> String {
    match mime_guess::from_path(name).first_or_octet_stream() {
        text if text.type_() == "text" => format!("{text}; charset=utf-8"),
        other => other.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pages_files_get_the_types_that_browsers_insist_on() {
        for (name, expected) in [
            ("index.html", "text/html; charset=utf-8"),
            ("assets/a.js", "text/javascript; charset=utf-8"),
            ("assets/a.css", "text/css; charset=utf-8"),
            ("assets/rules.wasm", "application/wasm"),
            ("icon.png", "image/png"),
            ("icon.svg", "image/svg+xml"),
            ("config.json", "application/json"),
            ("LICENSE", "application/octet-stream"),
        ] {
            assert_eq!(content_type(name), expected);
        }
    }
}
