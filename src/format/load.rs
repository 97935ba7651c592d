//! Reading from a file or a stream, within the size limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::{Document, MAX_BYTES, ReadError, ReadOptions, decode};
use crate::words::printable;

#[derive(Debug)]
pub(crate) struct Loaded {
    pub document: Document,
    /// The file as it was, by which to tell later whether it has changed.
    pub bytes: Vec<u8>,
}

/// Displayed as a full report that is safe to print, of which the first line can stand alone.
#[derive(Debug, thiserror::Error)]
pub(crate) enum LoadError {
    #[error("{}: {error}", printable(file))]
    Io { file: String, error: io::Error },
    #[error("{}", error.report(&printable(file)))]
    Content {
        file: String,
        error: ReadError,
        /// What was read, since a stream cannot be read again with other options.
        bytes: Vec<u8>,
    },
}

/// What its name says about a file that is found in a folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Candidate {
    /// It is meant to be a level, and is at fault if it is not.
    Certain,
    /// It counts only if it reads as one.
    Possible,
}

impl Candidate {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "maze" => Some(Self::Certain),
            "txt" | "in" | "lay" => Some(Self::Possible),
            _ => None,
        }
    }
}

pub(crate) fn load(path: &Path, options: &ReadOptions) -> Result<Loaded, LoadError> {
    let file = path.display().to_string();
    match File::open(path).and_then(|source| Ok((source.metadata()?.len(), source))) {
        Ok((length, _)) if length > MAX_BYTES as u64 => {
            let error = decode::too_large().shown_in("");
            Err(LoadError::Content {
                file,
                error,
                bytes: Vec::new(),
            })
        }
        Ok((length, source)) => {
            load_into(Vec::with_capacity(length as usize), source, file, options)
        }
        Err(error) => Err(LoadError::Io { file, error }),
    }
}

/// Loads a stream, which errors will call `name`.
pub(crate) fn load_from(
    source: impl Read,
    name: &str,
    options: &ReadOptions,
) -> Result<Loaded, LoadError> {
    load_into(Vec::new(), source, name.to_owned(), options)
}

fn load_into(
    mut bytes: Vec<u8>,
    source: impl Read,
    file: String,
    options: &ReadOptions,
) -> Result<Loaded, LoadError> {
    // One byte past the limit is enough for `read` to refuse it.
    if let Err(error) = source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes) {
        return Err(LoadError::Io { file, error });
    }
    match super::read(&bytes, options) {
        Ok(document) => Ok(Loaded { document, bytes }),
        Err(error) => Err(LoadError::Content { file, error, bytes }),
    }
}
