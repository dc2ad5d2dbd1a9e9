//! Any bytes as a judge's file. The cases that are read survive being written and read again.
#![no_main]

use candygame_judge::problems::{PROBLEMS, read_cases};

libfuzzer_sys::fuzz_target!(|input: (u8, &[u8])| {
    let (choice, text) = input;
    let format = PROBLEMS[usize::from(choice) % PROBLEMS.len()].format;
    let rows = |text| read_cases(format, 1000, text).map(|case| Ok(case?.row.values().to_vec()));
    let read: Result<Vec<Vec<i64>>, String> = rows(text).collect();
    if let Ok(read) = read {
        let written = format.write(&read);
        assert_eq!(rows(written.as_bytes()).collect::<Result<Vec<_>, String>>(), Ok(read));
    }
});
