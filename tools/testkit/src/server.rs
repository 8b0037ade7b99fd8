//! A `samok serve` process.

use std::io::{self, BufRead, BufReader};
use std::ops::Deref;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};

#[cfg(unix)]
use rustix::process::{Pid, Signal, kill_process};

use crate::{Client, PATIENCE};

/// A running server, which is asked as its [`Client`] is. It is killed when this is dropped.
#[derive(Debug)]
pub struct Server {
    /// What it printed until it was ready.
    pub greeting: String,
    client: Client,
    process: Process,
}

/// How a server ended.
#[derive(Debug)]
pub struct Ended {
    /// Its exit status.
    pub status: ExitStatus,
    /// All of its standard output.
    pub out: String,
    /// All of its standard error.
    pub log: String,
}

#[derive(Debug)]
struct Process {
    child: Child,
    /// Locked only so that threads can share a server.
    lines: Mutex<Receiver<String>>,
    out: String,
    log: Option<JoinHandle<String>>,
}

impl Server {
    /// Runs a command that serves on a free port, and returns once it is ready.
    pub fn start(command: &mut Command) -> Result<Self, Ended> {
        let mut process = Process::spawn(command);
        while !process.out.contains("Ctrl-C") {
            if !process.read_line() {
                return Err(process.finish());
            }
        }
        let address = process.out.split('/').nth(2).expect("a URL").parse().unwrap();
        Ok(Self { greeting: process.out.clone(), client: Client::new(address), process })
    }

    /// `kill -9`, which must be what ends it.
    pub fn kill(mut self) -> Ended {
        self.process.child.kill().unwrap();
        let ended = self.process.finish();
        #[cfg(unix)]
        assert_eq!(std::os::unix::process::ExitStatusExt::signal(&ended.status), Some(9));
        ended
    }

    /// Sends a signal, which must end it cleanly.
    #[cfg(unix)]
    pub fn stop(self, signal: Signal) -> Ended {
        kill_process(self.pid(), signal).unwrap();
        let ended = self.process.finish();
        assert!(ended.status.success(), "{ended:?}");
        ended
    }

    /// Its process id.
    #[cfg(unix)]
    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.process.child)
    }
}

impl Deref for Server {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Process {
    fn spawn(command: &mut Command) -> Self {
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let (out, log) = (child.stdout.take().unwrap(), child.stderr.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(out).lines().try_for_each(|it| sender.send(it.unwrap()))
        });
        let log = thread::spawn(|| io::read_to_string(log).unwrap());
        Self { child, lines: lines.into(), out: String::new(), log: Some(log) }
    }

    /// Says whether there was one.
    fn read_line(&mut self) -> bool {
        let line = self.lines.get_mut().unwrap().recv_timeout(PATIENCE);
        assert_ne!(line, Err(RecvTimeoutError::Timeout), "the server hangs: {}", self.out);
        line.map(|line| self.out.extend([&line, "\n"])).is_ok()
    }

    fn finish(mut self) -> Ended {
        while self.read_line() {}
        let log = self.log.take().unwrap().join().unwrap();
        Ended { status: self.child.wait().unwrap(), out: self.out.clone(), log }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
        if let Some(log) = self.log.take().filter(|_| thread::panicking()) {
            eprintln!("the server's log: {}", log.join().unwrap_or_default());
        }
    }
}
