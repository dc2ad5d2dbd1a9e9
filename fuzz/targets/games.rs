//! A game string, and then moves. A game prints back to itself, and a move that is read is legal.
#![no_main]

use candygame::{Position, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut parts = text.split(',');
    let Some(Ok(rules)) = parts.next().map(str::parse::<Rules>) else { return };
    assert_eq!(rules.to_string().parse::<Rules>().unwrap(), rules);
    let mut position = Position::new(&rules, &[3, i64::MIN, 4, 1, i64::MAX, -9, 2].into());
    for typed in parts {
        if let Ok(played) = position.parse_move(typed) {
            assert!(position.moves().contains(&played));
            position = position.play(played).unwrap();
        }
    }
    position.solve().unwrap();
});
