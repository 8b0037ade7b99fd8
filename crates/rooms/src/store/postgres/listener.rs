//! The connection that hears the other stores.

use std::{convert::Infallible, time::Duration};

use sqlx::{
    Executor,
    postgres::{PgListener, PgPoolOptions},
};
use tokio::{
    sync::broadcast,
    task::AbortHandle,
    time::{sleep, timeout},
};

use super::{Address, error};
use crate::store::{DATABASE_WAIT, Event, StoreError, engine::within};

/// A connection that a firewall has forgotten is just silent, so silence this long is questioned.
const QUIET: Duration = Duration::from_secs(2);
const RETRY: Duration = Duration::from_millis(250);

/// Returns once listening, so that no later change goes unnoticed.
pub(in crate::store) async fn listen(
    address: Address,
    events: broadcast::Sender<Event>,
) -> Result<AbortHandle, StoreError> {
    let mut listener = connect(&address).await?;
    let task = tokio::spawn(async move {
        loop {
            let Err(error) = forward(listener, &address, &events).await;
            tracing::warn!(%error, "stopped hearing the other servers");
            listener = loop {
                sleep(RETRY).await;
                if let Ok(listener) = connect(&address).await {
                    break listener;
                }
            };
            tracing::info!("hearing the other servers again");
            // Only now: whatever a reload misses after this comes as a notice.
            let _ = events.send(Event::Missed);
        }
    });
    Ok(task.abort_handle())
}

async fn connect(address: &Address) -> Result<PgListener, StoreError> {
    // A listener needs a pool. A new one each time never hands back the dead connection.
    let pool = PgPoolOptions::new().max_connections(1).max_lifetime(None).idle_timeout(None);
    let pool = pool.connect_lazy_with(address.options.clone());
    within(DATABASE_WAIT, async {
        let mut listener = PgListener::connect_with(&pool).await.map_err(error)?;
        listener.eager_reconnect(false);
        listener.listen("samok_rooms").await.map_err(error)?;
        Ok(listener)
    })
    .await
}

async fn forward(
    mut listener: PgListener,
    address: &Address,
    events: &broadcast::Sender<Event>,
) -> Result<Infallible, StoreError> {
    loop {
        let Ok(heard) = timeout(QUIET, listener.try_recv()).await else {
            within(DATABASE_WAIT, async { listener.execute("SELECT 1").await.map_err(error) })
                .await?;
            continue;
        };
        let closed = || StoreError::Unavailable("the connection was closed".into());
        let notice = heard.map_err(error)?.ok_or_else(closed)?;
        if let Some(event) = address.sender.event(notice.payload()) {
            let _ = events.send(event);
        }
    }
}
