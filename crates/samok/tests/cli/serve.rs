use std::io::Read;

use flate2::read::GzDecoder;

use crate::http::Served;
use crate::samok;

#[test]
fn it_stays_on_loopback_and_says_how_to_reach_it_from_a_phone() {
    let served = Served::start();
    let port = served.address.strip_prefix("127.0.0.1:").unwrap();
    assert!(served.greeting.contains(&format!("--listen 0.0.0.0:{port}")));
    assert!(samok(&["serve", "--help"], "").out.contains("[default: 127.0.0.1:8080]"));
}

#[test]
fn every_reply_has_its_status_and_the_security_headers() {
    let served = Served::start();
    for (request, status) in [
        ("GET /", 200),
        ("GET /en/guide?x=1", 200),
        ("GET /en", 308),
        ("GET /nowhere", 404),
        ("GET /assets/../manifest.json", 404),
        ("POST /", 405),
    ] {
        let reply = served.ask(request, None);
        assert_eq!(reply.status, status, "{request}");
        assert_eq!(reply.header("x-content-type-options"), "nosniff");
        let policy = reply.header("content-security-policy");
        assert!(policy.split("; ").any(|directive| directive == "default-src 'none'"));
        assert!(!policy.contains("'unsafe-"));
    }
    assert_eq!(served.ask("PUT /", None).header("allow"), "GET,HEAD");
}

#[test]
fn a_missing_page_is_in_the_language_of_its_path() {
    let served = Served::start();
    assert!(served.ask("GET /x", None).text().contains("<html lang=\"ko\""));
    assert!(served.ask("GET /en/x", None).text().contains("<html lang=\"en\""));
}

#[test]
fn a_slash_too_many_or_too_few_redirects_within_the_site() {
    let served = Served::start();
    for (path, location) in [
        ("/en", "/en/"),
        ("/guide/?a=1&b=%20", "/guide?a=1&b=%20"),
        ("/en/guide/", "/en/guide"),
        ("//guide/", ""),
        ("//example.invalid/", ""),
        ("/\\example.invalid/", ""),
    ] {
        assert_eq!(served.ask(&format!("GET {path}"), None).header("location"), location);
    }
}

#[test]
fn pages_revalidate_and_hashed_assets_are_kept() {
    let served = Served::start();
    let page = served.ask("GET /", None);
    assert_eq!(page.header("cache-control"), "no-cache");
    let held = format!("If-None-Match: \"old\", {}", page.header("etag"));
    let again = served.ask("GET /", Some(&held));
    assert_eq!((again.status, again.text()), (304, ""));
    assert_eq!(again.header("etag"), page.header("etag"));
    assert_eq!(served.ask("GET /en/", Some(&held)).status, 200);

    let assets: Vec<_> =
        page.text().split('"').filter(|word| word.starts_with("/assets/")).collect();
    assert!(!assets.is_empty());
    for path in assets {
        let asset = served.ask(&format!("GET {path}"), None);
        assert!(asset.header("cache-control").contains("immutable"), "{path}");
    }
}

#[test]
fn bodies_are_compressed_as_the_client_accepts() {
    let served = Served::start();
    let plain = served.ask("GET /guide", None);
    let gzip = served.ask("GET /guide", Some("Accept-Encoding: gzip"));
    let mut unpacked = String::new();
    GzDecoder::new(&gzip.body[..]).read_to_string(&mut unpacked).unwrap();
    assert_eq!(unpacked, plain.text());
    assert_eq!(gzip.header("vary"), "accept-encoding, user-agent");

    let brotli = served.ask("GET /guide", Some("Accept-Encoding: gzip, br"));
    assert_eq!(brotli.header("content-encoding"), "br");
    assert!(brotli.body.len() < plain.body.len());
}

#[test]
fn head_is_get_without_the_body() {
    let served = Served::start();
    let (get, head) = (served.ask("GET /", None), served.ask("HEAD /", None));
    assert_eq!((head.status, head.text()), (200, ""));
    assert_eq!(head.header("content-length"), get.body.len().to_string());
    assert_eq!(head.header("etag"), get.header("etag"));
}

#[test]
fn a_taken_port_is_named() {
    let served = Served::start();
    let run = samok(&["serve", "--listen", &served.address], "");
    let port = served.address.rsplit(':').next().unwrap();
    assert_eq!((run.status, &*run.out), (1, ""));
    assert!(run.err.contains(&format!("port {port} is already in use")), "{}", run.err);
}

#[test]
#[cfg(unix)]
fn a_signal_ends_it_cleanly_whatever_clients_do() {
    for signal in ["INT", "TERM"] {
        let mut served = Served::start();
        let _stalled = served.send("GET / HTTP/1.1\r\n");
        let mut kept_alive = served.send("HEAD / HTTP/1.1\r\nHost: samok\r\n\r\n");
        kept_alive.read_exact(&mut [0; 12]).unwrap();

        let kill = format!("kill -{signal} {}", served.child.id());
        std::process::Command::new("sh").args(["-c", &kill]).status().unwrap();
        assert_eq!(served.child.wait().unwrap().code(), Some(0));
    }
}
