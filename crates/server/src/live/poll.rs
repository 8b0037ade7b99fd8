//! A request that waits for a state, where a network lets no socket through.

use std::sync::Arc;
use std::time::Duration;

use samok_rooms::Token;
use tokio::sync::oneshot;
use tokio::time::sleep;

use super::feeds::{Feed, Hello};
use crate::api::state::StateJson;
use crate::app::App;
use crate::error::Error;
use crate::limits::Client;

/// The feed outlives its answer, so that a player does not show as away between two polls.
const LINGER: Duration = Duration::from_secs(5);

pub(crate) struct LongPoll {
    /// The version that the client has.
    pub(crate) after: u64,
    pub(crate) wait: Duration,
}

impl LongPoll {
    /// The state once `feed` has a new one, or as it is when the wait ends. It counts as a socket.
    pub(crate) async fn answer(
        self,
        app: &Arc<App>,
        client: Client,
        token: Option<Token>,
        mut feed: impl Feed,
    ) -> Result<StateJson, Error> {
        let pass = app.guards.sockets.enter(client)?;
        feed.hear(Hello { token, wants_pulse: None }).await?;
        let (mut reply, answer) = oneshot::channel();
        let stopping = app.stopping.child_token();
        // In a task of its own, so that it lingers also if the client gives the request up.
        tokio::spawn(async move {
            let mut state = feed.state();
            if state.is_ok() && feed.version() == self.after {
                tokio::select! {
                    () = feed.changed() => {}
                    () = sleep(self.wait) => {}
                    () = stopping.cancelled() => {}
                    () = reply.closed() => {}
                }
                state = feed.state();
            }
            drop(pass);
            let _ = reply.send(state);
            stopping.run_until_cancelled(sleep(LINGER)).await;
        });
        Ok(answer
            .await
            .expect("the task always answers")?
            .expect("a feed that has heard has a state"))
    }
}
