//! `samok-notation`, as released.

use std::fmt::{Debug, Display};
use std::hash::Hash;

use samok_notation::{Cause, Error, Form, Note, Options, Reader, Reading, Side};
use samok_rules::{ByPlayer, Cell, Cells, Column, Game, GameError};

use crate::checks::Auto;

const _: &str = samok_notation::EMPTY_BOARD;
const _: usize = samok_notation::LINE_LIMIT;
const _: usize = samok_notation::TEXT_LIMIT;

functions! {
    samok_notation:
    fn game_from_stones(stones: ByPlayer<Cells>) -> Result<Game, Cause>;
    fn read_all(text: &str, options: Options) -> Vec<Reading>;
    fn read_one(text: &str, options: Options) -> Reading;
    fn write(game: &Game, form: Form) -> String;
}

// Cause

variants! {
    Cause {
        Zero { ply: usize },
        NoSuchColumn { ply: usize, found: String },
        NotAMove { ply: usize, found: String },
        ColumnFull { ply: usize, column: Column },
        GameOver { ply: usize },
        WrongCell { ply: usize, named: String, lands: Cell },
        Numbering { expected: usize, found: usize },
        MovesPerNumber { number: usize },
        Floating { cell: Cell },
        UpsideDown,
        Counts { more: usize, fewer: usize },
        Overlap { cell: Cell },
        BothWon,
        PlayedOn,
        Unreachable,
        OtherSideBegan,
        CellCount { cells: usize },
        GridSize { columns: usize, rows: usize },
        RowLength { cells: usize },
        UnknownMark { found: String },
        Ambiguous,
        BadJson,
        NoPosition,
        SeveralPositions,
        NotInForm { form: Form },
        TooLong { limit: usize },
        ..
    }
}
implements!(Cause: Auto + Clone + Debug + Display + Eq + From<GameError> + PartialEq);
implements!(Cause: std::error::Error);
functions! {
    Cause:
    const fn ends_run(self: &Cause) -> bool;
}

// Error

fields! {
    Error { line: usize, cause: Cause, .. }
}
implements!(Error: Auto + Clone + Debug + Display + Eq + PartialEq + std::error::Error);

// Form

variants! {
    Form {
        Digits,
        List,
        Korean,
        Letters,
        Cells,
        Numbered,
        Link,
        Grid,
        Emoji,
        Matrix,
        Json,
        Csv,
        ..
    }
}
implements!(Form: Auto + Clone + Copy + Debug + Eq + Hash + PartialEq);
const _: &[Form] = Form::ALL;
functions! {
    Form:
    const fn name(self: Form) -> &'static str;
    fn from_name(name: &str) -> Option<Form>;
    const fn is_grid(self: Form) -> bool;
}

// Note

variants! {
    Note {
        Label { first: String, second: String },
        Groups { first: String },
        Began { mark: String },
        MarkIgnored,
        RulerAnswered { line: usize },
        CouldBeMatrix,
        ..
    }
}
implements!(Note: Auto + Clone + Debug + Eq + PartialEq);

// Options

fields! {
    Options { form: Option<Form>, zero_based: bool, first: Side, .. }
}
implements!(Options: Auto + Clone + Copy + Debug + Default + Eq + PartialEq);

// Reader

implements!(Reader: Auto + Default);
functions! {
    Reader:
    fn new(options: Options) -> Reader;
    fn push(self: &mut Reader, text: &str);
    fn pause(self: &mut Reader);
    fn finish(self: &mut Reader);
    fn pop(self: &mut Reader) -> Option<Reading>;
}

// Reading

fields! {
    Reading { line: usize, text: String, game: Result<Game, Error>, note: Option<Note>, .. }
}
implements!(Reading: Auto + Clone + Debug + Eq + PartialEq);

// Side

variants! {
    Side {
        X = 0,
        O = 1,
    }
}
implements!(Side: Auto + Clone + Copy + Debug + Default + Eq + Hash + PartialEq);
