//! Asking a program for moves: a line of moves in, a line that ends with a column out.
//!
//! One stray line would put every later answer out of step, and may itself look like an answer.
//! Timing cannot tell the two apart, but counting can: once its input is closed, a program that
//! wrote one line for each question has nothing left to write.

use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use samok_arena::{Fault, Limits, NoScore, Style, quoted};
use samok_notation::Form;
use samok_rules::{Column, Game};

use super::process::{self, LINE_LIMIT, Process};
use crate::failure::Failure;

/// How long an agent that is known to be in step has to end by itself.
const FAREWELL: Duration = Duration::from_secs(2);
/// A program that writes so many lines after its last question has taken the end of its input
/// for more questions.
const FLOOD: usize = 100;
/// A proof takes a restart, so only this many kinds of wordy answer get one.
const MOST_PROOFS: usize = 3;
/// A recount takes as long as the run that it repeats, so only this many runs get one.
const MOST_RECOUNTS: usize = 3;

pub(super) struct Agent<'a> {
    command: &'a str,
    limits: Limits,
    style: Style<'a>,
    /// None before the first question, and after a fault.
    process: Option<Process>,
    /// The last line of standard error before the latest timeout.
    last_words: String,
    /// The questions that got an answer since the latest start.
    answered: Vec<String>,
    recounts: usize,
    /// How many other words each line had that was proved an answer.
    proved_lengths: Vec<usize>,
    /// A line that was taken for an answer, and is still to be proved one.
    doubted: Option<String>,
}

/// What a program writes after its input is closed.
enum Rest {
    Nothing,
    /// A few lines, of which this is the first.
    Lines(String),
    /// Too many to count, of which this is the first.
    Flood(String),
}

impl<'a> Agent<'a> {
    pub(super) fn new(command: &'a str, limits: Limits, style: Style<'a>) -> Result<Self, Failure> {
        let agent = Self {
            command,
            limits,
            style,
            process: None,
            last_words: String::new(),
            answered: Vec::new(),
            recounts: 0,
            proved_lengths: Vec::new(),
            doubted: None,
        };
        process::end_on_signals().map_err(|error| agent.cannot_start(&error))?;
        Ok(agent)
    }

    /// After a fault the program is ended, and the next question starts it afresh.
    pub(super) fn ask(&mut self, game: &Game) -> Result<Result<Column, Fault>, Failure> {
        let question = samok_notation::write(game, Form::Digits);
        let (limits, is_running) = (self.limits, self.process.is_some());
        let answer = if is_running {
            self.exchange(&question, limits.timeout)?
        } else {
            limits.first_answer(|patience| self.exchange(&question, patience))?
        };
        let (Some(line), Ok(_)) = (self.doubted.take(), &answer) else { return Ok(answer) };
        let patience = if is_running { limits.timeout } else { limits.first_wait() };
        Ok(self.prove(line, &question, patience)?.and(answer))
    }

    /// Ends the program, and fails if it has written more than it was asked for.
    pub(super) fn dismiss(&mut self, is_in_step: bool) -> Result<(), Failure> {
        let Some(process) = self.process.take() else { return Ok(()) };
        match rest(process, if is_in_step { FAREWELL } else { self.limits.first_wait() }) {
            Rest::Nothing => Ok(()),
            Rest::Flood(_) if is_in_step => Ok(()),
            Rest::Lines(line) | Rest::Flood(line) => Err(self.extra(line)),
        }
    }

    pub(super) fn failure(&self, cause: &NoScore) -> Failure {
        let (language, mut sentences) = (self.style.language, vec![cause.text(self.style)]);
        if let NoScore::NeverAnswered(Fault::Timeout(_) | Fault::SlowStart(_)) = cause {
            sentences.push(language.text("cli-match-flush"));
            if !self.last_words.is_empty() {
                let words = [("words", quoted(&self.last_words).into())];
                sentences.push(language.format("cli-match-last-words", &words));
            }
        }
        Failure::Runtime(sentences.join(" "))
    }

    /// “GPUs found: 1” and “error 2” read as answers. A line is one only if the program lives to
    /// answer again, and then has nothing left.
    fn prove(
        &mut self,
        line: String,
        question: &str,
        patience: Duration,
    ) -> Result<Result<(), Fault>, Failure> {
        let length = other_words(&line, question);
        self.doubted = Some(line.clone());
        let again = self.exchange(question, patience)?;
        self.doubted = None;
        if let Some(Rest::Lines(_)) = self.process.take().map(|process| rest(process, patience)) {
            return Err(self.extra(line));
        }
        Ok(again.map(|_| self.proved_lengths.push(length)).map_err(|fault| match fault {
            Fault::Crash(reason) => Fault::Crash(format!("{}; {reason}", line.trim())),
            fault => fault,
        }))
    }

    fn exchange(
        &mut self,
        question: &str,
        patience: Duration,
    ) -> Result<Result<Column, Fault>, Failure> {
        let process = match self.process.take() {
            Some(process) => match process.next_line(Duration::ZERO) {
                Ok(line) => return Err(self.extra(self.doubted.clone().unwrap_or(line))),
                Err(_) => process,
            },
            None => {
                self.answered.clear();
                self.start()?
            }
        };
        process.send(question.to_owned());
        let fault = match process.next_line(patience) {
            Ok(line) => return self.hear(process, line, question, patience),
            Err(RecvTimeoutError::Timeout) => {
                self.last_words = process.stop();
                Fault::Timeout(patience)
            }
            Err(RecvTimeoutError::Disconnected) => crash(process),
        };
        self.recount()?;
        Ok(Err(fault))
    }

    fn hear(
        &mut self,
        process: Process,
        line: String,
        question: &str,
        patience: Duration,
    ) -> Result<Result<Column, Fault>, Failure> {
        let Some(column) = column_of(&line) else {
            // It is a bad answer only if no other follows.
            return match rest(process, patience) {
                Rest::Nothing => Ok(Err(Fault::NotAColumn(line))),
                Rest::Lines(_) | Rest::Flood(_) => Err(self.extra(line)),
            };
        };
        self.process = Some(process);
        self.answered.push(question.to_owned());
        let length = other_words(&line, question);
        let is_new = length > 0 && !self.proved_lengths.contains(&length);
        if is_new && self.proved_lengths.len() < MOST_PROOFS {
            self.doubted.get_or_insert(line);
        }
        Ok(Ok(column))
    }

    /// A run that died or hung cannot be counted, so a new one gets its questions. The last that
    /// seemed answered is left out: if the answers lagged, that is the one that it failed at.
    fn recount(&mut self) -> Result<(), Failure> {
        if self.answered.pop().is_none() || self.recounts == MOST_RECOUNTS {
            return Ok(());
        }
        self.recounts += 1;
        let (process, mut patience) = (self.start()?, self.limits.first_wait());
        for question in self.answered.drain(..) {
            process.send(question);
            if process.next_line(patience).is_err() {
                return Ok(());
            }
            patience = self.limits.timeout;
        }
        match rest(process, patience) {
            Rest::Lines(line) => Err(self.extra(line)),
            Rest::Nothing | Rest::Flood(_) => Ok(()),
        }
    }

    fn start(&self) -> Result<Process, Failure> {
        Process::start(self.command).map_err(|error| self.cannot_start(&error))
    }

    fn extra(&self, line: String) -> Failure {
        self.failure(&NoScore::ExtraLine(line))
    }

    fn cannot_start(&self, error: &std::io::Error) -> Failure {
        let arguments = [("command", self.command.into()), ("cause", error.to_string().into())];
        Failure::Runtime(self.style.language.format("cli-match-cannot-start", &arguments))
    }
}

/// Closes a program's input, and listens until it ends or the time is up.
fn rest(mut process: Process, patience: Duration) -> Rest {
    process.close_input();
    let deadline = Instant::now() + patience;
    let next = || process.next_line(deadline.saturating_duration_since(Instant::now()));
    let Ok(first) = next() else { return Rest::Nothing };
    for _ in 1..FLOOD {
        if next().is_err() {
            return Rest::Lines(first);
        }
    }
    Rest::Flood(first)
}

fn crash(process: Process) -> Fault {
    let (status, last_words) = process.end();
    let status = status.map_or_else(|error| error.to_string(), |status| status.to_string());
    Fault::Crash(match last_words.trim() {
        "" => status,
        words => format!("{words} ({status})"),
    })
}

/// How many words a line has, besides the column and an echo of the question.
fn other_words(line: &str, question: &str) -> usize {
    line.split_whitespace().rev().skip(1).filter(|&word| word != question).count()
}

fn column_of(line: &str) -> Option<Column> {
    // The last word of a line that was cut is not its real last word.
    let word = line.split_whitespace().last().filter(|_| line.len() < LINE_LIMIT)?;
    Column::from_number(word.parse().ok()?)
}
