//! Writing files whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::{Error, Result};

/// Writes beside `path` and renames, so that nobody sees half a file.
pub fn write_whole(path: &Path, bytes: &[u8], overwrite: bool) -> Result<()> {
    let mut draft = Draft::new(path, overwrite)?;
    draft.file.write_all(bytes).map_err(|error| cannot_write(path, &error))?;
    draft.keep()
}

/// A file beside its destination, which is deleted unless it is kept.
pub(crate) struct Draft<'a> {
    pub(crate) file: NamedTempFile,
    path: &'a Path,
    /// Through a link, the file itself is replaced.
    destination: PathBuf,
    overwrite: bool,
}

impl<'a> Draft<'a> {
    pub(crate) fn new(path: &'a Path, overwrite: bool) -> Result<Self> {
        refuse_to_replace(path, overwrite)?;
        let destination = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let create = || -> io::Result<NamedTempFile> {
            let old = fs::metadata(&destination).ok();
            if old.as_ref().is_some_and(|old| !old.is_file()) {
                return Err(io::Error::other("this is not a regular file"));
            }
            // Created like any other file, so that it gets the usual permissions.
            let file = tempfile::Builder::new()
                .make_in(folder_of(&destination), |path| fs::File::create_new(path))?;
            old.map_or(Ok(()), |old| file.as_file().set_permissions(old.permissions()))?;
            Ok(file)
        };
        let file = create().map_err(|error| cannot_write(path, &error))?;
        Ok(Self { file, path, destination, overwrite })
    }

    pub(crate) fn keep(self) -> Result<()> {
        let keep =
            if self.overwrite { NamedTempFile::persist } else { NamedTempFile::persist_noclobber };
        let kept = keep(self.file, &self.destination);
        kept.map(drop).map_err(|error| cannot_write(self.path, &error.error))
    }
}

pub(crate) fn cannot_write(path: &Path, error: &io::Error) -> Error {
    Error::file(path, format!("cannot write it: {error}"))
}

/// The folder that `path` lies in, which is `.` for a bare name.
pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub(crate) fn refuse_to_replace(path: &Path, overwrite: bool) -> Result<()> {
    if !overwrite && path.symlink_metadata().is_ok() {
        return Err(Error::file(path, "it already exists; pass --force to replace it"));
    }
    Ok(())
}
