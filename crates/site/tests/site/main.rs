//! The tests share a binary, since each takes time to build.

mod export;
mod links;
mod metadata;
mod offline;
mod rooms;
