//! A server that runs in this process.

use std::num::NonZeroU32;
use std::ops::Deref;

use samok_rooms::Store;
use samok_server::{ClientLimits, Limits, Server};
use samok_testkit::{Client, PATIENCE, Room};
use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

pub(crate) const IN_MEMORY: &str = "sqlite::memory:";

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

/// It is asked as its [`Client`] is.
pub(crate) struct Served {
    pub(crate) store: Store,
    pub(crate) runtime: Runtime,
    client: Client,
    stop: oneshot::Sender<()>,
    running: JoinHandle<std::io::Result<()>>,
}

impl Served {
    pub(crate) fn start() -> Self {
        Self::with(Server::new())
    }

    pub(crate) fn with_room() -> (Self, Room) {
        let served = Self::start();
        let room = served.create();
        (served, room)
    }

    pub(crate) fn with(server: Server) -> Self {
        Self::on(IN_MEMORY, server)
    }

    /// On one thread, so that a connection's place is free once its client has seen it close.
    pub(crate) fn on(database: &str, server: Server) -> Self {
        Self::on_threads(1, database, server)
    }

    pub(crate) fn on_threads(threads: usize, database: &str, server: Server) -> Self {
        let runtime = Builder::new_multi_thread().worker_threads(threads).enable_all().build();
        let runtime = runtime.unwrap();
        let store = runtime.block_on(Store::open(database)).unwrap();
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let client = Client::new(listener.local_addr().unwrap());
        let (stop, stopped) = oneshot::channel();
        let server = server.with_store(store.clone());
        let running = runtime.spawn(server.run(listener, async { stopped.await.unwrap_or(()) }));
        Self { store, runtime, client, stop, running }
    }

    pub(crate) fn stop(self) {
        drop(self.stop);
        let ended = async { tokio::time::timeout(PATIENCE, self.running).await };
        self.runtime.block_on(ended).expect("it ends").unwrap().unwrap();
    }

    /// Whether `/metrics` has this line.
    pub(crate) fn reports(&self, line: &str) -> bool {
        self.get("/metrics").body.lines().any(|found| found == line)
    }
}

impl Deref for Served {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}
