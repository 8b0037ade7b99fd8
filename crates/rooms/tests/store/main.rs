//! The store, on SQLite and, if `SAMOK_TEST_POSTGRES` holds a URL, on PostgreSQL.

/// Makes a test on PostgreSQL out of each `async fn(&Database)`.
macro_rules! on_postgres {
    ($($test:ident),* $(,)?) => {
        mod postgres {
            $(#[test]
            fn $test() {
                if let Some(database) = crate::support::Database::postgres() {
                    crate::support::block_on(super::$test(&database));
                }
            })*
        }
    };
}

/// Makes a test for each engine out of each `async fn(&Database)`.
macro_rules! on_both_engines {
    ($($test:ident),* $(,)?) => {
        on_postgres!($($test),*);

        mod sqlite {
            $(#[tokio::test]
            async fn $test() {
                super::$test(&crate::support::Database::sqlite()).await;
            })*
        }
    };
}

mod basics;
mod files;
mod formats;
#[cfg(unix)]
mod full_disk;
mod outages;
mod races;
mod relay;
mod servers;
mod support;
mod urls;
