//! The reader, through its public functions.

mod doubts;
mod forms;
mod labels;
mod printed;
mod round_trip;
mod support;
