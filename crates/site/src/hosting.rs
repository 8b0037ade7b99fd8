//! Where the site lives, which decides the form of its links.

use samok_text::Language;

use crate::pages::{self, Page};

#[derive(Debug)]
pub(crate) enum Hosting {
    /// `samok serve`, at the root of its host.
    Server,
    Static(StaticHost),
}

/// A host that only hands out files.
#[derive(Clone, Debug, Default)]
pub struct StaticHost {
    base_path: Option<String>,
    server: Option<String>,
}

impl StaticHost {
    /// Any folder of any host: links are relative, and there is no play by link.
    pub fn new() -> Self {
        Self::default()
    }

    /// Names the site's folder on the host, percent-encoded, such as `/` or `/class/samok/`.
    #[must_use]
    pub fn with_base_path(self, path: &str) -> Self {
        let folders = path.split('/').filter(|folder| !folder.is_empty());
        let path = folders.fold("/".to_owned(), |path, folder| path + folder + "/");
        Self { base_path: Some(path), ..self }
    }

    /// Sends those who want to play by link to a samok server, such as `https://example.org`.
    #[must_use]
    pub fn with_server(self, url: &str) -> Self {
        Self { server: Some(url.trim_end_matches('/').to_owned()), ..self }
    }
}

impl Hosting {
    pub(crate) fn is_static(&self) -> bool {
        matches!(self, Self::Static(_))
    }

    /// The site's root on its host, between slashes. Static files may not know it.
    pub(crate) fn base_path(&self) -> Option<&str> {
        match self {
            Self::Server => Some("/"),
            Self::Static(host) => host.base_path.as_deref(),
        }
    }

    /// The link to the site's root from the document at `path` below it, ending in `/`.
    pub(crate) fn root_from(&self, path: &str) -> String {
        match (self.base_path(), path.matches('/').count()) {
            (Some(base), _) => base.to_owned(),
            (None, 0) => "./".to_owned(),
            (None, depth) => "../".repeat(depth),
        }
    }

    /// The pages that live here.
    pub(crate) fn pages(&self) -> impl Iterator<Item = &'static Page> {
        pages::ALL.iter().filter(|page| self.has(page))
    }

    pub(crate) fn has(&self, page: &Page) -> bool {
        !(self.is_static() && page.needs_server())
    }

    /// The link to a page that does not live here, if another server has it.
    pub(crate) fn elsewhere(&self, language: Language, page: &Page) -> Option<String> {
        let Self::Static(StaticHost { server: Some(server), .. }) = self else { return None };
        Some(format!("{server}/{}", Self::Server.page_path(language, page.path)))
    }

    /// What follows a page's name. On a static host each page is a folder.
    pub(crate) fn page_ending(&self) -> &'static str {
        if self.is_static() { "/" } else { "" }
    }

    /// The path below the site's root of a page, given as its path below a language's home.
    pub(crate) fn page_path(&self, language: Language, page: &str) -> String {
        home(language) + page + if page.is_empty() { "" } else { self.page_ending() }
    }
}

/// A language's home below the site's root: empty, or ending in `/`.
pub(crate) fn home(language: Language) -> String {
    match language {
        Language::Korean => String::new(),
        other => format!("{}/", other.tag()),
    }
}

/// The language of a path below the site's root, and the path below that language's home.
pub(crate) fn locate(path: &str) -> (Language, &str) {
    // Korean's home is a prefix of every path, so it is tried last.
    let mut languages = Language::ALL.iter().copied().rev();
    languages
        .find_map(|language| Some((language, path.strip_prefix(&home(language))?)))
        .unwrap_or((Language::Korean, path))
}
