//! Writing files whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use crate::Error;

/// Writes beside `path` and renames, so that nobody sees half a file.
pub fn write_whole(path: &Path, bytes: &[u8], overwrite: bool) -> Result<(), Error> {
    refuse_to_replace(path, overwrite)?;
    let write = || -> io::Result<()> {
        // Through a link, the file itself is replaced.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let old = fs::metadata(&path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return Err(io::Error::other("this is not a regular file"));
        }
        // Created like any other file, so that it gets the usual permissions.
        let mut file = tempfile::Builder::new()
            .make_in(folder_of(&path), |path| fs::File::create_new(path))?;
        file.write_all(bytes)?;
        old.map_or(Ok(()), |old| file.as_file().set_permissions(old.permissions()))?;
        if overwrite { file.persist(&path) } else { file.persist_noclobber(&path) }?;
        Ok(())
    };
    write().map_err(|error| Error::file(path, format!("cannot write it: {error}")))
}

/// The folder that `path` lies in, which is `.` for a bare name.
pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub(crate) fn refuse_to_replace(path: &Path, overwrite: bool) -> Result<(), Error> {
    match !overwrite && path.symlink_metadata().is_ok() {
        true => Err(Error::file(path, "it already exists; pass --force to replace it")),
        false => Ok(()),
    }
}
