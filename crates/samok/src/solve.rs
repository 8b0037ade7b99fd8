//! `samok solve`: exact scores.

use std::fmt::{Display, Write};

use samok_notation::EMPTY_BOARD;
use samok_rules::{Column, Game, Position, Status};
use samok_solver::{Outcome, Query, Stopped};
use samok_text::Language;
use serde::{Serialize, Serializer};

use crate::answers::{self, Answer, Table};
use crate::engine;
use crate::failure::Failure;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    #[command(flatten)]
    inputs: answers::Options,
    #[command(flatten)]
    question: Question,
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    engine: engine::Options,
}

#[derive(clap::Args)]
struct Question {
    #[arg(long)]
    all: bool,
    #[arg(long)]
    weak: bool,
    #[arg(long, conflicts_with = "weak")]
    line: bool,
}

pub(crate) fn run(options: Options, language: Language) -> Result<(), Failure> {
    let Options { mut inputs, question, csv, engine } = options;
    inputs.table = csv.then(|| question.table());
    engine.for_each(inputs, language, move |game, query| question.answer(game, query))
}

/// Room for a whole game and seven scores, so that a line is allocated once.
const PLAIN_LENGTH: usize = 72;

type Scores = [Option<i8>; Column::ALL.len()];

#[derive(Serialize)]
struct Solved {
    #[serde(serialize_with = "as_digits")]
    moves: Game,
    status: Status,
    /// None once the game is over.
    score: Option<i8>,
    #[serde(flatten)]
    choices: Option<Choices>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<String>,
}

#[derive(Default, Serialize)]
struct Choices {
    columns: Scores,
    best: Vec<u8>,
}

impl Question {
    fn table(&self) -> Table {
        let mut table = Table::default();
        ["moves", "status", "score"].into_iter().for_each(|field| table.add_field(field));
        if self.all {
            for column in Column::ALL {
                table.add(format!("column_{column}"), format!("/columns/{}", column.index()));
            }
            table.add_field("best");
        }
        let last = self.line.then_some("line").into_iter().chain(["label", "error"]);
        last.for_each(|field| table.add_field(field));
        table
    }

    fn answer(&self, game: &Game, query: &Query) -> Result<Solved, Stopped> {
        let position = game.position();
        let mut solved = Solved {
            moves: game.clone(),
            status: game.status(),
            score: None,
            choices: self.all.then(Choices::default),
            line: self.line.then(String::new),
        };
        if game.status().is_over() {
            return Ok(solved);
        }
        solved.score = if let Some(Choices { columns, best }) = &mut solved.choices {
            *columns = self.columns(position, query)?;
            let top = columns.iter().flatten().copied().max();
            let is_best = |column: &Column| columns[column.index()] == top;
            best.extend(position.legal_columns().filter(is_best).map(Column::number));
            top
        } else if self.weak {
            Some(sign(query.outcome(position)?))
        } else {
            Some(query.score(position)?.value())
        };
        if let Some(line) = &mut solved.line {
            line.extend(query.best_line(position)?.iter().map(Column::to_string));
        }
        Ok(solved)
    }

    fn columns(&self, position: Position, query: &Query) -> Result<Scores, Stopped> {
        let mut scores = Scores::default();
        if !self.weak {
            for (column, score) in query.columns(position)?.iter() {
                scores[column.index()] = Some(score.value());
            }
            return Ok(scores);
        }
        for (column, child) in position.children() {
            scores[column.index()] = Some(match child.status() {
                Status::Won(_) => 1,
                Status::Draw => 0,
                Status::Turn(_) => -sign(query.outcome(child)?),
            });
        }
        Ok(scores)
    }
}

fn as_digits<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(game)
}

fn sign(outcome: Outcome) -> i8 {
    match outcome {
        Outcome::Win => 1,
        Outcome::Draw => 0,
        Outcome::Loss => -1,
    }
}

impl Answer for Solved {
    const IS_PARAGRAPH: bool = false;

    fn plain(&self, _: Language) -> String {
        let mut text = String::with_capacity(PLAIN_LENGTH);
        // Formatting the digits one by one would take as long as an easy search.
        text.extend(self.moves.columns().iter().map(|column| char::from(b'0' + column.number())));
        text += if text.is_empty() { EMPTY_BOARD } else { "" };
        let mut add =
            |word: &dyn Display| write!(text, " {word}").expect("a string takes any text");
        match (&self.score, &self.choices) {
            (None, _) => add(&self.status),
            (Some(score), None) => add(score),
            (_, Some(Choices { columns, .. })) => {
                columns.iter().for_each(|score| add(score.as_ref().map_or(&"-", |score| score)));
            }
        }
        self.line.iter().filter(|_| self.score.is_some()).for_each(|line| add(line));
        text
    }
}
