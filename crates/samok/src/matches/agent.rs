//! Asking a program for moves: a line of moves in, a line that ends with a column out.

use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use samok_arena::Fault;
use samok_notation::Form;
use samok_rules::{Column, Game};
use samok_text::Language;

use super::process::{self, LINE_LIMIT, Process};
use crate::failure::Failure;
use crate::terminal;

/// How long an agent has to end by itself once its input is closed.
const FAREWELL: Duration = Duration::from_secs(1);
/// A program that writes so many lines after its last question has taken the end of its input
/// for more questions.
const FLOOD: usize = 100;
/// What a shell exits with if it cannot run, or cannot find, a command.
const NOT_RUN: [i32; 2] = [126, 127];

pub(super) struct Agent<'a> {
    command: &'a str,
    timeout: Duration,
    language: Language,
    /// None before the first question, and after a fault.
    process: Option<Process>,
    has_answered: bool,
    /// Whether its first line is known to be an answer, though it has other words too.
    has_no_banner: bool,
}

impl<'a> Agent<'a> {
    pub(super) fn new(
        command: &'a str,
        timeout: Duration,
        language: Language,
    ) -> Result<Self, Failure> {
        let agent = Self {
            command,
            timeout,
            language,
            process: None,
            has_answered: false,
            has_no_banner: false,
        };
        process::end_on_signals().map_err(|error| agent.cannot_start(&error.to_string()))?;
        Ok(agent)
    }

    /// After a fault the program is ended, and the next question starts it afresh.
    pub(super) fn ask(&mut self, game: &Game) -> Result<Result<Column, Fault>, Failure> {
        let is_first = self.process.is_none();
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
        let question = samok_notation::write(game, Form::Digits);
        process.send(question.clone());
        let line = match process.next_line(self.timeout) {
            Ok(line) => line,
            Err(RecvTimeoutError::Timeout) => return Ok(Err(Fault::Timeout(self.timeout))),
            Err(RecvTimeoutError::Disconnected) => return self.crash(process).map(Err),
        };
        self.has_answered = true;
        let Some(column) = column_of(&line) else { return Ok(Err(Fault::NotAColumn(line))) };
        // “GPUs found: 1” reads as an answer. Only the real one, coming after it, gives it away.
        let is_wordy = line.split_whitespace().rev().nth(1).is_some_and(|word| word != question);
        if is_first && is_wordy && !self.has_no_banner {
            if has_answer_left(process, self.timeout) {
                return Ok(Err(Fault::Unasked(line)));
            }
            self.has_no_banner = true;
        } else {
            self.process = Some(process);
        }
        Ok(Ok(column))
    }

    /// Lets the program finish what it writes, and then ends it.
    pub(super) fn dismiss(self) {
        if self.process.is_some_and(|process| has_answer_left(process, FAREWELL)) {
            terminal::warn(&self.language.text("cli-match-out-of-step"));
        }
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

/// Closes a program's input, and tells whether an answer still comes before it ends.
fn has_answer_left(mut process: Process, patience: Duration) -> bool {
    process.close_input();
    let deadline = Instant::now() + patience;
    let next = || process.next_line(deadline.checked_duration_since(Instant::now())?).ok();
    let rest: Vec<_> = std::iter::from_fn(next).take(FLOOD).collect();
    rest.len() < FLOOD && rest.iter().any(|line| column_of(line).is_some())
}

fn column_of(line: &str) -> Option<Column> {
    // The last word of a line that was cut is not its real last word.
    let word = line.split_whitespace().last().filter(|_| line.len() < LINE_LIMIT)?;
    Column::from_number(word.parse().ok()?)
}
