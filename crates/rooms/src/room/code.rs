//! The short code that people read off a screen and type. A room names its tournament by it.

use std::{fmt, str::FromStr};

use unicode_normalization::UnicodeNormalization;

/// Without 0 O Q, 1 I L, 2 Z, 5 S, 8 B, G and U V, which look like one another or like a 6.
const ALPHABET: &[u8; 21] = b"34679ACDEFHJKMNPRTWXY";
const LENGTH: usize = 6;

/// A tournament's code. It parses in either case and width, and with spaces or hyphens.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Code([u8; LENGTH]);

/// The text is not a [`Code`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a code is {LENGTH} letters and digits")]
pub struct BadCode;

impl Code {
    #[cfg(feature = "store")]
    pub(crate) fn random() -> Self {
        let letter =
            |()| u32::from_le_bytes(crate::random::random_bytes()) as usize % ALPHABET.len();
        Self([(); LENGTH].map(letter).map(|place| ALPHABET[place]))
    }

    /// The code in capitals.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("a code is ASCII")
    }
}

impl FromStr for Code {
    type Err = BadCode;

    fn from_str(text: &str) -> Result<Self, BadCode> {
        let typed = text.nfkc().filter(|&it| !it.is_whitespace() && it != '-').take(LENGTH + 1);
        let known = |it: char| u8::try_from(it).ok().filter(|it| ALPHABET.contains(it));
        let letters: Option<Vec<u8>> = typed.map(|it| known(it.to_ascii_uppercase())).collect();
        letters.and_then(|letters| letters.try_into().ok()).map(Self).ok_or(BadCode)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Code({self})")
    }
}
