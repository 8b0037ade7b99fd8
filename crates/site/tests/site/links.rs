//! Walks the site from its home pages, which also renders every message that a page uses.

use std::collections::BTreeSet;

use samok_site::Site;

fn text(site: &Site, path: &str) -> Option<String> {
    let resource = site.get(path).unwrap_or_else(|| panic!("{path} is linked but missing"));
    let is_page = resource.content_type().starts_with("text/html");
    assert_eq!(resource.is_immutable(), path.starts_with("/assets/"), "{path}");
    is_page.then(|| String::from_utf8(resource.body().to_vec()).unwrap())
}

#[test]
fn every_link_leads_somewhere_on_this_site() {
    let site = Site::new();
    let mut seen = BTreeSet::new();
    let mut waiting = vec!["/".to_owned(), "/review".to_owned()];
    while let Some(path) = waiting.pop() {
        let Some(page) = seen.insert(path.clone()).then(|| text(&site, &path)).flatten() else {
            continue;
        };
        for rest in [" href=\"", " src=\""].into_iter().flat_map(|start| page.split(start).skip(1))
        {
            let link = rest.split('"').next().unwrap();
            let (target, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if target.is_empty() { &path } else { target.split('?').next().unwrap() };
            if !anchor.is_empty() {
                assert!(
                    text(&site, target).unwrap().contains(&format!(" id=\"{anchor}\"")),
                    "{link}"
                );
            }
            waiting.push(target.to_owned());
        }
    }
    for path in ["/en/", "/guide", "/en/guide", "/en/games", "/en/review", "/en/teachers"] {
        assert!(seen.contains(path), "nothing links to {path}");
    }
}

#[test]
fn a_path_that_leads_nowhere_is_answered_in_its_language() {
    let site = Site::new();
    for (path, tag) in [
        ("/nowhere", "ko"),
        ("/en/nowhere", "en"),
        ("/manifest.json", "ko"),
        ("/assets/../manifest.json", "ko"),
        ("", "ko"),
    ] {
        assert!(site.get(path).is_none(), "{path}");
        let page = String::from_utf8(site.not_found(path).body().to_vec()).unwrap();
        assert!(page.contains(&format!("<html lang=\"{tag}\"")), "{path}");
    }
}
