//! The tests share a binary, since each takes time to build.

mod exercises;
mod findings;
mod story;
