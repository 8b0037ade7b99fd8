//! The secret that holds a seat.

use std::{fmt, str::FromStr};

use sha2::{Digest, Sha256};

/// A seat's secret: 32 hexadecimal digits. It has no `Display`, and `Debug` hides it.
#[derive(Clone)]
pub struct Token([u8; 16]);

/// The text is not a [`Token`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a token is 32 hexadecimal digits")]
pub struct BadToken;

/// What a room keeps of a [`Token`]: enough to recognise it, not to present it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TokenHash(pub(crate) [u8; 32]);

impl Token {
    /// A new secret.
    ///
    /// # Panics
    ///
    /// If the system has no source of randomness.
    #[cfg(feature = "store")]
    pub fn random() -> Self {
        Self(crate::random::random_bytes())
    }

    /// The secret in lower-case digits, for its owner only.
    pub fn reveal(&self) -> String {
        hex::encode(self.0)
    }

    /// The SHA-256 of the digits. 128 random bits need no salt and no slow hash.
    pub fn hash(&self) -> TokenHash {
        TokenHash(Sha256::digest(self.reveal()).into())
    }
}

impl FromStr for Token {
    type Err = BadToken;

    fn from_str(digits: &str) -> Result<Self, BadToken> {
        hex::FromHex::from_hex(digits).map(Self).map_err(|_| BadToken)
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}

impl fmt::Debug for TokenHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("TokenHash(..)")
    }
}
