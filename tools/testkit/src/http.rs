//! An HTTP client plain enough to send anything, and to see exactly what comes back.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{SocketAddr, TcpStream};

use serde_json::Value;

use crate::PATIENCE;

/// Asks one server. Each request has a connection of its own, unless one is kept alive.
#[derive(Debug)]
pub struct Client {
    /// Where the server listens.
    pub address: SocketAddr,
    kept: Option<TcpStream>,
}

/// What a server answered.
#[derive(Debug)]
pub struct Reply {
    /// The status code.
    pub status: u16,
    /// The body as text.
    pub body: String,
    /// The body as it came.
    pub bytes: Vec<u8>,
    head: String,
}

/// The header that shows a token.
pub fn bearer(token: &str) -> String {
    format!("Authorization: Bearer {token}")
}

impl Client {
    /// A client that has not connected yet.
    pub fn new(address: SocketAddr) -> Self {
        Self { address, kept: None }
    }

    /// A client with one connection, which ends with the server that it reached.
    pub fn kept_alive(&self) -> Self {
        Self { address: self.address, kept: Some(self.send("")) }
    }

    /// Opens a connection, and sends just these bytes.
    pub fn send(&self, bytes: impl AsRef<[u8]>) -> TcpStream {
        let mut connection = TcpStream::connect(self.address).unwrap();
        connection.set_read_timeout(Some(PATIENCE)).unwrap();
        connection.set_write_timeout(Some(PATIENCE)).unwrap();
        connection.write_all(bytes.as_ref()).unwrap();
        connection
    }

    /// `request` is a method and a path. It fails if the server dies before its reply is whole.
    pub fn try_ask(&self, request: &str, headers: &[&str], body: &[u8]) -> io::Result<Reply> {
        // After HTTP/1.0 the server hangs up, and sends no chunks.
        let version = if self.kept.is_some() { "1.1" } else { "1.0" };
        let headers: String = headers.iter().map(|header| format!("{header}\r\n")).collect();
        let length = body.len();
        let head = format!("{request} HTTP/{version}\r\n{headers}Content-Length: {length}\r\n\r\n");
        let bytes = [head.as_bytes(), body].concat();
        let Some(mut kept) = self.kept.as_ref() else { return Ok(Reply::read(self.send(bytes))) };
        kept.write_all(&bytes)?;
        let mut kept = BufReader::new(kept);
        let reply = Reply::read_head(&mut kept)?;
        let mut bytes = vec![0; reply.header("content-length").parse().expect("a length")];
        kept.read_exact(&mut bytes)?;
        Ok(reply.with_body(bytes))
    }

    /// [`try_ask`](Self::try_ask), of a server that must answer.
    pub fn ask(&self, request: &str, headers: &[&str], body: impl AsRef<[u8]>) -> Reply {
        self.try_ask(request, headers, body.as_ref()).unwrap()
    }

    /// Asks with a token.
    pub fn ask_as(&self, token: &str, request: &str, body: Value) -> Reply {
        self.ask(request, &[&bearer(token)], body.to_string())
    }

    /// Gets a path.
    pub fn get(&self, path: &str) -> Reply {
        self.ask(&format!("GET {path}"), &[], "")
    }

    /// Posts JSON to a path.
    pub fn post(&self, path: &str, body: Value) -> Reply {
        self.ask(&format!("POST {path}"), &[], body.to_string())
    }
}

impl Reply {
    /// Reads until the server hangs up.
    pub fn read(connection: TcpStream) -> Self {
        let (mut connection, mut bytes) = (BufReader::new(connection), Vec::new());
        let reply = Self::read_head(&mut connection).expect("a reply");
        if let Err(error) = connection.read_to_end(&mut bytes) {
            // A server that leaves a request unread resets the connection after its reply.
            assert_eq!(error.kind(), ErrorKind::ConnectionReset);
        }
        reply.with_body(bytes)
    }

    fn read_head(connection: &mut impl BufRead) -> io::Result<Self> {
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            if connection.read_line(&mut head)? == 0 {
                return Err(ErrorKind::UnexpectedEof.into());
            }
        }
        let status = head.split(' ').nth(1).unwrap().parse().unwrap();
        Ok(Self { status, body: String::new(), bytes: Vec::new(), head })
    }

    fn with_body(self, bytes: Vec<u8>) -> Self {
        Self { body: String::from_utf8_lossy(&bytes).into(), bytes, ..self }
    }

    /// The header's value, or nothing.
    pub fn header(&self, name: &str) -> &str {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": ")).unwrap_or("")
    }

    /// The JSON of an API reply, which must have this status.
    #[track_caller]
    pub fn expect(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.body);
        assert_eq!(self.header("content-type"), "application/json");
        assert_eq!(self.header("cache-control"), "no-store");
        serde_json::from_str(&self.body).unwrap()
    }

    /// It must be a refusal with this status and code, and a sentence.
    #[track_caller]
    pub fn refused(&self, status: u16, code: &str) {
        let body = self.expect(status);
        assert_eq!(body["error"], code, "{body}");
        assert!(body["message"].as_str().unwrap().ends_with('.'));
    }
}
