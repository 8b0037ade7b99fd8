//! What every page is rendered with.

use samok_text::{Language, Value};

use crate::{Site, hosting, pages::Page};

pub(crate) struct Context<'a> {
    pub(crate) site: &'a Site,
    pub(crate) language: Language,
    /// The link from this document to the site's root, ending in `/`. It may be relative.
    root: String,
    /// The scheme and host by which this visitor knows the site.
    origin: Option<&'a str>,
}

impl<'a> Context<'a> {
    /// For the document at `path` below the site's root. The public URL overrides `origin`.
    pub(crate) fn new(site: &'a Site, path: &str, origin: Option<&'a str>) -> Self {
        Self {
            site,
            language: hosting::locate(path).0,
            root: site.hosting.root_from(path),
            origin: site.public_url.as_deref().or(origin),
        }
    }

    pub(crate) fn text(&self, id: &str) -> String {
        self.language.text(id)
    }

    pub(crate) fn format(&self, id: &str, arguments: &[(&str, Value)]) -> String {
        self.language.format(id, arguments)
    }

    /// A link to a page in this language, given as its path below the home.
    pub(crate) fn link(&self, page: &str) -> String {
        self.link_in(self.language, page)
    }

    /// The link to a page that may need a server: here, on another server, or nowhere.
    pub(crate) fn link_to(&self, page: &Page) -> Option<String> {
        match self.site.hosting.has(page) {
            true => Some(self.link(page.path)),
            false => self.site.hosting.elsewhere(self.language, page),
        }
    }

    pub(crate) fn link_in(&self, language: Language, page: &str) -> String {
        self.asset(&self.site.hosting.page_path(language, page))
    }

    /// A link to a path below the site's root.
    pub(crate) fn asset(&self, path: &str) -> String {
        format!("{}{path}", self.root)
    }

    /// The whole URL of a path below the site's root, if the site's own is known.
    pub(crate) fn url(&self, path: &str) -> Option<String> {
        Some(format!("{}{}{path}", self.origin?, self.site.hosting.base_path().unwrap_or("/")))
    }
}
