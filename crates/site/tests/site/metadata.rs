//! What search engines and messengers read.

use std::collections::BTreeSet;

use samok_site::{Resource, Site, StaticHost};

const ORIGIN: &str = "https://a.example";

fn text(resource: Option<Resource>) -> String {
    String::from_utf8(resource.unwrap().body().to_vec()).unwrap()
}

/// The value of the attribute that follows the one whose value is `name`.
fn value<'a>(page: &'a str, name: &str) -> Option<&'a str> {
    page.split(&format!("=\"{name}\" ")).nth(1)?.split('"').nth(1)
}

#[test]
fn every_page_in_the_sitemap_describes_itself() {
    let exported = Site::on_static_host(StaticHost::new().with_base_path("/b/"));
    for (site, root, pages) in [(Site::new(), "", 15), (exported, "/b", 13)] {
        let (site, root) = (site.with_public_url(ORIGIN), format!("{ORIGIN}{root}"));
        let get = |url: &str| site.get(url.strip_prefix(&root).unwrap());
        let sitemap = text(site.get("/sitemap.xml"));
        let mut words = BTreeSet::new();
        for entry in sitemap.split("<loc>").skip(1) {
            let url = entry.split('<').next().unwrap();
            let page = text(get(url));
            let title = page.split("<title>").nth(1).unwrap().split('<').next().unwrap();
            let description = value(&page, "description").unwrap();
            words.extend([title.to_owned(), description.to_owned()]);
            let below_home = url[root.len()..].trim_start_matches("/en");
            let (korean, english) =
                (format!("{root}{below_home}"), format!("{root}/en{below_home}"));
            let head = &page[page.find("<head>").unwrap()..];
            for (tag, expected) in [("ko", &korean), ("en", &english), ("x-default", &korean)] {
                assert_eq!([value(head, tag), value(entry, tag)], [Some(&**expected); 2], "{url}");
            }
            for (name, expected) in [
                ("canonical", url),
                ("og:url", url),
                ("og:title", title),
                ("og:description", description),
                ("og:locale", if url == korean { "ko_KR" } else { "en_GB" }),
                ("twitter:card", "summary_large_image"),
            ] {
                assert_eq!(value(&page, name), Some(expected), "{url}");
            }
            assert_eq!(get(value(&page, "og:image").unwrap()).unwrap().content_type(), "image/png");
            assert_eq!(value(&page, "robots"), None, "{url}");
        }
        assert_eq!(words.len(), pages * 2 * 2, "a title and a description in each language");
    }
}

#[test]
fn a_link_to_a_position_previews_that_board() {
    let site = Site::new();
    for (path, query, kept) in [
        ("/analysis", "pos=4453", "pos=4453"),
        ("/en/review", "utm_source=x&pos=4%2C4%2C5%2C3", "pos=4453"),
        ("/analysis", "setup=9&pos=4453", "pos=4453&amp;setup=4"),
        ("/analysis", "hide=1&pos=4+4+5+3", "pos=4453&amp;hide=1"),
    ] {
        let page = text(site.answer(path, query, ORIGIN));
        assert_eq!(value(&page, "og:image").unwrap(), format!("{ORIGIN}/preview/4453.png"));
        assert_eq!(value(&page, "og:url").unwrap(), format!("{ORIGIN}{path}?{kept}"));
        assert_eq!(value(&page, "canonical").unwrap(), format!("{ORIGIN}{path}"));
    }
}

#[test]
fn any_other_query_changes_nothing() {
    let site = Site::new();
    let long = format!("pos={}", "4".repeat(30_000));
    let queries = ["pos=", "pos=start", "pos=8", "pos=4444444", "pos=4&pos=5", "pos=\"><b>", "44"];
    let cases = queries.into_iter().chain([&*long]).map(|query| ("/analysis", query));
    for (path, query) in cases.chain([("/guide", "pos=44")]) {
        let (asked, plain) = (site.answer(path, query, ORIGIN), site.answer(path, "", ORIGIN));
        assert!(text(asked) == text(plain), "{query:.20}");
    }
}

#[test]
fn the_public_url_overrides_the_requests_host() {
    let site = Site::new().with_public_url(ORIGIN);
    for path in ["/", "/robots.txt", "/sitemap.xml"] {
        let answer = text(site.answer(path, "", "http://b.example"));
        assert!(answer.contains(ORIGIN) && !answer.contains("b.example"), "{path}");
    }
}

#[test]
fn a_missing_page_is_not_indexed() {
    let page = text(Some(Site::new().with_public_url(ORIGIN).not_found("/nowhere")));
    assert_eq!(value(&page, "robots"), Some("noindex"));
    assert_eq!([value(&page, "canonical"), value(&page, "og:url")], [None; 2]);
}
