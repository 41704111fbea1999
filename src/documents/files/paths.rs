//! The folders that hold settings, saved state and what can be made again.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::Error;
use crate::documents::io_failure::Doing;

pub(super) const INI_NAME: &str = "sudoku.ini";

/// The folders need not exist yet. Each is `None` for a user without a home.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Paths {
    /// The `sudoku.ini` in use.
    pub(crate) ini: Option<PathBuf>,
    pub(crate) config: Option<PathBuf>,
    pub(crate) data: Option<PathBuf>,
    pub(crate) cache: Option<PathBuf>,
}

impl Paths {
    /// `ini` is the file named on the command line, which has to exist.
    pub(crate) fn find(ini: Option<&Path>) -> Result<Self, Error> {
        let own = |folder: Option<PathBuf>| folder.map(|folder| folder.join("sudoku"));
        let user = Self {
            ini: None,
            config: own(dirs::config_dir()),
            data: own(dirs::data_dir()),
            cache: own(dirs::cache_dir()),
        };
        let program = std::env::current_exe().ok();
        Self::choose(ini, program.as_deref().and_then(Path::parent), user)
    }

    /// An ini beside the program makes it portable, even where the command line names another.
    pub(super) fn choose(named: Option<&Path>, beside: Option<&Path>, user: Self) -> Result<Self, Error> {
        let mut paths = beside.filter(|folder| folder.join(INI_NAME).is_file()).map_or(user, Self::portable);
        paths.ini = match named {
            Some(file) => Some(existing(file)?),
            None => paths.config.as_ref().map(|folder| folder.join(INI_NAME)).filter(|file| file.exists()),
        };
        Ok(paths)
    }

    fn portable(folder: &Path) -> Self {
        let inside = |name| Some(folder.join(name));
        Self { ini: None, config: Some(folder.to_owned()), data: Some(folder.to_owned()), cache: inside("cache") }
    }
}

fn existing(file: &Path) -> Result<PathBuf, Error> {
    match file.metadata() {
        Ok(metadata) if metadata.is_dir() => Err(Error::io(Doing::Read, file, &ErrorKind::IsADirectory.into())),
        Ok(_) => Ok(file.to_owned()),
        Err(cause) => Err(Error::io(Doing::Read, file, &cause)),
    }
}
