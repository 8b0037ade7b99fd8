//! One WebSocket, from its first state to its close.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use tokio::time::{Instant, sleep, timeout};

use super::feeds::{Feed, Hello};
use crate::api::message;
use crate::api::types::{ErrorCode, LiveMessage};
use crate::app::App;
use crate::connections::Connection;
use crate::error::Error;
use crate::limits::{BODY_BYTES, Client};

const CLOSING_TIME: Duration = Duration::from_secs(1);

/// Why a socket ends.
#[derive(Clone, Copy, PartialEq)]
enum End {
    Left,
    Silent,
    Slow,
    /// Asking again would get the error with this code.
    Refused(&'static str),
    Unavailable,
    BadMessage,
    TooLarge,
    RateLimited,
    Stopping,
}

impl End {
    /// The reason, and the close code unless the peer is past hearing it.
    fn describe(self) -> (&'static str, Option<u16>) {
        match self {
            Self::Left => ("left", None),
            Self::Silent => ("silent", None),
            Self::Slow => ("slow", None),
            Self::Refused(code) => (code, Some(close_code::NORMAL)),
            Self::Unavailable => ("storage-unavailable", Some(close_code::AGAIN)),
            Self::BadMessage => ("bad-request", Some(close_code::POLICY)),
            Self::TooLarge => ("too-large", Some(close_code::SIZE)),
            Self::RateLimited => ("rate-limited", Some(close_code::AGAIN)),
            Self::Stopping => ("restarting", Some(close_code::RESTART)),
        }
    }

    fn after(error: axum::Error) -> Self {
        use tungstenite::Error;
        match error.into_inner().downcast_ref() {
            Some(Error::Capacity(_)) => Self::TooLarge,
            Some(Error::Utf8(_)) => Self::BadMessage,
            Some(Error::WriteBufferFull(_)) => Self::Slow,
            Some(Error::Io(error)) if error.kind() == std::io::ErrorKind::TimedOut => Self::Slow,
            _ => Self::Left,
        }
    }
}

impl From<Error> for End {
    fn from(error: Error) -> Self {
        match error.code() {
            ErrorCode::TournamentNotFound => Self::Refused("event-not-found"),
            ErrorCode::RoomNotFound => Self::Refused("room-not-found"),
            ErrorCode::NotAdmitted => Self::Refused("not-admitted"),
            ErrorCode::NoSeat => Self::Refused("no-seat"),
            ErrorCode::Removed => Self::Refused("removed"),
            ErrorCode::RateLimited => Self::RateLimited,
            _ => Self::Unavailable,
        }
    }
}

/// Answers a request for a socket, which then follows `feed`.
pub(crate) async fn open<F: Feed>(
    app: Arc<App>,
    client: Client,
    connection: Arc<Connection>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
    feed: impl Future<Output = Result<F, Error>>,
) -> Result<Response, Error> {
    let upgrade = upgrade.map_err(|_| Error::BadRequest("This route is a WebSocket.".into()))?;
    let pass = app.guards.sockets.enter(client)?;
    let feed = feed.await?;
    let places = (pass, connection, app.tasks.token());
    let upgrade = upgrade
        .read_buffer_size(BODY_BYTES)
        .write_buffer_size(0)
        .max_write_buffer_size(F::UNSENT_BYTES)
        .max_frame_size(BODY_BYTES)
        .max_message_size(BODY_BYTES);
    Ok(upgrade.on_upgrade(async move |socket| {
        serve(&app, socket, client, feed).await;
        drop(places);
    }))
}

async fn serve(app: &App, mut socket: WebSocket, client: Client, feed: impl Feed) {
    // A token of its own, or all the sockets would share one lock on every wake.
    let stopping = app.stopping.child_token();
    let talk = stopping.run_until_cancelled(talk(app, &mut socket, client, feed)).await;
    let end = talk.map_or(End::Stopping, |Err(end)| end);
    let (reason, code) = end.describe();
    app.metrics.socket_closed(reason);
    tracing::debug!(reason, "socket closed");
    if matches!(end, End::Silent | End::Slow) {
        return;
    }
    let close = async {
        if let Some(code) = code {
            let frame = CloseFrame { code, reason: reason.into() };
            let _ = socket.send(Message::Close(Some(frame))).await;
        }
        // Hanging up on unread bytes can destroy the close frame on its way.
        while let Some(Ok(_)) = socket.recv().await {}
        if end == End::TooLarge {
            std::future::pending().await
        }
    };
    let _ = timeout(CLOSING_TIME, close).await;
}

async fn talk(
    app: &App,
    socket: &mut WebSocket,
    client: Client,
    mut feed: impl Feed,
) -> Result<std::convert::Infallible, End> {
    // Sockets that opened together are not all pinged together.
    let patience = app.limits.timeout.mul_f32(0.75 + fastrand::f32() / 4.0);
    let mut silence = pin!(sleep(patience));
    let mut is_pinged = false;
    let mut owes_state = true;
    loop {
        if std::mem::take(&mut owes_state)
            && let Some(state) = feed.state()?
        {
            socket.send(Message::Text(state.0)).await.map_err(End::after)?;
        }
        tokio::select! {
            () = feed.changed() => owes_state = true,
            message = socket.recv() => {
                let message = message.ok_or(End::Left)?.map_err(End::after)?;
                app.guards.messages.check(client).map_err(|_| End::RateLimited)?;
                silence.as_mut().reset(Instant::now() + patience);
                is_pinged = false;
                match message {
                    Message::Text(text) => {
                        feed.hear(hello_in(&text)?).await?;
                        owes_state = true;
                    }
                    Message::Binary(_) => return Err(End::BadMessage),
                    Message::Close(_) => return Err(End::Left),
                    Message::Ping(_) | Message::Pong(_) => {}
                }
            }
            () = &mut silence => {
                if std::mem::replace(&mut is_pinged, true) {
                    return Err(End::Silent);
                }
                socket.send(Message::Ping(Default::default())).await.map_err(End::after)?;
                silence.as_mut().reset(Instant::now() + app.limits.timeout / 2);
            }
        }
    }
}

/// A malformed token holds no seat, like any other wrong one.
fn hello_in(text: &str) -> Result<Hello, End> {
    let LiveMessage { token, pulse } =
        message::object(text.as_bytes()).map_err(|_| End::BadMessage)?;
    Ok(Hello { token: token.and_then(|token| token.parse().ok()), wants_pulse: pulse })
}
