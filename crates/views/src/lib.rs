//! What samok's pages, commands and bindings share: plain views of a game, and the calls that
//! decide what they show. A binding only passes these on, so every language gets the same answer.
//!
//! ```
//! use samok_views::game::GameView;
//!
//! let view = GameView::of(&"4453".parse()?);
//! assert_eq!(view.scene.columns[3].landing.as_deref(), Some("d3"));
//! # Ok::<(), samok_rules::GameError>(())
//! ```
//!
//! **This crate is no part of the stable interface.** Its views follow the pages, and may change
//! in any release. The crates below it, and the reports of `samok-text`, are the stable ones.

// A new variant must be given its meaning in every match, never by a catch-all arm.
#![warn(clippy::wildcard_enum_match_arm)]

/// Declares views: plain data that serialises, with TypeScript types on request.
macro_rules! views {
    ($($item:item)*) => {
        $(
            #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
            #[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
            #[allow(missing_docs)]
            $item
        )*
    };
}

#[doc(hidden)]
pub mod advice;
#[doc(hidden)]
pub mod analysis;
#[doc(hidden)]
pub mod challenge;
#[doc(hidden)]
pub mod course;
#[doc(hidden)]
pub mod drill;
#[doc(hidden)]
pub mod exercise;
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod habits;
#[doc(hidden)]
pub mod hint;
#[doc(hidden)]
pub mod openings;
#[doc(hidden)]
pub mod progress;
#[doc(hidden)]
pub mod reading;
#[doc(hidden)]
pub mod reason;
#[doc(hidden)]
pub mod record;
#[doc(hidden)]
pub mod review;
#[doc(hidden)]
pub mod scene;
#[doc(hidden)]
pub mod solving;
#[doc(hidden)]
pub mod study;
#[doc(hidden)]
pub mod tried;
#[doc(hidden)]
pub mod worksheet;
