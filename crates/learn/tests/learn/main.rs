//! The tests share a binary, since each takes time to build.

mod course;
mod exercises;
mod levels;
mod openings;
mod puzzles;
mod worksheet;
