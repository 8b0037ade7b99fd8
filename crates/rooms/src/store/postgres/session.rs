//! One connection, which ends the moment that it is dropped.

use std::future::poll_fn;

use tokio::{sync::mpsc, task::JoinSet};
use tokio_postgres::{AsyncMessage, Client, Notification};

use super::{Parameters, error};
use crate::store::{StoreError, engine::within};

const TLS_ADVICE: &str = "a server that offers TLS needs a certificate of X.509 version 3, with an \
    RSA, P-256, P-384 or Ed25519 key; only sslmode=disable goes without";

/// The library's errors have no kinds that a caller could match.
fn is_about_tls(cause: &str) -> bool {
    cause.contains("TLS handshake")
}

pub(super) struct Session {
    pub(super) client: Client,
    /// What the session listens to. It closes with the connection.
    pub(super) notifications: mpsc::UnboundedReceiver<Notification>,
    /// Left to itself it would wait for every answer, on a network that may never bring one.
    reading: JoinSet<()>,
}

impl Session {
    pub(super) async fn open(parameters: &Parameters) -> Result<Self, StoreError> {
        within(parameters.patience, Self::log_in(parameters)).await
    }

    async fn log_in(Parameters { config, tls, .. }: &Parameters) -> Result<Self, StoreError> {
        let connector = tls.connector().map_err(StoreError::Unavailable)?;
        let mut first_refusal = None;
        for &mode in tls.attempts() {
            let (client, mut connection) =
                match config.clone().ssl_mode(mode).connect(connector.clone()).await {
                    Ok(connected) => connected,
                    Err(refusal) => {
                        first_refusal.get_or_insert(refusal);
                        continue;
                    }
                };
            let (heard, notifications) = mpsc::unbounded_channel();
            let mut reading = JoinSet::new();
            reading.spawn(async move {
                while let Some(Ok(message)) = poll_fn(|it| connection.poll_message(it)).await {
                    if let AsyncMessage::Notification(notification) = message {
                        let _ = heard.send(notification);
                    }
                }
            });
            return Ok(Self { client, notifications, reading });
        }
        Err(match error(first_refusal.expect("every mode has a way to connect")) {
            StoreError::Unavailable(cause) if is_about_tls(&cause) => {
                StoreError::Unavailable(format!("{cause} ({TLS_ADVICE})"))
            }
            other => other,
        })
    }

    /// Says goodbye, which keeps the server's log clean.
    pub(super) async fn close(mut self) {
        drop(self.client);
        self.reading.join_next().await;
    }
}
