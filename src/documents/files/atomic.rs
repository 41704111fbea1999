//! Writes that happen whole or not at all: a draft beside the target, synced, then renamed over it.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

use crate::Error;
use crate::documents::io_failure::Doing;

const DRAFT_PREFIX: &str = ".sudoku-";
const DRAFT_SUFFIX: &str = ".draft";
/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Replaces the file's content. Symbolic links and the mode survive; after a failure the old file is whole.
pub(crate) fn write(path: &Path, content: &[u8]) -> Result<(), Error> {
    let mut draft = Draft::open(path)?;
    draft.append(content)?;
    draft.commit()
}

/// [`write`] without a look at the rest of the folder, however full. Whoever owns the folder must [`sweep`] it.
pub(crate) fn write_unswept(path: &Path, content: &[u8]) -> Result<(), Error> {
    let mut draft = Draft::try_open(path).map_err(|cause| Error::io(Doing::Write, path, &cause))?;
    draft.append(content)?;
    draft.commit()
}

/// A file's next content, written piece by piece. Dropped before [`Self::commit`], it leaves no trace.
pub(crate) struct Draft {
    /// As the user named it.
    path: PathBuf,
    out: BufWriter<File>,
    /// The draft's own name and the one that it will take. A device or pipe has none: it is written in place.
    rename: Option<(tempfile::TempPath, PathBuf)>,
}

impl Draft {
    pub(crate) fn open(path: &Path) -> Result<Self, Error> {
        sweep(folder_of(&follow_links(path)));
        Self::try_open(path).map_err(|cause| Error::io(Doing::Write, path, &cause))
    }

    fn try_open(path: &Path) -> io::Result<Self> {
        // A rename would go through a read-only file, so ask for the right to write it.
        let old = match File::options().write(true).open(path) {
            Ok(file) => Some((file.metadata()?, file)),
            Err(cause) if cause.kind() == ErrorKind::NotFound => None,
            Err(cause) => return Err(cause),
        };
        let (file, rename) = match old {
            Some((metadata, device)) if !metadata.is_file() => (device, None),
            old => {
                let target = follow_links(path);
                let (file, name) = start_draft(folder_of(&target), old.map(|(metadata, _)| metadata))?.into_parts();
                (file, Some((name, target)))
            }
        };
        Ok(Self { path: path.to_owned(), out: BufWriter::new(file), rename })
    }

    pub(crate) fn append(&mut self, content: &[u8]) -> Result<(), Error> {
        self.out.write_all(content).map_err(|cause| Error::io(Doing::Write, &self.path, &cause))
    }

    pub(crate) fn commit(mut self) -> Result<(), Error> {
        self.try_commit().map_err(|cause| Error::io(Doing::Write, &self.path, &cause))
    }

    fn try_commit(&mut self) -> io::Result<()> {
        self.out.flush()?;
        let Some((name, target)) = self.rename.take() else { return Ok(()) };
        // Sync before the rename, or a power cut could leave the name on an empty file.
        self.out.get_ref().sync_all()?;
        name.persist(&target)?;
        // Not every system can sync a folder, and the file is in place either way.
        let _ = File::open(folder_of(&target)).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

/// Where a chain of links ends, whether or not a file is there yet.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(next) = fs::read_link(&path) else { break };
        path = folder_of(&path).join(next);
    }
    path
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn start_draft(folder: &Path, old: Option<Metadata>) -> io::Result<NamedTempFile> {
    let create = |path: &Path| File::create_new(path);
    let draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).suffix(DRAFT_SUFFIX).make_in(folder, create)?;
    // Some file systems have no locks, owners or modes. That is no reason to lose a save.
    let _ = draft.as_file().try_lock();
    if let Some(old) = old {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            let _ = fchown(draft.as_file(), None, Some(old.gid()));
            let _ = fchown(draft.as_file(), Some(old.uid()), None);
        }
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    Ok(draft)
}

/// Removes the drafts of writers that were killed.
pub(crate) fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let ours = |name: &str| name.starts_with(DRAFT_PREFIX) && name.ends_with(DRAFT_SUFFIX);
        if entry.file_name().to_str().is_some_and(ours) && is_abandoned(&entry).unwrap_or(false) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// A live writer locks its draft before the first byte, so only a new and empty one is in doubt.
fn is_abandoned(entry: &fs::DirEntry) -> io::Result<bool> {
    let metadata = entry.metadata()?;
    let old = metadata.modified()?.elapsed().is_ok_and(|age| age > Duration::from_secs(60));
    Ok(metadata.is_file() && (metadata.len() > 0 || old) && File::open(entry.path())?.try_lock().is_ok())
}
