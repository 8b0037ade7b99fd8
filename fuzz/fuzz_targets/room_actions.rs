//! Stored rooms, and any sequence of actions in one.
//!
//! The first line is a stored state. If it is refused the room is a new one. Each later pair of
//! bytes is an action, and comes a second after the last.

#![no_main]

use std::sync::LazyLock;

use samok_fuzz::assert_legal;
use samok_rooms::{Action, Name, Room, RoomId, Token, TokenHash, Uptime, fuzzing};
use samok_rules::{Column, Player};

/// The host, the guest and a stranger.
static PEOPLE: LazyLock<[TokenHash; 3]> = LazyLock::new(|| {
    ["a", "b", "c"].map(|digit| digit.repeat(32).parse::<Token>().unwrap().hash())
});

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let id: RoomId = "k3v9x2m7q4w8r5t1z6b0".parse().unwrap();
    let mut parts = data.splitn(2, |&byte| byte == b'\n');
    let state = String::from_utf8_lossy(parts.next().unwrap_or_default());
    let mut room = fuzzing::read(id, 1, &state)
        .unwrap_or_else(|_| Room::new(id, PEOPLE[0], None, Player::ALL[state.len() % 2]));
    check_stored(&room);
    // Four thousand million games are the end of the format.
    if room.game_number() > u32::MAX - 10_000 {
        return;
    }
    for (step, &[first, second]) in (0..).zip(parts.next().unwrap_or_default().as_chunks().0) {
        let now = Uptime(step * 1000);
        room.check_clock(now);
        let action = action(&room, first / 3, second);
        check_action(&mut room, PEOPLE[usize::from(first % 3)], &action, now);
    }
});

/// Mostly about the current game and move, and otherwise about one near them.
fn action(room: &Room, kind: u8, details: u8) -> Action {
    let near =
        |number: u32, choice: u8| number.wrapping_add_signed([0, -1, 1, -2][usize::from(choice)]);
    let game = (details & 128 != 0).then(|| near(room.game_number(), details >> 5 & 3));
    let ply = near(room.game().columns().len() as u32 + 1, details >> 3 & 3) as usize;
    match kind % 16 {
        0 => Action::Join { name: Name::parse(&char::from(details).to_string()).ok().flatten() },
        1 => Action::Resign { game },
        2 => Action::AskRematch { game },
        3 => Action::DropRematch { game },
        _ => Action::Move { game, ply, column: Column::ALL[usize::from(details & 7) % 7] },
    }
}

fn check_action(room: &mut Room, token: TokenHash, action: &Action, now: Uptime) {
    let before = room.clone();
    let Some(outcome) = room.apply(token, action.at(now)).ok().filter(|outcome| outcome.changed)
    else {
        return assert_eq!(*room, before, "{action:?}");
    };
    assert_eq!(room.version(), before.version() + 1);
    assert_eq!(room.seat_of(token), Some(outcome.seat));
    for person in PEOPLE.into_iter().filter(|&person| before.seat_of(person).is_some()) {
        assert_eq!(room.seat_of(person), before.seat_of(person), "a seat is kept");
    }
    if let Action::Move { column, .. } = *action {
        assert_eq!(before.status().turn(), Some(before.player(outcome.seat)));
        assert_eq!(room.game().columns(), [before.game().columns(), &[column]].concat());
    } else if room.game_number() == before.game_number() {
        assert_eq!(room.game(), before.game());
    } else {
        assert!(before.status().is_over() && room.game().columns().is_empty());
        assert_eq!(room.player(outcome.seat), before.player(outcome.seat).opponent());
    }
    check_stored(room);

    // A stored room may leave the next player no time at all.
    room.check_clock(now);
    let mut repeated = room.clone();
    let _ = repeated.apply(token, action.at(now));
    assert_eq!(repeated, *room, "a repeat changes nothing: {action:?}");
}

fn check_stored(room: &Room) {
    assert_legal(room.game());
    let (version, state) = fuzzing::write(room);
    assert_eq!(fuzzing::read(room.id(), version, &state).as_ref(), Ok(room), "{state}");
}
