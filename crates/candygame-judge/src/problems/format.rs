//! The layouts of the judges' input files.

/// How cases are laid out. Reading ignores which white space parts the numbers; writing follows
/// the judge, because programs that read line by line depend on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A function with one of these names gets the list. As text, it is one `[1,5,2]` a line.
    Function { names: &'static [&'static str] },
    /// A count, then the row.
    OneCase { per_line: usize },
    /// The number of cases, then a count and a row for each.
    CountedCases { most: usize },
    /// A count and a row, repeated until a count of 0.
    UntilZero { after_count: char },
    /// A count and a row, repeated to the end of the input.
    UntilEnd,
}

impl Format {
    pub fn calls_a_function(self) -> bool {
        matches!(self, Self::Function { .. })
    }

    /// Whether the judge calls a function of this name, in any language's spelling of it.
    pub fn calls(self, function: &str) -> bool {
        let Self::Function { names } = self else { return false };
        names.iter().any(|name| name.eq_ignore_ascii_case(&function.replace('_', "")))
    }

    /// The most cases that we put in one input.
    pub fn most_cases(self) -> usize {
        match self {
            Self::Function { .. } | Self::OneCase { .. } => 1,
            Self::CountedCases { most } => most,
            Self::UntilZero { .. } | Self::UntilEnd => 50,
        }
    }

    /// The input file that holds these rows.
    pub fn write(self, rows: &[Vec<i64>]) -> String {
        let cases = rows.iter().map(|row| self.write_case(row)).collect::<String>();
        match self {
            Self::CountedCases { .. } => format!("{}\n{cases}", rows.len()),
            Self::UntilZero { .. } => cases + "0\n",
            _ => cases,
        }
    }

    fn write_case(self, row: &[i64]) -> String {
        let (after_count, per_line) = match self {
            Self::Function { .. } => return format!("[{}]\n", joined(row, ",")),
            Self::OneCase { per_line } => ('\n', per_line),
            Self::UntilZero { after_count } => (after_count, usize::MAX),
            Self::CountedCases { .. } | Self::UntilEnd => ('\n', usize::MAX),
        };
        let lines: String = row.chunks(per_line).map(|line| joined(line, " ") + "\n").collect();
        format!("{}{after_count}{lines}", row.len())
    }
}

pub fn joined(values: &[i64], separator: &str) -> String {
    values.iter().map(i64::to_string).collect::<Vec<_>>().join(separator)
}
