//! The latest state of every tournament that has a socket on this server, and its live boards.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use parking_lot::Mutex;
use samok_rooms::tournament::{Member, Tournament};
use samok_rooms::{Code, Room, Store, StoreError};
use tokio::sync::{Notify, watch};
use tokio::time::sleep;

use super::PAUSE_AFTER_FAILURE;
use crate::api::tournaments::state::Boards;
use crate::app::App;

#[derive(Default)]
pub(crate) struct TournamentHub(Mutex<HashMap<Code, Arc<Followed>>>);

struct Followed {
    /// `None` once the tournament is gone.
    tournament: watch::Sender<Option<Arc<Tournament>>>,
    /// Each is told when the tournament has changed in a way that may concern that member.
    members: Mutex<HashMap<Member, watch::Sender<()>>>,
    boards: watch::Sender<Boards>,
    is_stale: Notify,
    are_boards_stale: AtomicBool,
}

/// One socket's hold on a tournament.
pub(super) struct Following {
    pub(super) tournament: watch::Receiver<Option<Arc<Tournament>>>,
    pub(super) own: watch::Receiver<()>,
    pub(super) boards: watch::Receiver<Boards>,
}

impl TournamentHub {
    /// Follows a tournament that has just been read. Only the host's socket needs `boards`.
    pub(super) fn follow(
        app: &Arc<App>,
        tournament: Arc<Tournament>,
        member: Member,
        boards: Boards,
    ) -> Following {
        let code = tournament.code();
        let mut all = app.tournaments.0.lock();
        let followed = all.entry(code).or_insert_with(|| {
            let followed = Arc::new(Followed {
                tournament: watch::Sender::new(None),
                members: Mutex::default(),
                boards: watch::Sender::default(),
                is_stale: Notify::new(),
                are_boards_stale: true.into(),
            });
            // It reads again at once, since a change may have come before anyone listened.
            tokio::spawn(keep_current(Arc::clone(app), code, Arc::clone(&followed)));
            followed
        });
        followed.offer(Some(&tournament));
        boards.into_values().for_each(|room| followed.offer_board(room));
        let own = followed.members.lock().entry(member).or_default().subscribe();
        Following {
            tournament: followed.tournament.subscribe(),
            own,
            boards: followed.boards.subscribe(),
        }
    }

    pub(super) fn note_change(&self, code: Code) {
        self.0.lock().get(&code).inspect(|followed| followed.is_stale.notify_one());
    }

    pub(super) fn note_missed(&self) {
        for followed in self.0.lock().values() {
            followed.are_boards_stale.store(true, Relaxed);
            followed.is_stale.notify_one();
        }
    }

    pub(super) fn offer_board(&self, room: Arc<Room>) {
        let followed = room.tournament().and_then(|code| self.0.lock().get(&code).cloned());
        followed.inspect(|followed| followed.offer_board(room));
    }
}

impl Followed {
    /// Takes a later version, or the news that the tournament is gone.
    fn offer(&self, offered: Option<&Arc<Tournament>>) {
        let mut affected = None;
        let is_news = self.tournament.send_if_modified(|known| {
            if let Some((known, offered)) = known.as_ref().zip(offered) {
                if offered.version() <= known.version() {
                    return false;
                }
                affected = offered.affected_since(known);
            }
            *known = offered.cloned();
            true
        });
        let members = self.members.lock();
        let wake = |member: &watch::Sender<()>| member.send_replace(());
        match affected {
            Some(players) => {
                players.into_iter().filter_map(|it| members.get(&Member::Player(it))).for_each(wake)
            }
            None if is_news => members.values().for_each(wake),
            None => {}
        }
    }

    fn offer_board(&self, room: Arc<Room>) {
        self.boards.send_if_modified(|boards| {
            let is_newer = boards.get(&room.id()).is_none_or(|it| it.version() < room.version());
            if is_newer {
                boards.insert(room.id(), room);
            }
            is_newer
        });
    }

    async fn reload(&self, store: &Store, code: Code) -> Result<(), StoreError> {
        let tournament = store.tournament(code).await?;
        self.offer(tournament.as_ref());
        let Some(tournament) = tournament else { return Ok(()) };
        if self.are_boards_stale.swap(false, Relaxed) {
            let read = store.boards(&tournament).await;
            let boards = read.inspect_err(|_| self.are_boards_stale.store(true, Relaxed))?;
            boards.into_iter().for_each(|room| self.offer_board(room));
        }
        // An unfinished room that this version does not list may be the next game's, so it stays.
        self.boards.send_if_modified(|boards| {
            boards.retain(|&id, room| {
                !room.status().is_over() || tournament.running().any(|it| it.room == id)
            });
            false
        });
        Ok(())
    }
}

/// Reads a tournament after each change, until its last socket has gone.
async fn keep_current(app: Arc<App>, code: Code, followed: Arc<Followed>) {
    let Some(store) = &app.store else { return };
    loop {
        if let Err(error) = followed.reload(store, code).await {
            app.trouble.report("cannot catch up with a tournament", &error);
            sleep(PAUSE_AFTER_FAILURE).await;
            followed.is_stale.notify_one();
        }
        tokio::select! {
            () = followed.is_stale.notified() => {}
            () = followed.tournament.closed() => {}
        }
        let mut all = app.tournaments.0.lock();
        if followed.tournament.is_closed() {
            all.remove(&code);
            return;
        }
    }
}
