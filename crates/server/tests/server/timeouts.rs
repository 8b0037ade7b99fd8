//! Clients that are slow, silent or gone.

use std::time::Duration;

use futures_util::SinkExt;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::time::timeout;

use crate::support::{ROOMS, Reply, Served, eventually, limits, soon};

async fn impatient() -> Served {
    Served::with(limits(|limits| {
        limits.timeout = Duration::from_secs(1);
        limits.client = None;
    }))
    .await
}

#[tokio::test]
async fn a_silent_an_unfinished_and_an_idle_connection_are_closed() {
    let served = impatient().await;
    let mut connections = Vec::new();
    for sent in ["", "GET /health HTTP/1.1\r\n", "GET /health HTTP/1.1\r\n\r\n"] {
        connections.push(served.send(sent).await);
    }
    for mut connection in connections {
        soon(connection.read_to_end(&mut Vec::new())).await.unwrap();
    }
}

#[tokio::test]
async fn a_head_that_trickles_in_is_cut_off() {
    let served = impatient().await;
    let mut trickle = served.send("GET / HTTP/1.1\r\nCookie: ").await;
    eventually(async || trickle.write_all(b"a").await.is_err()).await;
}

#[tokio::test]
async fn a_body_that_stalls_is_refused() {
    let served = impatient().await;
    let stalled =
        served.send(format!("POST {ROOMS} HTTP/1.1\r\nContent-Length: 2\r\n\r\n{{")).await;
    Reply::read(stalled).await.refused(408, "request-timeout");
}

#[tokio::test]
async fn a_client_that_reads_no_replies_is_dropped() {
    let served = impatient().await;
    let mut deaf = served.send("").await;
    let requests = "GET /api/v1/openapi.json HTTP/1.1\r\n\r\n".repeat(100);
    soon(async { while deaf.write_all(requests.as_bytes()).await.is_ok() {} }).await;
    assert!(served.reports("samok_connections 1").await);
}

#[tokio::test]
async fn a_socket_lives_while_it_answers_pings_and_no_longer() {
    let served = impatient().await;
    let room = served.create().await;
    let mut listening = served.watch(&room).await;
    for _ in 0..2 {
        assert!(listening.next().await.is_ping());
    }
    let (_asleep, ()) =
        tokio::join!(served.sit(&room, &room.host), listening.until("/host/present", true));
    listening.until("/host/present", false).await;
    assert!(served.reports(r#"samok_closed_sockets_total{reason="silent"} 1"#).await);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_socket_that_stops_reading_is_dropped_and_delays_nobody() {
    let served = Served::with(limits(|limits| {
        limits.timeout = Duration::from_secs(4);
        limits.client = None;
    }))
    .await;
    let room = served.create().await;
    let mut deaf = served.watch(&room).await;
    // Each message earns an answer, until the buffers are full both ways and this one stalls.
    let padded = format!("{{}}{}", " ".repeat(1000));
    let stall = Duration::from_millis(500);
    soon(async {
        while let Ok(Ok(())) = timeout(stall, deaf.0.send(padded.as_str().into())).await {}
    })
    .await;
    // A busy machine also stalls it, before the buffers are full. So it sends until it is dropped.
    tokio::spawn(async move { while deaf.0.send(padded.as_str().into()).await.is_ok() {} });

    let mut other = served.watch(&room).await;
    served.play(&room, &room.host, 1, 4).await.expect(200);
    other.until("/moves", "4").await;
    let dropped = r#"samok_closed_sockets_total{reason="slow"} 1"#;
    eventually(async || served.reports(dropped).await).await;
}
