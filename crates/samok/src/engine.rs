//! The solver and its flags, for every command that searches.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Arc;
use std::thread;

use samok_rules::Game;
use samok_solver::{Book, Config, Query, Solver, Stopped};
use samok_text::Language;

use crate::answers::{self, Allowance, Answer};
use crate::failure::Failure;
use crate::input::Given;

const THREADS: RangeInclusive<usize> = 1..=1024;
const MEMORY_MIB: RangeInclusive<usize> = 1..=65_536;

// The numbers are read by us, so that a mistake is explained in the user's language.
#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    #[arg(long)]
    no_book: bool,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    threads: Option<String>,
    #[arg(long, value_name = "MIB", allow_negative_numbers = true, default_value = "64")]
    memory: String,
    #[arg(long)]
    portable: bool,
}

impl Options {
    /// Answers each input, in order. `answer` gets a query with that game's share of the threads.
    pub(crate) fn for_each<A: Answer>(
        &self,
        inputs: answers::Options,
        language: Language,
        answer: impl Fn(&Game, &Query) -> Result<A, Stopped> + Send + Sync + 'static,
    ) -> Result<(), Failure> {
        self.answer_or_refuse(inputs, language, move |given, query| {
            answer(&given.game, query).map_err(|stopped| stopped.to_string())
        })
    }

    /// Like [`for_each`](Self::for_each), but `answer` may refuse a game, with the reason.
    pub(crate) fn answer_or_refuse<A: Answer>(
        &self,
        inputs: answers::Options,
        language: Language,
        answer: impl Fn(&Given, &Query) -> Result<A, String> + Send + Sync + 'static,
    ) -> Result<(), Failure> {
        let threads = match &self.threads {
            Some(text) => number(text, THREADS, "cli-bad-threads", language)?,
            None => thread::available_parallelism().map_or(1, usize::from),
        };
        let solver = Arc::new(self.solver(threads, language)?);
        let watched = Arc::clone(&solver);
        let search = move |given: &Given, Allowance { threads, cancel }: Allowance| {
            answer(given, &solver.query().threads(threads).cancel_on(cancel))
        };
        answers::for_each_on_threads(inputs, language, threads, || Some(watched.nodes()), search)
    }

    fn solver(&self, threads: usize, language: Language) -> Result<Solver, Failure> {
        let memory = number(&self.memory, MEMORY_MIB, "cli-bad-memory", language)?;
        let config = Config::new().memory_mib(memory).threads(threads).portable(self.portable);
        let config = if self.no_book { config } else { config.book(Book::embedded()) };
        Solver::new(config).map_err(|_| {
            Failure::WrongCall(language.format("cli-no-memory", &[("memory", memory.into())]))
        })
    }
}

pub(crate) fn number<N: FromStr + PartialOrd + ToString>(
    text: &str,
    range: RangeInclusive<N>,
    complaint: &str,
    language: Language,
) -> Result<N, Failure> {
    text.trim().parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let [least, most] = [range.start(), range.end()].map(N::to_string);
        let arguments = [("found", text.into()), ("least", least.into()), ("most", most.into())];
        Failure::WrongCall(language.format(complaint, &arguments))
    })
}
