//! Cuts the input into blocks of whole lines, so that nothing else has to look past a block's end.

use std::io::{self, BufRead, BufReader, Read};
use std::ops::Range;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use memchr::{memchr2, memrchr2};

use crate::error::{Error, ErrorKind, Result};
use crate::memory;

/// A block and its values stay in the second-level cache. The first block is a quarter of this.
pub(super) const SIZE: usize = 1 << 18;
/// Most inputs are tiny, so this much is read before room is made for the first block.
const PROBE: usize = 2048;
/// The system copies much faster to an address that is a multiple of this.
const ALIGNMENT: usize = 64;

#[derive(Default)]
pub(super) struct Block {
    buffer: Vec<u8>,
    filled: Range<usize>,
}

impl Block {
    pub fn text(&self) -> &[u8] {
        &self.buffer[self.filled.clone()]
    }
}

pub(super) struct Blocks<R> {
    source: Decoded<R>,
    /// Whether a block ends as soon as it has a line, because someone may be waiting for its answer.
    is_prompt: bool,
    size: usize,
    full_size: usize,
    /// What was read past the last block's end.
    carried: Vec<u8>,
    is_after_cr: bool,
    has_ended: bool,
}

impl<R: Read> Blocks<R> {
    pub fn new(source: R, full_size: usize, is_prompt: bool) -> Result<Self> {
        let (source, size) = (Decoded::new(source)?, PROBE.min(full_size / 4));
        let has_ended = matches!(&source, Decoded::Ascii(source) if source.buffer().is_empty());
        Ok(Self { source, is_prompt, size, full_size, carried: Vec::new(), is_after_cr: false, has_ended })
    }

    /// Fills `block`, and returns whether there was anything left to fill it with.
    pub fn next(&mut self, block: &mut Block) -> Result<bool> {
        if self.has_ended {
            return Ok(false);
        }
        let room = self.carried.len() + ALIGNMENT + self.size;
        if block.buffer.len() < room {
            block.buffer = memory::filled(0, room + room / 16).inspect_err(|_| self.has_ended = true)?;
        }
        let start = block.buffer.as_ptr().addr().wrapping_add(self.carried.len()).wrapping_neg() % ALIGNMENT;
        let (carried, fresh) = block.buffer[start..].split_at_mut(self.carried.len());
        carried.copy_from_slice(&self.carried);
        let is_probe = self.size < self.full_size / 4;
        let size = std::mem::replace(&mut self.size, self.full_size / if is_probe { 4 } else { 1 });
        let len = carried.len() + self.fill(&mut fresh[..size]).inspect_err(|_| self.has_ended = true)?;

        let text = &block.buffer[start..start + len];
        if is_probe && !self.has_ended && !(self.is_prompt && memchr2(b'\n', b'\r', text).is_some()) {
            text.clone_into(&mut self.carried);
            return self.next(block);
        }
        let end = if self.has_ended { len } else { end_of_block(text) };
        let ends_last_line = self.is_after_cr && text.starts_with(b"\n");
        self.is_after_cr = text[..end].ends_with(b"\r");
        text[end..].clone_into(&mut self.carried);
        block.filled = start + usize::from(ends_last_line)..start + end;
        Ok(true)
    }

    fn fill(&mut self, buffer: &mut [u8]) -> Result<usize> {
        let mut len = 0;
        while len < buffer.len() && !self.has_ended {
            let count = retried(|| match &mut self.source {
                Decoded::Ascii(source) => source.read(&mut buffer[len..]),
                Decoded::Other(source) => source.read(&mut buffer[len..]),
            })?;
            (len, self.has_ended) = (len + count, count == 0);
            if self.is_prompt && memchr2(b'\n', b'\r', &buffer[len - count..len]).is_some() {
                break;
            }
        }
        Ok(len)
    }
}

/// After the last line or, in a line that is longer than a block, where it does least harm.
fn end_of_block(text: &[u8]) -> usize {
    let near_end = text.len().saturating_sub(4096);
    let last = |is_wanted: fn(&u8) -> bool| Some(near_end + text[near_end..].iter().rposition(is_wanted)?);
    memrchr2(b'\n', b'\r', text)
        .or_else(|| last(|byte| b"]}".contains(byte)))
        .or_else(|| last(|byte| b" \t;".contains(byte)))
        .or_else(|| last(|&byte| byte == b','))
        .map(|at| at + 1)
        .or_else(|| last(|&byte| byte >= 0xC0).filter(|&start_of_character| start_of_character > 0))
        .unwrap_or(text.len())
}

/// The decoder waits for three bytes, in case they are a byte-order mark, and that would stall a
/// first line such as `5`. No mark starts with ASCII, so such input goes round it.
enum Decoded<R> {
    Ascii(BufReader<R>),
    Other(Box<DecodeReaderBytes<BufReader<R>, Vec<u8>>>),
}

impl<R: Read> Decoded<R> {
    fn new(source: R) -> Result<Self> {
        let mut source = BufReader::with_capacity(PROBE, source);
        Ok(if retried(|| Ok(source.fill_buf()?.first().is_none_or(u8::is_ascii)))? {
            Self::Ascii(source)
        } else {
            Self::Other(
                DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source).into(),
            )
        })
    }
}

fn retried<T>(mut read: impl FnMut() -> io::Result<T>) -> Result<T> {
    loop {
        match read() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(Error::new(ErrorKind::Io, format!("cannot read the input: {error}"))),
            Ok(found) => return Ok(found),
        }
    }
}
