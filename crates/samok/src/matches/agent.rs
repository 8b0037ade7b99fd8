//! Asking a program for moves: a line of moves in, a line that ends with a column out.

use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use samok_arena::Fault;
use samok_notation::Form;
use samok_rules::{Column, Game};
use samok_text::Language;

use super::process::{self, LINE_LIMIT, Process};
use crate::failure::Failure;

/// How long an agent has to end by itself once its input is closed.
const FAREWELL: Duration = Duration::from_secs(1);
/// What a shell exits with if it cannot run, or cannot find, a command.
const NOT_RUN: [i32; 2] = [126, 127];

pub(super) struct Agent<'a> {
    command: &'a str,
    timeout: Duration,
    language: Language,
    /// None before the first question, and after a fault.
    process: Option<Process>,
    has_answered: bool,
}

impl<'a> Agent<'a> {
    pub(super) fn new(
        command: &'a str,
        timeout: Duration,
        language: Language,
    ) -> Result<Self, Failure> {
        let agent = Self { command, timeout, language, process: None, has_answered: false };
        process::end_on_signals().map_err(|error| agent.cannot_start(&error.to_string()))?;
        Ok(agent)
    }

    /// After a fault the program is ended, and the next question starts it afresh.
    pub(super) fn ask(&mut self, game: &Game) -> Result<Result<Column, Fault>, Failure> {
        let process = match self.process.take() {
            Some(process) => match process.next_line(Duration::ZERO) {
                // Taken for the next answer, it would put every later one out of step.
                Ok(extra) => return Ok(Err(Fault::Unasked(extra))),
                Err(_) => process,
            },
            None => {
                Process::start(self.command).map_err(|it| self.cannot_start(&it.to_string()))?
            }
        };
        process.send(samok_notation::write(game, Form::Digits));
        match process.next_line(self.timeout) {
            Ok(line) => {
                self.has_answered = true;
                let column = column_of(&line).ok_or(Fault::NotAColumn(line));
                self.process = column.is_ok().then_some(process);
                Ok(column)
            }
            Err(RecvTimeoutError::Timeout) => Ok(Err(Fault::Timeout(self.timeout))),
            Err(RecvTimeoutError::Disconnected) => self.crash(process).map(Err),
        }
    }

    /// Lets the program finish what it writes, and then ends it.
    pub(super) fn dismiss(self) {
        let Some(mut process) = self.process else { return };
        process.close_input();
        let deadline = Instant::now() + FAREWELL;
        while Instant::now() < deadline && process.next_line(FAREWELL).is_ok() {}
    }

    fn crash(&self, process: Process) -> Result<Fault, Failure> {
        let (status, last_words) = process.end();
        let code = status.as_ref().ok().and_then(|status| status.code());
        if !self.has_answered && code.is_some_and(|code| NOT_RUN.contains(&code)) {
            return Err(self.cannot_start(last_words.trim()));
        }
        let status = status.map_or_else(|error| error.to_string(), |status| status.to_string());
        Ok(Fault::Crash(match last_words.trim() {
            "" => status,
            words => format!("{words} ({status})"),
        }))
    }

    fn cannot_start(&self, cause: &str) -> Failure {
        let arguments = [("command", self.command.into()), ("cause", cause.into())];
        Failure::WrongCall(self.language.format("cli-match-cannot-start", &arguments))
    }
}

fn column_of(line: &str) -> Option<Column> {
    // The last word of a line that was cut is not its real last word.
    let word = line.split_whitespace().last().filter(|_| line.len() < LINE_LIMIT)?;
    Column::from_number(word.parse().ok()?)
}
