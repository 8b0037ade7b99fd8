//! A room's page, and what lets it open its socket.

use samok_testkit::ROOMS;
use serde_json::json;

use crate::support::Served;

#[test]
fn a_rooms_page_shows_a_preview_and_takes_no_seat() {
    let served = Served::start();
    let created = served.post(ROOMS, json!({ "name": "\"><b>민지" })).expect(201);
    let id = created["id"].as_str().unwrap();
    for path in [format!("/r/{id}"), format!("/en/r/{id}")] {
        let page = served.ask(&format!("GET {path}"), &["Host: samok.example:81"], "");
        assert_eq!((page.status, page.header("x-robots-tag")), (200, "noindex"));
        assert!(page.body.contains("&lt;b&gt;민지") && !page.body.contains("<b>민지"));
        assert!(page.body.contains("http://samok.example:81/preview/start.png"));
        assert_eq!(served.get(&format!("{path}/")).header("location"), path);
    }
    assert_eq!(served.get(&format!("{ROOMS}/{id}")).expect(200)["version"], 1);

    let picture = served.ask("GET /preview/start.png", &["Accept-Encoding: br"], "");
    assert_eq!((picture.status, picture.header("content-encoding")), (200, ""));
    assert_eq!(picture.header("cross-origin-resource-policy"), "cross-origin");
}

#[test]
fn an_unknown_room_or_page_is_a_404_in_the_language_of_its_path() {
    let served = Served::start();
    for path in [&format!("r/{}", "a".repeat(20)), "r/short", "r/no-id", "x"] {
        for (home, language) in [("/", "ko"), ("/en/", "en")] {
            let page = served.get(&format!("{home}{path}"));
            assert_eq!(page.status, 404);
            assert!(page.body.contains(&format!("<html lang=\"{language}\"")));
        }
    }
}

#[test]
fn the_policy_names_the_pages_own_socket_and_nothing_from_a_malformed_host() {
    let served = Served::start();
    let sources = |headers: &[&str]| {
        let page = served.ask("GET /", headers, "");
        let policy = page.header("content-security-policy");
        (page.status, policy.split_once("connect-src ").unwrap().1.to_owned())
    };
    let own = |host: &str| format!("'self' ws://{host} wss://{host}");
    assert_eq!(sources(&["Host: samok.example"]), (200, own("samok.example")));
    assert_eq!(sources(&["Host: a.example", "If-None-Match: *"]), (304, own("a.example")));
    assert_eq!(sources(&["Host: a; script-src *"]).1, own(&served.address.to_string()));
    assert_eq!(sources(&["Host: [::1]:8080"]).1, "'self'");
}

#[test]
fn pages_are_compressed_and_the_api_is_not() {
    let (served, room) = Served::with_room();
    for (path, encoding) in [(&*format!("/r/{}", room.id), "br"), ("/none", "br"), (&room.path, "")]
    {
        let reply = served.ask(&format!("GET {path}"), &["Accept-Encoding: gzip, br"], "");
        assert_eq!(reply.header("content-encoding"), encoding, "{path}");
    }
}

#[test]
fn crawlers_get_whole_links_to_the_host_that_they_asked() {
    let served = Served::start();
    for (path, words) in [
        ("/robots.txt", "Sitemap: ORIGIN/sitemap.xml"),
        ("/sitemap.xml", "<loc>ORIGIN/en/guide</loc>"),
        ("/guide", "rel=\"canonical\" href=\"ORIGIN/guide\""),
        ("/en/review?pos=4453", "content=\"ORIGIN/preview/4453.png\""),
    ] {
        let own = served.address.to_string();
        for (host, trusted) in
            [("a.example", "a.example"), ("b.example:81", "b.example:81"), ("\"><b>/x", &own)]
        {
            let reply = served.ask(&format!("GET {path}"), &[&format!("Host: {host}")], "");
            let words = words.replace("ORIGIN", &format!("http://{trusted}"));
            assert!(reply.body.contains(&words), "{path} for {host}");
        }
    }
}

#[test]
fn only_browsers_that_need_it_get_the_weaker_policy() {
    let served = Served::start();
    for (agent, is_old) in [
        ("(Linux; Android 9) AppleWebKit/537.36 Chrome/96.0.4664.104 Safari/537.36", true),
        ("(Macintosh; Intel Mac OS X 10_15_7) Version/15.6.1 Safari/605.1.15", true),
        ("(iPad; CPU OS 15_8 like Mac OS X) CriOS/125.0 Mobile/15E148 Safari/604.1", true),
        ("(Linux; Android 9) AppleWebKit/537.36 Chrome/97.0.4692.98 Safari/537.36", false),
        ("(Macintosh; Intel Mac OS X 10_15_7) Version/16.0 Safari/605.1.15", false),
        ("(iPhone; CPU iPhone OS 18_5 like Mac OS X) Version/18.5 Mobile/15E148", false),
        ("(X11; Linux x86_64; rv:98.0) Gecko/20100101 Firefox/98.0", false),
    ] {
        let page = served.ask("GET /guide", &[&format!("User-Agent: Mozilla/5.0 {agent}")], "");
        let policy = page.header("content-security-policy");
        assert_eq!(policy.contains("'unsafe-eval'"), is_old, "{agent}");
        assert_eq!(policy.contains("'wasm-unsafe-eval'"), !is_old, "{agent}");
        assert_eq!(page.header("vary"), "accept-encoding, user-agent");
    }
}
