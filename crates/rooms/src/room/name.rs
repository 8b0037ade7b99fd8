//! What a player is called.

use std::fmt;

use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// A player's name: one short line that is not blank.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Name(Box<str>);

/// Why a text is not a [`Name`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadName {
    /// It has more than [`Name::MAX_CHARS`] characters.
    #[error("a name has at most {} characters", Name::MAX_CHARS)]
    TooLong,
    /// It holds a character that breaks the line, steers a terminal or turns the text around.
    #[error("a name cannot hold the control character U+{:04X}", u32::from(*.0))]
    Control(char),
}

impl Name {
    /// The most characters in a name.
    pub const MAX_CHARS: usize = 24;

    /// The name as typed or pasted, trimmed; `None` if it is blank, or nothing in it can be seen.
    ///
    /// It is composed (NFC) first, so a Hangul syllable counts once however it was entered.
    pub fn parse(text: &str) -> Result<Option<Self>, BadName> {
        Self::parse_up_to(text, Self::MAX_CHARS)
    }

    pub(crate) fn parse_up_to(text: &str, most: usize) -> Result<Option<Self>, BadName> {
        let name: String = text.trim_matches(is_blank).nfc().take(most + 1).collect();
        if let Some(found) = name.chars().find(|&found| is_control(found)) {
            return Err(BadName::Control(found));
        }
        if name.chars().count() > most {
            return Err(BadName::TooLong);
        }
        Ok((!name.chars().all(is_invisible)).then(|| Self(name.into())))
    }

    /// The name as plain text. It may hold `<`, `&` and quotes.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// What is left without case, width, spaces and the characters that draw nothing.
    #[cfg(feature = "store")]
    pub(crate) fn skeleton(&self) -> String {
        let seen = self.0.nfkd().filter(|&it| !draws_nothing(it));
        seen.flat_map(char::to_lowercase).collect()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// White space, the zero-width marks that come along with a paste, and the Hangul fillers.
fn is_blank(found: char) -> bool {
    found.is_whitespace()
        || matches!(found, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
        || matches!(found, '\u{115F}' | '\u{1160}' | '\u{3164}' | '\u{FFA0}')
}

/// A mark with no letter to sit on is no name either.
fn is_invisible(found: char) -> bool {
    draws_nothing(found) || found.general_category() == GeneralCategory::NonspacingMark
}

/// Some of these belong inside emoji and words, so a name keeps them.
fn draws_nothing(found: char) -> bool {
    is_blank(found)
        || found.general_category() == GeneralCategory::Format
        // The grapheme joiner, Khmer's silent vowels and the variation selectors.
        || matches!(found, '\u{34F}' | '\u{17B4}' | '\u{17B5}')
        || matches!(found, '\u{180B}'..='\u{180F}' | '\u{FE00}'..='\u{FE0F}')
        // The blanks of Braille, music, hieroglyphs and Khitan, and the mark of a pasted object.
        || matches!(found, '\u{2800}' | '\u{1D159}' | '\u{13441}' | '\u{13442}' | '\u{16FE4}' | '\u{FFFC}')
        // Tags, more selectors, and the places that Unicode keeps for more invisible characters.
        || matches!(found, '\u{2065}' | '\u{FFF0}'..='\u{FFF8}' | '\u{E0000}'..='\u{E0FFF}')
}

fn is_control(found: char) -> bool {
    found.is_control() || matches!(found, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}
