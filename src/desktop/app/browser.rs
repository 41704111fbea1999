//! Choosing a file, in a dialog of our own: it follows the theme and the zoom, and needs no second toolkit.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::jobs::Lane;
use super::{App, Dialog, Purpose};
use crate::Error;
use crate::documents::io_failure::Doing;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Browser {
    pub(crate) purpose: Purpose,
    pub(crate) folder: PathBuf,
    /// A name in the folder, or a whole path.
    pub(crate) name: String,
    /// `None` while the folder is being read.
    pub(crate) listing: Option<Result<Vec<FolderItem>, Error>>,
    pub(crate) cursor: Option<usize>,
    /// The name that comes back after a change of folder.
    suggestion: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FolderItem {
    pub(crate) name: OsString,
    pub(crate) is_folder: bool,
}

impl Browser {
    fn picked(&self) -> Option<&FolderItem> {
        self.listing.as_ref()?.as_ref().ok()?.get(self.cursor?)
    }

    pub(super) fn pick(&mut self, row: usize) {
        self.cursor = Some(row);
        if let Some(item) = self.picked() {
            self.name = item.name.to_string_lossy().into_owned();
        }
    }

    pub(super) fn rename(&mut self, name: String) {
        (self.name, self.cursor) = (name, None);
    }

    /// A picked item goes by its own name, which need not be text.
    fn path(&self) -> PathBuf {
        let typed = Path::new(self.name.trim_matches(['\r', '\n']));
        match (self.picked(), typed.strip_prefix("~").ok().zip(dirs::home_dir())) {
            (Some(item), _) => self.folder.join(&item.name),
            (None, Some((inside, home))) => home.join(inside),
            (None, None) => self.folder.join(typed),
        }
    }

    /// Whether accepting goes into a folder.
    pub(crate) fn enters_folder(&self) -> bool {
        self.picked().is_some_and(|item| item.is_folder)
    }
}

/// Folders first, and without the hidden.
fn list(folder: &Path) -> Result<Vec<FolderItem>, Error> {
    let entries = std::fs::read_dir(folder).map_err(|cause| Error::io(Doing::Read, folder, &cause))?.flatten();
    let mut items: Vec<FolderItem> =
        entries.map(|entry| FolderItem { name: entry.file_name(), is_folder: entry.path().is_dir() }).collect();
    items.retain(|item| !item.name.as_encoded_bytes().starts_with(b"."));
    items.sort_by_cached_key(|item| (!item.is_folder, item.name.to_string_lossy().to_lowercase()));
    Ok(items)
}

impl App {
    fn browser(&mut self) -> Option<&mut Browser> {
        self.dialogs
            .iter_mut()
            .find_map(|dialog| if let Dialog::Files(browser) = dialog { Some(browser) } else { None })
    }

    pub(super) fn choose_file(&mut self, purpose: Purpose) {
        let stem =
            self.file.as_deref().and_then(Path::file_stem).map_or("sudoku".into(), |stem| stem.to_string_lossy());
        let suggestion = purpose.extension().map(|extension| format!("{stem}.{extension}")).unwrap_or_default();
        let own = self.file.as_deref().and_then(Path::parent).map(Path::to_owned);
        let working = || std::env::current_dir().ok().filter(|folder| folder.parent().is_some());
        let folder = self.last_folder.clone().or(own).or_else(working).or_else(dirs::home_dir).unwrap_or_default();
        self.close_browser();
        self.open(Dialog::Files(Browser {
            purpose,
            folder: folder.clone(),
            name: String::new(),
            listing: None,
            cursor: None,
            suggestion,
        }));
        self.enter_folder(folder);
    }

    pub(super) fn enter_folder(&mut self, folder: PathBuf) {
        let Some(browser) = self.browser() else { return };
        (browser.folder, browser.listing) = (folder.clone(), None);
        browser.rename(browser.suggestion.clone());
        self.spawn(
            Lane::Folder,
            None,
            move |_| Ok(list(&folder)),
            |app, listing| {
                if let Some(browser) = app.browser() {
                    browser.listing = Some(listing);
                }
            },
        );
    }

    pub(super) fn accept_file(&mut self) {
        let Some((purpose, path)) = self.browser().map(|browser| (browser.purpose, browser.path())) else { return };
        if !path.is_dir() {
            self.last_folder = path.parent().filter(|folder| folder.is_dir()).map(Path::to_owned);
            return self.file_chosen(purpose, path);
        }
        // Not `canonicalize`, which would leave a linked folder and give Windows paths a prefix.
        let parent = path.parent().and_then(Path::parent).filter(|_| path.ends_with(".."));
        self.enter_folder(parent.unwrap_or(&path).components().collect());
    }

    pub(super) fn close_browser(&mut self) {
        self.dialogs.retain(|dialog| !matches!(dialog, Dialog::Files(_)));
    }
}
