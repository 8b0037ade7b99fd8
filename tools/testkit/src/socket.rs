//! The WebSocket of a room or a tournament.

use std::io::ErrorKind;
use std::net::TcpStream;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tungstenite::{Error, HandshakeError, Message, WebSocket};

use crate::{Client, PATIENCE, Room};

/// It answers pings only while it is being read.
#[derive(Debug)]
pub struct Socket {
    /// For what no page would do.
    pub raw: WebSocket<TcpStream>,
    latest: Value,
}

impl Client {
    /// The socket of the room or tournament at this path, or the status of the refusal.
    pub fn try_socket(&self, path: &str) -> Result<Socket, u16> {
        match tungstenite::client(format!("ws://{}{path}/live", self.address), self.send("")) {
            Ok((raw, _)) => Ok(Socket { raw, latest: Value::Null }),
            Err(HandshakeError::Failure(Error::Http(reply))) => Err(reply.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    /// A socket whose first state has been read.
    pub fn watch(&self, room: &Room) -> Socket {
        let mut socket = self.try_socket(&room.path).unwrap();
        assert_eq!(socket.state()["id"], room.id);
        socket
    }

    /// A socket that has shown a token, and read the answer.
    pub fn sit(&self, room: &Room, token: &str) -> Socket {
        let mut socket = self.watch(room);
        socket.hello(token);
        socket.state();
        socket
    }
}

impl Socket {
    /// Sends anything.
    pub fn send(&mut self, message: impl Into<Message>) {
        self.raw.send(message.into()).unwrap();
    }

    /// Shows a token.
    pub fn hello(&mut self, token: &str) {
        self.send(json!({ "token": token }).to_string());
    }

    /// The next state, if one comes in that time. Nothing but pings may come before it.
    pub fn state_within(&mut self, time: Duration) -> Option<Value> {
        let since = Instant::now();
        loop {
            let left = time.checked_sub(since.elapsed()).filter(|left| !left.is_zero())?;
            self.raw.get_ref().set_read_timeout(Some(left)).unwrap();
            match self.raw.read() {
                Ok(Message::Text(text)) => {
                    self.latest = serde_json::from_str(&text).unwrap();
                    return Some(self.latest.clone());
                }
                Ok(Message::Ping(_)) => {}
                Err(Error::Io(error))
                    if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => {}
                other => panic!("{other:?} came after {}", self.latest),
            }
        }
    }

    /// The next state.
    #[track_caller]
    pub fn state(&mut self) -> Value {
        self.state_within(PATIENCE).expect("a state")
    }

    /// Listens, asking for nothing, until the state has this value at this JSON pointer.
    #[track_caller]
    pub fn until(&mut self, pointer: &str, value: impl Into<Value>) -> &Value {
        let value = value.into();
        while self.latest.pointer(pointer) != Some(&value) {
            let next = self.state_within(PATIENCE);
            assert!(next.is_some(), "{pointer} is not {value} in {}", self.latest);
        }
        &self.latest
    }

    /// Reads on to the close, and gives its code and reason.
    pub fn closed(&mut self) -> String {
        loop {
            if let Message::Close(Some(frame)) = self.raw.read().unwrap() {
                return format!("{} {}", frame.code, frame.reason);
            }
        }
    }
}
