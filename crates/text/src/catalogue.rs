//! The embedded Fluent sources.

use crate::Language;

pub(crate) struct Catalogue {
    name: &'static str,
    korean: &'static str,
    english: &'static str,
}

macro_rules! catalogues {
    ($($name:literal),*) => {
        &[$(Catalogue {
            name: $name,
            korean: include_str!(concat!("../locales/ko/", $name, ".ftl")),
            english: include_str!(concat!("../locales/en/", $name, ".ftl")),
        }),*]
    };
}

#[cfg(not(feature = "all-catalogues"))]
pub(crate) const CATALOGUES: &[Catalogue] = catalogues!["coach", "notation"];

#[cfg(feature = "all-catalogues")]
pub(crate) const CATALOGUES: &[Catalogue] = catalogues![
    "analysis",
    "board",
    "cli",
    "clock",
    "coach",
    "computer",
    "copy",
    "course",
    "defence",
    "exercise",
    "file",
    "finish",
    "friend",
    "game",
    "games",
    "guide",
    "match",
    "notation",
    "notice",
    "offline",
    "openings",
    "progress",
    "puzzles",
    "reason",
    "review",
    "room",
    "round",
    "routine",
    "site",
    "teachers",
    "test",
    "today",
    "tournament",
    "tournaments",
    "worksheet"
];

impl Catalogue {
    pub(crate) const fn source(&self, language: Language) -> &'static str {
        match language {
            Language::Korean => self.korean,
            Language::English => self.english,
        }
    }
}

impl Language {
    /// The Fluent source of one catalogue, for a page that formats messages in the browser.
    pub fn catalogue(self, name: &str) -> Option<&'static str> {
        let catalogue = CATALOGUES.iter().find(|catalogue| catalogue.name == name)?;
        Some(catalogue.source(self))
    }
}
