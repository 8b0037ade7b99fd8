//! The service worker: the built script, after a list of the files with their hashes.
//!
//! So its bytes change whenever a file does, which is how a browser learns of a new version.
//! `web/src/offline/worker/site.ts` reads the list.

use std::collections::BTreeSet;
use std::sync::{Mutex, OnceLock, PoisonError};

use base64::prelude::{BASE64_STANDARD, Engine};
use samok_text::Language;
use serde::Serialize;
use serde_json::json;
use sha2::{Digest, Sha256};

use super::{app, notices};
use crate::{Resource, Site, assets, context::Context};

pub(super) const PATH: &str = "sw.js";
/// The pages that one visit saves.
const CORE_PAGES: [&str; 2] = ["game", "guide"];
/// What only a server can answer.
const LIVE: [&str; 4] = ["api/", "preview/", "health/", "metrics/"];

#[derive(Clone, Debug, Serialize)]
struct File {
    path: String,
    kind: &'static str,
    integrity: String,
    bytes: usize,
    core: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    late: Vec<String>,
}

impl File {
    fn new(path: String, kind: &'static str, resource: &Resource) -> Self {
        let hash = BASE64_STANDARD.encode(Sha256::digest(resource.body()));
        let (integrity, bytes) = (format!("sha256-{hash}"), resource.body().len());
        Self { path, kind, integrity, bytes, core: false, late: Vec::new() }
    }
}

/// A browser asks for the script at every visit, so the work on it is kept.
#[derive(Debug, Default)]
pub(crate) struct Worker {
    hashed_files: OnceLock<Vec<File>>,
    /// The latest script, after the site's URL that it was made for.
    latest: Mutex<Option<(Option<String>, Resource)>>,
}

impl Worker {
    /// Pages name their origin, so their hashes hold only for visitors who use that one.
    pub(super) fn script(&self, site: &Site, origin: Option<&str>) -> Option<Resource> {
        let url = Context::new(site, "", origin).url("");
        let latest = || self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, script)) = latest().as_ref().filter(|(made_for, _)| *made_for == url) {
            return Some(script.clone());
        }
        let list = json!({
            "files": self.files(site, origin),
            "fallbacks": notices::fallbacks(site).collect::<Vec<_>>(),
            "live": LIVE,
            "relative": site.hosting.base_path().is_none(),
        });
        let text = format!("const SITE = {list};\n{}", assets::service_worker()?);
        let script = Resource::text(text, "text/javascript; charset=utf-8");
        *latest() = Some((url, script.clone()));
        Some(script)
    }

    fn files(&self, site: &Site, origin: Option<&str>) -> Vec<File> {
        let read = |path: &str| site.resource(path, "", origin).expect("the path is listed");
        let mut loaded_by_core = BTreeSet::from([app::SMALL_ICON.to_owned()]);
        let mut page_files = Vec::new();
        for (path, name, core) in saved_pages(site) {
            let page = read(&path);
            if core {
                let root = Context::new(site, &path, None).asset("");
                let text = String::from_utf8_lossy(page.body());
                let links = text.split('"').filter_map(|value| value.strip_prefix(&root));
                loaded_by_core.extend(links.map(str::to_owned));
            }
            let late = name.map(|name| late_files(site, name)).unwrap_or_default();
            page_files.push(File { core, late, ..File::new(path, "page", &page) });
        }
        let hashed = self.hashed_files.get_or_init(|| hashed_files(site)).iter().cloned();
        let fixed = app::paths().map(|path| File::new(path.clone(), "fixed", &read(&path)));
        hashed
            .chain(fixed)
            .map(|file| File { core: loaded_by_core.contains(&file.path), ..file })
            .chain(page_files)
            .collect()
    }
}

fn hashed_files(site: &Site) -> Vec<File> {
    let paths = site.paths().into_iter().filter(|path| path != PATH);
    let files = paths.filter_map(|path| {
        let resource = site.resource(&path, "", None).filter(Resource::is_immutable)?;
        Some(File::new(path, "hashed", &resource))
    });
    files.collect()
}

/// The path of each page that works offline, the name of its script, and whether it is core.
fn saved_pages(site: &Site) -> impl Iterator<Item = (String, Option<&'static str>, bool)> {
    let pages = site.hosting.pages().filter(|page| !page.needs_server()).flat_map(move |page| {
        let core = CORE_PAGES.contains(&page.name);
        let paths = Language::ALL.iter().map(move |&each| site.hosting.page_path(each, page.path));
        paths.map(move |path| (path, Some(page.name), core))
    });
    pages.chain(notices::paths(site).map(|path| (path, None, true)))
}

/// The files of the Web Workers that a page may start.
fn late_files(site: &Site, page: &str) -> Vec<String> {
    let files = site.manifest.files(&format!("src/pages/{page}.tsx")).into_iter();
    let of_workers = files.flat_map(|file| site.manifest.files(&format!("_worker_{file}")));
    of_workers.map(str::to_owned).collect()
}
