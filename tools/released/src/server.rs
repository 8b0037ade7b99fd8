//! `samok-server`, as released.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::io;
use std::num::NonZeroU32;
use std::str::FromStr;
use std::time::Duration;

use http::HeaderName;
use samok_rooms::Store;
use samok_server::{BadPublicUrl, ClientLimits, Limits, PublicUrl, Server};
use tokio::net::TcpListener;

use crate::checks::Auto;

// BadPublicUrl

implements!(BadPublicUrl: Auto + Clone + Debug + Display + Eq + Error + PartialEq);

// ClientLimits

fields! {
    ClientLimits {
        connections: NonZeroU32,
        sockets: NonZeroU32,
        requests_per_second: NonZeroU32,
        rooms_per_hour: NonZeroU32,
        ..
    }
}
implements!(ClientLimits: Auto + Clone + Debug + Default);

// Limits

fields! {
    Limits {
        connections: NonZeroU32,
        sockets: NonZeroU32,
        rooms: NonZeroU32,
        room_lifetime: Duration,
        timeout: Duration,
        client: Option<ClientLimits>,
        ..
    }
}
implements!(Limits: Auto + Clone + Debug + Default);

// PublicUrl

implements!(PublicUrl: Auto + Clone + Debug + Eq + FromStr<Err = BadPublicUrl> + PartialEq);
functions! {
    PublicUrl:
    fn as_str(self: &PublicUrl) -> &str;
}

// Server

implements!(Server: Auto + Debug + Default);
functions! {
    Server:
    fn new() -> Server;
    fn with_store(self: Server, store: Store) -> Server;
    fn with_limits(self: Server, limits: Limits) -> Server;
    fn with_public_url(self: Server, url: PublicUrl) -> Server;
    fn with_client_address_header(self: Server, name: HeaderName) -> Server;
}

fn server_run(
    it: Server,
    listener: TcpListener,
    shutdown: impl Future<Output = ()> + Send,
) -> impl Future<Output = io::Result<()>> + Send {
    it.run(listener, shutdown)
}
