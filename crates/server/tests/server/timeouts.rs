//! Clients that are slow, silent or gone.

use std::io::{Read, Write};
use std::thread;
use std::time::{Duration, Instant};

use samok_server::Server;
use samok_testkit::{PATIENCE, ROOMS, Reply, eventually};

use crate::support::{IN_MEMORY, Served, limits};

fn impatient(seconds: u64) -> Server {
    limits(|it| (it.timeout, it.client) = (Duration::from_secs(seconds), None))
}

#[test]
fn a_silent_an_unfinished_and_an_idle_connection_are_closed() {
    let served = Served::with(impatient(1));
    let sent = ["", "GET /health HTTP/1.1\r\n", "GET /health HTTP/1.1\r\n\r\n"];
    for mut connection in sent.map(|bytes| served.send(bytes)) {
        connection.read_to_end(&mut Vec::new()).unwrap();
    }
}

#[test]
fn a_head_that_trickles_in_is_cut_off() {
    let served = Served::with(impatient(1));
    let mut trickle = served.send("GET / HTTP/1.1\r\nCookie: ");
    eventually(|| trickle.write_all(b"a").is_err());
}

#[test]
fn a_body_that_stalls_is_refused() {
    let served = Served::with(impatient(1));
    let stalled = served.send(format!("POST {ROOMS} HTTP/1.1\r\nContent-Length: 2\r\n\r\n{{"));
    Reply::read(stalled).refused(408, "request-timeout");
}

#[test]
fn a_client_that_reads_no_replies_is_dropped() {
    let served = Served::with(impatient(1));
    let mut deaf = served.send("");
    let requests = "GET /api/v1/openapi.json HTTP/1.1\r\n\r\n".repeat(100);
    while deaf.write_all(requests.as_bytes()).is_ok() {}
    assert!(served.reports("samok_connections 1"));
}

#[test]
fn a_socket_lives_while_it_answers_pings_and_no_longer() {
    let served = Served::with(impatient(1));
    let room = served.create();
    let mut listening = served.watch(&room);
    for _ in 0..2 {
        assert!(listening.raw.read().unwrap().is_ping());
    }
    let _asleep = thread::scope(|scope| {
        scope.spawn(|| listening.until("/host/present", true).clone());
        served.sit(&room, &room.host)
    });
    listening.until("/host/present", false);
    assert!(served.reports(r#"samok_closed_sockets_total{reason="silent"} 1"#));
}

#[test]
fn a_socket_that_stops_reading_is_dropped_and_delays_nobody() {
    let served = Served::on_threads(2, IN_MEMORY, impatient(4));
    let room = served.create();
    let mut deaf = served.watch(&room).raw;
    // Each message earns an answer, until the buffers are full both ways and this one stalls.
    let padded = format!("{{}}{}", " ".repeat(1000));
    deaf.get_ref().set_write_timeout(Some(Duration::from_millis(500))).unwrap();
    let since = Instant::now();
    while deaf.send(padded.as_str().into()).is_ok() {
        assert!(since.elapsed() < PATIENCE, "it never stalls");
    }
    // A busy machine also stalls it, before the buffers are full. So it sends until it is dropped.
    deaf.get_ref().set_write_timeout(None).unwrap();
    thread::spawn(move || while deaf.send(padded.as_str().into()).is_ok() {});

    let mut other = served.watch(&room);
    served.play(&room, &room.host, 1, 4).expect(200);
    other.until("/moves", "4");
    let dropped = r#"samok_closed_sockets_total{reason="slow"} 1"#;
    eventually(|| served.reports(dropped));
}
