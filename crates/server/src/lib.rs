//! The HTTP server of samok.
//!
//! ```no_run
//! # async fn serve() -> std::io::Result<()> {
//! let listener = tokio::net::TcpListener::bind("127.0.0.1:8080").await?;
//! samok_server::Server::new().run(listener, std::future::pending()).await
//! # }
//! ```

#[cfg(test)]
mod api;
mod pages;
mod security;

use std::io;
use std::sync::Arc;
use std::time::Duration;

use axum::serve::ListenerExt;
use axum::{Router, middleware, routing};
use samok_site::Site;
use tokio::net::TcpListener;
use tokio::sync::oneshot;
use tower_http::CompressionLevel;
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::{DefaultPredicate, NotForContentType, Predicate};

/// How long requests under way may take to finish once the server is told to stop.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(1);
/// For gzip and Brotli alike; higher levels cost much time for few bytes.
const COMPRESSION: CompressionLevel = CompressionLevel::Precise(6);

/// A server's settings, and the way to run it.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Server {}

impl Server {
    /// A server with the default settings.
    pub fn new() -> Self {
        Self::default()
    }

    /// Serves the site on `listener` until `shutdown` completes.
    ///
    /// Requests under way then get a moment to finish; no client can delay the return further.
    pub async fn run(
        self,
        listener: TcpListener,
        shutdown: impl Future<Output = ()>,
    ) -> io::Result<()> {
        let listener = listener.tap_io(|connection| {
            // A connection that refuses is only slower.
            let _ = connection.set_nodelay(true);
        });
        let (stop, stopped) = oneshot::channel::<()>();
        let serving = axum::serve(listener, router()).with_graceful_shutdown(async {
            let _ = stopped.await;
        });
        let deadline = async {
            shutdown.await;
            drop(stop);
            tokio::time::sleep(SHUTDOWN_GRACE).await;
        };
        tokio::select! {
            outcome = serving.into_future() => outcome,
            () = deadline => Ok(()),
        }
    }
}

fn router() -> Router {
    // The parts of the opening book are packed already.
    let worth_compressing =
        DefaultPredicate::new().and(NotForContentType::const_new("application/octet-stream"));
    Router::new()
        .fallback_service(routing::get(pages::get).with_state(Arc::new(Site::new())))
        .layer(CompressionLayer::new().quality(COMPRESSION).compress_when(worth_compressing))
        .layer(middleware::map_response(security::add_headers))
}
