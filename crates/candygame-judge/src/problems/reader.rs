//! Reads the cases of a judge's input file.

use std::io::{BufRead, BufReader, Read};

use candygame::{Line, Reader, Row};

use super::Format;

/// One row of a file.
#[derive(Debug)]
pub struct Case {
    /// From 1.
    pub number: u64,
    /// The line that the case starts on.
    pub line: u64,
    pub row: Row,
    /// What was skipped or assumed in reading it.
    pub notes: Vec<String>,
}

/// The cases of `source`, as they are read. An error names its case and line, and is the last item.
pub fn read_cases(
    format: Format,
    max_length: usize,
    source: impl Read,
) -> impl Iterator<Item = Result<Case, String>> {
    let mut source = BufReader::new(source);
    // A failed read fails again below, where it is reported.
    let mut mix_up = source.fill_buf().ok().and_then(|start| other_format(format, start));
    // One line may hold a whole file, so the limit is applied to each count and not to lines.
    let lines = Reader::new().count_line(false).lines(source);
    let numbers = Numbers { lines, line: 1, row: Row::default(), used: 0, notes: Vec::new() };
    let mut cases = Cases { format, max_length, numbers, number: 0, promised: None };
    let mut has_failed = false;
    std::iter::from_fn(move || {
        if has_failed {
            return None;
        }
        let case = match mix_up.take() {
            Some(error) => Err(format!("case 1, {error}")),
            None => cases.read_case().map_err(|error| format!("case {}, {error}", cases.number)),
        };
        has_failed = case.is_err();
        case.transpose()
    })
}

/// An error if the text starts as another judge's input does, which could read as a different row.
fn other_format(format: Format, start: &[u8]) -> Option<String> {
    let start = String::from_utf8_lossy(start);
    let mut lines = (1..).zip(start.lines()).filter(|(_, line)| !line.trim().is_empty());
    let (number, first) = lines.next()?;
    let cause = match format {
        Format::Function { .. } if first.trim().parse::<u64>().is_ok() && lines.next().is_some() => {
            "this judge gives one list a line, such as [1,5,2], with no count; for a count and one row, use --count-line yes"
        }
        Format::Function { .. } => return None,
        _ if first.contains('[') => {
            "this judge's input starts with a count, not a list; to read one list, use --count-line no"
        }
        _ => return None,
    };
    Some(format!("line {number}: {cause}"))
}

struct Cases<L> {
    format: Format,
    max_length: usize,
    numbers: Numbers<L>,
    number: u64,
    /// The number of cases, in a format that fixes it.
    promised: Option<u64>,
}

impl<L: Iterator<Item = Line>> Cases<L> {
    fn read_case(&mut self) -> Result<Option<Case>, String> {
        self.number += 1;
        let found = match self.format {
            Format::Function { .. } => self.read_list()?,
            _ => self.read_counted_row()?,
        };
        let notes = std::mem::take(&mut self.numbers.notes);
        Ok(found.map(|(line, row)| Case { number: self.number, line, row, notes }))
    }

    fn read_list(&mut self) -> Result<Option<(u64, Row)>, String> {
        match self.numbers.next_line()? {
            true => Ok(Some((self.numbers.line, self.numbers.row.clone()))),
            false if self.number == 1 => {
                Err(self.numbers.error("the input is empty; expected a list such as [1,5,2]"))
            }
            false => Ok(None),
        }
    }

    fn read_counted_row(&mut self) -> Result<Option<(u64, Row)>, String> {
        if self.number == 1 {
            self.promised = match self.format {
                Format::OneCase { .. } => Some(1),
                Format::CountedCases { .. } => Some(self.numbers.count("the number of cases")?),
                _ => None,
            };
        }
        if self.promised.is_some_and(|promised| self.number > promised) {
            return self.numbers.expect_end("the number of cases is 0").map(|()| None);
        }
        if self.format == Format::UntilEnd && self.number > 1 && !self.numbers.has_more()? {
            return Ok(None);
        }
        let ends_at_zero = matches!(self.format, Format::UntilZero { .. });
        let count = self.numbers.count(match self.promised {
            _ if ends_at_zero => "a count of values (or the closing 0)".into(),
            Some(promised @ 2..) => format!("the count of values for case {} of {promised}", self.number),
            _ => "the count of values".into(),
        })?;
        if ends_at_zero && count == 0 {
            return self.numbers.expect_end("a count of 0 closes the input").map(|()| None);
        }
        let line = self.numbers.line;
        let row = self.read_values(count)?;
        if self.promised == Some(self.number) {
            let last = if self.number > 1 { "this is the last case and " } else { "" };
            self.numbers.expect_end(&format!("{last}the count on line {line} is {count}"))?;
        }
        Ok(Some((line, row)))
    }

    fn read_values(&mut self, count: u64) -> Result<Row, String> {
        let (line, limit) = (self.numbers.line, self.max_length);
        if count > limit as u64 {
            return Err(self
                .numbers
                .error(&format!("the count is {count}, and the limit is {limit} values")));
        }
        // The count may be wrong, so memory is taken only as values arrive.
        let mut values = Vec::new();
        while (values.len() as u64) < count {
            let Some(value) = self.numbers.next()? else {
                let found = values.len();
                let cause =
                    format!("the input ends after {found} of the {count} values that line {line} promises");
                return Err(self.numbers.error(&cause));
            };
            values
                .try_reserve(1)
                .map_err(|_| self.numbers.error("there is not enough memory for the row"))?;
            values.push(value);
        }
        Ok(values.into())
    }
}

/// The whole numbers of a text, across its lines.
struct Numbers<L> {
    lines: L,
    line: u64,
    row: Row,
    used: usize,
    notes: Vec<String>,
}

impl<L: Iterator<Item = Line>> Numbers<L> {
    fn next_line(&mut self) -> Result<bool, String> {
        let Some(line) = self.lines.next() else { return Ok(false) };
        self.line = line.number();
        self.notes.extend_from_slice(line.notes());
        self.row = line.into_row().map_err(|error| match error.place() {
            Some(_) => error.to_string(),
            None => self.error(&error.to_string()),
        })?;
        self.used = 0;
        if self.row.scale() > 0 {
            return Err(self.error("there is a fraction here, and the judge's numbers are whole"));
        }
        Ok(true)
    }

    fn has_more(&mut self) -> Result<bool, String> {
        while self.used == self.row.len() {
            if !self.next_line()? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn next(&mut self) -> Result<Option<i64>, String> {
        Ok(self.has_more()?.then(|| {
            self.used += 1;
            self.row.values()[self.used - 1]
        }))
    }

    fn count(&mut self, what: impl Into<String>) -> Result<u64, String> {
        let what = what.into();
        let Some(count) = self.next()? else {
            return Err(self.error(&format!("the input ends where {what} should be")));
        };
        count.try_into().map_err(|_| self.error(&format!("{what} cannot be {count}")))
    }

    fn expect_end(&mut self, because: &str) -> Result<(), String> {
        match self.next()? {
            Some(extra) => Err(self.error(&format!("{because}, but more follows, starting with {extra}"))),
            None => Ok(()),
        }
    }

    fn error(&self, cause: &str) -> String {
        format!("line {}: {cause}", self.line)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::PROBLEMS;

    const SEEDS: [&str; 5] =
        ["4\n4 5 1 3\n", "2\n3\n1 2 3\n1\n-7\n", "2 5 6\n2\n1 1\n0\n", "[1,5,2]\n[7]\n", "1\r\n9\r\n1\r\n8"];
    const PIECES: [&[u8]; 12] = [
        b"0",
        b"-",
        b"\n",
        b" ",
        b".",
        b"[",
        b"e9",
        b"\xff\xfe",
        b"\xef\xbb\xbf",
        b"\0",
        b"9223372036854775807",
        b"99999999999999999999",
    ];

    fn mutated(random: &mut fastrand::Rng) -> Vec<u8> {
        if random.u8(..8) == 0 {
            return (0..random.usize(..40)).map(|_| random.u8(..)).collect();
        }
        let mut bytes = random.choice(SEEDS).unwrap().as_bytes().to_vec();
        for _ in 0..random.usize(..4) {
            let start = random.usize(..=bytes.len());
            let end = bytes.len().min(start + random.usize(..3));
            let piece = if random.bool() { random.choice(PIECES).unwrap() } else { &[] };
            bytes.splice(start..end, piece.iter().copied());
        }
        bytes
    }

    #[test]
    fn any_bytes_give_cases_and_at_most_one_placed_error() {
        let mut random = fastrand::Rng::with_seed(1);
        let (mut read, mut refused) = (0, 0);
        for _ in 0..20_000 {
            let bytes = mutated(&mut random);
            let format = random.choice(&PROBLEMS).unwrap().format;
            let items: Vec<_> = read_cases(format, 1000, bytes.as_slice()).take(bytes.len() + 2).collect();
            assert!(items.len() <= bytes.len() + 1, "{bytes:?} never ends");
            for (number, item) in (1..).zip(&items) {
                match item {
                    Ok(case) => {
                        assert_eq!(case.number, number);
                        read += 1;
                    }
                    Err(error) => {
                        assert!(error.starts_with(&format!("case {number}, line ")), "{bytes:?}: {error}");
                        assert_eq!(number, items.len() as u64);
                        refused += 1;
                    }
                }
            }
        }
        assert!(read > 1000 && refused > 1000, "{read} read, {refused} refused");
    }
}
