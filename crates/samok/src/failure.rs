//! Why a command stops short, and the exit status that says so.

use std::process::ExitCode;

use crate::terminal;

#[derive(Debug)]
pub(crate) enum Failure {
    /// The arguments do not parse.
    Usage(clap::Error),
    /// The arguments name something that cannot be used.
    WrongCall(String),
    /// The command could not do its work.
    Runtime(String),
    /// Some input was refused, and has been reported.
    Refusals,
    /// Whoever reads our output has had enough, as `head` does.
    OutputClosed,
}

impl Failure {
    pub(crate) fn report(self) -> ExitCode {
        let (message, status) = match self {
            Self::Usage(error) => {
                error.to_string().lines().for_each(terminal::tell);
                (None, 2)
            }
            Self::WrongCall(message) => (Some(message), 2),
            Self::Runtime(message) => (Some(message), 1),
            Self::Refusals => (None, 1),
            Self::OutputClosed => (None, 0),
        };
        if let Some(message) = message {
            terminal::warn(&message);
        }
        ExitCode::from(status)
    }
}
