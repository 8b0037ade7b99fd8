//! The latest state of every room that has a socket on this server.
//!
//! Each room has one channel that holds only its latest state, so publishing never waits for a
//! reader and a slow reader costs no memory.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use samok_rooms::{Room, RoomId, Seat, Store, TokenHash, Uptime};
use tokio::sync::watch;

use super::presence::{Claim, Elsewhere, NOBODY, Note, Seats};
use crate::api::state::StateJson;

#[derive(Clone)]
pub(crate) struct Hub {
    rooms: Arc<Mutex<Rooms>>,
}

struct Rooms {
    watched: HashMap<RoomId, Watched>,
    elsewhere: Elsewhere,
    store: Option<Store>,
    server: u64,
    lease: Duration,
}

#[derive(Default)]
struct Watched {
    /// `None` until the first read.
    room: Option<Room>,
    /// `None` until the first read, and once the room has expired.
    state: watch::Sender<Option<StateJson>>,
    is_removed: bool,
    watchers: u32,
    /// How many of the watchers hold each seat.
    seated: [u32; Seat::ALL.len()],
    /// The presence that `state` shows.
    shown: Seats,
}

/// One socket's hold on a room. Dropping it leaves the room.
pub(crate) struct Watch {
    hub: Hub,
    id: RoomId,
    /// The seat that it shows as present, and the token that it does so by.
    seat: Option<(Seat, TokenHash)>,
    pub(super) state: watch::Receiver<Option<StateJson>>,
}

pub(super) struct Current {
    pub(super) state: StateJson,
    pub(super) version: u64,
    pub(super) is_ticking: bool,
}

impl Hub {
    /// `lease` is how long the other servers believe what this one says of presence.
    pub(crate) fn new(store: Option<Store>, lease: Duration) -> Self {
        let (watched, elsewhere) = Default::default();
        let rooms = Rooms { watched, elsewhere, store, server: fastrand::u64(..), lease };
        Self { rooms: Arc::new(Mutex::new(rooms)) }
    }

    /// Starts to watch a room. The caller then reads the room, and offers it.
    pub(crate) fn watch(&self, id: RoomId) -> Watch {
        let mut rooms = self.rooms.lock();
        let watched = rooms.watched.entry(id).or_default();
        watched.watchers += 1;
        Watch { hub: self.clone(), id, seat: None, state: watched.state.subscribe() }
    }

    /// Publishes a room, if it is watched and no later version is known.
    pub(crate) fn offer(&self, room: &Room) {
        self.rooms.lock().offer(room);
    }

    /// Offers a room, and gives its state for a reply.
    pub(crate) fn show(&self, room: &Room) -> StateJson {
        let mut rooms = self.rooms.lock();
        rooms.offer(room);
        let watched = rooms.watched.get(&room.id());
        let same = watched.filter(|watched| watched.version() == Some(room.version()));
        let same = same.filter(|_| !is_ticking(room));
        let published = same.and_then(|watched| watched.state.borrow().clone());
        published.unwrap_or_else(|| {
            let (present, now) = (rooms.present(room.id()), rooms.now());
            drop(rooms);
            StateJson::of(room, now, present)
        })
    }

    /// Whether each seat has a socket, on any server.
    pub(crate) fn present(&self, id: RoomId) -> [bool; Seat::ALL.len()] {
        self.rooms.lock().present(id)
    }

    pub(crate) fn watched_count(&self) -> usize {
        self.rooms.lock().watched.len()
    }

    pub(super) fn watched(&self) -> Vec<RoomId> {
        self.rooms.lock().watched.keys().copied().collect()
    }

    pub(super) fn lease(&self) -> Duration {
        self.rooms.lock().lease
    }

    /// Ends the sockets of a room that has expired.
    pub(super) fn remove(&self, id: RoomId) {
        if let Some(watched) = self.rooms.lock().watched.get_mut(&id) {
            watched.is_removed = true;
            watched.state.send_replace(None);
        }
    }

    pub(super) fn hear(&self, id: RoomId, claim: Claim) {
        let mut rooms = self.rooms.lock();
        rooms.elsewhere.hear(id, claim, Instant::now());
        rooms.publish(id, None);
    }

    pub(super) fn renew(&self, id: RoomId) {
        let rooms = self.rooms.lock();
        if rooms.here(id) != NOBODY {
            rooms.announce(id);
        }
    }

    pub(super) fn forget_lapsed(&self) {
        let mut rooms = self.rooms.lock();
        for id in rooms.elsewhere.forget_lapsed(Instant::now()) {
            rooms.publish(id, None);
        }
    }
}

/// Whether a state that was made a moment ago shows the wrong time.
fn is_ticking(room: &Room) -> bool {
    room.clock().is_some_and(|clock| clock.running().is_some())
}

impl Rooms {
    fn now(&self) -> Uptime {
        self.store.as_ref().map(Store::now).unwrap_or_default()
    }

    fn here(&self, id: RoomId) -> Seats {
        self.watched.get(&id).map_or(NOBODY, |watched| watched.seated.map(|count| count > 0))
    }

    fn present(&self, id: RoomId) -> Seats {
        let (here, elsewhere) = (self.here(id), self.elsewhere.seats(id));
        std::array::from_fn(|seat| here[seat] || elsewhere[seat])
    }

    fn seat_of(&self, id: RoomId, token: TokenHash) -> Option<Seat> {
        self.watched.get(&id)?.room.as_ref()?.seat_of(token)
    }

    fn offer(&mut self, room: &Room) {
        let watched = self.watched.get(&room.id());
        if watched.is_some_and(|watched| watched.version() < Some(room.version())) {
            self.publish(room.id(), Some(room));
        }
    }

    /// Sends the state, if there is a `newer` room or its presence has changed.
    fn publish(&mut self, id: RoomId, newer: Option<&Room>) {
        let (present, now) = (self.present(id), self.now());
        let Some(watched) = self.watched.get_mut(&id).filter(|it| !it.is_removed) else { return };
        match newer {
            Some(room) => watched.room = Some(room.clone()),
            None if watched.shown == present => return,
            None => {}
        }
        if let Some(room) = &watched.room {
            watched.shown = present;
            watched.state.send_replace(Some(StateJson::of(room, now, present)));
        }
    }

    /// Done under the lock, so that a room's notes leave in their true order.
    fn announce(&self, id: RoomId) {
        let lease_ms = self.lease.as_millis().try_into().unwrap_or(u32::MAX);
        if let Some(store) = &self.store {
            let claim = Claim { server: self.server, seats: self.here(id), lease_ms };
            Note::Seated(claim).send(store, id);
        }
    }

    fn reseat(&mut self, id: RoomId, from: Option<Seat>, to: Option<Seat>) {
        let before = self.here(id);
        let Some(Watched { seated, .. }) = self.watched.get_mut(&id) else { return };
        from.into_iter().for_each(|seat| seated[seat as usize] -= 1);
        to.into_iter().for_each(|seat| seated[seat as usize] += 1);
        if self.here(id) != before {
            self.announce(id);
            self.publish(id, None);
        }
    }
}

impl Watched {
    fn version(&self) -> Option<u64> {
        self.room.as_ref().map(Room::version)
    }
}

impl Watch {
    /// The latest state, with the clock as it stands now. `None` once the room has expired.
    pub(super) fn current(&mut self) -> Option<Current> {
        // Under the lock, so that no state is marked as seen that this one does not show.
        let rooms = self.hub.rooms.lock();
        let published = self.state.borrow_and_update().clone()?;
        let room = rooms.watched.get(&self.id)?.room.as_ref()?;
        let version = room.version();
        if !is_ticking(room) {
            return Some(Current { state: published, version, is_ticking: false });
        }
        let (room, present, now) = (room.clone(), rooms.present(self.id), rooms.now());
        drop(rooms);
        Some(Current { state: StateJson::of(&room, now, present), version, is_ticking: true })
    }

    /// Marks the seat that `token` holds as present, and says whether it holds one.
    pub(super) fn sit(&mut self, token: TokenHash) -> bool {
        let mut rooms = self.hub.rooms.lock();
        let Some(seat) = rooms.seat_of(self.id, token) else { return false };
        rooms.reseat(self.id, self.seat.replace((seat, token)).map(|(old, _)| old), Some(seat));
        true
    }

    /// Gives the seat up if its token has been replaced.
    pub(super) fn check_seat(&mut self) {
        let Some((seat, token)) = self.seat else { return };
        let mut rooms = self.hub.rooms.lock();
        if rooms.seat_of(self.id, token).is_none() {
            self.seat = None;
            rooms.reseat(self.id, Some(seat), None);
        }
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let mut rooms = self.hub.rooms.lock();
        rooms.reseat(self.id, self.seat.map(|(seat, _)| seat), None);
        let Some(watched) = rooms.watched.get_mut(&self.id) else { return };
        watched.watchers -= 1;
        if watched.watchers == 0 {
            rooms.watched.remove(&self.id);
        }
    }
}

#[cfg(test)]
mod tests {
    use samok_rooms::{Action, Token};
    use samok_rules::{Column, Player};

    use super::*;

    #[test]
    fn a_change_that_overtakes_the_first_read_is_kept() {
        let (id, host) = ("a".repeat(20).parse().unwrap(), Token::random().hash());
        let read = Room::new(id, host, None, Player::One);
        let mut changed = read.clone();
        changed.apply(host, &Action::Move { game: None, ply: 1, column: Column::D }).unwrap();

        let hub = Hub::new(None, Duration::ZERO);
        let watch = hub.watch(id);
        hub.offer(&changed);
        hub.offer(&read);
        let sent = watch.state.borrow().clone().unwrap().0;
        assert!(sent.contains(r#""moves":"4""#));
        assert_eq!(hub.show(&changed).0.as_ptr(), sent.as_ptr(), "it is serialised once");

        drop(watch);
        assert_eq!(hub.watched_count(), 0);
    }
}
