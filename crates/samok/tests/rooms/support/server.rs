//! A `samok serve` process on a free port of loopback.

use std::io::{self, BufRead, BufReader, PipeReader};
use std::net::SocketAddr;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;

use rustix::process::{Pid, Signal, kill_process};

use super::{Client, PATIENCE, Room, Socket};

pub(crate) struct Server {
    address: SocketAddr,
    process: Process,
}

struct Process {
    child: Child,
    /// Of both its outputs.
    lines: Receiver<String>,
    said: String,
}

impl Server {
    pub(crate) fn command(database: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_samok"));
        command.args(["--lang", "en", "serve"]);
        command.args(["--listen", "127.0.0.1:0", "--no-rate-limit", "--database", database]);
        command
    }

    #[track_caller]
    pub(crate) fn start(database: &str) -> Self {
        match Self::try_start(Self::command(database)) {
            Ok(server) => server,
            Err((status, said)) => panic!("the server did not start ({status}): {said}"),
        }
    }

    /// The server once it is ready, or else how it ended and all that it said.
    pub(crate) fn try_start(command: Command) -> Result<Self, (ExitStatus, String)> {
        let mut process = Process::spawn(command);
        while let Some(line) = process.line() {
            if let Some((_, rest)) = line.split_once("http://") {
                let address = rest.split('/').next().unwrap().parse().unwrap();
                return Ok(Self { address, process });
            }
        }
        Err(process.finish())
    }

    /// Two servers that start at the same moment.
    pub(crate) fn start_two(databases: [&str; 2]) -> [Self; 2] {
        thread::scope(|scope| {
            let starting = databases.map(|database| scope.spawn(move || Self::start(database)));
            starting.map(|thread| thread.join().unwrap())
        })
    }

    pub(crate) fn client(&self) -> Client {
        Client::connect(self.address)
    }

    pub(crate) fn watch(&self, room: &Room) -> Socket {
        Socket::open(self.address, room)
    }

    /// `kill -9`, which must be what ends it.
    pub(crate) fn kill(mut self) {
        self.process.child.kill().unwrap();
        let (status, said) = self.process.finish();
        assert_eq!(status.signal(), Some(9), "{status}: {said}");
    }

    /// Shuts it down, and returns all that it said.
    pub(crate) fn stop(self) -> String {
        kill_process(self.pid(), Signal::TERM).unwrap();
        let (status, said) = self.process.finish();
        assert!(status.success(), "{status}: {said}");
        said
    }

    /// From now on it can write to no file past this offset.
    #[cfg(target_os = "linux")]
    pub(crate) fn limit_file_size(&self, bytes: Option<u64>) {
        use rustix::process::{Resource, Rlimit, getrlimit, prlimit};
        let ours = getrlimit(Resource::Fsize);
        let limit = Rlimit { current: bytes.or(ours.current), ..ours };
        prlimit(Some(self.pid()), Resource::Fsize, limit).unwrap();
    }

    fn pid(&self) -> Pid {
        Pid::from_child(&self.process.child)
    }
}

impl Process {
    fn spawn(mut command: Command) -> Self {
        let (reader, writer) = io::pipe().unwrap();
        command.stdin(Stdio::null()).stdout(writer.try_clone().unwrap()).stderr(writer);
        Self { child: command.spawn().unwrap(), lines: lines_of(reader), said: String::new() }
    }

    fn line(&mut self) -> Option<String> {
        let line = self.lines.recv_timeout(PATIENCE);
        assert_ne!(line, Err(RecvTimeoutError::Timeout), "the server hangs: {}", self.said);
        line.ok().inspect(|line| self.said.extend([line, "\n"]))
    }

    fn finish(mut self) -> (ExitStatus, String) {
        while self.line().is_some() {}
        (self.child.wait().unwrap(), self.said.clone())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
        if thread::panicking() {
            self.lines.iter().for_each(|line| eprintln!("server: {line}"));
        }
    }
}

fn lines_of(reader: PipeReader) -> Receiver<String> {
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(reader).lines().try_for_each(|line| sender.send(line.unwrap()))
    });
    lines
}
