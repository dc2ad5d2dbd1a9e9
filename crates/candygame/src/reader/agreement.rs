//! Compares the fast reader with the general one, for the tests and the fuzzer.

use super::Options;
use super::plain::PlainReader;
use super::scanner::Scanner;
use crate::error::Place;
use crate::fast::sink::Piece;
use crate::fast::vector::Level;

/// Panics unless values, notes and errors are the same both ways, at every vector level. The bits
/// of `settings` pick the options and the block size. Returns how many blocks were plain.
pub fn assert_readers_agree(text: &[u8], settings: u16) -> usize {
    let options = Options {
        count_line: [None, None, Some(true), Some(false)][usize::from(settings & 3)],
        decimal_comma: settings >> 2 & 7 == 7,
        max_length: (settings >> 5 & 7 == 7).then_some(150),
        ..Options::default()
    };
    let block_size = 48 + 4 * usize::from(settings >> 8);
    let mut runs = 0;
    let mut read = |mut plain: Option<PlainReader>| {
        let mut values = Vec::new();
        let mut scanner = Scanner::new(&options, &mut values, options.length_limit(), Place::START);
        let fed = text.chunks(block_size).try_for_each(|block| {
            let run = plain.as_mut().map_or(Ok(None), |plain| plain.read(block))?;
            runs += usize::from(run.is_some());
            scanner.feed_with_run(block, run)
        });
        fed.and_then(|()| scanner.finish())
            .map(|summary| (summary, values))
            .map_err(|error| error.to_string())
    };
    let expected = read(None);
    for level in Level::available() {
        let text = String::from_utf8_lossy(text);
        assert_eq!(
            read(Some(PlainReader::new(level, Piece::pack))),
            expected,
            "{level:?}, {settings}: {text:?}"
        );
    }
    runs
}
