//! The crate's tests, in one binary so that it is linked once.

mod layers;
mod machine;
#[cfg(feature = "store")]
mod store;
mod values;
