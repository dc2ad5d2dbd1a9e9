//! Any bytes as a judge's file, through the command, in each of the input formats.
#![no_main]

use std::io::Write;

const PROBLEMS: [&str; 7] =
    ["leetcode-1406", "cses-1097", "usaco-xoinc", "boj-11062", "uva-10891", "uva-12484", "spoj-twends"];

libfuzzer_sys::fuzz_target!(|input: (u8, &[u8])| {
    let (choice, text) = input;
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(text).unwrap();
    let arguments = ["candygame", "solve", PROBLEMS[usize::from(choice) % PROBLEMS.len()], "--file"];
    let status = candygame_cli::run(arguments.into_iter().map(Into::into).chain([file.path().into()]));
    assert!(matches!(status, 0 | 2));
});
