use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use crate::failure::{Outcome, Status};
use crate::{output, progress};
use candygame_judge::cases::{Task, Test, TestSet};
use candygame_judge::mistakes::Mistake;
use candygame_judge::target::{self, Target};

/// Write a set of tests with answers, and say which mistakes each exposes
#[derive(Args)]
#[command(after_help = "Example:\n  candygame gen leetcode-1406 -o tests --seed 1")]
pub struct Gen {
    #[arg(help = target::HELP)]
    game: Target,

    /// The folder for 01.in, 01.out, ... and manifest.json
    #[arg(long, short, value_name = "DIR")]
    output: PathBuf,

    /// The same seed gives the same files
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// Replace files that exist
    #[arg(long)]
    force: bool,
}

#[derive(Serialize)]
struct Manifest<'a> {
    game: &'a str,
    seed: u64,
    tests: Vec<Entry<'a>>,
    cannot_expose: &'a BTreeMap<&'static str, &'static str>,
    not_exposed: &'a [&'static str],
    models: BTreeMap<&'static str, &'static str>,
}

#[derive(Serialize)]
struct Entry<'a> {
    input: String,
    output: String,
    lengths: Vec<usize>,
    #[serde(flatten)]
    test: &'a Test,
}

impl Gen {
    pub fn run(self) -> Outcome {
        let task = Task::new(&self.game);
        let set = progress::showing(|| "making tests".into(), || TestSet::new(&task, self.seed));
        crate::files::write_folder(&self.output, &files(&task, &set, self.seed)?, self.force)?;
        let leftover = self.output.join(file_name(set.tests.len() + 1, "in"));
        if leftover.exists() {
            output::note(format_args!("{} and any later tests are not part of this set", leftover.display()));
        }
        let mut out = io::stdout().lock();
        writeln!(out, "Wrote {} tests and manifest.json to {}.", set.tests.len(), self.output.display())?;
        let missed = |name: &&str| set.cannot_expose.contains_key(name) || set.not_exposed.contains(name);
        let exposed = Mistake::ALL.map(Mistake::name).into_iter().filter(|name| !missed(name)).collect();
        for (label, names) in [
            ("They expose", exposed),
            ("No legal test can expose", set.cannot_expose.keys().copied().collect()),
            ("No test was found for", set.not_exposed.clone()),
        ] {
            if !names.is_empty() {
                writeln!(out, "{label}: {}.", names.join(", "))?;
            }
        }
        Ok(Status::Answered)
    }
}

fn file_name(number: usize, extension: &str) -> String {
    format!("{number:02}.{extension}")
}

/// Each file's name and contents.
fn files(task: &Task, set: &TestSet, seed: u64) -> io::Result<Vec<(String, String)>> {
    let (mut files, mut tests) = (Vec::new(), Vec::new());
    for (number, test) in (1..).zip(&set.tests) {
        let (input, output) = (file_name(number, "in"), file_name(number, "out"));
        let answers = (1..).zip(&test.rows).map(|(case, row)| task.answer(row, case) + "\n").collect();
        files.extend([(input.clone(), task.format.write(&test.rows)), (output.clone(), answers)]);
        tests.push(Entry { input, output, lengths: test.rows.iter().map(Vec::len).collect(), test });
    }
    let models = Mistake::ALL.map(|mistake| (mistake.name(), mistake.description().typical_model)).into();
    let TestSet { cannot_expose, not_exposed, .. } = set;
    let manifest = Manifest { game: &task.name, seed, tests, cannot_expose, not_exposed, models };
    files.push(("manifest.json".into(), serde_json::to_string_pretty(&manifest)? + "\n"));
    Ok(files)
}
