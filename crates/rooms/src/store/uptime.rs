//! The time that clocks run on: one count in the database, which only a running server advances.
//!
//! While any clock runs, each server beats a few times a second. A beat adds the time since the
//! last beat of any server, but no more than this server has itself been there for. So several
//! servers count each moment once, and a moment at which none ran is not counted.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::StoreError;
use super::engine::Engine;
use super::link::{Link, call};
use crate::room::Uptime;

/// A server that has not beaten for this long was as good as away, and took no moves.
const STALL: Duration = Duration::from_secs(2);
/// Without it every wobble between our clock and the database's would be lost time.
const SLACK: Duration = Duration::from_millis(20);

/// The uptime at this store's last beat. Clones share it.
#[derive(Clone, Default)]
pub(super) struct Timekeeper(Arc<Mutex<Beat>>);

#[derive(Clone, Default)]
struct Beat {
    uptime: Uptime,
    at: Option<Instant>,
    /// Why the beats since have failed.
    failure: Option<StoreError>,
}

impl Beat {
    /// For how long this server has been there since.
    fn witnessed(&self) -> Option<Duration> {
        self.at.map(|at| at.elapsed()).filter(|&since| since < STALL && self.failure.is_none())
    }

    fn now(&self) -> Option<Uptime> {
        self.witnessed().map(|since| Uptime(self.uptime.0 + since.as_millis() as u64))
    }
}

impl Timekeeper {
    fn last(&self) -> std::sync::MutexGuard<'_, Beat> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The uptime, if it is known well enough to decide a game by.
    pub(super) fn now(&self) -> Result<Uptime, StoreError> {
        let last = self.last();
        last.now().ok_or_else(|| last.failure.clone().unwrap_or_else(StoreError::too_slow))
    }

    /// The uptime as well as it is known.
    pub(super) fn estimate(&self) -> Uptime {
        let last = self.last();
        last.now().unwrap_or(last.uptime)
    }

    /// Beats, and returns the uptime if a document is due by then.
    pub(super) async fn beat<E: Engine>(
        &self,
        link: &mut Link<E>,
    ) -> Result<Option<i64>, StoreError> {
        let beat = async {
            link.poll().await?;
            let (mut uptime, next_due) = call!(link, uptime())?;
            let (at, witnessed) = (Instant::now(), self.last().witnessed());
            // An idle server writes nothing.
            if let Some(witnessed) = witnessed.filter(|_| next_due.is_some()) {
                uptime = call!(link, count_time((witnessed + SLACK).as_millis() as i64))?;
            }
            *self.last() =
                Beat { uptime: Uptime(uptime.max(0).cast_unsigned()), at: Some(at), failure: None };
            Ok(next_due.filter(|&due| due <= uptime).map(|_| uptime))
        };
        beat.await.inspect_err(|error: &StoreError| self.last().failure = Some(error.clone()))
    }
}
