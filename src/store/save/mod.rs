//! Writing a file so that, whatever goes wrong, the old bytes or the new are to be had.
//!
//! A file is [replaced](replace) by a new one where nobody could tell the difference, and
//! otherwise written [in place](in_place).

mod in_place;
mod replace;
#[cfg(all(test, unix))]
mod tests;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use replace::{Readers, Replacement};

/// As many links as Linux follows.
const MAX_LINKS: usize = 40;

type Fill<'a> = &'a dyn Fn(&mut File) -> io::Result<()>;

/// Writes `bytes` to `path`, keeping its owner, permissions, attributes and links.
pub(crate) fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    save_with(path, Readers::AsUsual, &|file| file.write_all(bytes))
}

/// As [`save`], but a device, a pipe or a file that the shell has opened is a stream to add to.
pub(crate) fn save_or_append(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let is_special = path.exists() && !path.is_file() && !path.is_dir();
    match is_special || descriptor(path).is_some() {
        true => File::options().append(true).open(path)?.write_all(bytes),
        false => save(path, bytes),
    }
}

/// As [`save`], but a new file can be read by its owner alone.
pub(super) fn save_privately(path: &Path, bytes: &[u8]) -> io::Result<()> {
    save_with(path, Readers::Owner, &|file| file.write_all(bytes))
}

/// The open file that a name such as `/dev/stdout` or `/dev/fd/3` stands for.
pub(crate) fn descriptor(path: &Path) -> Option<u32> {
    let descriptors = fs::canonicalize("/dev/fd").ok()?;
    links(path).find_map(|link| {
        let number = link.file_name()?.to_str()?.parse().ok()?;
        (fs::canonicalize(link.parent()?).ok()? == descriptors).then_some(number)
    })
}

fn save_with(path: &Path, readers: Readers, fill: Fill) -> io::Result<()> {
    #[cfg(unix)]
    survive_the_size_limit();
    let old = match fs::metadata(path) {
        _ if names_a_folder(path) => {
            let kind = ErrorKind::IsADirectory;
            return Err(io::Error::new(kind, "that is the name of a folder"));
        }
        // A pipe could block for good, and what goes to a device is not kept.
        Ok(old) if !old.is_file() => return Err(io::Error::other("it is not a file")),
        Ok(old) if old.permissions().readonly() => {
            let kind = ErrorKind::PermissionDenied;
            return Err(io::Error::new(kind, "the file is read-only"));
        }
        // A rename needs no right to the file that it replaces, so opening it checks that.
        Ok(_) => Some(File::options().write(true).open(path)?),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let path = links(path).last().unwrap_or_default();
    let folder = path.parent().filter(|folder| *folder != Path::new(""));
    let folder = folder.unwrap_or(Path::new("."));
    let existed = old.is_some();
    let replaced = Replacement::begin(folder, old, readers).and_then(|mut new| {
        fill(&mut new.file)?;
        new.commit(&path)
    });
    match replaced {
        Err(error) if existed && forbids_replacing(&error) => in_place::write(&path, folder, fill),
        result => result,
    }
}

/// Once its signal is caught, passing `ulimit -f` is a failed write like any other.
#[cfg(unix)]
fn survive_the_size_limit() {
    use signal_hook::{consts::SIGXFSZ, flag};
    static CAUGHT: std::sync::Once = std::sync::Once::new();
    CAUGHT.call_once(|| drop(flag::register(SIGXFSZ, Default::default())));
}

/// As opposed to a full or failing disk, where writing in place would only add to the risk.
fn forbids_replacing(error: &io::Error) -> bool {
    use ErrorKind::{PermissionDenied, ReadOnlyFilesystem, ResourceBusy, Unsupported};
    // The last two come of a single file mounted into a container.
    [
        Unsupported,
        PermissionDenied,
        ReadOnlyFilesystem,
        ResourceBusy,
    ]
    .contains(&error.kind())
}

/// `Path` itself overlooks a final `/` or `/.`.
fn names_a_folder(path: &Path) -> bool {
    let text = path.to_string_lossy();
    let last = text.rsplit(std::path::is_separator).next();
    matches!(last, Some("" | "." | "..")) || path.is_dir()
}

/// `path`, and then each name that it leads to, even if the last does not exist yet.
fn links(path: &Path) -> impl Iterator<Item = PathBuf> {
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(MAX_LINKS)
}
