//! Runs the Rust examples of the manual as doc tests.
//!
//! They are included here because a published crate cannot reach files outside its folder.

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
mod readme {}

#[cfg(doctest)]
#[doc = include_str!("../../../README.ko.md")]
mod readme_in_korean {}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
mod library {}
