//! A tournament's states: a player's own games at once, and all else at a bounded rate.

use std::future::pending;
use std::sync::Arc;
use std::time::Duration;

use samok_rooms::tournament::{Member, Pairing, Tournament};
use samok_rooms::{Token, TokenHash};
use tokio::time::{Instant, sleep_until};

use super::{Feed, Hello};
use crate::api::state::StateJson;
use crate::api::tournaments::Visit;
use crate::api::tournaments::state::{Boards, named, show};
use crate::api::tournaments::types::TournamentPlayer;
use crate::error::Error;
use crate::live::tournaments::{Following, TournamentHub};

/// The least time between two states of a wall.
const WALL_PAUSE: Duration = Duration::from_millis(400);
/// A change of presence does not wake a wall, so the wall is sent again this often.
const WALL_REFRESH: Duration = Duration::from_secs(3);
/// A waiting player gets the standings at most once in this time, times the number of entrants.
const PAUSE_A_PLAYER: Duration = Duration::from_millis(30);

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
    pairing: Option<(Arc<Pairing>, [TournamentPlayer; 2])>,
    is_finished: bool,
}

impl Part {
    fn of(tournament: &Tournament, token: TokenHash) -> Result<Self, Error> {
        let member = tournament.member(token)?;
        let pairing = match member {
            Member::Player(player) => tournament.pairing_of(player),
            Member::Host => None,
        };
        let pairing =
            pairing.map(|it| (Arc::clone(it), it.players().map(|id| named(tournament, id))));
        Ok(Self { member, pairing, is_finished: tournament.is_finished() })
    }

    fn is_playing(&self) -> bool {
        self.pairing.as_ref().is_some_and(|(pairing, _)| pairing.running().is_some())
    }
}

impl TournamentFeed {
    pub(crate) fn new(visit: Visit) -> Self {
        Self { visit, member: None }
    }

    async fn subscribe(&self) -> Result<Subscription, Error> {
        let (app, (tournament, member, token)) = (&self.visit.app, self.visit.enter().await?);
        let boards = self.visit.in_turn(self.visit.boards(&tournament, member)).await?;
        Ok(Subscription {
            hash: token.hash(),
            token,
            following: TournamentHub::follow(app, tournament, member, boards),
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
        let latest = self.following.tournament.borrow_and_update().clone();
        let Some(tournament) = &latest else {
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
            Some(part) if is_behind && !part.is_playing() => {
                Some(PAUSE_A_PLAYER * tournament.entrants().len() as u32)
            }
            Some(_) => None,
        }
    }
}

impl Feed for TournamentFeed {
    /// Space for the state of the largest tournament.
    const UNSENT_BYTES: usize = 512 * 1024;

    async fn hear(&mut self, Hello { token, .. }: Hello) -> Result<(), Error> {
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
            let part = member.sent_part.as_ref();
            let is_host = part.is_some_and(|part| part.member == Member::Host);
            // Waking every player for every result would cost the square of their number.
            let minds_others = is_host || (due.is_none() && !part.is_some_and(Part::is_playing));
            let Following { tournament, own, boards } = &mut member.following;
            tokio::select! {
                () = sleep_until(due.unwrap_or(member.sent_at)), if due.is_some() => return,
                _ = tournament.changed(), if minds_others => {}
                _ = own.changed() => {}
                _ = boards.changed(), if is_host && !member.have_boards_moved => member.have_boards_moved = true,
            }
        }
    }

    fn state(&mut self) -> Result<Option<StateJson>, Error> {
        let Some(member) = &mut self.member else { return Ok(None) };
        let tournament = member.following.tournament.borrow_and_update().clone();
        let tournament = tournament.ok_or(Error::TournamentNotFound)?;
        let part = Part::of(&tournament, member.hash)?;
        let boards = match part.member {
            Member::Host => member.following.boards.borrow_and_update().clone(),
            Member::Player(_) => Boards::new(),
        };
        let state = show(&self.visit.app, &tournament, part.member, &member.token, &boards);
        member.sent_at = Instant::now();
        member.sent_version = tournament.version();
        member.sent_part = Some(part);
        member.have_boards_moved = false;
        Ok(Some(state))
    }

    fn version(&self) -> u64 {
        self.member.as_ref().map_or(0, |member| member.sent_version)
    }
}
