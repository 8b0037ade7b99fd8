//! Which database holds the rooms, and what to say when it will not open.

use samok_rooms::{Store, StoreError};
use samok_text::Language;

use crate::failure::Failure;
use crate::terminal;

const POSTGRES: &str = "PostgreSQL";

/// An open store, and the line of the greeting that says where it is.
pub(super) struct Database {
    pub(super) store: Store,
    pub(super) whereabouts: String,
}

/// Opens the database at `url`, or else the default one. `None` if the default cannot be written:
/// someone who only wants to play should still get the rest of the site.
pub(super) async fn open(
    url: Option<&str>,
    language: Language,
) -> Result<Option<Database>, Failure> {
    let is_default = url.is_none();
    let Some(url) = url.map(str::to_owned).or_else(default_url) else {
        terminal::warn(&language.text("cli-serve-no-data-folder"));
        return Ok(None);
    };
    // Never a PostgreSQL URL itself, which may hold a password.
    let place = match url.trim().split_once(':') {
        Some((scheme, path)) if scheme.eq_ignore_ascii_case("sqlite") => {
            path.strip_prefix("//").unwrap_or(path)
        }
        _ => POSTGRES,
    };
    let error = match Store::open(&url).await {
        Ok(store) => {
            return Ok(Some(Database { store, whereabouts: whereabouts(place, language) }));
        }
        Err(error) => error,
    };
    let say =
        |id| language.format(id, &[("place", place.into()), ("cause", error.to_string().into())]);
    match error {
        StoreError::Newer { .. } => Err(Failure::Runtime(say("cli-serve-database-newer"))),
        StoreError::Damaged(_) | StoreError::Foreign => {
            Err(Failure::Runtime(say("cli-serve-database-damaged")))
        }
        _ if is_default => {
            terminal::warn(&say("cli-serve-rooms-off"));
            Ok(None)
        }
        StoreError::BadUrl(_) => Err(Failure::WrongCall(say("cli-serve-bad-database"))),
        _ => Err(Failure::Runtime(say("cli-serve-database-failed"))),
    }
}

pub(super) fn default_url() -> Option<String> {
    Some(format!("sqlite:{}", dirs::data_local_dir()?.join("samok").join("rooms.db").to_str()?))
}

fn whereabouts(place: &str, language: Language) -> String {
    match place {
        POSTGRES => language.text("cli-serve-rooms-postgres"),
        ":memory:" | "/:memory:" => language.text("cli-serve-rooms-memory"),
        path => {
            let path = terminal::escape_hidden(path);
            language.format("cli-serve-rooms-file", &[("path", path.into())])
        }
    }
}
