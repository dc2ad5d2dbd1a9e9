//! Lists folders of programs, submissions or tests, without the litter that systems and tools leave there.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::Error;

const LITTER: [&str; 7] =
    ["__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini", "node_modules", "venv", "CMakeFiles"];

pub(crate) fn is_litter(name: &str) -> bool {
    name.starts_with('.') || LITTER.contains(&name)
}

/// The names and paths in a folder, in order.
pub(crate) fn children(folder: &Path) -> io::Result<Vec<(String, PathBuf)>> {
    let mut children = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        children.push((entry.file_name().display().to_string(), entry.path()));
    }
    children.retain(|(name, _)| !is_litter(name));
    children.sort();
    Ok(children)
}

/// The files in a folder and the folders inside it, in order. It enters no link, and no folder such as `__tests__`.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let mut files = Vec::new();
    for (name, path) in children(folder).map_err(|error| Error::cannot_read(folder, error))? {
        if !path.is_dir() || path.is_symlink() {
            files.push(path);
        } else if !name.starts_with("__") {
            files.extend(files_in(&path)?);
        }
    }
    Ok(files)
}
