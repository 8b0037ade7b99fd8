//! A share of the server's time for each client. Whoever overdraws it waits, and is not refused.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use quick_cache::sync::Cache;
use tokio::time::{Instant, sleep_until};

use super::{BURST_SECONDS, Client, ClientLimits, REMEMBERED};

/// A client may have a fifth of one core, and more if it is allowed more requests than usual.
const USUAL_SHARE: f64 = 0.2;
const CREDIT: Duration = Duration::from_secs(BURST_SECONDS.get() as u64);
/// Work that takes longer has waited for the database, which is not its client's doing.
const MOST_CHARGED: Duration = Duration::from_millis(100);

pub(crate) struct Budget {
    share: Option<f64>,
    accounts: Cache<Client, Arc<Account>>,
}

pub(crate) struct Account {
    /// None if nothing counts.
    share: Option<f64>,
    /// When all that has been charged will be repaid.
    repaid: Mutex<Instant>,
    /// Held while the client's work waits or runs, so that it has one place in any queue.
    pub(crate) turn: tokio::sync::Mutex<()>,
}

impl Budget {
    pub(super) fn new(limits: Option<&ClientLimits>) -> Self {
        let rate = |limits: &ClientLimits| f64::from(limits.requests_per_second.get());
        let raised = |limits| (rate(limits) / rate(&ClientLimits::default())).max(1.0);
        Self { share: limits.map(|it| USUAL_SHARE * raised(it)), accounts: Cache::new(REMEMBERED) }
    }

    pub(crate) fn of(&self, client: Client) -> Arc<Account> {
        let account =
            || Account { share: self.share, repaid: Instant::now().into(), turn: ().into() };
        let fresh = || Ok::<_, Infallible>(Arc::new(account()));
        let Ok(account) = self.accounts.get_or_insert_with(&client, fresh);
        account
    }
}

impl Account {
    pub(crate) fn charge(&self, cost: Duration) {
        if let Some(share) = self.share {
            let mut repaid = self.repaid.lock();
            *repaid = repaid.max(Instant::now()) + cost.div_f64(share);
        }
    }

    /// Lets a client's answers out one by one, with everybody else's work in between. Within its
    /// credit a thousand connections would otherwise put a thousand tasks before each step of a move.
    pub(crate) async fn pay_in_turn(&self, cost: Duration) {
        if self.share.is_some() {
            let _turn = self.turn.lock().await;
            self.charge(cost);
            self.settle().await;
            tokio::task::yield_now().await;
        }
    }

    /// Does a client's work one piece at a time, and charges it. A burst then takes the memory of
    /// one piece, and everybody else's work goes on in between.
    pub(crate) async fn work_in_turn<T>(&self, work: impl Future<Output = T>) -> T {
        let _turn = self.turn.lock().await;
        self.settle().await;
        let start = Instant::now();
        let done = work.await;
        self.charge(start.elapsed().min(MOST_CHARGED));
        tokio::task::yield_now().await;
        done
    }

    /// Waits until what is charged by now is within the credit.
    pub(crate) async fn settle(&self) {
        let due = self.repaid.lock().checked_sub(CREDIT);
        if let Some(due) = due.filter(|&due| due > Instant::now()) {
            sleep_until(due).await;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn past_its_credit_a_client_waits_five_times_the_cost_and_nobody_else_does() {
        let client = |last| Client::at([192, 0, 2, last].into());
        let wait = async |budget: &Budget, last, seconds| {
            let (start, account) = (Instant::now(), budget.of(client(last)));
            account.pay_in_turn(Duration::from_secs(seconds)).await;
            start.elapsed().as_secs()
        };
        let mut limits = ClientLimits::default();
        let budget = Budget::new(Some(&limits));
        for (last, seconds, expected) in [(1, 2, 0), (1, 1, 5), (1, 3, 15), (2, 2, 0)] {
            assert_eq!(wait(&budget, last, seconds).await, expected);
        }
        assert_eq!(wait(&Budget::new(None), 1, 60).await, 0);
        limits.requests_per_second = 1000.try_into().unwrap();
        assert_eq!(wait(&Budget::new(Some(&limits)), 1, 60).await, 50);
    }

    #[tokio::test(start_paused = true)]
    async fn a_burst_of_work_is_done_in_turn_and_paid_for() {
        let (budget, start) = (Budget::new(Some(&ClientLimits::default())), Instant::now());
        let account = budget.of(Client::at([192, 0, 2, 1].into()));
        let piece =
            |_| account.work_in_turn(async { tokio::time::sleep(Duration::from_millis(10)).await });
        futures_util::future::join_all((0..1000).map(piece)).await;
        // Ten seconds of work take five times as long, less the credit.
        assert!((39..=41).contains(&start.elapsed().as_secs()), "{:?}", start.elapsed());
    }
}
