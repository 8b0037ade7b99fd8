//! Reading a database URL. No error quotes it, since any part of a mistyped one may be a password.

use std::path::{self, PathBuf};

use sqlx::postgres::PgConnectOptions;

use super::StoreError;

/// Those that sqlx reads. It would ignore any other, and write its value to the log.
const PARAMETERS: [&str; 12] = [
    "application_name",
    "dbname",
    "host",
    "hostaddr",
    "options",
    "password",
    "port",
    "sslcert",
    "sslkey",
    "sslmode",
    "sslrootcert",
    "user",
];

pub(super) enum Location {
    Memory,
    File(PathBuf),
    Postgres(Box<PgConnectOptions>),
}

impl Location {
    pub(super) fn parse(url: &str) -> Result<Self, StoreError> {
        let (scheme, rest) = url.trim().split_once(':').unwrap_or_default();
        let location = match (scheme.to_ascii_lowercase().as_str(), rest.strip_prefix("//")) {
            ("sqlite", path) => sqlite(path.unwrap_or(rest)),
            ("postgres" | "postgresql", Some(rest)) => postgres(rest),
            _ => Err("it must begin with sqlite: or postgres://".into()),
        };
        location.map_err(StoreError::BadUrl)
    }
}

fn sqlite(path: &str) -> Result<Location, String> {
    if matches!(path, ":memory:" | "/:memory:") {
        return Ok(Location::Memory);
    }
    if path.is_empty() || path.ends_with(path::is_separator) {
        return Err("sqlite: needs the path of a file".into());
    }
    // Other tools read these as options. Taken as part of the name, they would open a new database.
    if ["?mode=", "?cache=", "?immutable=", "?vfs="].iter().any(|option| path.contains(option)) {
        return Err("sqlite: takes a path and no options such as ?mode=".into());
    }
    // A shell leaves a tilde alone after `sqlite:`.
    let path = match path.strip_prefix("~/") {
        Some(inside) => std::env::home_dir().ok_or("the home folder is unknown")?.join(inside),
        None => path.into(),
    };
    // SQLite never takes an absolute path for a `file:` URI.
    path::absolute(path).map(Location::File).map_err(|error| error.to_string())
}

fn postgres(rest: &str) -> Result<Location, String> {
    let after_host = rest.find(['/', '?']).map_or("", |start| &rest[start..]);
    if after_host.contains('@') || rest.contains('#') {
        return Err("write / ? # @ in a name or password as %2F %3F %23 %40".into());
    }
    let query = after_host.split_once('?').unwrap_or_default().1;
    let is_known = |pair: &str| PARAMETERS.contains(&pair.split('=').next().unwrap_or_default());
    if !query.split('&').filter(|pair| !pair.is_empty()).all(is_known) {
        return Err(format!("its parameters must be among {}", PARAMETERS.join(", ")));
    }
    match format!("postgres://{rest}").parse() {
        Ok(options) => Ok(Location::Postgres(Box::new(options))),
        Err(_) => Err("its host, port or a parameter's value is malformed".into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file(url: &str) -> PathBuf {
        match Location::parse(url) {
            Ok(Location::File(path)) => path,
            _ => panic!("{url} is no file"),
        }
    }

    #[test]
    fn relative_paths_start_from_here_or_from_home() {
        let here = std::env::current_dir().unwrap();
        assert_eq!(file("sqlite:a.db"), here.join("a.db"));
        assert_eq!(file("sqlite://data/a.db"), here.join("data/a.db"));
        assert_eq!(file("sqlite:file:a.db"), here.join("file:a.db"));
        assert_eq!(file("sqlite:~/a.db"), std::env::home_dir().unwrap().join("a.db"));
    }
}
