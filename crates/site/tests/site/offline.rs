//! The service worker's list of files, against the files themselves.

use base64::prelude::{BASE64_STANDARD, Engine};
use samok_site::{Site, StaticHost};
use serde_json::Value;
use sha2::{Digest, Sha256};

const ORIGIN: &str = "https://example.org";

fn listed(site: &Site, origin: &str) -> Vec<Value> {
    let script = site.answer("/sw.js", "", origin).unwrap();
    assert!(!script.is_immutable());
    let line = str::from_utf8(script.body()).unwrap().lines().next().unwrap();
    let list = line.strip_prefix("const SITE = ").unwrap().strip_suffix(';').unwrap();
    serde_json::from_str::<Value>(list).unwrap()["files"].as_array().unwrap().clone()
}

fn path(file: &Value) -> &str {
    file["path"].as_str().unwrap()
}

#[test]
fn every_hash_is_that_of_the_file_as_this_visitor_gets_it() {
    let site = Site::new();
    for origin in [ORIGIN, "http://localhost:8080"] {
        for file in listed(&site, origin) {
            let resource = site.answer(&format!("/{}", path(&file)), "", origin).unwrap();
            let hash = BASE64_STANDARD.encode(Sha256::digest(resource.body()));
            assert_eq!(file["integrity"], format!("sha256-{hash}"), "{file}");
            assert_eq!(file["bytes"], resource.body().len(), "{file}");
        }
    }
}

#[test]
fn everything_is_listed_but_what_crawlers_ask_for() {
    let site = Site::on_static_host(StaticHost::new());
    let files = listed(&site, ORIGIN);
    let names = site.files().map(|(name, _)| name);
    let left_out: Vec<String> = names
        .filter(|name| !files.iter().any(|file| path(file) == name.trim_end_matches("index.html")))
        .filter(|name| !name.starts_with("preview/"))
        .collect();
    assert_eq!(left_out, ["404.html", ".nojekyll", "robots.txt", "sw.js"]);
}

#[test]
fn one_visit_saves_the_rules_but_not_the_engine() {
    for site in [Site::new(), Site::on_static_host(StaticHost::new())] {
        let files = listed(&site, ORIGIN);
        let is_core = |start| {
            files.iter().find(|file| path(file).starts_with(start)).unwrap()["core"] == true
        };
        for start in ["guide", "en/guide", "en/offline", "assets/game_bg", "assets/site-"] {
            assert!(is_core(start), "{start}");
        }
        for start in ["analysis", "assets/engine", "assets/puzzles", "book/"] {
            assert!(!is_core(start), "{start}");
        }
        let puzzles = files.iter().find(|file| path(file).starts_with("puzzles")).unwrap();
        assert!(puzzles["late"].to_string().contains("assets/engine_bg"), "{puzzles}");
    }
}
