//! The servers alone decide a loss on time, once, and count only the time in which one of them ran.

use std::thread;
use std::time::{Duration, Instant};

use fastrand::Rng;
use samok_testkit::{Database, at_once, eventually, wait_for};
use serde_json::{Value, json};

use crate::support::{Fleet, Table, Tournament};

/// The shortest clock, in seconds.
const INITIAL: f64 = 5.0;
/// A server knows the count only as of its last beat.
const ROUNDING: f64 = 1.0;

samok_testkit::on_both_engines!(
    time_runs_out_once_with_nobody_connected,
    time_without_a_server_is_charged_to_nobody,
    a_move_that_races_the_clock_has_one_outcome
);

/// A tournament whose only round has started, and the games of each pairing.
fn started(fleet: &Fleet, pairings: usize, games: usize) -> (Tournament, Vec<Vec<Table>>) {
    let rules = json!({ "rounds": 1, "games": games, "clock": { "initial": INITIAL as u32 } });
    let tournament = Tournament::create(fleet, rules, 2 * pairings);
    for pupil in 0..2 * pairings {
        fleet.ask(pupil, &tournament.join(pupil)).expect(201);
    }
    let wall = Table::on_wall(&fleet.ask(0, &tournament.start_round(1)).expect(200));
    (tournament, wall)
}

/// Plays on each server in turn, and returns the last state.
fn play(fleet: &Fleet, tournament: &Tournament, table: &Table, moves: &str) -> Value {
    let play = |ply| fleet.ask(ply, &tournament.play(table, &moves[..ply])).expect(200);
    (1..=moves.len()).map(play).collect::<Vec<_>>().pop().unwrap()
}

/// Player 1's seconds.
fn left(room: &Value) -> f64 {
    room["clock"]["left"][0].as_f64().unwrap()
}

/// Looks only at the database, so that no request can be what ends the game.
fn await_stored_end(database: &Database, table: &Table) {
    let room = &table.room;
    let ended = format!("SELECT id FROM samok_documents WHERE id = '{room}' AND due IS NULL");
    wait_for("a loss on time", || database.query(&ended).pop());
}

fn outcome(room: &Value) -> Value {
    let wins = [&room["host"]["wins"], &room["guest"]["wins"]];
    json!([room["moves"], room["status"], room["ended_by"], wins, room["version"]])
}

fn time_runs_out_once_with_nobody_connected(database: &Database) {
    let fleet = Fleet::largest(database);
    let (tournament, wall) = started(&fleet, 1, 2);
    let (first, second, since) = (&wall[0][0], &wall[0][1], Instant::now());
    play(&fleet, &tournament, first, "44");
    await_stored_end(database, first);
    let waited = since.elapsed().as_secs_f64();
    assert!(waited > INITIAL - ROUNDING, "the time was up after {waited} s");

    let mut points = [0.0; 2];
    points[first.pupils[1]] = 1.0;
    for server in 0..fleet.size() {
        let room = fleet.get(server, &first.path(), None);
        assert_eq!(outcome(&room), json!(["44", "won-2", "time", [0, 1], 4]));
        assert_eq!(room["clock"]["left"], json!([0.0, INITIAL]));
        assert_eq!(tournament.points(&fleet, server), points);
        let next = fleet.get(server, &second.path(), None);
        assert_eq!(next["clock"]["left"], json!([INITIAL, INITIAL]));
        assert_eq!(next["clock"]["running"], Value::Null);
    }
}

fn time_without_a_server_is_charged_to_nobody(database: &Database) {
    let mut fleet = Fleet::largest(database);
    let (tournament, wall) = started(&fleet, 1, 1);
    let (table, since) = (&wall[0][0], Instant::now());
    play(&fleet, &tournament, table, "44");
    let look = |fleet: &Fleet| fleet.get(0, &table.path(), None);
    let stored = || database.query("SELECT CAST(uptime AS text) FROM samok_time")[0].parse::<f64>();
    let counted = || stored().unwrap() / 1000.0;
    eventually(|| counted() > ROUNDING + 0.5);
    fleet.shrink(0);
    let (ran, before) = (since.elapsed(), counted());

    // This would use up all that is left.
    thread::sleep(Duration::from_secs_f64(INITIAL - ROUNDING));
    let since = Instant::now();
    let mut fleet = Fleet::largest(database);
    eventually(|| counted() > before + 0.3);
    let charged = INITIAL - left(&look(&fleet));
    let ran = (ran + since.elapsed()).as_secs_f64();
    assert!(charged < ran + ROUNDING, "{charged} s were charged for {ran} s");
    assert!(charged > ROUNDING, "the time before the kill was forgotten: {charged} s");

    // Of two servers, the one that is left runs the clock alone.
    fleet.shrink(1);
    await_stored_end(database, table);
    assert_eq!(outcome(&look(&fleet)), json!(["44", "won-2", "time", [0, 1], 4]));
}

fn a_move_that_races_the_clock_has_one_outcome(database: &Database) {
    const TABLES: usize = 24;
    const WIN: &str = "4455667";
    let (fleet, mut dice) = (Fleet::largest(database), Rng::with_seed(9));
    let (tournament, wall) = started(&fleet, TABLES, 1);
    // Most come within a few hundredths of a second of the deadline, and some while a beat finds it.
    let mut lateness =
        |index| if index % 3 == 0 { dice.f64() * 0.25 } else { dice.f64() * 0.06 - 0.04 };
    let tables = wall.iter().enumerate().map(|(index, games)| (index, &games[0], lateness(index)));

    let were_in_time = at_once(tables, |(index, table, lateness)| {
        let room = play(&fleet, &tournament, table, &WIN[..6]);
        // The first two make sure of both outcomes.
        match index {
            0 => {}
            1 => await_stored_end(database, table),
            _ => thread::sleep(Duration::from_secs_f64((left(&room) + lateness).max(0.0))),
        }
        let replies = at_once(0..2, |server| fleet.ask(server, &tournament.play(table, WIN)));
        let is_in_time = replies[0].status == 200;
        for reply in replies {
            match is_in_time {
                true => assert_eq!(reply.expect(200)["ended_by"], "four"),
                false => reply.refused(422, "illegal-move"),
            }
        }
        is_in_time
    });
    assert_eq!(were_in_time[..2], [true, false]);

    (0..fleet.size()).for_each(|server| fleet.crash(server));
    let (games, points) = (tournament.games(&fleet, 0), tournament.points(&fleet, 1));
    assert_eq!(games.len(), TABLES);
    for (game, was_in_time) in games.iter().zip(were_in_time) {
        let (moves, winner, ended_by, wins) =
            if was_in_time { (WIN, 1, "four", [1, 0]) } else { (&WIN[..6], 2, "time", [0, 1]) };
        let table = Table::of(game);
        let room = fleet.get(0, &table.path(), None);
        assert_eq!(outcome(&room), json!([moves, format!("won-{winner}"), ended_by, wins, 8]));
        let filed = json!([game["moves"], game["winner"], game["ended_by"]]);
        assert_eq!(filed, json!([moves, winner, ended_by]));
        assert_eq!(table.pupils.map(|pupil| points[pupil]), wins.map(f64::from));
    }
}
