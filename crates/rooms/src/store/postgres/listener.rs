//! The connection that hears the other stores.

use std::{convert::Infallible, time::Duration};

use tokio::{
    sync::broadcast,
    task::AbortHandle,
    time::{sleep, timeout},
};

use super::{Address, error, session::Session};
use crate::store::{DATABASE_WAIT, News, StoreError, engine::within};

/// A connection that a firewall has forgotten is just silent, so silence this long is questioned.
const QUIET: Duration = Duration::from_secs(2);
const RETRY: Duration = Duration::from_millis(250);

/// Returns once listening, so that no later change goes unnoticed.
pub(in crate::store) async fn listen(
    address: Address,
    news: broadcast::Sender<News>,
) -> Result<AbortHandle, StoreError> {
    let mut listener = connect(&address).await?;
    let task = tokio::spawn(async move {
        loop {
            let Err(error) = forward(listener, &address, &news).await;
            tracing::warn!(%error, "stopped hearing the other servers");
            listener = loop {
                sleep(RETRY).await;
                if let Ok(listener) = connect(&address).await {
                    break listener;
                }
            };
            tracing::info!("hearing the other servers again");
            // Only now: whatever a reload misses after this comes as a notice.
            let _ = news.send(News::Missed);
        }
    });
    Ok(task.abort_handle())
}

async fn connect(address: &Address) -> Result<Session, StoreError> {
    let listener = Session::open(&address.parameters).await?;
    run(&listener, "LISTEN samok_rooms").await.map(|()| listener)
}

async fn run(listener: &Session, statement: &str) -> Result<(), StoreError> {
    within(DATABASE_WAIT, async { listener.client.batch_execute(statement).await.map_err(error) })
        .await
}

async fn forward(
    mut listener: Session,
    address: &Address,
    news: &broadcast::Sender<News>,
) -> Result<Infallible, StoreError> {
    loop {
        let Ok(heard) = timeout(QUIET, listener.notifications.recv()).await else {
            run(&listener, "SELECT 1").await?;
            continue;
        };
        let closed = || StoreError::Unavailable("the connection was closed".into());
        for piece in address.sender.news(heard.ok_or_else(closed)?.payload()) {
            let _ = news.send(piece);
        }
    }
}
