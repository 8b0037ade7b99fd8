//! Servers that share a PostgreSQL act as one.

use crate::support::{Database, Relay, Server};

samok_testkit::test_with_postgres! {
    fn a_move_on_one_reaches_the_sockets_of_both() {
        let database = Database::postgres();
        let servers = Server::start_two([&database.url; 2]);
        let mut clients = servers.each_ref().map(Server::client);
        let room = clients[0].create().unwrap();
        let mut sockets = servers.each_ref().map(|server| server.watch(&room));
        clients[1].join(&room, "손님", &room.tokens[1]).unwrap().expect(200);
        sockets[0].wait_for("/guest/name", "손님");

        // Each player uses both servers.
        for (ply, (server, column)) in
            (1..).zip([0, 0, 1, 1, 0, 1, 0].into_iter().zip([1, 2, 1, 2, 1, 2, 1]))
        {
            let state = clients[server].play(&room, ply, column).unwrap().expect(200);
            for socket in &mut sockets {
                assert_eq!(socket.wait_for("/moves", &"1212121"[..ply]), &state);
            }
        }
    }

    fn presence_crosses() {
        let database = Database::postgres();
        let [here, there] = Server::start_two([&database.url; 2]);
        let room = here.client().seat_two();
        let mut host = here.watch(&room);
        host.hello(&room.tokens[0]);
        host.wait_for("/host/present", true);

        // One arrival is from before this server had heard of the room, and one from after.
        let mut guest = there.watch(&room);
        assert_eq!(guest.wait_for("/host/present", true)["guest"]["present"], false);
        guest.hello(&room.tokens[1]);
        host.wait_for("/guest/present", true);

        drop(guest);
        assert_eq!(host.wait_for("/guest/present", false)["host"]["present"], true);
    }

    fn a_listener_that_was_cut_off_catches_up() {
        catches_up_after(Relay::cut);
    }

    fn a_listener_whose_connection_went_silent_catches_up() {
        catches_up_after(Relay::silence);
    }
}

fn catches_up_after(fault: fn(&Relay)) {
    let database = Database::postgres();
    let relay = Relay::before(&database);
    let [near, far] = Server::start_two([&database.url, &relay.url]);
    let room = near.client().seat_two();
    let mut socket = far.watch(&room);
    let play = |ply| near.client().play(&room, ply, 4).unwrap().expect(200);
    play(1);
    socket.wait_for("/moves", "4");

    fault(&relay);
    play(2);
    relay.mend();
    socket.wait_for("/moves", "44");
    play(3);
    socket.wait_for("/moves", "444");

    let mut host = near.watch(&room);
    host.hello(&room.tokens[0]);
    socket.wait_for("/host/present", true);
}
