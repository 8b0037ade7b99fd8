//! The store's calls for rooms.

use std::sync::Arc;

use samok_rules::Player;
use tokio::sync::oneshot;

use super::draft::{Draft, Halt};
use super::request::Job;
use super::{ChangeError, Store, StoreError, tournaments};
use crate::room::{Action, FinishedGame, Name, Room, RoomId, Seat, TimeControl, Token, Uptime};

/// What came of an accepted action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Applied {
    /// The room just after the action.
    pub room: Room,
    /// The sender's seat.
    pub seat: Seat,
    /// False if there was nothing left to do, as for a repeat.
    pub changed: bool,
}

impl Store {
    /// Makes a room whose host plays first as `player`, and returns it with the host's token.
    pub async fn create(
        &self,
        name: Option<Name>,
        player: Player,
        clock: Option<TimeControl>,
    ) -> Result<(Room, Token), StoreError> {
        let token = Token::random();
        let room = |id| Room::new(id, token.hash(), name.clone(), player).with_clock(clock);
        let room = self.insert(|| room(RoomId::random())).await?;
        Ok((Arc::unwrap_or_clone(room), token))
    }

    /// The room as it is stored now.
    pub async fn get(&self, id: RoomId) -> Result<Option<Room>, StoreError> {
        Ok(self.read(id.to_string()).await?.map(Arc::unwrap_or_clone))
    }

    /// A game of a room's series, if it is over. Format 1 did not keep the games before a rematch.
    pub async fn finished_game(
        &self,
        room: &Room,
        number: u32,
    ) -> Result<Option<FinishedGame>, StoreError> {
        if number == room.game_number() {
            return Ok(FinishedGame::in_room(room));
        }
        Ok(self.read(FinishedGame::id(room.id(), number)).await?.map(Arc::unwrap_or_clone))
    }

    /// Carries out an action, and returns once it is durable.
    ///
    /// Dropping the future does not take the action back, nor lose its
    /// [`News::RoomChanged`](super::News::RoomChanged).
    pub async fn apply(
        &self,
        id: RoomId,
        token: &Token,
        action: Action,
    ) -> Result<Applied, ChangeError> {
        let token = token.hash();
        let decide = move |draft: &mut Draft| {
            let applied = change(draft, id, |room, now| {
                let outcome = room.apply(token, action.at(now))?;
                Ok(Applied { room: room.clone(), seat: outcome.seat, changed: outcome.changed })
            });
            Ok(applied?.unwrap_or(Err(ChangeError::NoRoom)))
        };
        self.transact(id.to_string(), decide).await?
    }
}

/// The job that ends a game on time. Only a room with a running clock is ever due.
pub(super) fn when_due(id: &str) -> Option<Job> {
    let id: RoomId = id.parse().ok()?;
    let decide = move |draft: &mut Draft| change(draft, id, Room::check_clock);
    Some(Job::transact(id.to_string(), decide, oneshot::channel().0))
}

/// Lets `act` change a room, if there is one, and stores all that follows from that.
fn change<T>(
    draft: &mut Draft,
    id: RoomId,
    act: impl FnOnce(&mut Room, Uptime) -> T,
) -> Result<Option<T>, Halt> {
    let Some(before) = draft.get::<Room>(id.as_str())? else { return Ok(None) };
    let now = time_in(draft, &before)?;
    let mut room = Room::clone(&before);
    let verdict = act(&mut room, now);
    if room.version() != before.version() {
        if let Some(game) =
            FinishedGame::in_room(&before).filter(|it| it.number < room.game_number())
        {
            draft.put(Arc::new(game));
        }
        if let (Some(code), None, Some(end)) = (room.tournament(), before.end(), room.end()) {
            tournaments::file(draft, code, &room, end)?;
        }
        draft.put(Arc::new(room));
    }
    Ok(Some(verdict))
}

/// A room without a clock goes on even while the time is not known.
pub(super) fn time_in(draft: &Draft, room: &Room) -> Result<Uptime, Halt> {
    room.clock().map_or(Ok(Uptime::default()), |_| draft.now())
}
