//! The servers of one database, asked as a page would: again and again until one answers.

use std::io;
use std::sync::Mutex;

use samok_testkit::{Database, Reply, Server, bearer, wait_for};
use serde_json::Value;

use super::serve;

pub(crate) struct Fleet<'a> {
    database: &'a Database,
    /// Locked while one is replaced, since another test's server may get a dead one's port.
    servers: Vec<Mutex<Option<Server>>>,
}

/// A request below `/api/v1` that is safe to repeat.
pub(crate) struct Call<'a> {
    pub(crate) method: &'a str,
    pub(crate) path: String,
    pub(crate) token: Option<&'a str>,
    pub(crate) body: String,
}

impl<'a> Call<'a> {
    pub(crate) fn post(path: String, token: Option<&'a str>, body: Value) -> Self {
        Self { method: "POST", path, token, body: body.to_string() }
    }
}

impl<'a> Fleet<'a> {
    pub(crate) fn start(database: &'a Database, size: usize) -> Self {
        let servers = (0..size).map(|_| Some(serve(&database.url)).into());
        Self { database, servers: servers.collect() }
    }

    /// One server on SQLite, and two on PostgreSQL.
    pub(crate) fn largest(database: &'a Database) -> Self {
        Self::start(database, if database.file().is_some() { 1 } else { 2 })
    }

    pub(crate) fn size(&self) -> usize {
        self.servers.len()
    }

    /// `kill -9`, and a new server in its place.
    pub(crate) fn crash(&self, server: usize) {
        let mut place = self.servers[server].lock().unwrap();
        place.take().unwrap().kill();
        *place = Some(serve(&self.database.url));
    }

    /// `kill -9` for all but the first `size`.
    pub(crate) fn shrink(&mut self, size: usize) {
        self.servers.drain(size..).for_each(|it| drop(it.into_inner().unwrap().unwrap().kill()));
    }

    /// Asks the server with this number, which wraps round, and then each next one.
    ///
    /// `on_cut` runs whenever a server dies with the request unanswered.
    pub(crate) fn insist(&self, first: usize, call: &Call, on_cut: impl Fn()) -> Reply {
        let mut servers = (first..).map(|number| number % self.size());
        wait_for(&call.path, || {
            let reply = self.ask_once(servers.next()?, call).inspect_err(|_| on_cut());
            reply.ok().filter(|reply| reply.status != 503)
        })
    }

    pub(crate) fn ask(&self, first: usize, call: &Call) -> Reply {
        self.insist(first, call, || ())
    }

    #[track_caller]
    pub(crate) fn get(&self, first: usize, path: &str, token: Option<&str>) -> Value {
        let call = Call { method: "GET", path: path.into(), token, body: String::new() };
        self.ask(first, &call).expect(200)
    }

    fn ask_once(&self, server: usize, call: &Call) -> io::Result<Reply> {
        let client = self.servers[server].lock().unwrap().as_ref().unwrap().kept_alive();
        let (request, token) =
            (format!("{} /api/v1{}", call.method, call.path), call.token.map(bearer));
        client.try_ask(&request, token.as_deref().as_slice(), call.body.as_bytes())
    }
}
