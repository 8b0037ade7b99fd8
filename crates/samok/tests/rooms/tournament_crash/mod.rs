//! `kill -9` during tournaments: nothing acknowledged is lost, and a round starts once, whole.

mod killer;
mod ledger;

use std::thread;

use fastrand::Rng;
use samok_testkit::{Database, at_once};

use self::killer::Killer;
use crate::support::Fleet;

const TOURNAMENTS_AT_ONCE: usize = 3;

samok_testkit::on_both_engines!(one_server_is_killed);

samok_testkit::test_with_postgres! {
    fn either_of_two_servers_is_killed() {
        tournaments_outlast_kills(&Database::postgres(), 2);
    }
}

fn one_server_is_killed(database: &Database) {
    tournaments_outlast_kills(database, 1);
}

fn tournaments_outlast_kills(database: &Database, servers: usize) {
    let (fleet, mut dice) = (Fleet::start(database, servers), Rng::with_seed(8));
    let (killer, target) = Killer::new(&fleet, dice.fork());
    // A server starts several times as fast on SQLite.
    let least_kills = if database.file().is_some() { 60 } else { 16 };
    let ledgers = thread::scope(|scope| {
        scope.spawn(|| killer.run(least_kills));
        let dice = (0..TOURNAMENTS_AT_ONCE).map(|_| dice.fork());
        at_once(dice, |mut dice| {
            let mut played = Vec::new();
            while target.is_under_fire() {
                played.push(ledger::play(&target, &mut dice));
            }
            played
        })
    });

    (0..servers).for_each(|server| fleet.crash(server));
    let mut rooms = Vec::new();
    for (server, ledger) in ledgers.iter().flatten().enumerate() {
        ledger.check(&fleet, server);
        ledger.check_rooms(&fleet, server);
        rooms.extend(ledger.rooms());
    }
    rooms.sort_unstable();
    let stored =
        "SELECT id FROM samok_documents WHERE kind NOT IN ('tournament', 'part') ORDER BY id";
    assert_eq!(database.query(stored), rooms);
}
