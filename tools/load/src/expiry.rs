//! An idle room with a long series, which the server removes while others play by link.

use std::ops::Range;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, ensure};
use serde_json::json;
use tokio::time::{Instant, sleep, sleep_until};

use crate::database::Database;
use crate::scenario::WINDOW_LIMIT;
use crate::schedule::BETWEEN_MOVES;
use crate::{Hall, Timing};

/// The server looks for idle rooms when it starts, and again this long after.
const PERIOD: Duration = Duration::from_secs(60);
/// For counting the rows, and for every game to move once so that their connections are open.
const LEAD: Duration = BETWEEN_MOVES.saturating_mul(2);
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);
/// Rows in one transaction, since the server does not wait long for SQLite's lock.
const BATCH: u32 = 10_000;
/// The host is Player 1 in the odd games, and wins them all.
const EARLIER_GAME: &str = r#"
    '{"moves":"44","end":{"by":"resignation","winner":' || (2 - number % 2)
    || '},"host_player":' || (2 - number % 2) || '}'"#;

/// Returns the time from the earliest moment that the expiry can begin until the last row is gone.
pub(crate) async fn run(
    hall: &Hall,
    rows: u32,
    server_started: SystemTime,
) -> Result<Range<Instant>> {
    let opening = Instant::now() + PERIOD.saturating_sub(server_started.elapsed()?);
    let mut database = Database::open().await?;
    let room: String = (0..20).map(|_| fastrand::digit(16)).collect();
    seed(&mut database, &room, rows).await.context("cannot store the series")?;
    // The ids of its games go on with `/`, which sorts just before `0`.
    let series = format!("SELECT id FROM samok_documents WHERE id >= '{room}' AND id < '{room}0'");

    sleep_until(opening - LEAD).await;
    let found = database.count(&series).await?;
    ensure!(found == i64::from(rows), "only {found} of {rows} rows were left before the timing");
    ensure!(Instant::now() + BETWEEN_MOVES < opening, "the series was not ready for the expiry");
    hall.start_clock();

    sleep_until(opening).await;
    let (timing, any_row) = (Timing::start(), format!("{series} ORDER BY id LIMIT 1"));
    while database.count(&any_row).await? > 0 {
        ensure!(opening.elapsed() < WINDOW_LIMIT, "the series did not expire in {WINDOW_LIMIT:?}");
        sleep(BETWEEN_LOOKS).await;
    }
    Ok(timing.stop())
}

/// Stores a room in its game number `rows`, and the games before it, all a year old.
async fn seed(database: &mut Database, room: &str, rows: u32) -> Result<()> {
    // The last statement does what the database would otherwise do during the timing.
    let (long_ago, settle) = match database {
        Database::Sqlite(_) => ("unixepoch('now', '-1 year') * 1000", "PRAGMA wal_checkpoint"),
        Database::Postgres(_) => ("now() - interval '1 year'", "VACUUM ANALYZE samok_documents"),
    };
    let seat = |digit: &str, wins| {
        let hash = digit.repeat(64);
        json!({"token_sha256": hash, "name": null, "wins": wins, "rematch": false})
    };
    let state = json!({
        "game": rows, "moves": "", "resigned": null, "draws": 0, "host_player": 2 - rows % 2,
        "host": seat("a", rows - 1), "guest": seat("b", 0),
    });
    let insert = "INSERT INTO samok_documents (id, kind, owner, version, touched, state)";
    database
        .run(&format!("{insert} VALUES ('{room}', 'room', NULL, 1, {long_ago}, '{state}')"))
        .await?;
    for first in (1..rows).step_by(BATCH as usize) {
        let last = (first + BATCH).min(rows) - 1;
        let games = format!(
            "WITH RECURSIVE series (number) AS (
                SELECT {first} UNION ALL SELECT number + 1 FROM series WHERE number < {last})
            {insert} SELECT '{room}/' || number, 'game', '{room}', 1, {long_ago}, {EARLIER_GAME}
            FROM series"
        );
        database.run(&games).await?;
    }
    database.run(settle).await
}
