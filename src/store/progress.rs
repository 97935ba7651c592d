//! The player's best runs.

use std::collections::BTreeMap;
use std::fs::TryLockError;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Folders;
use super::fingerprint::Fingerprint;
use super::versioned::{self, StoreError};
use crate::level::Level;
use crate::rules::Moves;

const FORMAT: u64 = 1;
const LOCK_ATTEMPTS: usize = 100;
const LOCK_PAUSE: Duration = Duration::from_millis(10);

#[derive(Debug, thiserror::Error)]
#[error("progress is not being saved: {cause}. See {}", path.display())]
pub(crate) struct ProgressError {
    path: PathBuf,
    cause: StoreError,
}

/// The run that stands as a level's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Best {
    pub moves: usize,
    pub helped: bool,
}

/// The moves of a win, stored as text.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct Win(Moves);

impl TryFrom<String> for Win {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match text.parse::<Moves>() {
            Ok(moves) if moves.is_empty() => Err("a win has no moves".to_owned()),
            parsed => parsed.map(Self).map_err(|error| error.to_string()),
        }
    }
}

impl From<Win> for String {
    fn from(win: Win) -> Self {
        win.0.to_string()
    }
}

/// Both are kept, so that a run copied from the overlay never displaces one that was earned.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Record {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    unaided: Option<Win>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    helped: Option<Win>,
}

impl Record {
    fn merge(&mut self, other: Self) {
        let shorter = |a: Option<Win>, b| a.into_iter().chain(b).min_by_key(|win| win.0.len());
        self.unaided = shorter(self.unaided.take(), other.unaided);
        self.helped = shorter(self.helped.take(), other.helped);
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Records {
    levels: BTreeMap<Fingerprint, Record>,
}

#[derive(Clone, Debug)]
pub(crate) struct Progress {
    path: PathBuf,
    records: Records,
}

impl Progress {
    /// No records yet: see [`Progress::reload`].
    pub fn new(folders: &Folders) -> Self {
        Self {
            path: folders.data.join("progress.json"),
            records: Records::default(),
        }
    }

    /// Adds what is on disk to what is known.
    pub fn reload(&mut self) -> Result<(), ProgressError> {
        let stored: Records = match versioned::read(&self.path, FORMAT) {
            Err(StoreError::Io(error)) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
            other => other.map_err(|cause| self.error(cause))?,
        };
        for (level, record) in stored.levels {
            self.records.levels.entry(level).or_default().merge(record);
        }
        Ok(())
    }

    /// The best unaided run, or failing that the best helped one.
    pub fn best(&self, level: &Level) -> Option<Best> {
        let record = self.records.levels.get(&Fingerprint::of_level(level))?;
        Some(Best {
            moves: record.unaided.as_ref().or(record.helped.as_ref())?.0.len(),
            helped: record.unaided.is_none(),
        })
    }

    /// Notes a win. Even if it cannot be stored, it counts until the program ends.
    pub fn record(
        &mut self,
        level: &Level,
        moves: &Moves,
        helped: bool,
    ) -> Result<(), ProgressError> {
        let record = self.records.levels.entry(Fingerprint::of_level(level));
        record.or_default().merge(Record {
            unaided: (!helped).then(|| Win(moves.clone())),
            helped: helped.then(|| Win(moves.clone())),
        });
        let lock = versioned::lock_file(&self.path.with_extension("lock"));
        let lock = lock.map_err(|cause| self.error(cause))?;
        // Without the lock, as when its holder is suspended, reading just before writing must do.
        for _ in 0..LOCK_ATTEMPTS {
            match lock.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
                _ => break,
            }
        }
        self.reload()?;
        versioned::write(&self.path, FORMAT, &self.records).map_err(|cause| self.error(cause))
    }

    fn error(&self, cause: impl Into<StoreError>) -> ProgressError {
        let (path, cause) = (self.path.clone(), cause.into());
        ProgressError { path, cause }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn open(folder: &tempfile::TempDir) -> Progress {
        let mut progress = Progress::new(&Folders::under(folder.path().into()));
        progress.reload().ok();
        progress
    }

    fn win(progress: &mut Progress, sketch: &str, moves: &str, helped: bool) -> Result<(), String> {
        let result = progress.record(&Level::sketch(sketch), &moves.parse().unwrap(), helped);
        result.map_err(|error| error.to_string())
    }

    fn best(progress: &Progress, level: &Level) -> Option<(usize, bool)> {
        progress.best(level).map(|best| (best.moves, best.helped))
    }

    #[test]
    fn format_1_still_opens() {
        let folder = tempfile::tempdir().unwrap();
        let sample = include_str!("../../tests/samples/progress-1.json");
        fs::write(folder.path().join("progress.json"), sample).unwrap();
        let progress = open(&folder);
        let long_way = Level::sketch("@..A a.*. ***. ^...").with_limit(99);
        assert_eq!(best(&progress, &long_way), Some((13, false)));
        let vault = Level::sketch("@a | ..").with_goal(crate::level::Goal::Keys);
        assert_eq!(best(&progress, &vault), Some((1, true)));
    }

    #[test]
    fn two_running_copies_lose_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let (mut first, mut second) = (open(&folder), open(&folder));
        win(&mut first, "@.^", "RR", false).unwrap();
        win(&mut second, "@.^", "RLRR", false).unwrap();
        win(&mut first, "@^", "R", true).unwrap();
        let later = open(&folder);
        assert_eq!(best(&later, &Level::sketch("@.^")), Some((2, false)));
        assert_eq!(best(&later, &Level::sketch("@^")), Some((1, true)));
    }

    #[test]
    fn a_record_follows_the_content_not_the_name() {
        let folder = tempfile::tempdir().unwrap();
        let mut progress = open(&folder);
        win(&mut progress, "@. .^", "RD", false).unwrap();
        let mut renamed = Level::sketch("@. .^");
        renamed.header.name = "Other".into();
        assert!(progress.best(&renamed).is_some());
        for edited in [
            Level::sketch("@* .^"),
            Level::sketch("@..^"),
            renamed.with_limit(9),
        ] {
            assert_eq!(progress.best(&edited), None);
        }
    }

    #[test]
    fn a_damaged_or_newer_file_is_reported_and_kept() {
        for (content, cause) in [
            ("{\"form", "damaged"),
            ("{\"format\":2}", "newer"),
            (
                r#"{"format":1,"levels":{"0":{"helped":"R."}}}"#,
                "character 2",
            ),
            (r#"{"format":1,"levels":{"0":{"helped":""}}}"#, "no moves"),
        ] {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("progress.json");
            fs::write(&path, content).unwrap();
            let mut progress = open(&folder);
            assert!(
                win(&mut progress, "@^", "R", false)
                    .unwrap_err()
                    .contains(cause)
            );
            assert_eq!(fs::read_to_string(&path).unwrap(), content);
            assert!(progress.best(&Level::sketch("@^")).is_some());
        }
    }

    #[test]
    fn an_unwritable_folder_keeps_the_win_in_memory() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut progress = Progress::new(&Folders::under(file.path().join("below-a-file")));
        assert!(win(&mut progress, "@^", "R", false).is_err());
        assert!(progress.best(&Level::sketch("@^")).is_some());
    }
}
