//! The fast reader against the general one.

use fastrand::Rng;

use super::agreement::assert_readers_agree;

const GAPS: [&str; 12] = [" ", "\n", "\r\n", ",", ", ", "\t", ",\n", "  ", " , ", "\n\n", ";", "\r"];
const ODDITIES: [&str; 24] = [
    "x",
    "-",
    "--",
    ",",
    ",,",
    "1-5",
    ".5",
    "1e3",
    "+",
    "\r",
    "\n",
    "]",
    "[",
    "\"",
    "\u{A0}",
    "\u{2212}",
    "\0",
    "1,000",
    "\n,",
    "9223372036854775808",
    "-9223372036854775808",
    "000000000000000000000007",
    "Output",
    "np.int64(",
];

fn long_text(rng: &mut Rng) -> String {
    let count = rng.usize(1..400);
    let mut text = match rng.usize(..8) {
        0 => format!("{count}\n"),
        1 => format!("{}\n", rng.usize(..400)),
        2 => format!("{count}\n["),
        _ => String::new(),
    };
    let gaps: Vec<&str> = (0..rng.usize(1..3)).map(|_| GAPS[rng.usize(..GAPS.len())]).collect();
    let (most_digits, is_signed) = ([1, 3, 9, 15, 16, 17, 19][rng.usize(..7)], rng.bool());
    for _ in 0..count {
        let digits = rng.u32(1..=most_digits);
        let magnitude = rng.u64(..10_u64.pow(digits).min(1 << 63));
        text += &format!(
            "{}{magnitude}{}",
            if is_signed && rng.bool() { "-" } else { "" },
            gaps[rng.usize(..gaps.len())]
        );
    }
    if text.contains('[') {
        text.push(']');
    }
    for _ in 0..rng.usize(..3) {
        let at = rng.usize(..=text.len());
        if text.is_char_boundary(at) {
            text.insert_str(at, ODDITIES[rng.usize(..ODDITIES.len())]);
        }
    }
    text
}

#[test]
fn the_fast_reader_agrees_at_every_level_and_block_size() {
    let mut rng = Rng::with_seed(1);
    let runs: usize =
        (0..20_000).map(|_| assert_readers_agree(long_text(&mut rng).as_bytes(), rng.u16(..))).sum();
    assert!(runs > 20_000, "only {runs} blocks were plain");
}
