//! What a socket sends, and when: for a room, and for a tournament.

use std::future::pending;
use std::time::Duration;

use samok_rooms::tournament::{Member, Tournament};
use samok_rooms::{RoomId, Token, TokenHash};
use tokio::time::{Instant, sleep_until};

use super::hub::Watch;
use super::socket::{End, Feed};
use super::tournaments::{Following, TournamentHub};
use crate::api::state::StateJson;
use crate::api::tournaments::Visit;
use crate::api::tournaments::state::{Boards, named};
use crate::api::tournaments::types::TournamentPlayer;
use crate::error::Error;

/// The least time between two states of a wall.
const WALL_PAUSE: Duration = Duration::from_millis(400);
/// A change of presence does not wake a wall, so the wall is sent again this often.
const WALL_REFRESH: Duration = Duration::from_secs(3);
/// A waiting player gets the standings at most once in this time, times the number of entrants.
const PAUSE_A_PLAYER: Duration = Duration::from_millis(30);

pub(crate) struct RoomFeed {
    watch: Watch,
    /// News of a join on another server can come after the guest's token does.
    unseated: Option<TokenHash>,
}

impl RoomFeed {
    pub(crate) fn new(watch: Watch) -> Self {
        Self { watch, unseated: None }
    }
}

impl Feed for RoomFeed {
    /// Space for a few states and pongs.
    const UNSENT_BYTES: usize = 8 * 1024;

    async fn hear(&mut self, token: Option<Token>) -> Result<(), End> {
        self.unseated = token.as_ref().map(Token::hash).or(self.unseated);
        Ok(())
    }

    async fn changed(&mut self) {
        let _ = self.watch.state.changed().await;
    }

    fn state(&mut self) -> Result<Option<StateJson>, End> {
        self.unseated = self.unseated.filter(|&token| !self.watch.sit(token));
        self.watch.check_seat();
        self.watch.current().map(Some).ok_or(End::Refused("room-not-found"))
    }
}

pub(crate) struct TournamentFeed {
    visit: Visit,
    /// `None` until a member's token has come.
    member: Option<Box<Subscription>>,
}

struct Subscription {
    token: Token,
    hash: TokenHash,
    following: Following,
    sent_at: Instant,
    sent_version: u64,
    sent_part: Option<Part>,
    have_boards_moved: bool,
}

/// What a member must be told of at once. Other changes are sent later, or after their game.
#[derive(PartialEq)]
struct Part {
    member: Member,
    game: Option<(RoomId, [TournamentPlayer; 2])>,
    is_finished: bool,
}

impl Part {
    fn of(tournament: &Tournament, token: TokenHash) -> Result<Self, Error> {
        let member = tournament.member(token)?;
        let game = match member {
            Member::Player(player) => tournament.game_of(player),
            Member::Host => None,
        };
        let game = game.map(|game| (game.room, game.players.map(|id| named(tournament, id))));
        Ok(Self { member, game, is_finished: tournament.is_finished() })
    }
}

impl TournamentFeed {
    pub(crate) fn new(visit: Visit) -> Self {
        Self { visit, member: None }
    }

    async fn subscribe(&self) -> Result<Subscription, Error> {
        let (app, (tournament, member, token)) = (&self.visit.app, self.visit.enter().await?);
        let boards = self.visit.boards(&tournament, member).await?;
        Ok(Subscription {
            hash: token.hash(),
            token,
            following: TournamentHub::follow(app, tournament, boards),
            sent_at: Instant::now(),
            sent_version: 0,
            sent_part: None,
            have_boards_moved: false,
        })
    }
}

impl Subscription {
    /// How long after the last state the next is due, as things stand.
    fn pause(&mut self) -> Option<Duration> {
        let snapshot = self.following.snapshot.borrow_and_update().clone();
        let Some(tournament) = snapshot.as_ref().map(|it| &it.tournament) else {
            return Some(Duration::ZERO);
        };
        let part = Part::of(tournament, self.hash).ok();
        let is_behind = tournament.version() != self.sent_version;
        match part.filter(|part| Some(part) == self.sent_part.as_ref()) {
            None => Some(Duration::ZERO),
            Some(Part { member: Member::Host, .. }) if is_behind || self.have_boards_moved => {
                Some(WALL_PAUSE)
            }
            Some(Part { member: Member::Host, .. }) => {
                tournament.running().next().map(|_| WALL_REFRESH)
            }
            Some(Part { game: None, .. }) if is_behind => {
                Some(PAUSE_A_PLAYER * tournament.entrants().len() as u32)
            }
            Some(_) => None,
        }
    }
}

impl Feed for TournamentFeed {
    /// Space for the state of the largest tournament.
    const UNSENT_BYTES: usize = 512 * 1024;

    async fn hear(&mut self, token: Option<Token>) -> Result<(), End> {
        let known = self.member.as_ref().map(|member| member.hash);
        if known.is_none() || token.as_ref().is_some_and(|token| Some(token.hash()) != known) {
            self.visit.token = token;
            // Boxed, so that an idle socket does not hold the memory that the lookup needs.
            self.member = Some(Box::new(Box::pin(self.subscribe()).await?));
        }
        Ok(())
    }

    async fn changed(&mut self) {
        let Some(member) = &mut self.member else { return pending().await };
        loop {
            let due = member.pause().map(|pause| member.sent_at + pause);
            let is_host = member.sent_part.as_ref().is_some_and(|part| part.member == Member::Host);
            let Following { snapshot, boards } = &mut member.following;
            tokio::select! {
                () = sleep_until(due.unwrap_or(member.sent_at)), if due.is_some() => return,
                _ = snapshot.changed() => {}
                _ = boards.changed(), if is_host && !member.have_boards_moved => member.have_boards_moved = true,
            }
        }
    }

    fn state(&mut self) -> Result<Option<StateJson>, End> {
        let Some(member) = &mut self.member else { return Ok(None) };
        let snapshot = member
            .following
            .snapshot
            .borrow_and_update()
            .clone()
            .ok_or(Error::TournamentNotFound)?;
        let part = Part::of(&snapshot.tournament, member.hash)?;
        let boards = match part.member {
            Member::Host => member.following.boards.borrow_and_update().clone(),
            Member::Player(_) => Boards::new(),
        };
        let state = snapshot.show(&self.visit.app, part.member, &member.token, &boards);
        member.sent_at = Instant::now();
        member.sent_version = snapshot.tournament.version();
        member.sent_part = Some(part);
        member.have_boards_moved = false;
        Ok(Some(state))
    }
}
