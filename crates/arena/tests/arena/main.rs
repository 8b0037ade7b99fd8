//! The tests share a binary, since each takes time to build.

mod matches;
mod sampler;
