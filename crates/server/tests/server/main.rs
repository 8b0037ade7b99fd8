//! A real server on loopback, driven as clients would.

mod cluster;
mod guards;
mod live;
mod operation;
mod pages;
mod rooms;
mod support;
mod timeouts;
mod tournaments;
