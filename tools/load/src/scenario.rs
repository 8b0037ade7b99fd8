//! The runs that last as long as some work of the server's does.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::{Result, bail};

use crate::tally::Tally;
use crate::tournament::renames;
use crate::tournament::swiss::Swiss;
use crate::{Hall, expiry};

/// A burst of renames or an expiry that takes longer fails the run.
pub(crate) const WINDOW_LIMIT: Duration = Duration::from_secs(240);

pub(crate) enum Scenario {
    /// `swiss PLAYERS ROUNDS`
    Swiss(Swiss),
    /// `renames PLAYERS ROUNDS`
    Renames(Swiss),
    /// `expiry ROWS UNIX_MILLISECONDS`, with the database in `SAMOK_DATABASE`
    Expiry { rows: u32, server_started: SystemTime },
}

impl Scenario {
    pub(crate) fn parse(words: &[String]) -> Result<Option<Self>> {
        let [name, size, detail] = words else { return Ok(None) };
        let swiss = || anyhow::Ok(Swiss { players: size.parse()?, rounds: detail.parse()? });
        Ok(Some(match name.as_str() {
            "swiss" => Self::Swiss(swiss()?),
            "renames" => Self::Renames(swiss()?),
            "expiry" => Self::Expiry {
                rows: size.parse()?,
                server_started: SystemTime::UNIX_EPOCH + Duration::from_millis(detail.parse()?),
            },
            _ => bail!("there is no scenario {name:?}"),
        }))
    }

    /// The most that it holds beside those of the games by link.
    pub(crate) fn connections(&self) -> usize {
        match self {
            Self::Swiss(swiss) => swiss.sockets(),
            Self::Renames(swiss) => swiss.sockets() + renames::RENAMES,
            Self::Expiry { .. } => 0,
        }
    }

    /// Prepares, starts the hall's clock, and returns once the timing has stopped.
    pub(crate) async fn run(self, hall: &Arc<Hall>, tally: &mut Tally) -> Result<()> {
        match self {
            Self::Swiss(swiss) => swiss.run(hall, tally).await,
            Self::Renames(swiss) => renames::run(hall, swiss, tally).await,
            Self::Expiry { rows, server_started } => {
                tally.window = Some(expiry::run(hall, rows, server_started).await?);
                Ok(())
            }
        }
    }
}
