//! A WebSocket client.

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::{WebSocketStream, client_async};
use tungstenite::{Error, Message};

use super::{Room, Served, soon};

#[derive(Debug)]
pub(crate) struct Socket(pub(crate) WebSocketStream<TcpStream>);

impl Served {
    /// An open socket, or the status of the refusal.
    pub(crate) async fn try_socket(&self, room_path: &str) -> Result<Socket, u16> {
        let url = format!("ws://{}{room_path}/live", self.address);
        match soon(client_async(url, self.send("").await)).await {
            Ok((socket, _)) => Ok(Socket(socket)),
            Err(Error::Http(reply)) => Err(reply.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    /// A socket whose first state has been read.
    pub(crate) async fn watch(&self, room: &Room) -> Socket {
        let mut socket = self.try_socket(&room.path).await.unwrap();
        socket.state().await;
        socket
    }

    /// A socket that has shown a token, and read the answer.
    pub(crate) async fn sit(&self, room: &Room, token: &str) -> Socket {
        let mut socket = self.watch(room).await;
        socket.send(json!({ "token": token }).to_string()).await;
        socket.state().await;
        socket
    }
}

impl Socket {
    pub(crate) async fn send(&mut self, message: impl Into<Message>) {
        self.0.send(message.into()).await.unwrap();
    }

    pub(crate) async fn next(&mut self) -> Message {
        soon(self.0.next()).await.expect("the socket is open").unwrap()
    }

    pub(crate) async fn state(&mut self) -> Value {
        soon(async {
            loop {
                match self.next().await {
                    Message::Text(text) => return serde_json::from_str(&text).unwrap(),
                    other => assert!(other.is_ping(), "{other:?}"),
                }
            }
        })
        .await
    }

    /// Reads states until the field at `pointer` has this value.
    pub(crate) async fn until(&mut self, pointer: &str, value: impl Into<Value>) {
        let value = value.into();
        while self.state().await.pointer(pointer) != Some(&value) {}
    }

    /// Reads on to the close, and gives its code and reason.
    pub(crate) async fn closed(&mut self) -> String {
        loop {
            if let Message::Close(Some(frame)) = self.next().await {
                return format!("{} {}", frame.code, frame.reason);
            }
        }
    }
}
