//! Compares the shortcuts with reading value by value, for the tests and the fuzzer.

use super::{Options, Reader};
use crate::fast::vector::Level;
use crate::remedy::Commas;

/// Panics unless values, notes and errors are the same both ways, at every vector level, as one row
/// and as many. The bits of `settings` pick the options and the block size.
pub fn assert_readers_agree(text: &[u8], settings: u16) {
    let read = |level: Option<Level>| {
        let options = Options {
            count_line: [None, None, Some(true), Some(false)][usize::from(settings & 3)],
            commas: [Commas::Decimal, Commas::Thousands, Commas::Separate]
                .get(usize::from(settings >> 2 & 15))
                .copied(),
            max_length: if settings >> 6 & 7 == 7 { 150 } else { 1 << 20 },
            level,
            block_size: 256 + 32 * usize::from(settings >> 9),
            ..Options::default()
        };
        let mut reader = Reader { options, ..Reader::default() };
        let row = reader.read(text);
        let lines: Vec<String> = reader.lines(text).map(|line| format!("{line:?}")).collect();
        (format!("{row:?}"), reader.note_lines, lines)
    };
    let expected = read(None);
    for level in Level::available() {
        assert_eq!(read(Some(level)), expected, "{level:?}, {settings}: {:?}", String::from_utf8_lossy(text));
    }
}
