//! The files that a class has handed in. Whatever is found has a row or is named as left out, so that
//! no pupil is missed in silence.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Component, Path, PathBuf};

use crate::error::{Error, shown};
use crate::language::Language;

/// What tools make for themselves: folders with these names, and those that hold one of these files.
const TOOLS_FOLDERS: [&str; 3] = ["node_modules", "__pycache__", "__MACOSX"];
const TOOLS_FILES: [&str; 3] = ["pyvenv.cfg", "conda-meta", "CACHEDIR.TAG"];

/// What was found under some paths.
#[derive(Default)]
pub struct Class {
    /// In the order of the paths, and then of their names.
    pub rows: Vec<HandedIn>,
    /// What is nobody's work.
    pub left_out: Vec<PathBuf>,
}

/// Something that may be a pupil's work.
pub struct HandedIn {
    /// Where it is.
    pub path: PathBuf,
    /// Why it cannot be judged, if that is plain without reading it.
    pub problem: Option<String>,
    /// Where its report goes, if there is a folder for those.
    pub report: Option<PathBuf>,
}

impl Class {
    /// Looks into one folder, or at several files and folders. `reports` is the folder for those.
    pub fn under(paths: &[PathBuf], reports: Option<&Path>) -> Result<Self, Error> {
        let (mut class, ours) = (Self::default(), reports.and_then(|it| it.canonicalize().ok()));
        let unreadable = |error| Error::Usage(format!("{}: {error}", shown(&paths[0])));
        let (pupils, are_named) = match paths {
            [folder] if folder.is_dir() => (entries(folder).map_err(unreadable)?, false),
            _ => (paths.to_vec(), true),
        };
        for path in &pupils {
            let before = class.rows.len();
            if are_named && path.is_file() {
                class.add(path, Language::of(path).err());
            } else if class.visit(path, ours.as_deref()) && class.rows.len() == before {
                class.add(path, Some("this folder has no solution in it".to_owned()));
            }
        }
        let mut seen = HashSet::new();
        class.rows.retain(|HandedIn { path, .. }| {
            seen.insert((real_folder_of(path), path.file_name().map(OsString::from)))
        });
        reports.map(|reports| class.place_reports(&pupils, reports)).transpose()?;
        Ok(class)
    }

    /// Each report has its file's name and `.txt`, below the folder that all `pupils` have in common.
    fn place_reports(&mut self, pupils: &[PathBuf], reports: &Path) -> Result<(), Error> {
        let folders: Vec<PathBuf> = pupils.iter().map(|path| real_folder_of(path)).collect();
        let holds_all = |common: &&Path| folders.iter().all(|folder| folder.starts_with(common));
        let common = folders.first().and_then(|first| first.ancestors().find(holds_all));
        if common.is_some() && reports.canonicalize().ok().as_deref() == common {
            let problem = "the solutions are here, and the reports need a folder of their own";
            return Err(Error::Usage(format!("{}: {problem}", shown(reports))));
        }
        for row in &mut self.rows {
            let folder = real_folder_of(&row.path);
            let below = folder.components().skip(common.map_or(0, |it| it.components().count()));
            let names = below.filter(|part| matches!(part, Component::Normal(_)));
            let mut name = row.path.file_name().unwrap_or_default().to_owned();
            name.push(".txt");
            row.report = Some(reports.join(PathBuf::from_iter(names)).join(name));
        }
        Ok(())
    }

    /// Says whether `path` may be somebody's work.
    fn visit(&mut self, path: &Path, ours: Option<&Path>) -> bool {
        if is_nobodys(path) {
            self.left_out.push(path.to_owned());
            return false;
        }
        let is_ours = ours.is_some() && path.canonicalize().ok().as_deref() == ours;
        if is_ours || TOOLS_FILES.iter().any(|file| path.join(file).exists()) {
            // A tool puts no source code at the top of its folder, so any there is a pupil's.
            let mut inside = entries(path).unwrap_or_default();
            inside.retain(|it| it.is_file() && Language::of(it).is_ok() && !is_nobodys(it));
            inside.iter().for_each(|file| self.add(file, None));
            self.left_out.push(if inside.is_empty() { path.to_owned() } else { path.join("…") });
            return false;
        }
        let problem = match fs::metadata(path) {
            Err(_) if path.is_symlink() => "this is a dangling link, which leads to no file".into(),
            Err(error) => error.to_string(),
            Ok(found) if found.is_file() => {
                self.add(path, Language::of(path).err());
                return true;
            }
            Ok(found) if !found.is_dir() => "this is not a regular file".into(),
            Ok(_) if path.is_symlink() => "this is a link to a folder, and is not followed".into(),
            Ok(_) => match entries(path) {
                Ok(inside) => {
                    inside.iter().for_each(|path| _ = self.visit(path, ours));
                    return true;
                }
                Err(error) => error.to_string(),
            },
        };
        self.add(path, Some(problem));
        true
    }

    fn add(&mut self, path: &Path, problem: Option<String>) {
        self.rows.push(HandedIn { path: path.to_owned(), problem, report: None });
    }
}

fn is_nobodys(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let real = path.canonicalize().ok();
    let leads_back = || real.as_ref().is_some_and(|real| real_folder_of(path).starts_with(real));
    name.starts_with('.') || TOOLS_FOLDERS.contains(&&*name) || path.is_symlink() && leads_back()
}

/// The folder that holds `path`, with no links if it exists.
fn real_folder_of(path: &Path) -> PathBuf {
    let folder = path.with_file_name(".");
    folder.canonicalize().unwrap_or(folder)
}

fn entries(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(folder)?.map(|it| Ok(it?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
