//! How many rooms there are: the limit on them, and the removal of idle ones.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use samok_rooms::{Census, Store};

use crate::app::App;
use crate::error::Error;

const PERIOD: Duration = Duration::from_secs(60);
/// Removing a great many rooms takes minutes, and their places are wanted meanwhile.
const PERIOD_WHILE_REMOVING: Duration = Duration::from_secs(10);

/// The rooms, earlier games and tournaments at the last count, and those made here since. Counting
/// is too slow for each request.
#[derive(Default)]
pub(crate) struct Population(AtomicU64);

impl Population {
    pub(crate) fn count(&self) -> u64 {
        self.0.load(Relaxed)
    }

    /// Lets `make` add this many, unless there would then be more than `most`.
    pub(crate) async fn add<T>(
        &self,
        number: u64,
        most: NonZeroU32,
        make: impl Future<Output = Result<T, impl Into<Error>>>,
    ) -> Result<T, Error> {
        let grown = |now: u64| Some(now + number).filter(|&sum| sum <= most.get().into());
        self.0.fetch_update(Relaxed, Relaxed, grown).or(Err(Error::ServerFull { of: "rooms" }))?;
        make.await.map_err(Into::into).inspect_err(|_| self.take_back(number))
    }

    /// Gives up places that were not needed after all.
    pub(crate) fn take_back(&self, number: u64) {
        let _ = self.0.fetch_update(Relaxed, Relaxed, |now| now.checked_sub(number));
    }
}

pub(crate) async fn recount(app: &App, store: &Store) {
    match store.census().await {
        Ok(Census { rooms, earlier_games, tournaments }) => {
            app.population.0.store(rooms + earlier_games + tournaments, Relaxed)
        }
        Err(error) => app.trouble.report("cannot count the rooms", &error),
    }
}

/// Removes idle rooms, now and from time to time. The first count is the caller's.
pub(crate) async fn tend(app: Arc<App>, store: Store) {
    let lifetime = app.limits.room_lifetime;
    loop {
        let counting = async {
            loop {
                tokio::time::sleep(PERIOD_WHILE_REMOVING).await;
                recount(&app, &store).await;
            }
        };
        let removed = tokio::select! {
            removed = store.expire(lifetime) => removed,
            never = counting => never,
        };
        match removed {
            Ok(0) => {}
            Ok(rooms) => {
                tracing::info!(rooms, "removed idle rooms");
                recount(&app, &store).await;
            }
            Err(error) => app.trouble.report("cannot remove idle rooms", &error),
        }
        tokio::time::sleep(PERIOD.min(lifetime)).await;
        recount(&app, &store).await;
    }
}
