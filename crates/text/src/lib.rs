//! The Korean and English words of samok, as [Fluent](https://projectfluent.org) catalogues.
//!
//! ```
//! use samok_text::Language;
//!
//! assert_eq!(Language::from_tag("ko_KR.UTF-8"), Some(Language::Korean));
//! ```
//!
//! Message ids belong to samok's own pages and commands, and change with them.
//! Without the default feature `all-catalogues`, only the words of [`say`] and of the notation
//! reader are embedded.

// A new variant must be given its meaning in every match, never by a catch-all arm.
#![warn(clippy::wildcard_enum_match_arm)]

mod catalogue;
mod language;
mod messages;
mod notation;
pub mod report;
pub mod say;
#[cfg(feature = "spreadsheet")]
pub mod spreadsheet;

pub use language::Language;
pub use messages::Value;
