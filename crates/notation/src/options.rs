//! What the caller may say about the input.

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

    /// The form with this name, in either case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|form| form.name().eq_ignore_ascii_case(name))
    }

    /// Whether the form is a picture of six rows.
    pub const fn is_grid(self) -> bool {
        matches!(self, Self::Grid | Self::Emoji | Self::Matrix)
    }
}

/// One of the two kinds of stone in a picture, whoever began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    /// X, red, 1, or black against white.
    X,
    /// O, yellow, 2, or white against black.
    O,
}

impl Symbol {
    pub(crate) const fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

/// How to read. The default finds the form by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The only form to accept.
    pub form: Option<Form>,
    /// Whether columns are numbered 0 to 6.
    pub zero_based: bool,
    /// Who began, where the stone counts cannot tell. If this is not given, a turn that the text
    /// states decides, or else it is taken to be X, and a [`Note`](crate::Note) says so.
    pub first: Option<Symbol>,
    /// Whether the text is one game, as in a paste box. Then nothing is a label: `44 53` is four moves.
    pub is_one_game: bool,
    /// Whose turn the input itself says it is.
    pub(crate) to_move: Option<Mark>,
}

impl Options {
    pub(crate) fn allows(self, form: Form) -> bool {
        self.form.is_none_or(|forced| forced == form || (forced.is_grid() && form.is_grid()))
    }
}
