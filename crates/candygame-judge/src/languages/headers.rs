//! The cache of precompiled headers. Each has a folder, which is made when a build first wants it.
//! Making the header costs several builds, so that waits until a second build wants it.
//!
//! No step here has to succeed: a build that gets no header reads the text instead.

use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{env, fs, io};

use super::tools::extended;
use crate::process::{RUN, Workspace, system};

const MOST_HEADERS: usize = 6;

/// A compiler that is told to include the first file reads the second, if it can.
const TEXT: &str = "header.hpp";
const COMPILED: &str = "header.hpp.gch";

/// Whoever creates this file makes the header. Nobody waits for that.
const CLAIM: &str = "claim";
/// After this long, a claim that led to no header is forgotten.
const CLAIM_TIME: Duration = Duration::from_secs(3600);

/// These change which files a compiler includes.
const VARIABLES: [&str; 4] = ["CPATH", "CPLUS_INCLUDE_PATH", "SDKROOT", "DEVELOPER_DIR"];

pub struct Header<'a> {
    text: &'a str,
    /// A compiler and its flags.
    command: &'a [OsString],
    folder: PathBuf,
}

impl<'a> Header<'a> {
    /// `None` if there is no cache. `version` is what the compiler says of itself.
    pub fn new(text: &'a str, command: &'a [OsString], version: &str) -> Option<Self> {
        let mut key = DefaultHasher::new();
        (text, command, version, modified(command[0].as_ref()), VARIABLES.map(env::var_os)).hash(&mut key);
        let cache = system::cache_folder()?.join("candygame").join("headers");
        system::make_private_folder(&cache).ok()?;
        Some(Self { text, command, folder: cache.join(format!("{:016x}", key.finish())) })
    }

    /// The file to include, if the header is ready or it is our turn to make it.
    pub fn file(&self, workspace: &Workspace) -> Option<PathBuf> {
        let compiled = self.folder.join(COMPILED);
        if !compiled.exists() && self.claim().is_ok() {
            // Other checks must never see a part of it.
            let part = self.folder.join(format!("part-{}", std::process::id()));
            let mut words = extended(self.command, &["-c", "-xc++-header"]);
            words.extend([self.folder.join(TEXT).into(), "-o".into(), (&part).into()]);
            // From that folder, none of the workspace's own headers is found.
            let _ = match workspace.run_tool_in(RUN, &words, &[]) {
                Ok(Ok(_)) => fs::rename(&part, &compiled),
                Ok(Err(_)) => fs::remove_file(&part),
                // It was interrupted, so the next check may try again.
                Err(_) => fs::remove_dir_all(&self.folder),
            };
        }
        compiled.exists().then(|| self.folder.join(TEXT))
    }

    fn claim(&self) -> io::Result<()> {
        let claim = self.folder.join(CLAIM);
        if modified(&claim).is_some_and(|time| time + CLAIM_TIME < SystemTime::now()) {
            fs::remove_dir_all(&self.folder)?;
        }
        fs::File::create_new(claim)?;
        fs::write(self.folder.join(TEXT), self.text)
    }

    /// For a build that succeeded without the header. If it `failed_with_it`, the header is damaged.
    pub fn was_missed(&self, failed_with_it: bool) {
        if failed_with_it {
            let _ = fs::remove_file(self.folder.join(COMPILED));
        }
        if fs::create_dir(&self.folder).is_ok() {
            let entries = self.folder.parent().into_iter().flat_map(fs::read_dir).flatten().flatten();
            let mut folders: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
            folders.sort_by_cached_key(|folder| modified(folder));
            for old in folders.iter().rev().skip(MOST_HEADERS) {
                let _ = fs::remove_dir_all(old);
            }
        }
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|file| file.modified()).ok()
}
