//! Writing the page's `config.json`.

use std::{fs, io::ErrorKind, path::Path};

use anyhow::{Context, Result, ensure};
use tic::is_loopback;

use super::Options;
use crate::{
    deployment::{Deployment, page::PageConfig},
    text::terminal::note,
};

pub struct PageFile<'a> {
    path: &'a Path,
    config: PageConfig,
}

impl<'a> PageFile<'a> {
    /// Whatever is wrong with the file is found before anything is sent.
    pub fn prepare(deployment: &Deployment, options: &'a Options) -> Result<Option<Self>> {
        let Some(path) = &options.page_config else {
            return Ok(None);
        };
        let config =
            read(path).and_then(|old| old.point_at(deployment, options.history_url.as_deref()));
        let config = config.with_context(|| format!("cannot update {}", path.display()))?;
        if deployment.chain.network().is_some()
            && config.node_urls()?.iter().any(|url| is_loopback(url))
        {
            note(
                "warning: players cannot reach a node on this machine: put a public one in the page's nodeUrl",
            );
        }
        Ok(Some(Self { path, config }))
    }

    /// Replaces the file in one step, since a server may be reading it.
    pub fn write(self) -> Result<()> {
        let next = self.path.with_added_extension("next");
        fs::write(&next, self.config.to_text())
            .and_then(|()| fs::rename(&next, self.path))
            .with_context(|| format!("cannot write {}", self.path.display()))?;
        note(&format!("Wrote {}.", self.path.display()));
        Ok(())
    }
}

fn read(path: &Path) -> Result<PageConfig> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            let folder = path.with_file_name(".");
            ensure!(folder.is_dir(), "its folder does not exist");
            Ok(PageConfig::default())
        }
        bytes => PageConfig::parse(&encoding_rs::UTF_8.decode(&bytes?).0),
    }
}
