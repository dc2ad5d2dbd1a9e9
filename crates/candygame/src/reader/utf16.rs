//! Turns UTF-16 with a byte-order mark into UTF-8, and passes anything else through.

use std::io::{self, ErrorKind, Read};

pub(super) struct Decoder<R> {
    source: R,
    encoding: Encoding,
    /// Bytes that do not yet make a whole character.
    undecoded: Vec<u8>,
    ready: io::Cursor<Vec<u8>>,
}

#[derive(Clone, Copy)]
enum Encoding {
    Unknown,
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

impl<R: Read> Decoder<R> {
    pub fn new(source: R) -> Self {
        Self { source, encoding: Encoding::Unknown, undecoded: Vec::new(), ready: io::Cursor::default() }
    }

    fn decode(&mut self, unit: fn([u8; 2]) -> u16) -> Vec<u8> {
        let mut units: Vec<u16> = self.undecoded.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        // The first half of a surrogate pair waits for its second.
        units.pop_if(|last| (0xD800..0xDC00).contains(last));
        self.undecoded.drain(..2 * units.len());
        String::from_utf16_lossy(&units).into_bytes()
    }
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.ready.read(buffer)?;
            if count > 0 {
                return Ok(count);
            }
            let count = match self.source.read(buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                result => result?,
            };
            match self.encoding {
                Encoding::Bytes => return Ok(count),
                _ if count == 0 && self.undecoded.is_empty() => return Ok(0),
                // Half a character at the end must not vanish: it may have been a digit.
                _ if count == 0 => {
                    self.undecoded.clear();
                    self.ready = io::Cursor::new("\u{FFFD}".into());
                    continue;
                }
                Encoding::Unknown if self.undecoded.is_empty() && buffer[0] < 0xFE => {
                    self.encoding = Encoding::Bytes;
                    return Ok(count);
                }
                _ => self.undecoded.extend(&buffer[..count]),
            }
            if let Encoding::Unknown = self.encoding {
                self.encoding = match self.undecoded[..] {
                    [0xFF, 0xFE, ..] => Encoding::Utf16(u16::from_le_bytes),
                    [0xFE, 0xFF, ..] => Encoding::Utf16(u16::from_be_bytes),
                    [_] => continue,
                    _ => Encoding::Bytes,
                };
            }
            self.ready = io::Cursor::new(match self.encoding {
                Encoding::Utf16(unit) => self.decode(unit),
                _ => std::mem::take(&mut self.undecoded),
            });
        }
    }
}
