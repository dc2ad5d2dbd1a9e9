//! Imports point one way. `docs/architecture.md` has the same table.

use std::fs;
use std::path::Path;

/// The loose files of `src`, which every folder may use.
const SHARED: [&str; 7] = ["error", "goal", "memory", "place", "progress", "remedy", "turns"];

fn assert_uses_only(path: &Path, allowed: &[&str]) {
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .for_each(|entry| assert_uses_only(&entry.unwrap().path(), allowed));
    }
    let text = fs::read_to_string(path).unwrap();
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    for line in code.lines().filter(|line| !line.trim_start().starts_with("//")) {
        for used in line.split("crate::").skip(1) {
            let is_allowed = allowed.iter().chain(&SHARED).any(|name| used.starts_with(name));
            assert!(is_allowed, "{} may not have: {line}", path.display());
        }
    }
}

#[test]
fn each_folder_uses_only_those_below_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (folder, below) in [
        ("algorithms", &[][..]),
        ("model", &[]),
        ("fast", &["algorithms"]),
        ("games", &["algorithms", "fast", "model"]),
        ("reader", &["algorithms::number", "fast::sink", "fast::vector", "model::amount", "model::row"]),
        ("solve", &["algorithms", "fast", "games", "model", "reader"]),
    ] {
        assert_uses_only(&source.join(folder), &[&[folder], below].concat());
    }
}
