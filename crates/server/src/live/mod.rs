//! Rooms and tournaments as they change: from the store's news, through the hubs, to the sockets.

mod feeds;
mod hub;
mod poll;
mod presence;
mod socket;
mod tournaments;

use std::sync::Arc;
use std::time::Duration;

use futures_util::{TryStreamExt, stream};
use samok_rooms::{News, NewsReceiver, Store, StoreError};
use tokio::sync::Notify;
use tokio::time::{Instant, sleep, timeout_at};

pub(crate) use self::feeds::{RoomFeed, TournamentFeed};
pub(crate) use self::hub::Hub;
pub(crate) use self::poll::LongPoll;
use self::presence::Note;
pub(crate) use self::socket::open;
pub(crate) use self::tournaments::TournamentHub;
use crate::app::App;

const READS_AT_ONCE: usize = 64;
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(1);
const LAPSE_CHECK: Duration = Duration::from_secs(1);
/// A round of renewals goes out in at most this many steps, so that it holds up no move.
const RENEWAL_STEPS: u32 = 200;

/// Keeps the hub up to date until the store closes.
pub(crate) async fn follow(app: Arc<App>, store: Store, mut news: NewsReceiver) {
    let (hub, missed, roll_call) = (&app.hub, Notify::new(), Notify::new());
    // Two renewals fit in a lease, so one may be lost.
    let round = hub.lease() * 2 / 5;
    let listen = async {
        presence::call_roll(&store);
        while let Some(piece) = news.next().await {
            match piece {
                News::RoomChanged(room) => {
                    hub.offer(&room);
                    app.tournaments.offer_board(room);
                }
                News::TournamentChanged(code) => app.tournaments.note_change(code),
                News::RoomRemoved(id) => hub.remove(id),
                News::Signal(id, text) => match Note::read(&text) {
                    Some(Note::Seated(claim)) => hub.hear(id, claim),
                    Some(Note::RollCall) => roll_call.notify_one(),
                    None => {}
                },
                News::Missed => {
                    missed.notify_one();
                    app.summaries.forget_all();
                    app.tournaments.note_missed();
                    // If the database was away, our own notes were lost too.
                    roll_call.notify_one();
                }
            }
        }
    };
    let catch_up = async {
        loop {
            missed.notified().await;
            while let Err(error) = reload(hub, &store).await {
                app.trouble.report("cannot catch up with the database", &error);
                sleep(PAUSE_AFTER_FAILURE).await;
            }
            presence::call_roll(&store);
        }
    };
    let renew = async {
        loop {
            let next_round = Instant::now() + round;
            let rooms = hub.watched();
            for step in rooms.chunks(rooms.len().div_ceil(RENEWAL_STEPS as usize).max(16)) {
                step.iter().for_each(|&id| hub.renew(id));
                sleep(round / 2 / RENEWAL_STEPS).await;
            }
            let _ = timeout_at(next_round, roll_call.notified()).await;
        }
    };
    let forget = async {
        loop {
            sleep(LAPSE_CHECK).await;
            hub.forget_lapsed();
        }
    };
    tokio::select! {
        () = listen => {}
        () = catch_up => {}
        () = renew => {}
        () = forget => {}
    }
}

async fn reload(hub: &Hub, store: &Store) -> Result<(), StoreError> {
    let rooms = stream::iter(hub.watched().into_iter().map(Ok));
    let reload = |id| async move {
        match store.get(id).await? {
            Some(room) => hub.offer(&room),
            None => hub.remove(id),
        }
        Ok(())
    };
    rooms.try_for_each_concurrent(READS_AT_ONCE, reload).await
}
