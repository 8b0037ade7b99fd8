//! A room's page, and what lets it open its socket.

use serde_json::json;

use crate::support::{ROOMS, Served};

#[tokio::test]
async fn a_rooms_page_shows_a_preview_and_takes_no_seat() {
    let served = Served::start().await;
    let created = served.post(ROOMS, json!({ "name": "\"><b>민지" })).await.expect(201);
    let id = created["id"].as_str().unwrap();
    for path in [format!("/r/{id}"), format!("/en/r/{id}")] {
        let page = served.ask(&format!("GET {path}"), &["Host: samok.example:81"], "").await;
        assert_eq!((page.status, page.header("x-robots-tag")), (200, "noindex"));
        assert!(page.body.contains("&lt;b&gt;민지") && !page.body.contains("<b>민지"));
        assert!(page.body.contains("http://samok.example:81/preview/start.png"));
        assert_eq!(served.get(&format!("{path}/")).await.header("location"), path);
    }
    assert_eq!(served.get(&format!("{ROOMS}/{id}")).await.expect(200)["version"], 1);

    let picture = served.ask("GET /preview/start.png", &["Accept-Encoding: br"], "").await;
    assert_eq!((picture.status, picture.header("content-encoding")), (200, ""));
    assert_eq!(picture.header("cross-origin-resource-policy"), "cross-origin");
}

#[tokio::test]
async fn an_unknown_room_is_a_page_with_status_404() {
    let served = Served::start().await;
    for id in ["a".repeat(20), "short".into(), "no-id".into()] {
        let page = served.get(&format!("/en/r/{id}")).await;
        assert_eq!(page.status, 404);
        assert!(page.body.contains("<html lang=\"en\""));
    }
}

#[tokio::test]
async fn the_policy_names_the_pages_own_socket_and_nothing_from_a_malformed_host() {
    let served = Served::start().await;
    let sources = async |headers: &[&str]| {
        let page = served.ask("GET /", headers, "").await;
        let policy = page.header("content-security-policy");
        (page.status, policy.split_once("connect-src ").unwrap().1.to_owned())
    };
    let own = |host: &str| format!("'self' ws://{host} wss://{host}");
    assert_eq!(sources(&["Host: samok.example"]).await, (200, own("samok.example")));
    assert_eq!(sources(&["Host: a.example", "If-None-Match: *"]).await, (304, own("a.example")));
    assert_eq!(sources(&["Host: a; script-src *"]).await.1, own(&served.address.to_string()));
    assert_eq!(sources(&["Host: [::1]:8080"]).await.1, "'self'");
}

#[tokio::test]
async fn pages_are_compressed_and_the_api_is_not() {
    let served = Served::start().await;
    let room = served.create().await;
    for (path, encoding) in [(&*format!("/r/{}", room.id), "br"), ("/none", "br"), (&room.path, "")]
    {
        let reply = served.ask(&format!("GET {path}"), &["Accept-Encoding: gzip, br"], "").await;
        assert_eq!(reply.header("content-encoding"), encoding, "{path}");
    }
}

#[tokio::test]
async fn crawlers_get_whole_links_to_the_host_that_they_asked() {
    let served = Served::start().await;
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
            let reply = served.ask(&format!("GET {path}"), &[&format!("Host: {host}")], "").await;
            let words = words.replace("ORIGIN", &format!("http://{trusted}"));
            assert!(reply.body.contains(&words), "{path} for {host}");
        }
    }
}

#[tokio::test]
async fn only_browsers_that_need_it_get_the_weaker_policy() {
    let served = Served::start().await;
    for (agent, is_old) in [
        ("(Linux; Android 9) AppleWebKit/537.36 Chrome/96.0.4664.104 Safari/537.36", true),
        ("(Macintosh; Intel Mac OS X 10_15_7) Version/15.6.1 Safari/605.1.15", true),
        ("(iPad; CPU OS 15_8 like Mac OS X) CriOS/125.0 Mobile/15E148 Safari/604.1", true),
        ("(Linux; Android 9) AppleWebKit/537.36 Chrome/97.0.4692.98 Safari/537.36", false),
        ("(Macintosh; Intel Mac OS X 10_15_7) Version/16.0 Safari/605.1.15", false),
        ("(iPhone; CPU iPhone OS 18_5 like Mac OS X) Version/18.5 Mobile/15E148", false),
        ("(X11; Linux x86_64; rv:98.0) Gecko/20100101 Firefox/98.0", false),
    ] {
        let page =
            served.ask("GET /guide", &[&format!("User-Agent: Mozilla/5.0 {agent}")], "").await;
        let policy = page.header("content-security-policy");
        assert_eq!(policy.contains("'unsafe-eval'"), is_old, "{agent}");
        assert_eq!(policy.contains("'wasm-unsafe-eval'"), !is_old, "{agent}");
        assert_eq!(page.header("vary"), "accept-encoding, user-agent");
    }
}
