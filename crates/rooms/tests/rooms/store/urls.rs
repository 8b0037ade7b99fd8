//! Database URLs as people type them.

use samok_rooms::{Store, StoreError};

use super::support::{Database, open, rooms_in, seated};

samok_testkit::on_postgres!(a_refused_login_names_its_cause_and_not_the_password);

#[cfg(unix)]
#[tokio::test]
async fn a_path_is_taken_as_typed() {
    let folder = tempfile::tempdir().unwrap();
    for (prefix, name) in [
        ("sqlite:", "my rooms.db"),
        ("sqlite:", "새 폴더/없는 폴더/사목.db"),
        ("sqlite:", "what?.db"),
        ("sqlite:", "100% %41 #1.db"),
        ("sqlite://", "slashes.db"),
        (" SQLite:", "capitals.db"),
    ] {
        let path = folder.path().join(name);
        let url = format!("{prefix}{}\r\n", path.display());
        let store = Store::open(&url).await.unwrap();
        seated(&store).await;
        store.close().await;
        assert!(path.is_file(), "{name}");
        assert_eq!(rooms_in(&Store::open(&url).await.unwrap()).await, 1);
    }
}

#[tokio::test]
async fn each_database_in_memory_is_its_own() {
    for url in ["sqlite::memory:", "sqlite://:memory:", "sqlite::memory:"] {
        let store = Store::open(url).await.unwrap();
        let (id, _) = seated(&store).await;
        assert_eq!(rooms_in(&store).await, 1);
        assert!(!store.signal(id, "nobody hears"));
    }
}

#[tokio::test]
async fn a_bad_url_is_refused_without_being_quoted() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().display();
    // A socket in an empty folder, so that a URL let through by mistake reaches nothing.
    let nowhere = format!("host={path}");
    for url in [
        String::new(),
        "rooms.db".into(),
        "sqlite:".into(),
        format!("sqlite:{path}"),
        format!("sqlite:{path}/new/"),
        format!("sqlite:{path}/rooms.db?mode=rwc"),
        format!("mysql://me:hunter2@/rooms?{nowhere}"),
        format!("postgres:me:hunter2@/rooms?{nowhere}"),
        format!("postgres://me:12/hunter2@localhost/rooms?{nowhere}"),
        format!("postgres://me:hunter2?x@localhost/rooms?{nowhere}"),
        format!("postgres://me:hunter2#x@localhost/rooms?{nowhere}"),
        format!("postgres://me:hunter2/rooms?{nowhere}"),
        format!("postgres:///rooms?{nowhere}&pasword=hunter2"),
        format!("postgres:///rooms?{nowhere}&sslmode=hunter2"),
        format!("postgres:///rooms?{nowhere}&channel_binding=hunter2"),
        format!("postgres:///rooms?{nowhere}&connect_timeout=hunter2"),
        format!("postgres:///rooms?{nowhere}&hunter2"),
        format!("postgres:///rooms?{nowhere},hunter2"),
    ] {
        let error = Store::open(&url).await.unwrap_err();
        assert!(matches!(error, StoreError::BadUrl(_)), "{url}: {error}");
        assert!(!format!("{error} {error:?}").contains("hunter2"), "{url}");
    }
}

async fn a_refused_login_names_its_cause_and_not_the_password(database: &Database) {
    let mut url = url::Url::parse(&database.url).unwrap();
    url.set_username("nobody_at_all").unwrap();
    url.set_password(Some("hunter2")).unwrap();
    let error = Store::open(url.as_str()).await.unwrap_err();
    let shown = format!("{error} {error:?}");
    assert!(shown.contains("nobody_at_all") && !shown.contains("hunter2"), "{shown}");
    assert_eq!(format!("{:?}", open(database).await), "Store { .. }");
}
