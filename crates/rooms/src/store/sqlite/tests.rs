//! What only the connection itself can show.

use samok_rules::Player;
use sqlx::AssertSqlSafe;

use super::*;
use crate::document::Document;
use crate::{Room, Token};

fn new_room() -> Record {
    Room::new(RoomId::random(), Token::random().hash(), None, Player::One).record()
}

fn insertion(record: &Record) -> Write<'_> {
    Write { family: &record.id, expected: None, record, passed: vec![] }
}

async fn on_file(folder: &tempfile::TempDir) -> Sqlite {
    let path = folder.path().join("rooms.db");
    Sqlite::connect(&prepare(&path).await.unwrap()).await.unwrap()
}

#[tokio::test]
async fn every_commit_is_synced_to_a_log() {
    let folder = tempfile::tempdir().unwrap();
    let mut sqlite = on_file(&folder).await;
    let query = "SELECT journal_mode, synchronous FROM pragma_journal_mode, pragma_synchronous";
    let modes: (String, i64) =
        sqlx::query_as(query).fetch_one(&mut sqlite.connection).await.unwrap();
    assert_eq!(modes, ("wal".into(), 2), "2 is FULL");
}

#[tokio::test]
async fn a_batch_that_does_not_fit_leaves_nothing_and_fits_later() {
    let folder = tempfile::tempdir().unwrap();
    let mut sqlite = on_file(&folder).await;
    sqlite.connection.execute("PRAGMA max_page_count = 12").await.unwrap();
    let rooms: Vec<_> = (0..300).map(|_| new_room()).collect();
    let batch: Vec<_> = rooms.iter().map(insertion).collect();
    assert_eq!(sqlite.write(&batch).await, Err(StoreError::Full));
    assert_eq!(sqlite.count().await, Ok((0, 0, 0, 0)));

    sqlite.connection.execute("PRAGMA max_page_count = 1000").await.unwrap();
    assert_eq!(sqlite.write(&batch).await.map(|ids| ids.len()), Ok(300));
}

#[tokio::test]
async fn no_statement_of_a_batch_scans_the_rooms() {
    let mut sqlite = in_memory().await.unwrap();
    for statement in
        [LOAD, LOAD_WITH_PARTS, OUTRUN, MARK_IDLE, SWEEP_OWNED, SWEEP_OWNERS, UPTIME, DUE]
    {
        let explain = sqlx::query(AssertSqlSafe(format!("EXPLAIN QUERY PLAN {statement}")));
        let plan = explain.bind("[]").bind(1).fetch_all(&mut sqlite.connection).await.unwrap();
        let plan: Vec<String> = plan.iter().map(|step| step.get("detail")).collect();
        let is_scan = |step: &String| {
            ["samok_documents", "head", "part"]
                .iter()
                .any(|it| step.starts_with(&format!("SCAN {it}")))
        };
        assert!(plan.iter().any(|step| step.starts_with("SEARCH samok_documents")), "{plan:?}");
        assert!(!plan.iter().any(is_scan), "{plan:?}");
    }
}
