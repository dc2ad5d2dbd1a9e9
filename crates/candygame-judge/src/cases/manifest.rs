//! The files of a set of tests.

use std::collections::BTreeMap;

use serde::Serialize;

use super::TestSet;

#[derive(Serialize)]
struct Manifest<'a> {
    game: &'a str,
    ask: &'a str,
    length: [usize; 2],
    values: [i64; 2],
    seed: u64,
    solve: String,
    tests: Vec<Entry<'a>>,
    cannot_expose: &'a BTreeMap<&'static str, &'static str>,
    not_exposed: &'a [&'static str],
    models: &'a BTreeMap<&'static str, String>,
}

#[derive(Serialize)]
struct Entry<'a> {
    input: String,
    output: String,
    lengths: Vec<usize>,
    exposes: &'a [&'static str],
    not_run: &'a [&'static str],
}

impl TestSet<'_> {
    /// Each file's name and contents.
    pub fn files(&self) -> Vec<(String, String)> {
        let task = self.task;
        let (mut files, mut tests) = (Vec::new(), Vec::new());
        for (number, test) in (1..).zip(&self.tests) {
            let (input, output) = (file_name(number, "in"), file_name(number, "out"));
            let answers = (1..).zip(&test.rows).map(|(case, row)| task.answer(row, case) + "\n").collect();
            files.extend([(input.clone(), task.format.write(&test.rows)), (output.clone(), answers)]);
            let lengths = test.rows.iter().map(Vec::len).collect();
            tests.push(Entry { input, output, lengths, exposes: &test.exposes, not_run: &test.not_run });
        }
        let manifest = Manifest {
            game: &task.name,
            ask: task.question.flag(),
            length: task.limits.length.clone().into_inner().into(),
            values: task.limits.values.clone().into_inner().into(),
            seed: self.seed,
            solve: task.solve_command(),
            tests,
            cannot_expose: &self.cannot_expose,
            not_exposed: &self.not_exposed,
            models: &self.models,
        };
        let json = serde_json::to_string_pretty(&manifest).expect("every key is text");
        files.push(("manifest.json".into(), json + "\n"));
        files
    }

    /// The name that one more test would have. A file of that name is left from a larger set.
    pub fn next_name(&self) -> String {
        file_name(self.tests.len() + 1, "in")
    }
}

fn file_name(number: usize, extension: &str) -> String {
    format!("{number:02}.{extension}")
}
