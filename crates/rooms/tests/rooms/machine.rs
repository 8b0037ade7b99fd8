//! The room's state machine, by example and under random requests.

use proptest::{prelude::*, test_runner::RngSeed};
use samok_rooms::{Action, Refusal, Room, Seat, TimeControl, Token, TokenHash, Uptime};
use samok_rules::{Column, GameEnd, Player, Status};

const DRAW: &str = "121212343434565656212121434343656565777777";
const JOIN: Action = Action::Join { name: None };
const RESIGN: Action = Action::Resign { game: None };
const ASK: Action = Action::AskRematch { game: None };
const DROP: Action = Action::DropRematch { game: None };
const HOST: usize = 0;
const GUEST: usize = 1;
const STRANGER: usize = 2;

fn token(person: usize) -> TokenHash {
    format!("{person:032x}").parse::<Token>().unwrap().hash()
}

fn waiting(player: Player) -> Room {
    Room::new("a".repeat(20).parse().unwrap(), token(HOST), None, player)
}

fn send(room: &mut Room, person: usize, action: Action) -> Result<bool, Refusal> {
    room.apply(token(person), &action).map(|outcome| outcome.changed)
}

fn play(ply: usize, column: u8) -> Action {
    Action::Move { game: None, ply, column: Column::from_number(column).unwrap() }
}

fn after(moves: &str) -> Room {
    let mut room = waiting(Player::One);
    send(&mut room, GUEST, JOIN).unwrap();
    for (index, digit) in moves.bytes().enumerate() {
        assert_eq!(send(&mut room, index % 2, play(index + 1, digit - b'0')), Ok(true));
    }
    room
}

fn score(room: &Room) -> [u32; 3] {
    [room.host().wins(), room.guest().map_or(0, |guest| guest.wins()), room.draws()]
}

#[test]
fn a_replaced_token_holds_nothing_and_its_seat_goes_on() {
    let mut room = after("4");
    let replace = |person| Action::ReplaceToken { new: token(person) };
    assert_eq!(send(&mut room, STRANGER, replace(9)), Err(Refusal::NoSeat));
    assert_eq!(send(&mut room, GUEST, replace(HOST)), Err(Refusal::TokenTaken));
    assert_eq!(send(&mut room, GUEST, replace(9)), Ok(true));
    assert_eq!(send(&mut room, GUEST, replace(9)), Ok(false), "a repeat");
    for action in [play(2, 4), replace(STRANGER)] {
        assert_eq!(send(&mut room, GUEST, action), Err(Refusal::NoSeat));
    }
    assert_eq!(send(&mut room, 9, play(2, 4)), Ok(true));
    assert_eq!(room.seat_of(token(HOST)), Some(Seat::Host));
}

#[test]
fn a_host_alone_may_only_open_the_game() {
    assert_eq!(send(&mut waiting(Player::Two), HOST, play(1, 4)), Err(Refusal::OutOfTurn));
    let mut room = waiting(Player::One);
    assert_eq!(send(&mut room, HOST, play(1, 4)), Ok(true));
    assert_eq!(send(&mut room, HOST, RESIGN), Err(Refusal::NoOpponent));
}

#[test]
fn a_move_is_a_repeat_or_says_why_it_is_refused() {
    for (moves, person, action, expected) in [
        ("445", HOST, play(1, 4), Ok(false)),
        ("4455667", HOST, play(7, 7), Ok(false)),
        ("445", GUEST, play(1, 4), Err(Refusal::Stale)),
        ("445", HOST, play(1, 5), Err(Refusal::Stale)),
        ("445", GUEST, play(0, 4), Err(Refusal::Stale)),
        ("445", GUEST, play(usize::MAX, 4), Err(Refusal::Stale)),
        ("445", HOST, play(4, 4), Err(Refusal::OutOfTurn)),
        ("444444", HOST, play(7, 4), Err(Refusal::ColumnFull(Column::D))),
        ("4455667", GUEST, play(8, 1), Err(Refusal::GameOver)),
    ] {
        assert_eq!(send(&mut after(moves), person, action.clone()), expected, "{moves} {action:?}");
    }
}

#[test]
fn each_ending_is_scored_once() {
    assert_eq!(score(&after("4455667")), [1, 0, 0]);
    assert_eq!(score(&after("14455667")), [0, 1, 0]);
    assert_eq!(score(&after(DRAW)), [0, 0, 1]);

    let mut room = after("4");
    assert_eq!(send(&mut room, HOST, RESIGN), Ok(true));
    assert_eq!(send(&mut room, HOST, RESIGN), Ok(false));
    assert_eq!(send(&mut room, GUEST, RESIGN), Err(Refusal::GameOver));
    assert_eq!(send(&mut room, GUEST, play(2, 4)), Err(Refusal::GameOver));
    assert_eq!((room.status(), score(&room)), (Status::Won(Player::Two), [0, 1, 0]));
}

#[test]
fn a_rematch_needs_both_and_swaps_the_sides() {
    assert_eq!(send(&mut after("4"), HOST, ASK), Err(Refusal::GameRunning));
    let mut room = after("4455667");
    assert_eq!(send(&mut room, HOST, ASK), Ok(true));
    assert_eq!(send(&mut room, GUEST, DROP), Ok(true));
    assert_eq!(send(&mut room, GUEST, ASK), Ok(true));
    assert_eq!(room.game_number(), 1);
    assert_eq!(send(&mut room, HOST, ASK), Ok(true));
    assert_eq!((room.game_number(), room.player(Seat::Guest)), (2, Player::One));
    assert_eq!((room.game().columns(), score(&room)), (&[][..], [1, 0, 0]));

    let late_move = Action::Move { game: Some(1), ply: 1, column: Column::D };
    assert_eq!(send(&mut room, GUEST, late_move), Err(Refusal::Stale));
    assert_eq!(send(&mut room, GUEST, Action::Resign { game: Some(1) }), Ok(false));
    assert_eq!(send(&mut room, HOST, Action::AskRematch { game: Some(1) }), Ok(false));
    for never in [0, 3] {
        let resign = Action::Resign { game: Some(never) };
        assert_eq!(send(&mut room, HOST, resign), Err(Refusal::Stale));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_order_of_requests_breaks_a_room(
        first in prop::sample::select(&Player::ALL[..]),
        requests in prop::collection::vec((0..3_usize, 0..40, prop::sample::select(&Column::ALL[..])), 0..600),
    ) {
        let tokens = [HOST, GUEST, STRANGER].map(token);
        let mut room = waiting(first);
        let mut tally = [0; 3];
        let mut accepted = Vec::new();
        for (person, kind, column) in requests {
            let (before, game) = (room.clone(), Some(room.game_number()));
            let next = room.game().columns().len() + 1;
            let action = match kind {
                0 => Action::Resign { game },
                1 => Action::DropRematch { game },
                2..4 => JOIN,
                4..14 => Action::AskRematch { game },
                14..20 => Action::Move { game, ply: next + 2 - column.index().min(next), column },
                _ => Action::Move { game, ply: next, column },
            };
            let result = room.apply(tokens[person], &action);
            let Some(outcome) = result.ok().filter(|outcome| outcome.changed) else {
                prop_assert_eq!(&room, &before);
                continue;
            };
            prop_assert_eq!(room.version(), before.version() + 1);
            prop_assert!(!room.clone().apply(tokens[person], &action).unwrap().changed);
            for token in tokens.into_iter().filter(|&token| before.seat_of(token).is_some()) {
                prop_assert_eq!(room.seat_of(token), before.seat_of(token));
            }
            if let Action::Move { .. } = action {
                prop_assert_eq!(before.status(), Status::Turn(room.player(outcome.seat)));
                prop_assert_eq!(room.game().columns(), [before.game().columns(), &[column]].concat());
            }
            if room.game_number() != before.game_number() {
                prop_assert!(before.status().is_over());
                prop_assert_eq!(room.player(Seat::Host), before.player(Seat::Guest));
                for (token, late) in &accepted {
                    let _ = room.apply(*token, late);
                }
                prop_assert_eq!(room.version(), before.version() + 1, "a late repeat hit the next game");
            }
            if room.status().is_over() && !before.status().is_over() {
                let won = |seat| room.status() == Status::Won(room.player(seat));
                tally[Seat::ALL.into_iter().position(won).unwrap_or(2)] += 1;
            }
            prop_assert_eq!(score(&room), tally);
            accepted.push((tokens[person], action));
        }
    }
}

#[test]
fn a_move_made_before_the_guest_came_does_not_start_the_clock() {
    let mut room = waiting(Player::One).with_clock(TimeControl::new(10, 0).ok());
    let hours_later = |hours: u64| Uptime(hours * 3_600_000);
    let steps = [(HOST, play(1, 4)), (GUEST, JOIN), (GUEST, play(2, 4)), (HOST, play(3, 4))];
    for (hours, (person, action)) in (0..).zip(steps) {
        assert_eq!(room.clock().unwrap().running(), None);
        assert!(!room.check_clock(hours_later(hours)));
        room.apply(token(person), action.at(hours_later(hours))).unwrap();
    }
    let clock = room.clock().unwrap();
    assert_eq!(clock.running(), Some(Player::Two));
    assert_eq!(Player::ALL.map(|it| clock.left(it, hours_later(3)).as_secs()), [10, 10]);
}

#[test]
fn a_clock_starts_once_each_side_has_moved_and_ends_the_game_at_zero() {
    let mut room = after("").with_clock(TimeControl::new(10, 2).ok());
    let left = |room: &Room, now| {
        Player::ALL.map(|it| room.clock().unwrap().left(it, Uptime(now)).as_millis())
    };
    let steps = [
        (HOST, 50_000, [10_000, 10_000]),
        (GUEST, 100_000, [10_000, 10_000]),
        (HOST, 103_000, [9_000, 10_000]),
        (GUEST, 112_999, [9_000, 2_001]),
    ];
    for (ply, (person, now, expected)) in (1..).zip(steps) {
        assert!(!room.check_clock(Uptime(now)));
        room.apply(token(person), play(ply, 4).at(Uptime(now))).unwrap();
        assert_eq!(left(&room, now), expected);
    }
    let before = room.clone();
    room.apply(token(GUEST), play(4, 4).at(Uptime(120_000))).unwrap();
    assert_eq!(room, before, "a repeat gains no time");
    assert_eq!(send(&mut room, HOST, play(5, 4)), Err(Refusal::Untimed));
    assert_eq!(left(&room, 0), [9_000, 2_001], "time that runs backwards gives none");

    let mut unchecked = room.clone();
    assert!(!room.check_clock(Uptime(121_998)) && room.check_clock(Uptime(121_999)));
    assert_eq!(room.status(), Status::Won(Player::Two));
    assert_eq!(room.end(), Some(GameEnd::Time { winner: Player::Two }));
    assert_eq!((room.resigned(), room.guest().unwrap().wins()), (None, 1));
    assert_eq!(left(&room, 500_000), [0, 2_001]);
    let late = unchecked.apply(token(HOST), play(5, 4).at(Uptime(121_999)));
    assert_eq!((late, &unchecked), (Err(Refusal::GameOver), &room), "a move checks the clock");
    assert!(!room.check_clock(Uptime(500_000)));

    for person in [HOST, GUEST] {
        room.apply(token(person), ASK.at(Uptime(500_000))).unwrap();
    }
    assert_eq!((left(&room, 900_000), room.clock().unwrap().running()), ([10_000; 2], None));
}
