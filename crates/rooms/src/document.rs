//! What the store keeps: documents, each with an id and a version.

use std::any::Any;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Past this, JavaScript could not tell one version from the next.
const MAX_VERSION: i64 = 1 << 53;

/// Something that is stored as one row.
pub(crate) trait Document: Any + Send + Sync {
    fn record(&self) -> Record;

    /// Reading checks every rule, so that no later code meets an impossible document.
    fn read(record: &Record) -> Result<Self, &'static str>
    where
        Self: Sized;
}

/// A row of `samok_documents`, without the time of its last change.
#[derive(Clone, Default, Serialize, serde::Deserialize)]
pub(crate) struct Record {
    pub(crate) id: String,
    pub(crate) version: i64,
    pub(crate) kind: String,
    /// The document that this one is written together with, and removed together with.
    pub(crate) owner: Option<String>,
    /// The uptime at which its clock runs out.
    pub(crate) due: Option<i64>,
    pub(crate) state: String,
}

impl Record {
    /// The kind of a piece of its owner. The owner's version guards it, so it is written unread.
    #[cfg(feature = "store")]
    pub(crate) const PART: &str = "part";
    /// The kind of a document that is removed. Its row stays until all that it owned is swept away.
    #[cfg(feature = "store")]
    pub(crate) const GONE: &str = "gone";

    pub(crate) fn new(kind: &str, id: impl ToString, version: u64, state: &impl Serialize) -> Self {
        let (id, version) = (id.to_string(), version.cast_signed());
        Self { id, version, kind: kind.into(), owner: None, due: None, state: json(state) }
    }

    /// The version and the state.
    pub(crate) fn contents<T: DeserializeOwned>(&self) -> Result<(u64, T), &'static str> {
        let state = serde_json::from_str(&self.state).or(Err("its state is unreadable"))?;
        if !(1..MAX_VERSION).contains(&self.version) {
            return Err("its version is out of range");
        }
        Ok((self.version.cast_unsigned(), state))
    }
}

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("numbers, texts and lists always make JSON")
}
