use std::io::Read;

use flate2::read::GzDecoder;
use samok_testkit::Server;

use crate::{samok, serve_command};

fn serve() -> Server {
    Server::start(&mut serve_command()).unwrap()
}

#[test]
fn it_stays_on_loopback_and_says_how_to_reach_it_from_a_phone() {
    let served = serve();
    let port = served.address.port();
    assert_eq!(served.address.to_string(), format!("127.0.0.1:{port}"));
    assert!(served.greeting.contains(&format!("--listen 0.0.0.0:{port}")));
    assert!(samok(&["serve", "--help"], "").out.contains("[default: 127.0.0.1:8080]"));
}

#[test]
fn every_reply_has_its_status_and_the_security_headers() {
    let served = serve();
    for (request, status) in [
        ("GET /", 200),
        ("GET /en/guide?x=1", 200),
        ("GET /en", 308),
        ("GET /nowhere", 404),
        ("GET /assets/../manifest.json", 404),
        ("POST /", 405),
    ] {
        let reply = served.ask(request, &[], "");
        assert_eq!(reply.status, status, "{request}");
        assert_eq!(reply.header("x-content-type-options"), "nosniff");
        let policy = reply.header("content-security-policy");
        assert!(policy.split("; ").any(|directive| directive == "default-src 'none'"));
        assert!(!policy.contains("'unsafe-"));
    }
    assert_eq!(served.ask("PUT /", &[], "").header("allow"), "GET,HEAD");
}

#[test]
fn a_slash_too_many_or_too_few_redirects_within_the_site() {
    let served = serve();
    for (path, location) in [
        ("/en", "/en/"),
        ("/guide/?a=1&b=%20", "/guide?a=1&b=%20"),
        ("/en/guide/", "/en/guide"),
        ("//guide/", ""),
        ("//example.invalid/", ""),
        ("/\\example.invalid/", ""),
    ] {
        assert_eq!(served.get(path).header("location"), location);
    }
}

#[test]
fn pages_revalidate_and_hashed_assets_are_kept() {
    let served = serve();
    let page = served.get("/");
    assert_eq!(page.header("cache-control"), "no-cache");
    let held = format!("If-None-Match: \"old\", {}", page.header("etag"));
    let again = served.ask("GET /", &[&held], "");
    assert_eq!((again.status, &*again.body), (304, ""));
    assert_eq!(again.header("etag"), page.header("etag"));
    assert_eq!(served.ask("GET /en/", &[&held], "").status, 200);

    let assets: Vec<_> = page.body.split('"').filter(|word| word.starts_with("/assets/")).collect();
    assert!(!assets.is_empty());
    for path in assets {
        let asset = served.get(path);
        assert!(asset.header("cache-control").contains("immutable"), "{path}");
    }
}

#[test]
fn bodies_are_compressed_as_the_client_accepts() {
    let served = serve();
    let plain = served.get("/guide");
    let gzip = served.ask("GET /guide", &["Accept-Encoding: gzip"], "");
    let mut unpacked = String::new();
    GzDecoder::new(&gzip.bytes[..]).read_to_string(&mut unpacked).unwrap();
    assert_eq!(unpacked, plain.body);
    assert_eq!(gzip.header("vary"), "accept-encoding, user-agent");

    let brotli = served.ask("GET /guide", &["Accept-Encoding: gzip, br"], "");
    assert_eq!(brotli.header("content-encoding"), "br");
    assert!(brotli.bytes.len() < plain.bytes.len());
}

#[test]
fn head_is_get_without_the_body() {
    let served = serve();
    let (get, head) = (served.get("/"), served.ask("HEAD /", &[], ""));
    assert_eq!((head.status, &*head.body), (200, ""));
    assert_eq!(head.header("content-length"), get.bytes.len().to_string());
    assert_eq!(head.header("etag"), get.header("etag"));
}

#[test]
fn a_taken_port_is_named() {
    let served = serve();
    let cause = format!("port {} is already in use", served.address.port());
    samok(&["serve", "--listen", &served.address.to_string()], "").fails(1, &cause);
}

#[test]
#[cfg(unix)]
fn a_signal_ends_it_cleanly_whatever_clients_do() {
    use rustix::process::Signal;
    for signal in [Signal::INT, Signal::TERM] {
        let served = serve();
        let _stalled = served.send("GET / HTTP/1.1\r\n");
        let mut kept_alive = served.send("HEAD / HTTP/1.1\r\nHost: samok\r\n\r\n");
        kept_alive.read_exact(&mut [0; 12]).unwrap();
        served.stop(signal);
    }
}
