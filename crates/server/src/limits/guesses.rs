//! A limit on wrong codes that leaves the class behind the same address alone.
//!
//! Each wrong code puts its client in debt for a while. Past a small debt a wrong code is answered
//! with 429, but a right one still works. Past a large debt no code is looked up for a stranger,
//! unless that client has used it before.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use quick_cache::sync::Cache;
use samok_rooms::Code;
use tokio::time::Instant;

use super::{Client, REMEMBERED};
use crate::error::Error;

const COST: Duration = Duration::from_secs(2);
const SMALL_DEBT: Duration = Duration::from_secs(2 * 60);
const LARGE_DEBT: Duration = Duration::from_secs(60 * 60);
/// More tournaments than a school holds at once.
const KNOWN_CODES: usize = 256;

/// `None` if nothing is limited.
pub(crate) struct Guesses(Option<Cache<Client, Arc<Mutex<Record>>>>);

struct Record {
    repaid: Instant,
    /// The latest last.
    known: VecDeque<Code>,
}

/// What a request presents.
#[derive(Clone, Copy)]
pub(crate) struct Guess {
    pub(crate) client: Client,
    /// `None` for a text that is no code at all.
    pub(crate) code: Option<Code>,
    /// Whether it succeeds only with a member's token, which nobody can guess.
    pub(crate) needs_token: bool,
}

impl Guesses {
    pub(super) fn new(is_limited: bool) -> Self {
        Self(is_limited.then(|| Cache::new(REMEMBERED)))
    }

    fn record(&self, client: Client) -> Option<Arc<Mutex<Record>>> {
        let fresh = || Record { repaid: Instant::now(), known: VecDeque::new() };
        let fresh = || Ok::<_, Infallible>(Arc::new(Mutex::new(fresh())));
        let Ok(record) = self.0.as_ref()?.get_or_insert_with(&client, fresh);
        Some(record)
    }

    /// Notes that a client knows a code.
    pub(crate) fn learn(&self, client: Client, code: Code) {
        let Some(record) = self.record(client) else { return };
        let known = &mut record.lock().known;
        if !known.contains(&code) {
            known.drain(..known.len().saturating_sub(KNOWN_CODES - 1));
            known.push_back(code);
        }
    }

    /// Lets `attempt` look the code up, if this client may try it.
    pub(crate) async fn admit<T>(
        &self,
        Guess { client, code, needs_token }: Guess,
        attempt: impl AsyncFnOnce(Code) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let attempt = async || attempt(code.ok_or(Error::TournamentNotFound)?).await;
        let is_new =
            |it: &Arc<Mutex<Record>>| code.is_none_or(|code| !it.lock().known.contains(&code));
        let Some(record) = self.record(client).filter(is_new) else { return attempt().await };

        // Charged first and repaid if right, so that many guesses at once gain nothing.
        let (debt, cost) = {
            let (mut record, now) = (record.lock(), Instant::now());
            let debt = record.repaid.saturating_duration_since(now);
            let cost = if debt < LARGE_DEBT { COST } else { Duration::ZERO };
            record.repaid = now + debt + cost;
            (debt, cost)
        };
        let too_many = Error::RateLimited { of: "wrong codes", wait: COST };
        if cost.is_zero() && !needs_token {
            return Err(too_many);
        }
        let outcome = attempt().await;
        match (&outcome, code) {
            (Err(error), _) if error.is_wrong_guess() => {
                return if debt < SMALL_DEBT { outcome } else { Err(too_many) };
            }
            (Err(Error::Store(_) | Error::NoStore), _) | (_, None) => {}
            (_, Some(code)) => self.learn(client, code),
        }
        record.lock().repaid -= cost;
        outcome
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_guesser_is_stopped_while_codes_in_use_and_members_get_through() {
        let guesses = Guesses::new(true);
        let [used, unused, later, wrong] =
            ["AAAAAA", "CCCCCC", "DDDDDD", "EEEEEE"].map(|it| it.parse().ok());
        let status = async |last: u8, code, needs_token| {
            let guess = Guess { client: Client::at([192, 0, 2, last].into()), code, needs_token };
            let look =
                async |it| if Some(it) == wrong { Err(Error::TournamentNotFound) } else { Ok(()) };
            guesses.admit(guess, look).await.map_or_else(|it| it.status().as_u16(), |()| 200)
        };
        for _ in 0..60 {
            assert_eq!(status(1, wrong, false).await, 404);
        }
        assert_eq!([status(1, wrong, false).await, status(1, None, false).await], [429, 429]);
        assert_eq!(status(1, used, false).await, 200, "the first of the class still gets in");

        for _ in 62..1800 {
            status(1, wrong, false).await;
        }
        assert_eq!(status(1, unused, false).await, 429, "a hit looks like a miss");
        assert_eq!(status(1, used, false).await, 200);
        assert_eq!([status(1, wrong, true).await, status(1, unused, true).await], [429, 200]);
        assert_eq!(status(2, wrong, false).await, 404, "another address is not held to it");

        tokio::time::advance(COST).await;
        assert_eq!(status(1, later, false).await, 200);
    }
}
