//! `kill -9` while events are played: nothing acknowledged is lost, and no round starts twice or by half.

mod class;
mod killer;

use std::thread;

use fastrand::Rng;

use self::killer::Killer;
use crate::support::{Database, Fleet, at_once};

const CLASSES: usize = 3;

on_each_engine!(one_server_is_killed);

samok_testkit::test_with_postgres! {
    fn either_of_two_servers_is_killed() {
        events_outlast_kills(&Database::postgres(), 2);
    }
}

fn one_server_is_killed(database: &Database) {
    events_outlast_kills(database, 1);
}

fn events_outlast_kills(database: &Database, servers: usize) {
    let (fleet, mut dice) = (Fleet::start(database, servers), Rng::with_seed(8));
    let (killer, target) = Killer::new(&fleet, dice.fork());
    // A server starts several times as fast on SQLite.
    let least_kills = if database.file().is_some() { 60 } else { 16 };
    let classes = thread::scope(|scope| {
        scope.spawn(|| killer.run(least_kills));
        let dice = (0..CLASSES).map(|_| dice.fork());
        at_once(dice, |mut dice| {
            let mut played = Vec::new();
            while target.is_under_fire() {
                played.push(class::play(&target, &mut dice));
            }
            played
        })
    });

    (0..servers).for_each(|server| fleet.crash(server));
    let mut rooms = Vec::new();
    for (server, class) in classes.iter().flatten().enumerate() {
        class.check(&fleet, server);
        class.check_rooms(&fleet, server);
        rooms.extend(class.rooms());
    }
    rooms.sort_unstable();
    let stored = "SELECT id FROM samok_documents WHERE kind <> 'tournament' ORDER BY id";
    assert_eq!(database.query(stored), rooms);
}
