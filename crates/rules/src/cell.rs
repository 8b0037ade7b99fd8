//! Coordinates.

use core::fmt;

/// A column, from the left. It displays as its number, 1 to 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Column {
    A,
    B,
    C,
    D,
    E,
    F,
    G,
}

impl Column {
    /// Every column, from the left.
    pub const ALL: [Self; 7] = [Self::A, Self::B, Self::C, Self::D, Self::E, Self::F, Self::G];

    /// Every column, from the centre outwards, the left one of each pair first.
    pub const CENTRE_FIRST: [Self; 7] =
        [Self::D, Self::C, Self::E, Self::B, Self::F, Self::A, Self::G];

    /// The column numbered 1 to 7.
    pub const fn from_number(number: u8) -> Option<Self> {
        match number {
            1..=7 => Some(Self::ALL[number as usize - 1]),
            _ => None,
        }
    }

    /// The column lettered `a` to `g`, in either case.
    pub const fn from_letter(letter: char) -> Option<Self> {
        match letter.to_ascii_lowercase() {
            lower @ 'a'..='g' => Some(Self::ALL[lower as usize - 'a' as usize]),
            _ => None,
        }
    }

    /// 1 to 7, as people count.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// 0 to 6, for arrays.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// `a` to `g`.
    pub const fn letter(self) -> char {
        (b'a' + self as u8) as char
    }

    /// The column as far from the other edge.
    pub const fn mirrored(self) -> Self {
        Self::ALL[6 - self.index()]
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// A row, from the bottom. It displays as its number, 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Row {
    First,
    Second,
    Third,
    Fourth,
    Fifth,
    Sixth,
}

impl Row {
    /// Every row, from the bottom.
    pub const ALL: [Self; 6] =
        [Self::First, Self::Second, Self::Third, Self::Fourth, Self::Fifth, Self::Sixth];

    /// The row numbered 1 to 6.
    pub const fn from_number(number: u8) -> Option<Self> {
        match number {
            1..=6 => Some(Self::ALL[number as usize - 1]),
            _ => None,
        }
    }

    /// 1 to 6, as people count.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// 0 to 5, for arrays.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Whether this is row 1, 3 or 5.
    pub const fn is_odd(self) -> bool {
        self.number() % 2 == 1
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// One of the 42 cells. It displays as its name, `a1` (bottom left) to `g6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    column: Column,
    row: Row,
}

impl Cell {
    /// The cell where a column and a row cross.
    pub const fn new(column: Column, row: Row) -> Self {
        Self { column, row }
    }

    /// The cell named `a1` to `g6`, in either case.
    pub fn from_name(name: &str) -> Option<Self> {
        let &[letter, digit] = name.as_bytes() else {
            return None;
        };
        let column = Column::from_letter(letter.into())?;
        Some(Self::new(column, Row::from_number(digit.checked_sub(b'0')?)?))
    }

    /// The cell's column.
    pub const fn column(self) -> Column {
        self.column
    }

    /// The cell's row.
    pub const fn row(self) -> Row {
        self.row
    }

    /// The cell directly above, unless this is the top row.
    pub fn above(self) -> Option<Self> {
        Row::from_number(self.row.number() + 1).map(|row| Self::new(self.column, row))
    }

    /// The cell directly below, unless this is the bottom row.
    pub fn below(self) -> Option<Self> {
        Row::from_number(self.row.number() - 1).map(|row| Self::new(self.column, row))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column.letter(), self.row)
    }
}
