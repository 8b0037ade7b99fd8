//! The built scripts, styles and WebAssembly, and Vite's manifest of them.

use std::collections::BTreeMap;

use rust_embed::Embed;
use serde::Deserialize;

use crate::Resource;

#[derive(Embed)]
#[folder = "generated/web"]
struct Built;

pub(crate) fn paths() -> impl Iterator<Item = String> {
    let mut paths: Vec<String> =
        Built::iter().filter(|path| path.starts_with("assets/")).map(String::from).collect();
    // A debug build lists the folder itself, in no fixed order.
    paths.sort();
    paths.into_iter()
}

pub(crate) fn get(path: &str) -> Option<Resource> {
    let name = path.strip_prefix("assets/").filter(|name| !name.contains(['/', '\\']))?;
    let content_type = match name.rsplit_once('.')?.1 {
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "png" => "image/png",
        "svg" => "image/svg+xml",
        "txt" => "text/plain; charset=utf-8",
        "wasm" => "application/wasm",
        _ => "application/octet-stream",
    };
    Some(Resource::hashed_asset(Built::get(path)?.data, content_type))
}

/// The service worker's code, without its list of files.
pub(crate) fn service_worker() -> Option<String> {
    String::from_utf8(Built::get("sw.js")?.data.into_owned()).ok()
}

#[derive(Debug, Deserialize)]
struct Chunk {
    file: String,
    #[serde(default)]
    imports: Vec<String>,
    #[serde(default)]
    css: Vec<String>,
    #[serde(default)]
    assets: Vec<String>,
}

/// The hashed files built from each source under `web/`.
#[derive(Debug, Deserialize)]
pub(crate) struct Manifest(BTreeMap<String, Chunk>);

impl Manifest {
    pub(crate) fn embedded() -> Self {
        let file = Built::get("manifest.json").expect("the built assets are committed");
        serde_json::from_slice(&file.data).expect("Vite writes a valid manifest")
    }

    /// The file built from a source.
    pub(crate) fn file(&self, source: &str) -> Option<&str> {
        Some(&self.0.get(source)?.file)
    }

    /// The file built from a source, then every file that it loads at once, each named once.
    pub(crate) fn files(&self, source: &str) -> Vec<&str> {
        let mut files = Vec::new();
        self.collect(source, &mut files);
        files
    }

    fn collect<'a>(&'a self, source: &str, files: &mut Vec<&'a str>) {
        let Some(chunk) = self.0.get(source).filter(|chunk| !files.contains(&&*chunk.file)) else {
            return;
        };
        files.push(&chunk.file);
        for import in &chunk.imports {
            self.collect(import, files);
        }
        for file in chunk.css.iter().chain(&chunk.assets) {
            if !files.contains(&file.as_str()) {
                files.push(file);
            }
        }
    }
}
