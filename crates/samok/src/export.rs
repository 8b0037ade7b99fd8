//! `samok export`: the site as files for a static host.

pub(crate) mod address;
mod folder;
mod marker;
mod problem;

use std::path::PathBuf;

use samok_site::{Site, StaticHost};
use samok_text::Language;

use self::address::SiteUrl;
use crate::failure::Failure;
use crate::terminal;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    #[arg(value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    export_folder: PathBuf,
    #[arg(long = "public-url", value_name = "URL")]
    export_url: Option<String>,
    #[arg(long, value_name = "PATH")]
    base_path: Option<String>,
    #[arg(long = "server", value_name = "URL")]
    export_server: Option<String>,
}

/// The flags, understood.
struct Place {
    origin: Option<String>,
    base_path: Option<String>,
    server: Option<String>,
}

pub(crate) fn run(options: &Options, language: Language) -> Result<(), Failure> {
    let place = Place::read(options, language)?;
    let files: Vec<_> = place.site().files().collect();
    let contents: Vec<_> = files.iter().map(|(name, file)| (name.as_str(), file.body())).collect();
    folder::write(&options.export_folder, &contents)
        .map_err(|problem| problem.failure(language))?;

    let path = terminal::escape_hidden(&options.export_folder.to_string_lossy());
    let done = [("count", files.len().into()), ("path", path.into())];
    let mut lines = vec![language.format("cli-export-done", &done)];
    lines.extend(place.notes(language));
    terminal::print(&lines.join("\n"), language)
}

impl Place {
    fn read(options: &Options, language: Language) -> Result<Self, Failure> {
        let wrong =
            |id, found: &str| Failure::WrongCall(language.format(id, &[("found", found.into())]));
        let url = (options.export_url.as_deref())
            .map(|text| address::site_url(text).ok_or_else(|| wrong("cli-export-bad-url", text)))
            .transpose()?;
        let base_path = (options.base_path.as_deref())
            .map(|text| address::base_path(text).ok_or_else(|| wrong("cli-export-bad-path", text)))
            .transpose()?;
        let server = (options.export_server.as_deref())
            .map(|text| address::server(text).ok_or_else(|| wrong("cli-export-bad-server", text)))
            .transpose()?;

        let Some(SiteUrl { origin, path }) = url else {
            return Ok(Self { origin: None, base_path, server });
        };
        if let Some(other) = base_path.as_deref().filter(|other| path != "/" && path != *other) {
            let paths = [("url", path.into()), ("path", other.into())];
            return Err(Failure::WrongCall(language.format("cli-export-two-paths", &paths)));
        }
        Ok(Self { origin: Some(origin), base_path: base_path.or(Some(path)), server })
    }

    fn site(&self) -> Site {
        let mut host = StaticHost::new();
        if let Some(path) = &self.base_path {
            host = host.with_base_path(path);
        }
        if let Some(server) = &self.server {
            host = host.with_server(server);
        }
        let site = Site::on_static_host(host);
        match &self.origin {
            Some(origin) => site.with_public_url(origin),
            None => site,
        }
    }

    /// Where to put the folder, and what the site goes without.
    fn notes(&self, language: Language) -> Vec<String> {
        let mut notes = vec![match &self.base_path {
            Some(path) => {
                let place = format!("{}{path}", self.origin.as_deref().unwrap_or_default());
                language.format("cli-export-at", &[("place", place.into())])
            }
            None => language.text("cli-export-anywhere"),
        }];
        notes.extend(self.origin.is_none().then(|| language.text("cli-export-no-url")));
        notes.push(match &self.server {
            Some(url) => language.format("cli-export-server", &[("url", url.as_str().into())]),
            None => language.text("cli-export-no-server"),
        });
        notes
    }
}
