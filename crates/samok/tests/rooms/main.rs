//! What play by link promises, shown on the real binary from outside.
//!
//! PostgreSQL is tested too when `SAMOK_TEST_POSTGRES` holds a URL whose user may create databases.
#![cfg(unix)]

/// Makes a test on each engine from a function that takes a fresh database.
macro_rules! on_each_engine {
    ($($test:ident),+) => {$(
        mod $test {
            use crate::support::Database;

            #[test]
            fn sqlite() {
                super::$test(&Database::sqlite());
            }

            samok_testkit::test_with_postgres! {
                fn postgres() {
                    super::$test(&Database::postgres());
                }
            }
        }
    )+};
}

mod clocks;
mod crash;
mod outages;
mod races;
mod refused;
mod secrets;
mod support;
mod tournament_crash;
mod two_servers;
mod upgrade;
