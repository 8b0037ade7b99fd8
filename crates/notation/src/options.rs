//! What the caller may say about the input.

use crate::doubt::Facts;
use crate::marks::Mark;

/// A way to write a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Form {
    /// `4453`
    Digits,
    /// `4, 4, 5, 3`
    List,
    /// `4열 4열 5열 3열`
    Korean,
    /// `DdEc`
    Letters,
    /// `d1 d2 e1 c1`
    Cells,
    /// `1. d1 d2 2. e1 c1`
    Numbered,
    /// `/analysis?pos=4453`
    Link,
    /// Six rows of `.`, `X` and `O`.
    Grid,
    /// Six rows of `⚪`, `🔴` and `🟡`.
    Emoji,
    /// Six rows of `0`, `1` and `2`.
    Matrix,
    /// `{"board": [...]}`: 42 cells, row by row from the top.
    Json,
    /// 42 fields of `b`, `x` and `o`, column by column from the bottom.
    Csv,
}

impl Form {
    /// Every form.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// The form's name in flags.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether the form is a picture of six rows.
    pub const fn is_grid(self) -> bool {
        matches!(self, Self::Grid | Self::Emoji | Self::Matrix)
    }
}

/// An order in which the 42 cells are listed. Each starts at the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Layout {
    /// Row by row from the top.
    Rows,
    /// Row by row from the bottom.
    RowsUp,
    /// Column by column, each from the bottom.
    Columns,
    /// Column by column, each from the top.
    ColumnsDown,
}

/// One of the two kinds of stone in a picture, whoever began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    /// X, red, 1, or black against white.
    X,
    /// O, yellow, 2, or white against black.
    O,
}

/// How to read. The default finds the form by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The only form to accept.
    pub form: Option<Form>,
    /// Whether columns are numbered 0 to 6.
    pub zero_based: bool,
    /// Whether they are numbered 1 to 7 even in a program's list, unless `zero_based`.
    pub one_based: bool,
    /// Who began, where the stone counts cannot tell.
    pub first: Option<Symbol>,
    /// The order of a board's cells, where gravity cannot tell.
    pub layout: Option<Layout>,
    /// Whether the text is one game, as in a paste box. Then `44 53` is four moves, and so are
    /// four lines of one digit.
    pub is_one_game: bool,
    /// Whose turn the input itself says it is, for the board at hand or the next one.
    pub(crate) to_move: Option<Mark>,
    pub(crate) is_in_table: bool,
    /// What the input's other positions have shown.
    pub(crate) known: Facts,
}

impl Options {
    pub(crate) fn allows(self, form: Form) -> bool {
        let is_numbers = |it| matches!(it, Form::Digits | Form::List | Form::Korean);
        let is_kin =
            |it: Form| it.is_grid() && form.is_grid() || is_numbers(it) && is_numbers(form);
        self.form.is_none_or(|forced| forced == form || is_kin(forced))
    }
}
