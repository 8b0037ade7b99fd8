//! A room's WebSocket.

use std::net::{SocketAddr, TcpStream};
use std::time::Instant;

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use super::{PATIENCE, Room};

pub(crate) struct Socket {
    socket: WebSocket<TcpStream>,
    latest: Value,
}

impl Socket {
    /// Returns once the first state has come.
    pub(super) fn open(address: SocketAddr, room: &Room) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let url = format!("ws://{address}{}/live", room.path());
        let mut socket =
            Self { socket: tungstenite::client(url, stream).unwrap().0, latest: Value::Null };
        socket.wait_for("/id", &*room.id);
        socket
    }

    pub(crate) fn hello(&mut self, token: &str) {
        self.send(&json!({ "token": token }).to_string());
    }

    pub(crate) fn send(&mut self, text: &str) {
        self.socket.send(Message::text(text)).unwrap();
    }

    /// Listens, asking for nothing, until the state has this value at this JSON pointer.
    #[track_caller]
    pub(crate) fn wait_for(&mut self, pointer: &str, value: impl Into<Value>) -> &Value {
        let (value, since) = (value.into(), Instant::now());
        while self.latest.pointer(pointer) != Some(&value) {
            match self.socket.read() {
                Ok(Message::Text(text)) => self.latest = serde_json::from_str(&text).unwrap(),
                Ok(Message::Ping(_)) if since.elapsed() < PATIENCE => {}
                other => panic!("{pointer} is not {value} in {}, and then: {other:?}", self.latest),
            }
        }
        &self.latest
    }
}
