//! A connection that is made again when it fails.

use std::time::{Duration, Instant};

use super::{DATABASE_WAIT, StoreError, engine::Engine};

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
        match $link.connection().await {
            Ok((connection, wait)) => {
                let result = $crate::store::engine::within(wait, connection.$($method)*).await;
                $link.checked(result)
            }
            Err(error) => Err(error),
        }
    }};
}
pub(super) use call;

impl<E: Engine> Link<E> {
    pub(super) async fn open(address: E::Address, role: Role) -> Result<Self, StoreError> {
        let connection = Some(E::connect(&address).await?);
        Ok(Self { role, address: Some(address), connection, missed: false })
    }

    /// A link that keeps this connection whatever happens.
    pub(super) fn only(connection: E) -> Self {
        Self { role: Role::Writer, address: None, connection: Some(connection), missed: false }
    }

    /// The connection, and what is left of a call's time once it is there.
    ///
    /// A login may be allowed longer than a call. It then serves the next call, and this one fails.
    pub(super) async fn connection(&mut self) -> Result<(&mut E, Duration), StoreError> {
        let start = Instant::now();
        if let (None, Some(address)) = (&self.connection, &self.address) {
            self.connection = Some(E::connect(address).await?);
            tracing::info!(role = ?self.role, "connected to the database again");
            // A write that seemed to fail may have landed, and others may have written meanwhile.
            self.missed = true;
        }
        let patience = if self.address.is_some() { DATABASE_WAIT } else { Duration::MAX };
        let left = patience.checked_sub(start.elapsed()).ok_or_else(StoreError::too_slow)?;
        let closed = || StoreError::Unavailable("it is closed".into());
        Ok((self.connection.as_mut().ok_or_else(closed)?, left))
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

    pub(super) fn role(&self) -> Role {
        self.role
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
