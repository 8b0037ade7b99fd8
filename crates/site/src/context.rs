//! What every page is rendered with.

use samok_text::{Language, Value};

use crate::assets::Manifest;

pub(crate) struct Context<'a> {
    pub(crate) language: Language,
    pub(crate) manifest: &'a Manifest,
    /// The folder of the opening book's parts, below the site's root.
    pub(crate) book: &'a str,
    /// What goes before a link to make it absolute, if the operator has said.
    pub(crate) public_url: Option<&'a str>,
}

/// The path of a language's home page, ending in `/`.
pub(crate) fn home(language: Language) -> String {
    match language {
        Language::Korean => "/".to_owned(),
        other => format!("/{}/", other.tag()),
    }
}

impl Context<'_> {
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

    pub(crate) fn link_in(&self, language: Language, page: &str) -> String {
        home(language) + page
    }

    /// A link to a file that the manifest names.
    pub(crate) fn asset(&self, file: &str) -> String {
        format!("/{file}")
    }
}
