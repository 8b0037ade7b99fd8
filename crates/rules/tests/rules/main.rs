//! The tests share a binary, since each takes time to build.

mod examples;
mod referee;
