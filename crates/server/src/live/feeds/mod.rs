//! What a socket or a long poll is sent, and when.

mod room;
mod tournament;

use samok_rooms::Token;

pub(crate) use self::room::RoomFeed;
pub(crate) use self::tournament::TournamentFeed;
use crate::api::state::StateJson;
use crate::error::Error;

/// What a client says. What it leaves out stays as it was.
pub(crate) struct Hello {
    pub(super) token: Option<Token>,
    pub(super) wants_pulse: Option<bool>,
}

/// A room or a tournament, as one client follows it.
pub(crate) trait Feed: Send + 'static {
    /// The library would let a peer that never reads fill the memory.
    const UNSENT_BYTES: usize;

    /// Takes a message from the client, which is then owed a state.
    fn hear(&mut self, hello: Hello) -> impl Future<Output = Result<(), Error>> + Send;

    /// Waits until a state is due. It is safe to cancel.
    fn changed(&mut self) -> impl Future<Output = ()> + Send;

    /// The state to send now, if the client may have one.
    fn state(&mut self) -> Result<Option<StateJson>, Error>;

    /// The version of the last state.
    fn version(&self) -> u64;
}
