//! A connection that is made again when it fails.

use std::time::Duration;

use super::{
    DATABASE_WAIT, StoreError,
    engine::{Engine, within},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Writer,
    Reader,
}

pub(super) struct Link<E: Engine> {
    role: Role,
    /// `None` for a database in memory, which lives and dies with its one connection.
    address: Option<E::Address>,
    connection: Option<E>,
    missed: bool,
}

/// Calls a method of the link's [`Engine`], connecting first if need be, with a limit on the wait.
macro_rules! call {
    ($link:expr, $($method:tt)*) => {{
        let wait = $link.patience();
        let answer = async { $link.connection().await?.$($method)*.await };
        let result = $crate::store::engine::within(wait, answer).await;
        $link.checked(result)
    }};
}
pub(super) use call;

impl<E: Engine> Link<E> {
    pub(super) async fn open(address: E::Address, role: Role) -> Result<Self, StoreError> {
        let connection = Some(within(DATABASE_WAIT, E::connect(&address)).await?);
        Ok(Self { role, address: Some(address), connection, missed: false })
    }

    /// A link that keeps this connection whatever happens.
    pub(super) fn only(connection: E) -> Self {
        Self { role: Role::Writer, address: None, connection: Some(connection), missed: false }
    }

    pub(super) fn patience(&self) -> Duration {
        if self.address.is_some() { DATABASE_WAIT } else { Duration::MAX }
    }

    pub(super) async fn connection(&mut self) -> Result<&mut E, StoreError> {
        if let (None, Some(address)) = (&self.connection, &self.address) {
            self.connection = Some(E::connect(address).await?);
            tracing::info!(role = ?self.role, "connected to the database again");
            // A write that seemed to fail may have landed, and others may have written meanwhile.
            self.missed = true;
        }
        self.connection.as_mut().ok_or_else(|| StoreError::Unavailable("it is closed".into()))
    }

    pub(super) fn checked<T>(&mut self, result: Result<T, StoreError>) -> Result<T, StoreError> {
        if let Err(error @ (StoreError::Unavailable(_) | StoreError::Newer { .. })) = &result
            && self.address.is_some()
            && self.connection.take().is_some()
        {
            tracing::warn!(role = ?self.role, %error, "gave up a database connection");
        }
        result
    }

    pub(super) async fn poll(&mut self) -> Result<(), StoreError> {
        let others_wrote = call!(self, poll())?;
        self.missed |= others_wrote;
        Ok(())
    }

    /// Whether changes may have gone unannounced since this was last asked.
    ///
    /// To the reader even this store's own writer is someone else, so it never says so.
    pub(super) fn take_missed(&mut self) -> bool {
        std::mem::take(&mut self.missed) && self.role == Role::Writer
    }

    pub(super) async fn close(self) {
        if let Some(connection) = self.connection {
            let _ = tokio::time::timeout(DATABASE_WAIT, connection.close()).await;
        }
    }
}
