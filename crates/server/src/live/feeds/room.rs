//! A room's states: one for each change, and on request a pulse while its clock runs.

use std::time::Duration;

use samok_rooms::{RoomId, Token, TokenHash};
use tokio::time::{Instant, timeout_at};

use super::{Feed, Hello};
use crate::api::state::StateJson;
use crate::app::App;
use crate::error::Error;
use crate::live::hub::Watch;

/// A page takes two missed pulses for a dead network, and must know within five seconds.
const PULSE: Duration = Duration::from_secs(2);

pub(crate) struct RoomFeed {
    watch: Watch,
    /// News of a join on another server can come after the guest's token does.
    unseated: Option<TokenHash>,
    wants_pulse: bool,
    next_pulse: Option<Instant>,
    sent_version: u64,
}

impl RoomFeed {
    pub(crate) async fn open(app: &App, id: RoomId) -> Result<Self, Error> {
        // Watch first and read second, so that no change can fall between the two.
        let watch = app.hub.watch(id);
        app.hub.offer(&app.room(id).await?);
        Ok(Self { watch, unseated: None, wants_pulse: false, next_pulse: None, sent_version: 0 })
    }
}

impl Feed for RoomFeed {
    /// Space for a few states and pongs.
    const UNSENT_BYTES: usize = 8 * 1024;

    async fn hear(&mut self, Hello { token, wants_pulse }: Hello) -> Result<(), Error> {
        self.unseated = token.as_ref().map(Token::hash).or(self.unseated);
        self.wants_pulse = wants_pulse.unwrap_or(self.wants_pulse);
        Ok(())
    }

    async fn changed(&mut self) {
        match (self.next_pulse, self.watch.state.changed()) {
            (Some(pulse), change) => drop(timeout_at(pulse, change).await),
            (None, change) => drop(change.await),
        }
    }

    fn state(&mut self) -> Result<Option<StateJson>, Error> {
        self.unseated = self.unseated.filter(|&token| !self.watch.sit(token));
        self.watch.check_seat();
        let current = self.watch.current().ok_or(Error::RoomNotFound)?;
        self.sent_version = current.version;
        self.next_pulse = (self.wants_pulse && current.is_ticking).then(|| Instant::now() + PULSE);
        Ok(Some(current.state))
    }

    fn version(&self) -> u64 {
        self.sent_version
    }
}
