//! The engine's error type.

/// What went wrong, in words for the person who has to fix it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file is missing, unreadable or malformed.
    #[error("{file}{}: {cause}", line.map(|line| format!(":{line}")).unwrap_or_default())]
    File {
        /// The file's path, from the project's folder if it is in one.
        file: String,
        /// The line at fault, counted from 1, where one is known.
        line: Option<u32>,
        /// What is wrong with the file.
        cause: String,
    },
    /// A script threw, or did not return. The text has the place, the cause and the call stack.
    #[error("{0}")]
    Script(String),
    /// The engine was asked for something that cannot be done.
    #[error("{0}")]
    Refused(String),
    /// The window, the graphics device or another part of the machine failed.
    #[error("{0}")]
    Platform(String),
}

impl Error {
    /// An error in a file as a whole.
    pub fn file(file: impl Into<String>, cause: impl ToString) -> Self {
        Self::File { file: file.into(), line: None, cause: cause.to_string() }
    }

    /// An error on one line of a file.
    pub fn line(file: impl Into<String>, line: u32, cause: impl ToString) -> Self {
        Self::File { file: file.into(), line: Some(line), cause: cause.to_string() }
    }
}

/// A result whose error is the engine's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;
