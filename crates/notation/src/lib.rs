//! Four in a Row positions, read and written as people write them.
//!
//! ```
//! use samok_notation::{Form, Options, read_one, write};
//!
//! let game = read_one("1. d1 d2 2. e1 c1", Options::default()).game?;
//! assert_eq!(game.to_string(), "4453");
//! assert_eq!(write(&game, Form::Letters), "DdEc");
//! # Ok::<(), samok_notation::Error>(())
//! ```
//!
//! [`read_one`] suits a paste box, and a [`Reader`] any number of lines. Both take decoded text.
//! Text that could mean two positions is refused as a [`Cause::Doubt`], which has both.

mod board;
mod doubt;
mod error;
mod grid;
mod json;
mod label;
mod line;
mod link;
mod marks;
mod moves;
mod numbered;
mod opener;
mod options;
mod order;
mod reader;
mod reading;
mod record;
mod table;
mod tidy;
mod turn;
mod write;

pub use doubt::{Alternative, Way};
pub use error::{Cause, Error};
pub use moves::read_digits;
pub use options::{Form, Layout, Options, Symbol};
pub use order::game_from_stones;
pub use reader::Reader;
pub use reader::survey::{Survey, read_all, read_one};
pub use reading::Reading;
pub use write::write;

/// The word for a game with no move.
pub const EMPTY_BOARD: &str = "start";
/// The longest line that is read, JSON apart, in bytes of UTF-8.
pub const LINE_LIMIT: usize = 4096;
/// The longest JSON document, on however many lines, in bytes of UTF-8.
pub const JSON_LIMIT: usize = 4 << 20;
/// The longest text for [`read_one`], in bytes of UTF-8.
pub const TEXT_LIMIT: usize = 16_384;
