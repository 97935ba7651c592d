//! JSON files that begin with a `format` number.

use std::path::Path;
use std::{fs, io};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[derive(Debug, thiserror::Error)]
pub(crate) enum StoreError {
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error("it was written by a newer Mazewright (format {0})")]
    Newer(u64),
    #[error(transparent)]
    Io(#[from] io::Error),
}

#[derive(Serialize)]
struct Envelope<T> {
    format: u64,
    #[serde(flatten)]
    content: T,
}

#[derive(Deserialize)]
struct Version {
    format: u64,
}

/// Reads a file whose format is at most `known`.
pub(super) fn read<T: DeserializeOwned>(path: &Path, known: u64) -> Result<T, StoreError> {
    let bytes = fs::read(path)?;
    let damaged = |error: serde_json::Error| StoreError::Damaged(error.to_string());
    match serde_json::from_slice(&bytes).map_err(damaged)? {
        Version { format } if format > known => Err(StoreError::Newer(format)),
        _ => serde_json::from_slice(&bytes).map_err(damaged),
    }
}

pub(super) fn write(path: &Path, format: u64, content: &impl Serialize) -> io::Result<()> {
    let mut json = serde_json::to_vec_pretty(&Envelope { format, content })?;
    json.push(b'\n');
    super::save::save_privately(path, &json)
}

/// Opens, and if need be creates, a file that exists only to be locked. The files that it guards
/// are replaced on every write, so a lock on them would not last.
pub(super) fn lock_file(path: &Path) -> io::Result<fs::File> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    // Windows cannot lock a file that is open only to append.
    let mut options = fs::File::options();
    options.write(true).create(true).truncate(false).open(path)
}
