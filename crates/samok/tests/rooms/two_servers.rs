//! Servers that share a PostgreSQL act as one.

use samok_testkit::Database;

use crate::support::serve_two;

samok_testkit::test_with_postgres! {
    fn a_move_on_one_reaches_the_sockets_of_both() {
        let database = Database::postgres();
        let servers = serve_two([&database.url; 2]);
        let room = servers[0].create();
        let mut sockets = servers.each_ref().map(|server| server.watch(&room));
        servers[1].join_as(&room, "손님", &room.guest).expect(200);
        sockets[0].until("/guest/name", "손님");

        // Each player uses both servers.
        for (ply, (server, column)) in
            (1..).zip([0, 0, 1, 1, 0, 1, 0].into_iter().zip([1, 2, 1, 2, 1, 2, 1]))
        {
            let state = servers[server].take_turn(&room, ply, column).expect(200);
            for socket in &mut sockets {
                assert_eq!(socket.until("/moves", &"1212121"[..ply]), &state);
            }
        }
    }

    fn presence_crosses() {
        let database = Database::postgres();
        let [here, there] = serve_two([&database.url; 2]);
        let room = here.seat_two();
        let mut host = here.watch(&room);
        host.hello(&room.host);
        host.until("/host/present", true);

        // One arrival is from before this server had heard of the room, and one from after.
        let mut guest = there.watch(&room);
        assert_eq!(guest.until("/host/present", true)["guest"]["present"], false);
        guest.hello(&room.guest);
        host.until("/guest/present", true);

        drop(guest);
        assert_eq!(host.until("/guest/present", false)["host"]["present"], true);
    }
}
