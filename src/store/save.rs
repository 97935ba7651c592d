//! Replacing a file so that, whatever goes wrong, it holds either the old bytes or the new.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// As many links as Linux follows.
const MAX_LINKS: usize = 40;

/// Writes `bytes` to `path` atomically, keeping its permissions and any symlink that leads to it.
pub(crate) fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    save_with(path, |file| file.write_all(bytes))
}

fn save_with(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    // A rename needs no right to the file that it replaces, so that is checked here.
    match fs::metadata(path) {
        Ok(old) if old.permissions().readonly() => {
            let kind = io::ErrorKind::PermissionDenied;
            return Err(io::Error::new(kind, "the file is read-only"));
        }
        // A device or a pipe must be written to, not replaced.
        Ok(old) if !old.is_file() => return fill(&mut fs::File::create(path)?),
        Ok(_) => drop(fs::File::options().write(true).open(path)?),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {}
        Err(error) => return Err(error),
    }
    let mut file = AtomicWriteFile::open(follow_links(path))?;
    fill(&mut file)?;
    file.commit()
}

/// Unlike `canonicalize`, this also follows a link whose target does not exist yet.
fn follow_links(path: &Path) -> PathBuf {
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), next);
    chain.take(MAX_LINKS).last().unwrap_or_default()
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    fn old_file(mode: u32) -> (tempfile::TempDir, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("level.maze");
        fs::write(&path, "old").unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(mode)).unwrap();
        (folder, path)
    }

    #[test]
    fn links_and_permissions_survive() {
        let (folder, path) = old_file(0o640);
        let link = folder.path().join("link.maze");
        symlink("level.maze", &link).unwrap();
        save(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(path.metadata().unwrap().permissions().mode(), 0o100640);
    }

    #[test]
    fn a_dangling_link_gets_its_target() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link.maze");
        symlink("target.maze", &link).unwrap();
        save(&link, b"new").unwrap();
        assert_eq!(fs::read(folder.path().join("target.maze")).unwrap(), b"new");
    }

    #[test]
    fn a_read_only_file_is_refused() {
        let (_folder, path) = old_file(0o444);
        let error = save(&path, b"new").unwrap_err();
        assert_eq!(error.to_string(), "the file is read-only");
        assert_eq!(fs::read(&path).unwrap(), b"old");
    }

    #[test]
    fn a_disk_that_fills_halfway_leaves_the_old_file_and_no_litter() {
        let (folder, path) = old_file(0o644);
        let result = save_with(&path, |file| {
            file.write_all(b"ne")?;
            Err(io::ErrorKind::StorageFull.into())
        });
        assert_eq!(result.unwrap_err().kind(), io::ErrorKind::StorageFull);
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
