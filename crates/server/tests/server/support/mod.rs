//! A running server, and the rooms on it.

mod http;
mod socket;

use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::time::Duration;

use samok_rooms::Store;
use samok_server::{ClientLimits, Limits, Server};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

pub(crate) use self::http::Reply;

pub(crate) const ROOMS: &str = "/api/v1/rooms";
/// Only so that a broken server fails a test instead of hanging it.
const PATIENCE: Duration = Duration::from_secs(20);

pub(crate) async fn soon<T>(future: impl Future<Output = T>) -> T {
    tokio::time::timeout(PATIENCE, future).await.expect("the server went quiet")
}

pub(crate) async fn eventually(mut holds: impl AsyncFnMut() -> bool) {
    soon(async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    })
    .await;
}

pub(crate) fn count(number: u32) -> NonZeroU32 {
    NonZeroU32::new(number).unwrap()
}

pub(crate) fn limits(change: impl FnOnce(&mut Limits)) -> Server {
    let mut limits = Limits::default();
    change(&mut limits);
    Server::new().with_limits(limits)
}

pub(crate) fn client_limits(change: impl FnOnce(&mut ClientLimits)) -> Server {
    limits(|limits| change(limits.client.as_mut().unwrap()))
}

pub(crate) struct Served {
    pub(crate) address: SocketAddr,
    pub(crate) store: Store,
    stop: oneshot::Sender<()>,
    running: JoinHandle<std::io::Result<()>>,
}

/// A room's path in the API, and the host's token.
pub(crate) struct Room {
    pub(crate) id: String,
    pub(crate) path: String,
    pub(crate) host: String,
}

impl Served {
    pub(crate) async fn start() -> Self {
        Self::with(Server::new()).await
    }

    pub(crate) async fn with(server: Server) -> Self {
        Self::on("sqlite::memory:", server).await
    }

    pub(crate) async fn on(database: &str, server: Server) -> Self {
        let store = Store::open(database).await.unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let (stop, stopped) = oneshot::channel();
        let server = server.with_store(store.clone());
        let running = tokio::spawn(server.run(listener, async { stopped.await.unwrap_or(()) }));
        Self { address, store, stop, running }
    }

    pub(crate) async fn stop(self) {
        drop(self.stop);
        soon(self.running).await.unwrap().unwrap();
    }

    pub(crate) async fn create(&self) -> Room {
        let created = self.post(ROOMS, json!({})).await.expect(201);
        let id = text(&created["id"]);
        Room { path: format!("{ROOMS}/{id}"), id, host: text(&created["token"]) }
    }

    /// Takes the guest's seat, and gives its token.
    pub(crate) async fn join(&self, room: &Room) -> String {
        text(&self.post(&format!("{}/join", room.path), json!({})).await.expect(200)["token"])
    }

    pub(crate) async fn act(&self, room: &Room, token: &str, verb: &str, body: Value) -> Reply {
        let (method, verb) = verb.split_once(' ').unwrap_or(("POST", verb));
        let request = format!("{method} {}/{verb}", room.path);
        self.ask(&request, &[&format!("Authorization: Bearer {token}")], body.to_string()).await
    }

    pub(crate) async fn play(&self, room: &Room, token: &str, ply: i64, column: i64) -> Reply {
        self.act(room, token, "moves", json!({ "ply": ply, "column": column })).await
    }

    /// Whether `/metrics` has this line.
    pub(crate) async fn reports(&self, line: &str) -> bool {
        self.get("/metrics").await.body.lines().any(|found| found == line)
    }
}

pub(crate) fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}
