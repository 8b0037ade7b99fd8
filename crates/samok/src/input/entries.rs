//! The inputs in order, in batches.

use std::io;
use std::path::{Path, PathBuf};

use samok_notation::{Options, read_all, read_one};
use samok_text::Language;

use super::entry::Entry;
use super::feed::{Event, Feed};
use super::lines::End;
use crate::failure::Failure;
use crate::terminal;

/// Enough for a hand-over between threads to cost nothing, and few enough to stay in the cache.
const BATCH: usize = 1024;
const BATCH_BYTES: usize = 256 << 10;

pub(crate) struct Entries {
    /// What has been read, and is not handed out yet.
    batch: Vec<Entry>,
    /// None once nothing more will come.
    feed: Option<Feed>,
    is_empty: bool,
    path: PathBuf,
    options: Options,
    language: Language,
}

impl Entries {
    fn new(path: &Path, options: Options, language: Language) -> Self {
        Self { batch: Vec::new(), feed: None, is_empty: true, path: path.into(), options, language }
    }

    pub(super) fn of_feed(
        feed: io::Result<Result<Feed, Event>>,
        path: &Path,
        options: Options,
        language: Language,
    ) -> Result<Self, Failure> {
        let mut entries = Self::new(path, options, language);
        match feed.map_err(|error| entries.unreadable(&error))? {
            Ok(feed) => entries.feed = Some(feed),
            Err(refusal) => entries.take(refusal),
        }
        Ok(entries)
    }

    pub(super) fn of_arguments(arguments: &[String], options: Options, language: Language) -> Self {
        // Single digits could be one game, just as on lines of their own.
        let are_digits = arguments.iter().all(|it| matches!(it.as_bytes(), [b'0'..=b'9']));
        let texts = if are_digits { &[arguments.join("\n")] } else { arguments };
        let mut entries = Self::new(Path::new(""), options, language);
        for (number, text) in (1..).zip(texts) {
            let mut readings = read_all(text, options);
            if readings.is_empty() {
                readings.push(read_one(text, options));
            }
            for reading in readings {
                let mut entry = Entry::new(reading, options, language);
                // Most likely an unset shell variable.
                if text.trim().is_empty() {
                    entry.given = Err(language.text("cli-empty-argument"));
                }
                entry.place.is_argument = true;
                entry.place.number = if are_digits { entry.place.number } else { number };
                entries.batch.push(entry);
            }
        }
        // A refusal that casts doubt on the others stands alone, as in a file.
        if let Some(last) = entries.batch.iter().position(|entry| entry.ends_run) {
            entries.batch = vec![entries.batch.swap_remove(last)];
        }
        entries
    }

    /// How many entries there are in all, if that is known before they are read.
    pub(crate) fn total(&self) -> Option<usize> {
        self.feed.as_ref().map_or(Some(self.batch.len()), |feed| feed.total)
    }

    /// The entries that have arrived. It waits for the first, and is empty only at the end.
    pub(crate) fn next_batch(&mut self) -> Result<Vec<Entry>, Failure> {
        let mut bytes = 0;
        while let Some(feed) = &mut self.feed
            && (self.batch.len() < BATCH && bytes < BATCH_BYTES)
        {
            match feed.next().map_err(|error| self.unreadable(&error))? {
                Event::Drained if !self.batch.is_empty() => break,
                event => self.take(event),
            }
            let size = |it: &Entry| it.text.len() + it.label.as_ref().map_or(0, String::len);
            bytes += self.batch.last().map_or(0, size);
        }
        let capacity = self.batch.len().min(BATCH);
        Ok(std::mem::replace(&mut self.batch, Vec::with_capacity(capacity)))
    }

    fn take(&mut self, event: Event) {
        let language = self.language;
        match event {
            Event::Drained => {}
            Event::Position(reading) => {
                self.is_empty = false;
                self.feed.take_if(|_| reading.ends_run());
                self.batch.push(Entry::new(reading, self.options, language));
            }
            Event::End(End::NotText(line, encoding)) => {
                let cause =
                    language.format("cli-not-text", &[("encoding", encoding.name().into())]);
                self.batch.push(Entry::refused(line, cause));
                self.feed = None;
            }
            Event::End(End::OfInput) => {
                if self.is_empty {
                    terminal::warn(&language.text("cli-note-empty"));
                }
                self.feed = None;
            }
        }
    }

    fn unreadable(&self, error: &io::Error) -> Failure {
        let path = self.path.display().to_string();
        let arguments = [("path", path.into()), ("cause", error.to_string().into())];
        Failure::WrongCall(self.language.format("cli-cannot-read", &arguments))
    }
}
