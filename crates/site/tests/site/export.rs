//! The site as files for a static host.

use std::collections::{BTreeMap, BTreeSet};

use samok_site::{Site, StaticHost};
use url::Url;

/// What comes before a link in a page.
const LINKS: [&str; 7] = [
    " href=\"",
    " src=\"",
    " data-home=\"",
    " data-worker=\"",
    "\"og:url\" content=\"",
    "\"og:image\" content=\"",
    "<loc>",
];

fn files(site: &Site) -> BTreeMap<String, String> {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    site.files().map(|(name, file)| (name, text(file.body()))).collect()
}

fn after<'a>(text: &'a str, start: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).map(|rest| rest.split(['"', '<']).next().unwrap())
}

fn links(name: &str, text: &str) -> Vec<String> {
    let all = |starts: &[&'static str]| -> Vec<String> {
        starts.iter().flat_map(|start| after(text, start)).map(str::to_owned).collect()
    };
    match name.rsplit_once('.').unwrap().1 {
        "html" | "xml" => {
            let book = after(text, " data-book=\"").map(|folder| format!("{folder}index.json"));
            all(&LINKS).into_iter().chain(book).filter(|link| link != "data:,").collect()
        }
        "webmanifest" => all(&["\"src\":\"", "\"start_url\":\"", "\"scope\":\""]),
        "css" => {
            let rests = text.split("url(").skip(1);
            rests.map(|rest| rest.split(')').next().unwrap().to_owned()).collect()
        }
        "json" if name.starts_with("book/") => {
            let parts: Vec<String> = serde_json::from_str(text).unwrap();
            parts.into_iter().map(|part| part + ".book").collect()
        }
        _ => Vec::new(),
    }
}

/// Follows every link as a browser would, with the files put at `folder`.
fn assert_links_resolve(files: &BTreeMap<String, String>, folder: &str, skipped: &[&str]) {
    let folder = Url::parse(folder).unwrap();
    let mut reached = BTreeSet::new();
    for (name, text) in files.iter().filter(|(name, _)| !skipped.contains(&name.as_str())) {
        for link in links(name, text) {
            let url = folder.join(name).unwrap().join(&link).unwrap();
            assert_eq!(url.origin(), folder.origin(), "{name}: {link}");
            let path = url.path().strip_prefix(folder.path());
            let path = path.unwrap_or_else(|| panic!("{name}: {link} leaves the folder"));
            let target =
                path.to_owned() + if url.path().ends_with('/') { "index.html" } else { "" };
            let found = files.get(&target).unwrap_or_else(|| panic!("{name}: {link} is missing"));
            if let Some(anchor) = url.fragment() {
                assert!(found.contains(&format!(" id=\"{anchor}\"")), "{name}: {link}");
            }
            reached.insert(target);
        }
    }
    for ending in ["en/guide/index.html", ".wasm", ".book", ".bin", ".png", ".svg", "sw.js"] {
        assert!(reached.iter().any(|name| name.ends_with(ending)), "nothing leads to {ending}");
    }
}

#[test]
fn with_no_base_path_the_links_resolve_in_any_folder() {
    let files = files(&Site::on_static_host(StaticHost::new()));
    assert_links_resolve(&files, "https://a.example/", &[]);
    // The page for unknown paths has no place of its own to count from.
    assert_links_resolve(&files, "https://a.example/en/guide/", &["404.html"]);
    assert!(!files.contains_key("sitemap.xml") && !files["robots.txt"].contains("Sitemap"));
}

#[test]
fn with_a_base_path_the_links_resolve_there() {
    let site = Site::on_static_host(StaticHost::new().with_base_path("class/samok"));
    let files = files(&site.with_public_url("https://a.example"));
    assert_links_resolve(&files, "https://a.example/class/samok/", &[]);
    assert!(files["robots.txt"].contains("Sitemap: https://a.example/class/samok/sitemap.xml"));
    // Some hosts show a folder's page at its name without the final slash.
    assert!(!files["en/guide/index.html"].contains("=\"../"));
}

#[test]
fn play_by_link_is_absent_or_on_the_named_server() {
    let alone = files(&Site::on_static_host(StaticHost::new()));
    let helped = files(&Site::on_static_host(StaticHost::new().with_server("https://b.example/")));
    assert!(alone.keys().eq(helped.keys()) && !alone.keys().any(|name| name.contains("friend/")));
    for (name, expected) in [
        ("index.html", "https://b.example/friend"),
        ("en/computer/index.html", "https://b.example/en/friend"),
    ] {
        let to_friend = |files: &BTreeMap<String, String>| -> Vec<String> {
            links(name, &files[name]).into_iter().filter(|link| link.contains("friend")).collect()
        };
        assert!(to_friend(&alone).is_empty(), "{name}");
        assert_eq!(to_friend(&helped), [expected]);
    }
}

#[test]
fn every_page_carries_its_policy_ahead_of_all_that_it_loads() {
    let files = files(&Site::on_static_host(StaticHost::new()));
    for (name, page) in files.iter().filter(|(name, _)| name.ends_with(".html")) {
        let policy = page.find("\"Content-Security-Policy\" content=\"default-src 'none'");
        assert!(policy.expect(name) < page.find("<link").unwrap(), "{name}");
    }
}

#[test]
fn no_host_hides_or_confuses_a_name() {
    let mut seen = BTreeSet::new();
    for (name, _) in Site::on_static_host(StaticHost::new()).files() {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_./".contains(&byte);
        let is_shown = name.split('/').all(|part| !part.starts_with(['.', '_']));
        assert!(name.bytes().all(is_plain) && (is_shown || name == ".nojekyll"), "{name}");
        assert!(seen.insert(name.to_lowercase()), "{name}");
    }
}
