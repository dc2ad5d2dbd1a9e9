//! What is known of how a judge runs a program.

#[derive(Clone, Copy, Debug)]
pub struct Judge {
    pub seconds: Option<u32>,
    pub megabytes: Option<u32>,
    /// Whose limits these are, in words.
    pub owner: &'static str,
    /// The name before `.in` and `.out`, where the judge supplies files.
    pub files: Option<&'static str>,
    /// Whether it builds C and C++ with sanitizers, and so fails an access out of bounds.
    pub sanitizes: bool,
}

impl Judge {
    pub const UNKNOWN: Self = Self::limits(None, None);
    pub const LEETCODE: Self = Self { sanitizes: true, ..Self::UNKNOWN };

    pub const fn limits(seconds: Option<u32>, megabytes: Option<u32>) -> Self {
        Self { seconds, megabytes, owner: "the judge", files: None, sanitizes: false }
    }

    pub const fn with_files(self, name: &'static str) -> Self {
        Self { files: Some(name), ..self }
    }

    /// For limits that are known only from another judge's copy of the problem.
    pub const fn as_on(self, owner: &'static str) -> Self {
        Self { owner, ..self }
    }
}
