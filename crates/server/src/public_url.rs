//! The address by which visitors know the site.

use std::str::FromStr;

use url::Url;

/// The scheme, host and port of the site as visitors reach it, for links and QR codes.
///
/// ```
/// let url: samok_server::PublicUrl = "HTTPS://Samok.example:443/".parse()?;
/// assert_eq!(url.as_str(), "https://samok.example");
/// # Ok::<(), samok_server::BadPublicUrl>(())
/// ```
#[derive(Clone, Debug, Eq, PartialEq)]
pub struct PublicUrl(String);

/// The text is not `http://` or `https://` and a host, or has more after the port.
#[derive(Clone, Debug, Eq, PartialEq, thiserror::Error)]
#[error("a public URL is http:// or https://, a host and perhaps a port, and nothing more")]
pub struct BadPublicUrl;

impl PublicUrl {
    /// The URL, with no final slash.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for PublicUrl {
    type Err = BadPublicUrl;

    fn from_str(text: &str) -> Result<Self, BadPublicUrl> {
        let url = Url::parse(text).map_err(|_| BadPublicUrl)?;
        let origin = url.origin().ascii_serialization();
        let is_bare = url.as_str().strip_suffix('/') == Some(&origin);
        let is_web = matches!(url.scheme(), "http" | "https");
        let is_good = is_bare && is_web && url.port() != Some(0) && is_host(url.authority());
        is_good.then_some(Self(origin)).ok_or(BadPublicUrl)
    }
}

/// Whether a host and port hold only characters that are safe in a header, a link and a page.
pub(crate) fn is_host(text: &str) -> bool {
    let is_safe = |byte: u8| byte.is_ascii_alphanumeric() || b".-_:[]".contains(&byte);
    (1..=260).contains(&text.len()) && text.bytes().all(is_safe)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_origin_is_taken() {
        let read = |text: &str| text.parse().map(|PublicUrl(url)| url);
        assert_eq!(read(" http://192.0.2.1:8080/ ").unwrap(), "http://192.0.2.1:8080");
        assert_eq!(read("http://[2001:db8::1]").unwrap(), "http://[2001:db8::1]");
        assert_eq!(read("https://사목.example").unwrap(), "https://xn--w52bz3i.example");
        for text in [
            "",
            "samok.example",
            "samok.example:8080",
            "ftp://samok.example",
            "https://samok.example/game",
            "https://samok.example?x",
            "https://samok.example#x",
            "https://me:secret@samok.example",
            "https://samok.example:0",
            "https://a;b.example",
        ] {
            assert_eq!(read(text), Err(BadPublicUrl), "{text}");
        }
    }
}
