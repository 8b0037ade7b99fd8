//! Who is present on the other servers.
//!
//! A server tells the others whenever its seats in a room change, and again every so often. Each
//! note is a lease, so a server that dies, or a note that is lost, misleads nobody for long. Every
//! server keeps the notes of all rooms, and so can tell a newcomer at once.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use samok_rooms::{RoomId, Seat, Store};
use serde::{Deserialize, Serialize};

/// Whether each seat is present, in the order of [`Seat::ALL`].
pub(super) type Seats = [bool; Seat::ALL.len()];
pub(super) const NOBODY: Seats = [false; Seat::ALL.len()];

/// What servers tell each other. Versions may mix, so a note that cannot be read is ignored.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Note {
    Seated(Claim),
    /// The sender has just started or has missed notes, and asks for them all.
    RollCall,
}

/// The seats of one room that have a socket on one server.
#[derive(Deserialize, Serialize)]
pub(super) struct Claim {
    pub(super) server: u64,
    pub(super) seats: Seats,
    pub(super) lease_ms: u32,
}

impl Note {
    pub(super) fn read(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    pub(super) fn send(&self, store: &Store, id: RoomId) {
        store.signal(id, &serde_json::to_string(self).expect("its keys are strings"));
    }
}

pub(super) fn call_roll(store: &Store) {
    let no_room = "0".repeat(20).parse().expect("an id is 20 letters and digits");
    Note::RollCall.send(store, no_room);
}

/// The other servers' claims, each with the end of its lease.
#[derive(Default)]
pub(super) struct Elsewhere(HashMap<RoomId, Vec<(Claim, Instant)>>);

impl Elsewhere {
    pub(super) fn seats(&self, id: RoomId) -> Seats {
        let claims = self.0.get(&id).map_or(&[][..], Vec::as_slice);
        Seat::ALL.map(|seat| claims.iter().any(|(claim, _)| claim.seats[seat as usize]))
    }

    pub(super) fn hear(&mut self, id: RoomId, claim: Claim, now: Instant) {
        let claims = self.0.entry(id).or_default();
        claims.retain(|(old, _)| old.server != claim.server);
        let end = now + Duration::from_millis(claim.lease_ms.into());
        if claim.seats != NOBODY {
            claims.push((claim, end));
        }
    }

    /// Drops the leases that have ended, and returns their rooms.
    pub(super) fn forget_lapsed(&mut self, now: Instant) -> Vec<RoomId> {
        let mut changed = Vec::new();
        self.0.retain(|&id, claims| {
            changed.extend(claims.extract_if(.., |(_, end)| *end <= now).map(|_| id));
            !claims.is_empty()
        });
        changed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seat_is_present_while_any_server_holds_a_lease_on_it() {
        let id = "a".repeat(20).parse().unwrap();
        let start = Instant::now();
        let at = |millis| start + Duration::from_millis(millis);
        let claim = |server, seats| Claim { server, seats, lease_ms: 100 };
        let mut elsewhere = Elsewhere::default();

        elsewhere.hear(id, claim(1, [true, true]), at(0));
        elsewhere.hear(id, claim(2, [true, false]), at(0));
        elsewhere.hear(id, claim(1, NOBODY), at(10));
        assert_eq!(elsewhere.seats(id), [true, false]);

        elsewhere.hear(id, claim(2, [true, false]), at(50));
        assert_eq!(elsewhere.forget_lapsed(at(149)), []);
        assert_eq!(elsewhere.forget_lapsed(at(150)), [id]);
        assert!(elsewhere.0.is_empty());
    }

    #[test]
    fn the_notes_of_this_version_stay_readable() {
        let seated = Note::read(r#"{"seated":{"server":7,"seats":[false,true],"lease_ms":9}}"#);
        assert!(matches!(seated, Some(Note::Seated(Claim { seats: [false, true], .. }))));
        assert!(matches!(Note::read(r#""roll-call""#), Some(Note::RollCall)));
    }
}
