//! A blocking client for axle, a browser runtime for AI agents. Start with [`Client`].

mod client;
mod connection;
mod error;
#[rustfmt::skip]
mod generated;

pub use client::{Client, Options, Session, Tools};
pub use connection::Cancel;
pub use error::{code, Error, Outcome, Result};
pub use generated::*;
pub use serde_json::{json, Value};

/// Reads `null` as it does a missing field: JSON has no other way to write NaN.
fn or_default<'de, D, T>(deserializer: D) -> std::result::Result<T, D::Error>
where
    D: serde::Deserializer<'de>,
    T: serde::Deserialize<'de> + Default,
{
    <Option<T> as serde::Deserialize>::deserialize(deserializer).map(Option::unwrap_or_default)
}
