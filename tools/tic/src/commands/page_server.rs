//! Serves the built page, with a `config.json` of our own in place of the built one.

use std::{
    fs,
    io::Cursor,
    net::TcpListener,
    path::{Path, PathBuf},
    thread,
};

use anyhow::{Context, Result, anyhow};
use percent_encoding::percent_decode_str;
use tiny_http::{Header, Method, Request, Response, Server};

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

    /// Serves in the background for as long as the process lives.
    pub fn serve(self, listener: TcpListener, config: String) -> Result<()> {
        let server = Server::from_listener(listener, None).map_err(|cause| anyhow!(cause))?;
        thread::spawn(move || {
            for request in server.incoming_requests() {
                let response = self.response(&request, &config);
                // A browser may hang up at any time.
                let _ = request.respond(response);
            }
        });
        Ok(())
    }

    fn response(&self, request: &Request, config: &str) -> Response<Cursor<Vec<u8>>> {
        if !matches!(request.method(), Method::Get | Method::Head) {
            return Response::from_string("only GET and HEAD are served").with_status_code(405);
        }
        let path = percent_decode_str(request.url().split('?').next().unwrap_or_default())
            .decode_utf8_lossy();
        let name = Some(path.trim_start_matches('/'))
            .filter(|name| !name.is_empty())
            .unwrap_or(INDEX);
        let content = if name == "config.json" {
            Some(config.into())
        } else {
            self.read(name)
        };
        let Some(content) = content else {
            return Response::from_string("not found").with_status_code(404);
        };
        let header =
            |name: &str, value: &str| Header::from_bytes(name, value).expect("the header is ASCII");
        Response::from_data(content)
            .with_header(header("Content-Type", &content_type(name)))
            .with_header(header("X-Content-Type-Options", "nosniff"))
            .with_header(header("Cache-Control", "no-cache"))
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
