//! A file of positions, and the scores that everyone must agree on.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

pub(super) struct PositionSet {
    pub(super) name: String,
    pub(super) positions: Vec<Position>,
}

pub(super) struct Position {
    pub(super) moves: String,
    /// How many scores an answer has.
    width: usize,
    known: Option<Known>,
}

struct Known {
    scores: String,
    /// The file, or else the first solver to answer.
    witness: String,
}

impl PositionSet {
    pub(super) fn read(path: &Path, first: usize, all: bool) -> Result<Self> {
        let file = path.display();
        let text = fs::read_to_string(path).with_context(|| format!("cannot read {file}"))?;
        let positions = (1..)
            .zip(text.trim_start_matches('\u{feff}').lines().map(str::trim))
            .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
            .take(first)
            .map(|(number, line)| {
                Position::parse(line, all).with_context(|| format!("{file}, line {number}"))
            })
            .collect::<Result<Vec<_>>>()?;
        ensure!(!positions.is_empty(), "{file} holds no position");
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { name, positions })
    }
}

impl Position {
    fn parse(line: &str, all: bool) -> Result<Self> {
        let (moves, scores) = split(line)?;
        let is_moves = moves == "start" || moves.bytes().all(|digit| matches!(digit, b'1'..=b'7'));
        ensure!(is_moves, "{moves:?} is neither `start` nor digits 1 to 7");
        let scores = match (scores.len(), all) {
            (0, _) => None,
            (1, false) | (7, true) => Some(spell(&scores)),
            // A position is worth what its best column is.
            (7, false) => Some(spell(&[scores.into_iter().max().flatten()])),
            (count, _) => bail!("{count} score(s), where a line has one, or seven for --all"),
        };
        let known = scores.map(|scores| Known { scores, witness: "the file".to_owned() });
        Ok(Self { moves: moves.to_owned(), width: if all { 7 } else { 1 }, known })
    }

    /// Checks a solver's line against what is known, or takes it as the word to check others by.
    pub(super) fn check(&mut self, answer: &str, solver: &str) -> Result<()> {
        let Self { moves, width, known } = self;
        let scores = match split(answer) {
            Ok((echo, scores)) if echo == moves && scores.len() == *width => spell(&scores),
            _ => bail!("expected {moves} and {width} score(s), but it printed {answer:?}"),
        };
        let Known { scores: expected, witness } = known
            .get_or_insert_with(|| Known { scores: scores.clone(), witness: solver.to_owned() });
        ensure!(scores == *expected, "it scores {moves} as {scores}, but {witness} as {expected}");
        Ok(())
    }
}

/// The moves and the scores of a line. A full column has no score.
fn split(line: &str) -> Result<(&str, Vec<Option<i8>>)> {
    let mut words = line.split_whitespace();
    let moves = words.next().unwrap_or_default();
    let scores = words.map(|word| match word {
        "-" => Ok(None),
        _ => word.parse().map(Some).with_context(|| format!("{word:?} is not a score")),
    });
    Ok((moves, scores.collect::<Result<_>>()?))
}

fn spell(scores: &[Option<i8>]) -> String {
    let word = |score: &Option<i8>| score.map_or("-".to_owned(), |score| score.to_string());
    scores.iter().map(word).collect::<Vec<_>>().join(" ")
}
