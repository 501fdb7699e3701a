//! Text and JSON, with errors that point at the line.

use nucifera_scene::{Error, Result};
use serde::de::DeserializeOwned;

/// Decodes as a browser does: UTF-8 unless a byte order mark says otherwise, with U+FFFD for bad bytes.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

pub fn parse_json<T: DeserializeOwned>(file: &str, text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| {
        merge_conflict(file, text).unwrap_or_else(|| {
            let cause = if text.trim().is_empty() {
                "the file is empty".to_owned()
            } else if error.is_eof() {
                "the JSON is cut off".to_owned()
            } else {
                let message = error.to_string();
                let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
                format!("bad JSON at column {}: {cause}", error.column())
            };
            Error::line(file, error.line().max(1) as u32, cause)
        })
    })
}

/// The likely reason that a text does not parse, if it has a conflict marker.
pub fn merge_conflict(file: &str, text: &str) -> Option<Error> {
    let (_, line) = text.lines().zip(1..).find(|(line, _)| line.starts_with("<<<<<<<"))?;
    Some(Error::line(file, line, "the file has an unresolved merge conflict"))
}
