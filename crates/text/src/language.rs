//! The languages that samok speaks.

/// A language that samok speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Language {
    /// 한국어, the first language.
    Korean,
    /// English.
    English,
}

impl Language {
    /// Every language, Korean first.
    pub const ALL: &[Self] = &[Self::Korean, Self::English];

    /// The BCP 47 tag: `ko` or `en`.
    pub const fn tag(self) -> &'static str {
        match self {
            Self::Korean => "ko",
            Self::English => "en",
        }
    }

    /// The language of a tag or a locale, such as `ko`, `en-GB` or `ko_KR.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split(['-', '_', '.', '@']).next()?;
        Self::ALL.iter().copied().find(|language| language.tag().eq_ignore_ascii_case(primary))
    }
}
