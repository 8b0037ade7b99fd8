//! What the machine's other users, and the database's other roles, can learn.

use std::future::poll_fn;

use samok_rooms::{Action, Name, Token};
use samok_rules::Player;
use tokio_postgres::{AsyncMessage, NoTls};

use super::support::{Database, HOUR, age, open, play, restore_fixture};

samok_testkit::on_postgres!(a_listener_without_the_key_learns_no_name_and_no_id);

async fn a_listener_without_the_key_learns_no_name_and_no_id(database: &Database) {
    let store = open(database).await;
    let (client, mut connection) = tokio_postgres::connect(&database.url, NoTls).await.unwrap();
    let heard = tokio::spawn(async move {
        let mut payloads = Vec::new();
        while let Some(Ok(message)) = poll_fn(|it| connection.poll_message(it)).await {
            match message {
                AsyncMessage::Notification(it) if it.payload() == "end" => break,
                AsyncMessage::Notification(it) => payloads.push(it.payload().to_owned()),
                _ => {}
            }
        }
        payloads
    });
    client.batch_execute("LISTEN samok_rooms").await.unwrap();
    let name = || Name::parse("Secret name").unwrap();
    let (room, host) = store.create(name(), Player::One, None).await.unwrap();
    store.apply(room.id(), &Token::random(), Action::Join { name: name() }).await.unwrap();
    store.signal(room.id(), "Secret name");
    store.apply(room.id(), &host, play(1, 4)).await.unwrap();
    age(database, "true").await;
    assert_eq!(store.expire(HOUR).await, Ok(1));
    database.run("NOTIFY samok_rooms, 'end'").await;

    let heard = heard.await.unwrap();
    assert!(heard.len() >= 3, "{heard:?}");
    for payload in heard {
        let decode =
            format!("SELECT encode(decode(split_part('{payload}', ' ', 3), 'base64'), 'escape')");
        let seen = database.run(decode).await.concat() + &payload;
        assert!(!seen.contains("Secret") && !seen.contains(room.id().as_str()), "{seen}");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn sqlites_files_and_new_folders_are_their_owners_alone() {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;

    let released = Database::sqlite();
    restore_fixture(&released, 2).await;
    let old = released.file().unwrap();
    fs::set_permissions(&old, fs::Permissions::from_mode(0o666)).unwrap();
    let new = old.with_file_name("made").join("rooms.db");
    let mode = |path: String| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    for file in [&old, &new].map(|file| file.display()) {
        let store = samok_rooms::Store::open(&format!("sqlite:{file}")).await.unwrap();
        super::support::seated(&store).await;
        assert_eq!(["", "-wal", "-shm"].map(|end| mode(format!("{file}{end}"))), [0o600; 3]);
    }
    assert_eq!(mode(new.parent().unwrap().display().to_string()), 0o700);
}

#[tokio::test]
async fn what_an_earlier_release_deleted_leaves_the_file_when_it_is_migrated() {
    let database = Database::sqlite();
    restore_fixture(&database, 2).await;
    database.run("DELETE FROM samok_documents").await;
    let holds_a_name = || {
        let mut files = database.contents().into_values();
        files.any(|bytes| String::from_utf8_lossy(&bytes).contains("수달"))
    };
    assert!(holds_a_name());
    let _store = open(&database).await;
    assert!(!holds_a_name());
}
