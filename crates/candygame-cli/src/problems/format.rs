//! The layouts of the judges' input files.

/// How cases are laid out. Reading ignores which white space parts the numbers; writing follows
/// the judge, because programs that read line by line depend on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A method of `class Solution` gets the list. As text, it is one `[1,5,2]` a line.
    Function { method: &'static str },
    /// A count, then the row.
    OneCase { per_line: usize },
    /// The number of cases, then a count and a row for each.
    CountedCases { most: usize },
    /// A count and a row, repeated until a count of 0.
    UntilZero { after_count: char },
    /// A count and a row, repeated to the end of the input.
    UntilEnd,
}
