//! Tournaments, which a class joins by a short code. The routes and error codes say "event".

pub(super) mod devices;
pub(super) mod games;
pub(super) mod hosting;
pub(super) mod players;
pub(super) mod results;
pub(crate) mod state;
pub(crate) mod summary;
pub(crate) mod types;

use std::sync::Arc;

use axum::extract::rejection::PathRejection;
use axum::extract::{FromRequestParts, Path, RawPathParams};
use axum::http::request::Parts;
use samok_rooms::tournament::{Command, Member, Tournament, TournamentRefusal};
use samok_rooms::{Code, Name, Store, Token};
use utoipa::IntoParams;

use self::state::Boards;
use super::request::Bearer;
use super::state::StateJson;
use crate::app::App;
use crate::error::Error;
use crate::limits::{Client, Guess};

#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
#[expect(dead_code, reason = "it only describes the path")]
struct InTournament {
    /// The tournament's code, in either case.
    code: String,
}

/// A request for a tournament. Its methods reach the store only through the limit on wrong codes.
pub(crate) struct Visit {
    pub(crate) app: Arc<App>,
    pub(crate) client: Client,
    code: Option<Code>,
    pub(crate) token: Option<Token>,
}

impl FromRequestParts<Arc<App>> for Visit {
    type Rejection = Error;

    async fn from_request_parts(request: &mut Parts, app: &Arc<App>) -> Result<Self, Error> {
        let path = RawPathParams::from_request_parts(request, app).await.ok();
        let code = path.and_then(|path| path.iter().next()?.1.parse().ok());
        let token = Bearer::from_request_parts(request, app).await.ok().map(|Bearer(token)| token);
        let client = *request.extensions.get().expect("every request is given its client");
        Ok(Self { app: Arc::clone(app), client, code, token })
    }
}

impl Visit {
    async fn ask<T>(
        &self,
        needs_token: bool,
        ask: impl AsyncFnOnce(&Store, Code) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let (store, guess) =
            (self.app.store()?, Guess { client: self.client, code: self.code, needs_token });
        self.app.guards.guesses.admit(guess, async |code| ask(store, code).await).await
    }

    async fn ask_with_token<T>(
        &self,
        ask: impl AsyncFnOnce(&Store, Code, &Token) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let ask = async |store: &Store, code| match &self.token {
            Some(token) => ask(store, code, token).await,
            None => read(store, code).await.and(Err(TournamentRefusal::NoMember.into())),
        };
        self.ask(self.token.is_some(), ask).await
    }

    /// The tournament, for one of its members.
    pub(crate) async fn enter(&self) -> Result<(Arc<Tournament>, Member, Token), Error> {
        let enter = async |store: &Store, code, token: &Token| {
            let tournament = read(store, code).await?;
            let member = tournament.member(token.hash())?;
            Ok((tournament, member, token.clone()))
        };
        self.ask_with_token(enter).await
    }

    async fn enter_as_host(&self) -> Result<(Arc<Tournament>, Token), Error> {
        let (tournament, _, token) = self.enter().await?;
        tournament.check_host(token.hash())?;
        Ok((tournament, token))
    }

    /// Does what takes longer the larger a tournament is, at the client's cost.
    pub(crate) async fn in_turn<T>(&self, work: impl Future<Output = T>) -> T {
        self.app.guards.tournaments.of(self.client).work_in_turn(work).await
    }

    /// The live boards that a member sees. Only the host has a wall.
    pub(crate) async fn boards(
        &self,
        tournament: &Tournament,
        member: Member,
    ) -> Result<Boards, Error> {
        let rooms = match member {
            Member::Host => self.app.store()?.boards(tournament).await?,
            Member::Player(_) => Vec::new(),
        };
        Ok(rooms.into_iter().map(|room| (room.id(), room)).collect())
    }

    async fn show(
        &self,
        tournament: &Tournament,
        member: Member,
        token: &Token,
    ) -> Result<StateJson, Error> {
        self.in_turn(self.state(tournament, member, token)).await
    }

    async fn state(
        &self,
        tournament: &Tournament,
        member: Member,
        token: &Token,
    ) -> Result<StateJson, Error> {
        let boards = self.boards(tournament, member).await?;
        Ok(state::show(&self.app, tournament, member, token, &boards))
    }

    /// Carries out a command with the request's token.
    async fn order(&self, command: Command) -> Result<(Arc<Tournament>, Token), Error> {
        let obey = async |store: &Store, code, token: &Token| {
            Ok((store.command(code, token, command).await?, token.clone()))
        };
        self.ask_with_token(obey).await
    }

    /// Carries out one of the host's commands, and gives the state after it. A burst of them
    /// would otherwise fill the store's queue, with every move behind it.
    async fn command(&self, command: Command) -> Result<StateJson, Error> {
        let obey = async {
            let (tournament, token) = self.order(command).await?;
            self.state(&tournament, Member::Host, &token).await
        };
        self.in_turn(obey).await
    }
}

/// A path that names a player or a game after the code.
type InnerPath = Result<Path<(String, String)>, PathRejection>;

fn last_part<T: std::str::FromStr>(path: InnerPath) -> Result<T, Error> {
    let part = path.ok().and_then(|Path((_, part))| part.parse().ok());
    Ok(part.ok_or(TournamentRefusal::Unknown)?)
}

async fn read(store: &Store, code: Code) -> Result<Arc<Tournament>, Error> {
    store.tournament(code).await?.ok_or(Error::TournamentNotFound)
}

fn nickname(typed: &str) -> Result<Name, Error> {
    Name::parse(typed)?.ok_or(Error::BlankName)
}
