//! Finds the students in a class's folder or zip. It reads names, and no one's files.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use zip::ZipArchive;

use super::names::{Label, has_extension, parts};
use crate::Error;
use crate::folder::{children, is_litter};
use crate::text::printable;

const MOST_ZIP_ENTRIES: usize = 100_000;

pub struct Student {
    pub name: String,
    pub id: Option<String>,
    pub(super) items: Vec<(Name, Place)>,
}

impl Student {
    /// The name, with the id where there is one.
    pub fn title(&self) -> String {
        printable(&self.id.as_ref().map_or(self.name.clone(), |id| format!("{} ({id})", self.name)))
    }
}

#[derive(Clone)]
pub struct Name {
    /// Its path in the class.
    pub listed: String,
    /// Its path as the student knows it.
    pub own: String,
}

impl Name {
    pub(super) fn join(&self, part: &str) -> Self {
        let join = |path: &str| if path.is_empty() { part.into() } else { format!("{path}/{part}") };
        Self { listed: join(&self.listed), own: join(&self.own) }
    }
}

pub(super) enum Place {
    /// A file, or a folder with all that it holds.
    OnDisk(PathBuf),
    Zipped(Arc<Mutex<ZipArchive<File>>>, usize),
    /// A folder of a zip, whose files are listed apart from it.
    Nowhere,
}

struct Entry {
    path: Vec<String>,
    is_folder: bool,
    place: Place,
}

/// The students, in order of name and id. The teacher's own files and folders may lie among theirs.
pub fn students_in(class: &Path, teachers_own: &[&PathBuf]) -> Result<Vec<Student>, Error> {
    let teachers_own: Vec<PathBuf> = teachers_own.iter().flat_map(fs::canonicalize).collect();
    let mut students = BTreeMap::new();
    for Entry { path, is_folder, place } in
        entries(class).map_err(|error| Error::cannot_read(class, error))?
    {
        if let Place::OnDisk(path) = &place
            && !path.is_symlink()
            && fs::canonicalize(path).is_ok_and(|path| teachers_own.contains(&path))
        {
            continue;
        }
        let Label { student, id, own_name } = Label::of(&path[0], is_folder || path.len() > 1);
        let top = Name { listed: path[0].clone(), own: own_name };
        let name = path[1..].iter().fold(top, |name, part| name.join(part));
        let key = (student.to_lowercase(), student.clone(), id.clone());
        students
            .entry(key)
            .or_insert(Student { name: student, id, items: Vec::new() })
            .items
            .push((name, place));
    }
    if students.is_empty() {
        return Err(Error::new(format_args!("there is no submission in {}", class.display())));
    }
    Ok(students.into_values().collect())
}

fn entries(class: &Path) -> io::Result<Vec<Entry>> {
    if fs::metadata(class)?.is_dir() {
        folder_entries(class)
    } else if has_extension(&class.to_string_lossy(), "zip") {
        zip_entries(class)
    } else {
        Err(io::Error::other("it is not a folder or a zip; for one program, use `candygame check`"))
    }
}

fn folder_entries(folder: &Path) -> io::Result<Vec<Entry>> {
    let mut found = Vec::new();
    for (name, path) in children(folder)? {
        found.push(Entry { path: vec![name], is_folder: path.is_dir(), place: Place::OnDisk(path) });
    }
    // A folder that holds nothing but a site's download stands for that download.
    if let [Entry { path: only, place: Place::OnDisk(path), .. }] = &found[..]
        && Label::from_a_site(&only[0]).is_none()
        && !path.is_symlink()
        && let Ok(inner) = entries(path)
        && inner.iter().any(|entry| Label::from_a_site(&entry.path[0]).is_some())
    {
        return Ok(inner);
    }
    Ok(found)
}

fn zip_entries(path: &Path) -> io::Result<Vec<Entry>> {
    let (archive, members) = open_zip(File::open(path)?)?;
    let archive = Arc::new(Mutex::new(archive));
    let entry = |Member { index, path, is_folder }| {
        let place = if is_folder { Place::Nowhere } else { Place::Zipped(Arc::clone(&archive), index) };
        Entry { path, is_folder, place }
    };
    let mut found: Vec<Entry> = members.into_iter().map(entry).collect();
    if is_in_one_folder(&found) {
        found.iter_mut().for_each(|entry| drop(entry.path.remove(0)));
        found.retain(|entry| !entry.path.is_empty());
    }
    Ok(found)
}

/// Whether the zip was made of the class's folder itself, and not of what is in it.
fn is_in_one_folder(entries: &[Entry]) -> bool {
    let inner: Vec<&String> = entries.iter().filter_map(|entry| entry.path.get(1)).collect();
    let is_of_a_class = inner.iter().any(|&name| name != inner[0] || Label::from_a_site(name).is_some());
    is_of_a_class
        && entries.iter().all(|entry| entry.path[0] == entries[0].path[0])
        && Label::from_a_site(&entries[0].path[0]).is_none()
}

pub(super) struct Member {
    pub index: usize,
    pub path: Vec<String>,
    pub is_folder: bool,
}

/// A zip and its members, in order and without litter.
pub(super) fn open_zip<R: Read + Seek>(reader: R) -> io::Result<(ZipArchive<R>, Vec<Member>)> {
    let archive = ZipArchive::new(reader)?;
    if archive.len() > MOST_ZIP_ENTRIES {
        return Err(io::Error::other(format!("a zip may have at most {MOST_ZIP_ENTRIES} entries")));
    }
    let mut members = Vec::new();
    for (index, name) in archive.file_names().enumerate() {
        let name = name?;
        let path: Vec<String> = parts(&name).map(String::from).collect();
        // The folder around litter stays, since it may be all that shows a student.
        let litter = path.iter().position(|part| is_litter(part));
        let is_folder = litter.is_some() || name.ends_with(['/', '\\']);
        members.push(Member { index, path: path[..litter.unwrap_or(path.len())].to_vec(), is_folder });
    }
    members.retain(|member| !member.path.is_empty());
    members.sort_by(|one, other| one.path.cmp(&other.path));
    Ok((archive, members))
}
