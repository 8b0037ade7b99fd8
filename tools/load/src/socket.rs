//! A WebSocket, which behaves as the page's does.

use std::convert::Infallible;
use std::net::{Ipv6Addr, SocketAddr};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::time::{Instant, interval_at};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{ClientRequestBuilder, Message};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::http;
use crate::schedule::BETWEEN_HELLOS;

/// Whoever reads a socket's states.
pub(crate) trait Listener {
    /// About the length of one.
    const STATE_BYTES: usize;
    /// Whether the hello asks the server for a pulse.
    const WANTS_PULSE: bool = false;

    fn hear(&mut self, state: &str) -> Result<()>;
}

pub(crate) struct Socket<L> {
    stream: WebSocketStream<TcpStream>,
    hello: Message,
    listener: L,
}

impl<L: Listener> Socket<L> {
    /// Says hello to a room or a tournament, and returns once the first state has come.
    pub(crate) async fn open(
        address: SocketAddr,
        client: Ipv6Addr,
        path: &str,
        token: &str,
        listener: L,
    ) -> Result<Self> {
        let url = format!("ws://{address}/api/v1{path}/live").parse()?;
        let request =
            ClientRequestBuilder::new(url).with_header(http::CLIENT_HEADER, client.to_string());
        let lean = WebSocketConfig::default().read_buffer_size(L::STATE_BYTES).write_buffer_size(0);
        let opening = client_async_with_config(request, http::connect(address).await?, Some(lean));
        let (stream, _) = opening.await.context("cannot open a socket")?;
        let pulse = if L::WANTS_PULSE { r#","pulse":true"# } else { "" };
        let hello = Message::text(format!(r#"{{"token":"{token}"{pulse}}}"#));
        let mut socket = Self { stream, hello, listener };
        socket.stream.send(socket.hello.clone()).await?;
        while !socket.receive().await? {}
        Ok(socket)
    }

    /// Listens, and repeats the hello, until something goes wrong.
    pub(crate) async fn keep(mut self, phase: Duration) -> Result<Infallible> {
        let mut hellos = interval_at(Instant::now() + phase, BETWEEN_HELLOS);
        loop {
            tokio::select! {
                received = self.receive() => drop(received?),
                _ = hellos.tick() => self.stream.send(self.hello.clone()).await?,
            }
        }
    }

    /// Says whether the message was a state.
    async fn receive(&mut self) -> Result<bool> {
        match self.stream.next().await.context("a socket ended")?.context("a socket")? {
            Message::Text(text) => self.listener.hear(&text).map(|()| true),
            Message::Close(reason) => bail!("the server closed a socket: {reason:?}"),
            _ => Ok(false),
        }
    }
}
