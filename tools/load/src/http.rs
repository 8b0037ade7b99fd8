//! Kept-alive connections that all players share, as they do behind a proxy.

use std::net::{Ipv6Addr, SocketAddr};
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::sync::Semaphore;
use tokio::time::Instant;

/// The most requests in flight. The wait for a connection counts as part of a move's time.
pub(crate) const CONNECTIONS: usize = 512;
/// An idle connection is given up before the server would close it.
const IDLE_LIMIT: Duration = Duration::from_secs(4);

/// The games by link come from this many addresses.
pub(crate) const PLAYERS_ADDRESSES: u16 = 1000;

/// The header by which the server tells clients apart, since all are on loopback.
pub(crate) const CLIENT_HEADER: &str = "X-Forwarded-For";

/// Some player's address, from the range that is kept for examples.
pub(crate) fn some_player() -> Ipv6Addr {
    school(fastrand::u16(..PLAYERS_ADDRESSES))
}

/// The address that a whole class shares, from the same range.
pub(crate) fn school(number: u16) -> Ipv6Addr {
    Ipv6Addr::new(0x2001, 0xdb8, number, 0, 0, 0, 0, 1)
}

pub(crate) struct Pool {
    address: SocketAddr,
    in_flight: Semaphore,
    /// The most recently used is last.
    idle: Mutex<Vec<(TcpStream, Instant)>>,
}

impl Pool {
    pub(crate) fn new(address: SocketAddr, connections: usize) -> Self {
        Self { address, in_flight: Semaphore::new(connections), idle: Mutex::default() }
    }

    /// Opens every connection now, so that as many requests can leave at once.
    pub(crate) async fn fill(&self) -> Result<()> {
        for _ in 0..self.in_flight.available_permits() {
            let stream = connect(self.address).await?;
            self.idle.lock().expect("no holder panics").push((stream, Instant::now()));
        }
        Ok(())
    }

    /// Posts below `/api/v1` for a client, and returns the body of a reply that is a success.
    pub(crate) async fn post(
        &self,
        client: Ipv6Addr,
        path: &str,
        token: Option<&str>,
        body: &str,
    ) -> Result<Vec<u8>> {
        let sent = self.send("POST", client, path, token, body).await;
        let (status, reply) = sent.with_context(|| format!("POST {path}"))?;
        ensure!(status / 100 == 2, "POST {path}: {status} {:?}", String::from_utf8_lossy(&reply));
        Ok(reply)
    }

    /// The status and the body of the reply to a client's request below `/api/v1`.
    pub(crate) async fn send(
        &self,
        method: &str,
        client: Ipv6Addr,
        path: &str,
        token: Option<&str>,
        body: &str,
    ) -> Result<(u16, Vec<u8>)> {
        let bearer = token.map(|token| format!("Authorization: Bearer {token}\r\n"));
        let request = format!(
            "{method} /api/v1{path} HTTP/1.1\r\nHost: {}\r\n{CLIENT_HEADER}: {}\r\n{}\
             Content-Type: application/json\r\nContent-Length: {}\r\n\r\n{body}",
            self.address,
            client,
            bearer.unwrap_or_default(),
            body.len(),
        );
        self.exchange(&request).await
    }

    /// The status and the body. `encoding` is the one to accept.
    pub(crate) async fn get(
        &self,
        path: &str,
        host: &str,
        client: &str,
        encoding: &str,
    ) -> Result<(u16, Vec<u8>)> {
        let headers =
            format!("Host: {host}\r\n{CLIENT_HEADER}: {client}\r\nAccept-Encoding: {encoding}");
        self.exchange(&format!("GET {path} HTTP/1.1\r\n{headers}\r\n\r\n")).await
    }

    async fn exchange(&self, request: &str) -> Result<(u16, Vec<u8>)> {
        let _permit = self.in_flight.acquire().await?;
        let mut stream = match self.reuse() {
            Some(stream) => stream,
            None => connect(self.address).await?,
        };
        stream.write_all(request.as_bytes()).await?;
        let mut bytes = Vec::with_capacity(2048);
        loop {
            ensure!(stream.read_buf(&mut bytes).await? > 0, "the server closed the connection");
            if let Some((status, body)) = whole_reply(&bytes)? {
                self.idle.lock().expect("no holder panics").push((stream, Instant::now()));
                return Ok((status, body.to_vec()));
            }
        }
    }

    fn reuse(&self) -> Option<TcpStream> {
        let mut idle = self.idle.lock().expect("no holder panics");
        let stale = idle.partition_point(|(_, since)| since.elapsed() > IDLE_LIMIT);
        idle.drain(..stale);
        idle.pop().map(|(stream, _)| stream)
    }
}

pub(crate) async fn connect(address: SocketAddr) -> Result<TcpStream> {
    let stream = TcpStream::connect(address).await.context("cannot connect")?;
    stream.set_nodelay(true)?;
    Ok(stream)
}

/// The status and the body, once all of it has come.
fn whole_reply(bytes: &[u8]) -> Result<Option<(u16, &[u8])>> {
    let mut headers = [httparse::EMPTY_HEADER; 32];
    let mut reply = httparse::Response::new(&mut headers);
    let httparse::Status::Complete(head) = reply.parse(bytes)? else { return Ok(None) };
    let length = (reply.headers.iter())
        .find(|header| header.name.eq_ignore_ascii_case("content-length"))
        .context("a reply without a length")?;
    let length: usize = str::from_utf8(length.value)?.parse()?;
    Ok(reply.code.zip(bytes[head..].get(..length)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reply_counts_only_once_it_is_whole() {
        let bytes = b"HTTP/1.1 409 Conflict\r\nContent-Length: 2\r\n\r\n{}";
        for cut in 0..bytes.len() {
            assert_eq!(whole_reply(&bytes[..cut]).unwrap(), None);
        }
        assert_eq!(whole_reply(bytes).unwrap(), Some((409, &b"{}"[..])));
    }
}
