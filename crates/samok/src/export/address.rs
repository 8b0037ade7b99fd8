//! Paths and URLs as people type them, or copy them from the address bar.

use percent_encoding::percent_decode_str;
use samok_server::PublicUrl;
use url::Url;

const LONGEST_PATH: usize = 1024;

#[derive(Debug, PartialEq)]
pub(crate) struct SiteUrl {
    pub(crate) origin: String,
    /// As from [`base_path`].
    pub(crate) path: String,
}

/// A folder on a host: between slashes, and percent-encoded as a browser would.
pub(super) fn base_path(text: &str) -> Option<String> {
    // A colon is a whole URL, or a path that a shell on Windows has made into one of its own.
    if text.contains(['?', '#', ':']) {
        return None;
    }
    encoded(text.trim())
}

pub(crate) fn site_url(text: &str) -> Option<SiteUrl> {
    let mut url = Url::parse(text.trim()).ok()?;
    let path = encoded(url.path())?;
    url.set_path("");
    let origin: PublicUrl = url.as_str().parse().ok()?;
    Some(SiteUrl { origin: origin.as_str().to_owned(), path })
}

/// A server's origin. It lives at the root of its host, but its pages' links are taken too.
pub(super) fn server(text: &str) -> Option<String> {
    let SiteUrl { origin, path } = site_url(text)?;
    ["/", "/friend/", "/en/", "/en/friend/"].contains(&path.as_str()).then_some(origin)
}

fn encoded(path: &str) -> Option<String> {
    let decoded = percent_decode_str(path).decode_utf8().ok()?;
    let mut folders: Vec<&str> =
        decoded.split(['/', '\\']).filter(|folder| !["", "."].contains(folder)).collect();
    folders.pop_if(|last| *last == "index.html");
    if folders.contains(&"..") || decoded.contains(char::is_control) {
        return None;
    }
    let mut url = Url::parse("http://localhost/").ok()?;
    url.path_segments_mut().ok()?.extend(folders).push("");
    Some(url.path().to_owned()).filter(|path| path.len() <= LONGEST_PATH)
}

#[cfg(test)]
mod tests {
    use super::*;

    const KOREAN: &str = "/3%EB%B0%98%20%EC%82%AC%EB%AA%A9/";

    #[test]
    fn a_path_reads_the_same_however_it_is_typed() {
        for (expected, texts) in [
            ("/", &["", "/", ".", "//", "index.html"][..]),
            ("/a/b/", &["a/b", "/a/b", "a/b/", " /a//b/ ", "./a/b", "a\\b", "/a/b/index.html"]),
            (KOREAN, &["3반 사목", "/3반%20사목/", KOREAN, &KOREAN.to_lowercase()]),
            ("/~kim/100%25/", &["~kim/100%", "/~kim/100%25/"]),
            ("/%22%3E%3Cb%3E/", &["\"><b>"]),
        ] {
            for text in texts {
                assert_eq!(base_path(text).as_deref(), Some(expected), "{text}");
            }
        }
    }

    #[test]
    fn what_is_no_folder_of_a_host_is_refused() {
        let long = "a".repeat(LONGEST_PATH);
        for text in [
            "../a",
            "a/%2e%2e",
            "a?b",
            "a#b",
            "a\nb",
            "%ff",
            "https://a.example/b",
            "C:/Git/b",
            &long,
        ] {
            assert_eq!(base_path(text), None, "{text}");
        }
    }

    #[test]
    fn a_url_gives_its_origin_and_its_folder() {
        let expected = SiteUrl { origin: "https://a.example".into(), path: KOREAN.into() };
        for text in [" HTTPS://A.example:443/3반 사목 ", "https://a.example/3반%20사목/index.html"]
        {
            assert_eq!(site_url(text).as_ref(), Some(&expected), "{text}");
        }
        assert_eq!(site_url("http://a.example:81").unwrap().path, "/");
        for text in [
            "a.example/b",
            "a.example:81",
            "file:///b",
            "https://a.example/b?c",
            "https://a.example/b#c",
            "https://me:secret@a.example/",
        ] {
            assert_eq!(site_url(text), None, "{text}");
        }
    }

    #[test]
    fn a_server_is_at_the_root_of_its_host() {
        for path in ["", "/", "/friend", "/en/friend/"] {
            assert_eq!(server(&format!("https://a.example{path}")).unwrap(), "https://a.example");
        }
        assert_eq!(server("https://a.example/samok"), None);
    }
}
