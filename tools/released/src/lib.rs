//! Every public item of the released libraries, used as a program outside them would use it.
//!
//! Nothing here runs: compiling is the check. An error means that a change breaks somebody's
//! program, so mend the library and leave these lines alone. Lines are only ever added, when a
//! release makes more public.

#![allow(dead_code, reason = "compiling is the check")]
#![allow(deprecated, reason = "what is deprecated must still work")]

#[macro_use]
mod checks;

mod bots;
mod coach;
mod notation;
mod puzzles;
mod rooms;
mod rules;
mod server;
mod site;
mod solver;
mod text;
