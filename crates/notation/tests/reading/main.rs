//! The reader, through its public functions.

mod doubts;
mod forms;
mod labels;
mod order;
mod printed;
mod round_trip;
mod support;
