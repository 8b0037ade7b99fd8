//! PostgreSQL as hosts run it: behind TLS, behind a pooler, or slow to answer.

use std::net::TcpListener;
use std::process::Command;
use std::time::Duration;

use samok_rooms::{News, Store, StoreError};
use samok_testkit::{block_on, test_with_hosting, test_with_postgres};
use tokio::time::timeout;

use super::support::{Database, play, seated};

/// The database's URL with these parameters. `DIR` is the folder of the certificates, and each
/// `POOLER` the port of a pooler.
fn url(database: &Database, parameters: &str) -> String {
    let folder = std::env::var("SAMOK_TEST_HOSTING").unwrap();
    let mut parameters = parameters.replace("DIR", &folder);
    let poolers =
        [("OLD_POOLER", "version-1"), ("P521_POOLER", "p-521"), ("POOLER", "self-signed")];
    for (pooler, certificate) in poolers {
        let port = std::fs::read_to_string(format!("{folder}/{certificate}.port")).unwrap();
        parameters = parameters.replace(pooler, port.trim());
    }
    format!("{}?{parameters}", database.url.split('?').next().unwrap())
}

/// Whether libpq itself gets in.
fn psql_connects(url: &str) -> bool {
    let psql = Command::new("psql").args(["--no-psqlrc", "--no-password", "-c", "", url]).output();
    psql.expect("psql comes with PostgreSQL").status.success()
}

/// The server's certificate names `localhost` and not `127.0.0.1`, which the URL has.
const BY_NAME: &str = "host=localhost&hostaddr=127.0.0.1";

test_with_hosting! {
    fn each_parameter_lets_in_whom_libpq_lets_in() {
        let database = Database::postgres();
        let own = "sslrootcert=DIR/authority.crt";
        let other = "sslrootcert=DIR/stranger.crt";
        let certificate = "user=by_certificate&sslcert=DIR/client.crt&sslkey=DIR/client.key";
        for (parameters, refusal) in [
            ("user=only_tls&sslmode=disable".into(), Some("rejects connection")),
            ("user=only_tls&sslmode=allow".into(), None),
            ("user=only_tls".into(), None),
            ("user=only_tls&sslmode=require".into(), None),
            (format!("sslmode=require&{own}"), None),
            (format!("sslmode=require&{other}"), Some("UnknownIssuer")),
            (format!("user=only_tls&sslmode=prefer&{other}"), Some("UnknownIssuer")),
            (format!("sslmode=verify-ca&{own}"), None),
            (format!("sslmode=verify-ca&{other}"), Some("UnknownIssuer")),
            ("sslmode=verify-ca".into(), Some("needs sslrootcert")),
            ("sslmode=verify-ca&sslrootcert=DIR/none".into(), Some("sslrootcert cannot be used")),
            (format!("sslmode=verify-full&{own}"), Some("not valid for name")),
            (format!("sslmode=verify-full&{own}&{BY_NAME}"), None),
            (format!("sslmode=verify-full&{other}&{BY_NAME}"), Some("UnknownIssuer")),
            (format!("sslmode=verify-full&{BY_NAME}"), Some("UnknownIssuer")),
            (format!("sslmode=verify-full&sslrootcert=system&{BY_NAME}"), Some("UnknownIssuer")),
            (format!("host=DIR&sslmode=verify-full&{other}"), None),
            (certificate.into(), None),
            ("user=by_certificate".into(), Some("certificate")),
            ("sslmode=require&channel_binding=require&connect_timeout=10".into(), None),
            ("sslmode=disable&channel_binding=require".into(), Some("channel binding")),
            ("user=by_plain_password".into(), None),
            ("user=by_plain_password&channel_binding=require".into(), Some("channel binding")),
            ("port=POOLER&sslmode=require&sslrootcert=DIR/self-signed.crt".into(), None),
            (format!("port=POOLER&sslmode=require&{own}"), Some("certificate")),
        ] {
            let url = url(&database, &parameters);
            assert_eq!(psql_connects(&url), refusal.is_none(), "libpq, {parameters}");
            let said = block_on(Store::open(&url)).err().map(|error| error.to_string());
            let is_right = said.as_ref().zip(refusal).is_some_and(|(said, cause)| said.contains(cause));
            assert!(is_right || (said.is_none() && refusal.is_none()), "{parameters}: {said:?}");
        }
    }

    fn a_server_that_offers_tls_is_never_used_without_it() {
        let database = Database::postgres();
        // libpq goes on in the clear with the first, and encrypts with the other two.
        for parameters in ["sslrootcert=DIR/stranger.crt", "port=OLD_POOLER", "port=P521_POOLER"] {
            let url = url(&database, parameters);
            assert!(psql_connects(&url), "libpq, {parameters}");
            let said = block_on(Store::open(&url)).unwrap_err().to_string();
            assert!(said.contains("only sslmode=disable goes without"), "{parameters}: {said}");
            assert!(database.contents().is_empty(), "{parameters}");
        }
    }

    fn a_missing_authority_file_is_refused_and_never_turns_the_check_off() {
        let url = url(&Database::postgres(), "sslmode=require&sslrootcert=DIR/none");
        assert!(matches!(block_on(Store::open(&url)), Err(StoreError::BadUrl(_))));
    }

    fn two_stores_hear_each_other_through_a_pooler_in_session_mode() {
        let database = Database::postgres();
        let url = url(&database, "port=POOLER");
        block_on(async {
            let [one, two] = [Store::open(&url).await.unwrap(), Store::open(&url).await.unwrap()];
            let (id, [host, _]) = seated(&one).await;
            let mut news = two.subscribe();
            one.apply(id, &host, play(1, 4)).await.unwrap();
            let heard = async {
                while !matches!(
                    news.next().await.unwrap(),
                    News::RoomChanged(room) if room.game().to_string() == "4"
                ) {}
            };
            timeout(Duration::from_secs(20), heard).await.unwrap();
        });
    }
}

test_with_postgres! {
    fn options_and_the_applications_name_reach_the_server() {
        let database = Database::postgres();
        database.query("CREATE SCHEMA aside");
        let mut url = url::Url::parse(&database.url).unwrap();
        let query = url.query().unwrap_or_default();
        let query = format!("{query}&options=-c%20search_path%3Daside&application_name=a+b");
        url.set_query(Some(&query));
        block_on(async {
            let _store = Store::open(url.as_str()).await.unwrap();
            let schema = "SELECT schemaname::text FROM pg_tables WHERE tablename = 'samok_documents'";
            assert_eq!(database.run(schema).await, ["aside"]);
            let named = "SELECT application_name FROM pg_stat_activity
                WHERE datname = current_database() AND pid <> pg_backend_pid()";
            assert!(database.run(named).await.contains(&"a+b".to_owned()));
        });
    }
}

#[tokio::test]
async fn connect_timeout_sets_how_long_a_silent_server_is_waited_for() {
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let place = silent.local_addr().unwrap();
    let open = async |seconds: u8| {
        Store::open(&format!("postgres://me@{place}/rooms?connect_timeout={seconds}")).await
    };
    // Without the parameter the wait is three seconds, so 60 and 0 would give up before 5.
    tokio::select! {
        biased;
        _ = open(60) => panic!("60 seconds ended first"),
        _ = open(0) => panic!("no limit ended first"),
        given_up = open(5) => assert!(given_up.unwrap_err().to_string().contains("in time")),
    }
}
