//! Servers of the real binary, and tournaments on them.

mod fleet;
mod tournament;

use std::process::Command;

use samok_testkit::{Server, at_once};

pub(crate) use fleet::{Call, Fleet};
pub(crate) use tournament::{Table, Tournament};

pub(crate) fn command(database: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_samok"));
    command.args(["--lang", "en", "serve"]);
    command.args(["--listen", "127.0.0.1:0", "--no-rate-limit", "--database", database]);
    command
}

#[track_caller]
pub(crate) fn serve(database: &str) -> Server {
    Server::start(&mut command(database)).unwrap()
}

/// Two servers that start at the same moment.
pub(crate) fn serve_two(databases: [&str; 2]) -> [Server; 2] {
    at_once(databases, serve).try_into().unwrap()
}
