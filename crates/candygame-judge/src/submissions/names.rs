//! The names of handed-in files: whose they are, and what is safe to write.

use crate::text::pattern;

/// `Ann Lee_101_assignsubmission_file`, as a folder or before a file's name. The default group has no id.
const MOODLE: &str = r"^(.+?)(?:_(\d+))?_assignsubmission_[a-z]+_?(.*)$";

/// `leeann_LATE_101_9001_` before a file's name, where 9001 is the file's id. Typed text and links have none.
const CANVAS: &str = r"^(\S+?)_(?i:late_)?([1-9]\d*)_(?:[1-9]\d+_(.+)|(?:text|link)\.html)$";

/// The same, where Canvas hides the students' names.
const ANONYMOUS_CANVAS: &str = r"^(?:LATE_)?(anon)_([^_]+)_(?:\d+_(.+)|(?:text|link)\.html)$";

/// Canvas turns `helper.py` into `helper-1.py` when it is handed in again.
const RESUBMITTED: &str = r"-\d+(\.\w+)$";

/// What the name of a class's top-level entry tells.
pub struct Label {
    pub student: String,
    pub id: Option<String>,
    /// What the student called it. This is empty for a folder that only holds their files.
    pub own_name: String,
}

impl Label {
    pub fn of(entry: &str, is_folder: bool) -> Self {
        let mut label = Self::from_a_site(entry).unwrap_or_else(|| {
            let stem = without_added_txt(entry).rsplit_once('.').map_or(entry, |(stem, _)| stem);
            Self { student: if is_folder { entry } else { stem }.into(), id: None, own_name: String::new() }
        });
        if !is_folder && label.own_name.is_empty() {
            label.own_name = entry.into();
        }
        label
    }

    pub fn from_a_site(entry: &str) -> Option<Self> {
        let read = |form| {
            let found = pattern(form).captures(entry)?;
            let part = |number| found.get(number).map(|part| part.as_str().to_owned());
            Some(Self { student: part(1)?, id: part(2), own_name: part(3).unwrap_or_default() })
        };
        read(MOODLE).or_else(|| {
            let label = read(ANONYMOUS_CANVAS).or_else(|| read(CANVAS))?;
            Some(Self { own_name: pattern(RESUBMITTED).replace(&label.own_name, "$1").into(), ..label })
        })
    }
}

pub fn has_extension(name: &str, extension: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, last)| last.eq_ignore_ascii_case(extension))
}

/// `answer.py` for `answer.py.txt`. A name with one extension keeps it.
pub fn without_added_txt(name: &str) -> &str {
    match name.rsplit_once('.') {
        Some((stem, _)) if has_extension(name, "txt") && std::path::Path::new(stem).extension().is_some() => {
            stem
        }
        _ => name,
    }
}

/// The parts of a path, without any that would lead out of a folder.
pub fn parts(path: &str) -> impl Iterator<Item = &str> {
    path.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part))
}

/// Text as the name of one plain file, on any system.
pub fn safe_name(text: &str) -> String {
    const DEVICE: &str = r"(?i)^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)";
    let name =
        text.replace(|character: char| character.is_control() || r#"<>:"/\|?*"#.contains(character), "_");
    if name.starts_with(['.', '-', ' ']) || pattern(DEVICE).is_match(&name) {
        format!("_{name}")
    } else {
        name
    }
}

#[test]
fn a_label_gives_the_student_the_id_and_their_own_name_for_the_file() {
    for (entry, expected) in [
        ("Ann Lee_101_assignsubmission_file_/", "Ann Lee|101|"),
        ("José O'Neil_7_assignsubmission_onlinetext/", "José O'Neil|7|"),
        ("Ann Lee_101_assignsubmission_file_hw_1_22_final-2.py", "Ann Lee|101|hw_1_22_final-2.py"),
        ("Default group_assignsubmission_file/", "Default group||"),
        ("leeann_101_9001_hw_1_22_final.py", "leeann|101|hw_1_22_final.py"),
        ("müllerjörg_LATE_101_9001_Helper-2.java", "müllerjörg|101|Helper.java"),
        ("leeann_101_text.html", "leeann|101|leeann_101_text.html"),
        ("LATE_anon_a1B2c_9001_a.py", "anon|a1B2c|a.py"),
        ("ann.lee.py.txt", "ann.lee||ann.lee.py.txt"),
        ("ann.lee/", "ann.lee||"),
        ("hw_1_2_ann.py", "hw_1_2_ann||hw_1_2_ann.py"),
    ] {
        let Label { student, id, own_name } = Label::of(entry.trim_end_matches('/'), entry.ends_with('/'));
        assert_eq!(format!("{student}|{}|{own_name}", id.unwrap_or_default()), expected);
    }
}

#[test]
fn a_safe_name_is_one_ordinary_file() {
    let names = ["../a", "C:\\b\n", "nul.py", "-rf", "Zoë Ng"].map(safe_name);
    assert_eq!(names, ["_.._a", "C__b_", "_nul.py", "_-rf", "Zoë Ng"]);
}
