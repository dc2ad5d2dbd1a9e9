//! Reads one submission's files, out of any folders, zips and notebooks, within limits.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use zip::ZipArchive;

use super::class::{Name, Place, Student, open_zip};
use super::names::{has_extension, parts, safe_name, without_added_txt};
use super::notebook;
use crate::Error;
use crate::folder::children;

// docs/grade.md states these. They are for one submission, once it is unpacked.
const MOST_MEGABYTES: u64 = 50;
const MOST_FILES: usize = 2000;
const MOST_NESTED_ZIPS: usize = 3;
/// A larger file is left out, unless it is a zip or a notebook.
const FILE_MEGABYTES: u64 = 2;

/// A submission's files, in memory.
#[derive(Default)]
pub struct Bundle {
    /// The submission as the user knows it.
    pub name: String,
    pub files: Vec<OwnFile>,
    /// Each file that could not be used, and why.
    pub left_out: Vec<String>,
    /// The limit that it passes.
    pub refusal: Option<String>,
    bytes_read: u64,
    files_met: usize,
    /// In lower case, since some systems ignore case.
    paths_taken: HashSet<String>,
}

pub struct OwnFile {
    pub name: Name,
    /// Its place in a copy, with the extension of its language.
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

/// Whether a file has to be unpacked or renamed before it can be run.
pub fn is_packed(path: &Path) -> bool {
    let name = path.to_string_lossy();
    is_container(&name) || without_added_txt(&name) != name
}

fn is_container(name: &str) -> bool {
    has_extension(name, "zip") || has_extension(name, "ipynb")
}

impl Bundle {
    /// The user names this file, so it may be a link.
    pub fn of_file(path: &Path) -> Self {
        let name = path.display().to_string();
        let mut bundle = Self { name: name.clone(), ..Self::default() };
        let real = fs::canonicalize(path).unwrap_or(path.into());
        bundle.add(&Name { listed: name.clone(), own: name }, |bundle, name| bundle.read_disk(name, &real));
        bundle
    }

    pub fn of_student(student: &Student) -> Self {
        let top = parts(&student.items[0].0.listed).next().unwrap_or_default();
        let mut bundle = Self { name: top.into(), ..Self::default() };
        for (name, place) in &student.items {
            match place {
                Place::OnDisk(path) => bundle.add(name, |bundle, name| bundle.read_disk(name, path)),
                Place::Zipped(archive, index) => {
                    let mut archive = archive.lock().expect("reading a zip does not panic");
                    bundle.add(name, |bundle, name| bundle.read_member(name, &mut archive, *index, 0));
                }
                Place::Nowhere => {}
            }
        }
        bundle
    }

    pub(crate) fn copy_to(&self, folder: &Path) -> Result<(), Error> {
        for file in &self.files {
            let path = folder.join(&file.path);
            let written = fs::create_dir_all(path.parent().unwrap_or(folder))
                .and_then(|()| fs::write(&path, &file.bytes));
            written.map_err(|error| Error::new(format_args!("cannot copy {}: {error}", file.name.own)))?;
        }
        Ok(())
    }

    /// A file that cannot be read does not stop the others, but a limit does.
    fn add(&mut self, name: &Name, read: impl FnOnce(&mut Self, &Name) -> io::Result<()>) {
        self.files_met += 1;
        if self.files_met > MOST_FILES {
            self.refusal.get_or_insert(format!("it has more than {MOST_FILES} files"));
        }
        if self.refusal.is_none()
            && let Err(error) = read(self, name)
        {
            let shown = if name.own.is_empty() { &name.listed } else { &name.own };
            self.left_out.push(format!("{shown} was left out: {error}"));
        }
    }

    fn read_disk(&mut self, name: &Name, path: &Path) -> io::Result<()> {
        let metadata = fs::symlink_metadata(path)?;
        if metadata.is_file() {
            return self.read_file(name, File::open(path)?, metadata.len(), 0);
        }
        if !metadata.is_dir() {
            return Err(not_a_file());
        }
        for (child, path) in children(path)? {
            self.add(&name.join(&child), |bundle, name| bundle.read_disk(name, &path));
        }
        Ok(())
    }

    /// `depth` counts the submission's own zips around the member.
    fn read_member<R: Read + Seek>(
        &mut self,
        name: &Name,
        archive: &mut ZipArchive<R>,
        index: usize,
        depth: usize,
    ) -> io::Result<()> {
        let member = archive.by_index(index)?;
        if member.is_symlink() {
            return Err(not_a_file());
        }
        let size = member.size();
        self.read_file(name, member, size, depth)
    }

    fn read_file(&mut self, name: &Name, file: impl Read, stated_size: u64, depth: usize) -> io::Result<()> {
        if stated_size > FILE_MEGABYTES << 20 && !is_container(&name.own) {
            return Err(io::Error::other(format!("it is over {FILE_MEGABYTES} MB")));
        }
        self.bytes_read = self.bytes_read.saturating_add(stated_size);
        if self.bytes_read > MOST_MEGABYTES << 20 {
            self.refusal = Some(format!("it is over {MOST_MEGABYTES} MB when unpacked"));
            return Ok(());
        }
        let mut bytes = Vec::new();
        if file.take(stated_size + 1).read_to_end(&mut bytes)? as u64 > stated_size {
            return Err(io::Error::other("it is larger than its stated size"));
        }
        if has_extension(&name.own, "zip") {
            self.read_zip(name, bytes, depth + 1)?;
        } else if has_extension(&name.own, "ipynb") {
            let code = notebook::code_in(&bytes)?;
            self.keep(name, &format!("{}{}", name.own, code.extension), code.text.into());
            let folder = name.own.rsplit_once('/').map_or("", |(folder, _)| folder);
            for (file, text) in code.written_files {
                self.keep(name, &format!("{folder}/{file}"), text.into());
            }
        } else {
            self.keep(name, without_added_txt(&name.own), bytes);
        }
        Ok(())
    }

    fn read_zip(&mut self, name: &Name, bytes: Vec<u8>, depth: usize) -> io::Result<()> {
        if depth > MOST_NESTED_ZIPS {
            self.refusal = Some(format!("it has zips nested more than {MOST_NESTED_ZIPS} deep"));
            return Ok(());
        }
        let (mut archive, members) = open_zip(Cursor::new(bytes))?;
        for member in members.iter().filter(|member| !member.is_folder) {
            let name = name.join(&member.path.join("/"));
            self.add(&name, |bundle, name| bundle.read_member(name, &mut archive, member.index, depth));
        }
        Ok(())
    }

    fn keep(&mut self, name: &Name, path: &str, bytes: Vec<u8>) {
        let mut path: PathBuf = parts(path).map(safe_name).collect();
        if !self.paths_taken.insert(path.to_string_lossy().to_lowercase()) {
            path = Path::new(&format!(".{}", self.files.len())).join(path);
        }
        self.files.push(OwnFile { name: name.clone(), path, bytes });
    }
}

fn not_a_file() -> io::Error {
    io::Error::other("it is a link or a device, and those are not followed")
}
