use serde::Deserialize;
use serde_json::Value;
use std::fmt;

/// The values of [`Error::code`].
pub mod code {
    pub use crate::generated::tool_codes::*;

    /// The executable is missing or did not start.
    pub const START_FAILED: &str = "START_FAILED";
    /// axle has exited.
    pub const DISCONNECTED: &str = "DISCONNECTED";
    /// The client has been closed or dropped.
    pub const CLIENT_CLOSED: &str = "CLIENT_CLOSED";
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Whether the action happened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// Nothing happened, so a repeat is safe.
    NotDone,
    /// It happened, and waiting or observing then failed.
    Done,
    /// Look before repeating.
    #[default]
    #[serde(other)]
    Unknown,
}

/// Every failure of a call.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Error {
    /// One of the constants in [`code`](crate::code). Branch on this.
    pub code: String,
    pub message: String,
    /// What to do next.
    pub hint: String,
    pub outcome: Outcome,
    /// Particulars for some codes, and otherwise null.
    pub details: Box<Value>,
}

impl Error {
    pub(crate) fn new(code: &str, message: impl ToString, hint: &str, outcome: Outcome) -> Self {
        Self { code: code.into(), message: message.to_string(), hint: hint.into(), outcome, details: Box::default() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.code, self.message)?;
        if !self.hint.is_empty() {
            write!(f, " ({})", self.hint)?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {}
