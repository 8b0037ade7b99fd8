//! A running server, and a client plain enough to see exactly what it sends.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command};

pub(crate) struct Served {
    pub(crate) child: Child,
    pub(crate) address: String,
    pub(crate) greeting: String,
}

pub(crate) struct Reply {
    pub(crate) status: u16,
    pub(crate) body: Vec<u8>,
    head: String,
}

impl Served {
    pub(crate) fn start() -> Self {
        Self::run(&mut Self::command())
    }

    /// Serves in English, on a free port.
    pub(crate) fn command() -> Command {
        crate::command(&["--lang", "en", "serve", "--listen", "0"])
    }

    pub(crate) fn run(command: &mut Command) -> Self {
        let mut child = command.spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let greeting =
            lines.take_while(|line| !line.contains("Ctrl-C")).collect::<Vec<_>>().join("\n");
        let address = greeting.split('/').nth(2).expect("a URL").to_owned();
        Self { child, address, greeting }
    }

    pub(crate) fn send(&self, request: &str) -> TcpStream {
        let mut connection = TcpStream::connect(&self.address).unwrap();
        connection.write_all(request.as_bytes()).unwrap();
        connection
    }

    /// `request` is a method and a path. HTTP/1.0 spares us chunked bodies.
    pub(crate) fn ask(&self, request: &str, header: Option<&str>) -> Reply {
        let header = header.map(|header| format!("{header}\r\n")).unwrap_or_default();
        self.exchange(&format!("{request} HTTP/1.0\r\n{header}\r\n"))
    }

    pub(crate) fn post(&self, path: &str, body: &str) -> Reply {
        let length = body.len();
        self.exchange(&format!("POST {path} HTTP/1.0\r\nContent-Length: {length}\r\n\r\n{body}"))
    }

    /// Kills the server, and gives what it wrote to standard error.
    pub(crate) fn log(mut self) -> String {
        self.child.kill().unwrap();
        std::io::read_to_string(self.child.stderr.take().unwrap()).unwrap()
    }

    fn exchange(&self, request: &str) -> Reply {
        let mut bytes = Vec::new();
        self.send(request).read_to_end(&mut bytes).unwrap();
        let end = bytes.windows(4).position(|window| window == b"\r\n\r\n").unwrap();
        let body = bytes.split_off(end + 4);
        let head = String::from_utf8(bytes).unwrap();
        let status = head.split(' ').nth(1).unwrap().parse().unwrap();
        Reply { status, body, head }
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Reply {
    /// The header's value, or nothing.
    pub(crate) fn header(&self, name: &str) -> &str {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": ")).unwrap_or("")
    }

    pub(crate) fn text(&self) -> &str {
        str::from_utf8(&self.body).unwrap()
    }
}
