//! The room API over one kept-alive connection, which ends with the server that it reached.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{SocketAddr, TcpStream};

use serde_json::{Value, json};

use super::PATIENCE;

pub(crate) struct Client(BufReader<TcpStream>);

#[derive(Debug)]
pub(crate) struct Reply {
    pub(crate) status: u16,
    pub(crate) text: String,
}

#[derive(Clone)]
pub(crate) struct Room {
    pub(crate) id: String,
    /// The host's, who is Player 1, and the guest's.
    pub(crate) tokens: [String; 2],
}

impl Client {
    pub(super) fn connect(address: SocketAddr) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        Self(BufReader::new(stream))
    }

    /// `request` is a method and a path. It fails unless the whole reply comes.
    pub(crate) fn ask(
        &mut self,
        request: &str,
        token: Option<&str>,
        body: &str,
    ) -> io::Result<Reply> {
        let bearer = token.map(|token| format!("Authorization: Bearer {token}\r\n"));
        let (bearer, length) = (bearer.unwrap_or_default(), body.len());
        let head = format!("{request} HTTP/1.1\r\nHost: samok\r\n{bearer}Content-Length: {length}");
        self.0.get_mut().write_all(format!("{head}\r\n\r\n{body}").as_bytes())?;

        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            if self.0.read_line(&mut head)? == 0 {
                return Err(ErrorKind::UnexpectedEof.into());
            }
        }
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
        let mut body = vec![0; length.expect("a length").parse().unwrap()];
        self.0.read_exact(&mut body)?;
        let status = head.split(' ').nth(1).unwrap().parse().unwrap();
        Ok(Reply { status, text: String::from_utf8(body).unwrap() })
    }

    pub(crate) fn get(&mut self, path: &str) -> Reply {
        self.ask(&format!("GET {path}"), None, "").unwrap()
    }

    /// A room whose guest has a token but has not joined.
    pub(crate) fn create(&mut self) -> io::Result<Room> {
        let created = self.ask("POST /api/v1/rooms", None, "{}")?.expect(201);
        let [id, host] = ["id", "token"].map(|key| created[key].as_str().unwrap().to_owned());
        let guest = host.chars().rev().collect();
        Ok(Room { id, tokens: [host, guest] })
    }

    pub(crate) fn join(&mut self, room: &Room, name: &str, token: &str) -> io::Result<Reply> {
        let body = json!({ "name": name, "token": token }).to_string();
        self.ask(&format!("POST {}/join", room.path()), None, &body)
    }

    /// A room with both seats taken.
    pub(crate) fn seat_two(&mut self) -> Room {
        let room = self.create().unwrap();
        self.join(&room, "guest", &room.tokens[1]).unwrap().expect(200);
        room
    }

    /// Moves in the first game, as whoever has that ply.
    pub(crate) fn play(&mut self, room: &Room, ply: usize, column: u8) -> io::Result<Reply> {
        let body = json!({ "ply": ply, "column": column }).to_string();
        self.ask(&format!("POST {}/moves", room.path()), Some(&room.tokens[(ply - 1) % 2]), &body)
    }

    #[track_caller]
    pub(crate) fn state(&mut self, room: &Room) -> Value {
        self.get(&room.path()).expect(200)
    }

    pub(crate) fn seat(&mut self, room: &Room, token: &str) -> Reply {
        self.ask(&format!("GET {}/seat", room.path()), Some(token), "").unwrap()
    }
}

impl Reply {
    /// The JSON of a reply that must have this status.
    #[track_caller]
    pub(crate) fn expect(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        serde_json::from_str(&self.text).unwrap()
    }
}

impl Room {
    pub(crate) fn path(&self) -> String {
        format!("/api/v1/rooms/{}", self.id)
    }
}
