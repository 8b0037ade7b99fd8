//! A limit on how many of something are open at once.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::Client;
use crate::error::Error;

/// Nobody knows when a place will come free; this only spaces out the attempts.
const RETRY_AFTER: Duration = Duration::from_secs(5);

pub(crate) struct Gate {
    most: u32,
    most_per_client: u32,
    open: Arc<Mutex<Counts>>,
}

#[derive(Default)]
struct Counts {
    all: u32,
    by_client: HashMap<Client, u32>,
}

/// One place inside a gate, given back when dropped.
pub(crate) struct Pass {
    client: Client,
    open: Arc<Mutex<Counts>>,
}

impl Gate {
    pub(super) fn new(most: NonZeroU32, most_per_client: Option<NonZeroU32>) -> Self {
        let most_per_client = most_per_client.map_or(u32::MAX, NonZeroU32::get);
        Self { most: most.get(), most_per_client, open: Arc::default() }
    }

    pub(crate) fn enter(&self, client: Client) -> Result<Pass, Error> {
        let mut open = self.open.lock();
        if open.by_client.get(&client).is_some_and(|&held| held >= self.most_per_client) {
            return Err(Error::RateLimited { of: "open connections", wait: RETRY_AFTER });
        }
        if open.all >= self.most {
            return Err(Error::ServerFull { of: "connections" });
        }
        open.all += 1;
        *open.by_client.entry(client).or_default() += 1;
        Ok(Pass { client, open: Arc::clone(&self.open) })
    }

    pub(crate) fn open(&self) -> u32 {
        self.open.lock().all
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut open = self.open.lock();
        open.all -= 1;
        if let Entry::Occupied(mut held) = open.by_client.entry(self.client) {
            *held.get_mut() -= 1;
            if *held.get() == 0 {
                held.remove();
            }
        }
    }
}
