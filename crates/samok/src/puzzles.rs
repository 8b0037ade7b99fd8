//! `samok puzzles`: the puzzle set, one a line.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use samok_puzzles::{Puzzle, PuzzleSet, SHIPPED_SET, Theme};
use samok_rules::Column;
use samok_text::Language;
use serde::Serialize;

use crate::failure::Failure;
use crate::terminal;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    #[arg(long, value_name = "THEME", ignore_case = true, value_parser = theme_parser())]
    theme: Option<Theme>,
    #[arg(long)]
    json: bool,
}

fn theme_parser() -> impl TypedValueParser<Value = Theme> {
    PossibleValuesParser::new(Theme::ALL.iter().map(|theme| theme.name()))
        .map(|name| Theme::from_name(&name.to_lowercase()).expect("it is one of the names"))
}

#[derive(Serialize)]
struct Listed {
    id: String,
    moves: String,
    solutions: Vec<u8>,
    themes: [&'static str; 1],
    rating: u16,
    length: usize,
}

impl Listed {
    fn new(puzzle: &Puzzle) -> Self {
        Self {
            id: puzzle.id().to_string(),
            moves: puzzle.game().to_string(),
            solutions: puzzle.solution().accepted().map(Column::number).collect(),
            themes: [puzzle.theme().name()],
            rating: puzzle.rating(),
            length: puzzle.solution().length(),
        }
    }

    /// The moves come first, so that the other commands read the rest as a label.
    fn plain(&self) -> String {
        let Self { id, moves, solutions, themes: [theme], rating, .. } = self;
        let solutions: Vec<_> = solutions.iter().map(u8::to_string).collect();
        format!("{moves} {id} {theme} {rating} {}", solutions.join(","))
    }
}

pub(crate) fn run(options: &Options, language: Language) -> Result<(), Failure> {
    let set = PuzzleSet::from_bytes(SHIPPED_SET).expect("the shipped set is tested");
    let wanted = |puzzle: &&Puzzle| options.theme.is_none_or(|theme| puzzle.theme() == theme);
    set.puzzles().iter().filter(wanted).map(Listed::new).try_for_each(|listed| {
        let line = if options.json { terminal::json(&listed) } else { listed.plain() };
        terminal::print(&line, language)
    })
}
