//! Any bytes, read as one row and as one row a line. A row that is read solves the same streamed.
#![no_main]

use candygame::{Commas, Reader, Solver};

libfuzzer_sys::fuzz_target!(|input: (u8, &[u8])| {
    let (settings, text) = input;
    let mut reader = Reader::new().decimal_comma(settings & 1 == 1);
    reader = match settings >> 1 & 7 {
        0 => reader.count_line(true),
        1 => reader.count_line(false),
        2 => reader.column("2"),
        3 => reader.column("points"),
        4 => reader.column("1"),
        5 => reader.commas(Commas::Thousands),
        _ => reader,
    };
    assert!(reader.lines(text).count() <= 2 * text.len());
    let rules = ["ends", "ends+low", "front", "front+low"][usize::from(settings >> 6)].parse().unwrap();
    let whole = reader.read(text).and_then(|row| candygame::solve(&rules, &row));
    let streamed = Solver::new().solve_stream(&rules, &mut reader, text);
    assert_eq!(whole.map_err(|error| error.to_string()), streamed.map_err(|error| error.to_string()));
});
