//! Several servers on one PostgreSQL, if `SAMOK_TEST_POSTGRES` names one.

use std::time::Duration;

use samok_server::Server;
use samok_testkit::{Database, at_once, block_on, eventually};

use crate::support::{Served, limits};

samok_testkit::on_postgres!(
    moves_and_presence_reach_the_other_servers_and_one_that_starts_later,
    presence_is_renewed_while_a_server_lives_and_lapses_when_it_goes_quiet,
    a_server_that_missed_a_change_catches_up,
);

/// Its leases are never renewed within a test, so all that it tells, it tells at once.
fn patient() -> Server {
    limits(|limits| limits.timeout = Duration::from_secs(600))
}

fn moves_and_presence_reach_the_other_servers_and_one_that_starts_later(database: &Database) {
    let first = Served::on(&database.url, patient());
    let second = Served::on(&database.url, patient());
    let room = first.create();
    let mut host = first.sit(&room, &room.host);

    let third = Served::on(&database.url, patient());
    for served in [&second, &third] {
        eventually(|| served.state(&room)["host"]["present"] == true);
        let first_state = served.try_socket(&room.path).unwrap().state();
        assert_eq!(first_state["host"]["present"], true);
    }

    let _guest = second.sit(&room, &third.join(&room));
    host.until("/guest/present", true);
    third.play(&room, &room.host, 1, 4).expect(200);
    host.until("/moves", "4");
    second.stop();
    host.until("/guest/present", false);
}

fn presence_is_renewed_while_a_server_lives_and_lapses_when_it_goes_quiet(database: &Database) {
    let lease = Duration::from_secs(2);
    let doomed = Served::on(&database.url, limits(|limits| limits.timeout = lease));
    let survivor = Served::on(&database.url, patient());
    let room = survivor.create();
    let mut spectator = survivor.watch(&room);
    let mut host = doomed.sit(&room, &room.host);
    spectator.until("/host/present", true);

    let heard = at_once([&mut spectator, &mut host], |socket| socket.state_within(lease * 3 / 2));
    assert_eq!(heard, [None, None], "nothing has changed");
    // With its store closed it can say no farewell, as if it had been killed.
    doomed.runtime.block_on(doomed.store.close());
    spectator.until("/host/present", false);
}

fn a_server_that_missed_a_change_catches_up(database: &Database) {
    let mut named = url::Url::parse(&database.url).unwrap();
    named.query_pairs_mut().append_pair("application_name", "cut");
    let cut_off = Served::on(named.as_str(), patient());
    let other = Served::on(&database.url, patient());
    let room = other.create();
    let mut spectator = cut_off.watch(&room);

    block_on(database.administer("ALTER DATABASE {} ALLOW_CONNECTIONS false"));
    let disconnect = "SELECT pg_terminate_backend(pid, 5000)::text FROM pg_stat_activity \
        WHERE datname = '{}' AND application_name = 'cut'";
    block_on(database.administer(disconnect));
    cut_off.get("/health").refused(503, "storage-unavailable");
    other.play(&room, &room.host, 1, 4).expect(200);
    let _host = other.sit(&room, &room.host);

    block_on(database.administer("ALTER DATABASE {} ALLOW_CONNECTIONS true"));
    let mut state = spectator.state();
    while state["moves"] != "4" || state["host"]["present"] != true {
        state = spectator.state();
    }
}
