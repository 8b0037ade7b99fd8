//! A game, a reason, a review and the analysis board, as plain views for samok's pages and
//! commands. A binding only passes these on, so every language gets the same answer.
//!
//! ```
//! use samok_views::game::GameView;
//!
//! let view = GameView::of(&"4453".parse()?);
//! assert_eq!(view.scene.columns[3].landing.as_deref(), Some("d3"));
//! # Ok::<(), samok_rules::GameError>(())
//! ```

// A new variant must be given its meaning in every match, never by a catch-all arm.
#![warn(clippy::wildcard_enum_match_arm)]

/// Declares views: plain data that serialises. It has TypeScript types if the crate that declares
/// it is built with its feature `typescript`.
#[macro_export]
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

pub mod advice;
pub mod analysis;
pub mod challenge;
pub mod game;
pub mod hint;
pub mod question;
pub mod reading;
pub mod reason;
pub mod record;
pub mod review;
pub mod scene;
pub mod study;
pub mod tried;
