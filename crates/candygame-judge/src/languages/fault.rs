//! What a sanitizer or a language says went wrong.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub kind: FaultKind,
    /// The report, in one line.
    pub line: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    OutOfBounds,
    /// Of a signed integer.
    Overflow,
    /// Any other undefined behaviour.
    Undefined,
    Stack,
    Memory,
    /// It printed far more than any answer.
    Flood,
    /// It ran out of time without using the processor.
    Asleep,
}

/// The words that mark each kind. An earlier kind is the better explanation.
const MARKS: [(FaultKind, &[&str]); 5] = [
    (
        FaultKind::Stack,
        &[
            "RecursionError",
            "StackOverflow",
            "stack overflow",
            "stack-overflow",
            "Maximum call stack size",
            "stack level too deep",
        ],
    ),
    (
        FaultKind::Memory,
        &[
            "MemoryError",
            "std::bad_alloc",
            "out of memory",
            "out-of-memory",
            "allocation size",
            "memory allocation of",
        ],
    ),
    (
        FaultKind::OutOfBounds,
        &[
            "out of bounds",
            "-buffer-overflow",
            "-buffer-underflow",
            "AddressSanitizer: SEGV",
            "IndexError",
            "IndexOutOfBoundsException",
            "std::out_of_range",
            "out of range for slice",
            // JavaScript, on a row of a table that is not there.
            "properties of undefined",
        ],
    ),
    (FaultKind::Overflow, &["runtime error: signed integer overflow", "runtime error: negation of"]),
    (FaultKind::Undefined, &["runtime error: ", "ERROR: AddressSanitizer: "]),
];

impl Fault {
    /// The fault that a program's standard error reports. `file` is the name of its source.
    pub fn reported_in(errors: &str, file: &str) -> Option<Self> {
        let (kind, line) = MARKS.iter().find_map(|(kind, marks)| {
            errors.lines().find(|line| marks.iter().any(|mark| line.contains(mark))).map(|line| (*kind, line))
        })?;
        let Some((_, report)) = line.split_once("AddressSanitizer: ") else {
            return Some(Self { kind, line: line.trim().into() });
        };
        // The rest of that line is addresses. The place is in the trace below it.
        let name = report.split(' ').next().unwrap_or_default();
        let mut trace = errors.lines().filter(|line| line.trim_start().starts_with('#'));
        let place =
            trace.find_map(|frame| Some(format!("{}: ", &frame[frame.rfind(&format!("{file}:"))?..])));
        let what = match kind {
            FaultKind::OutOfBounds if errors.contains("WRITE") => "a write outside an array",
            FaultKind::OutOfBounds => "a read outside an array",
            _ => "a bad use of memory",
        };
        Some(Self { kind, line: format!("{}{what} (AddressSanitizer: {name})", place.unwrap_or_default()) })
    }
}

#[test]
fn a_sanitizers_report_is_cut_down_to_the_place_and_the_fault() {
    let errors = "a.cpp:3:9: runtime error: signed integer overflow\n\
                  ==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x60 at pc 0x55\n\
                  WRITE of size 4 at 0x60 thread T0\n    #0 0x55 in fill /usr/include/algorithm:9\n    \
                  #1 0x56 in Solution::f(int) a.cpp:7\n";
    let line = "a.cpp:7: a write outside an array (AddressSanitizer: heap-buffer-overflow)".into();
    assert_eq!(Fault::reported_in(errors, "a.cpp"), Some(Fault { kind: FaultKind::OutOfBounds, line }));
    assert_eq!(Fault::reported_in("debug: 1 2 3\n", "a.cpp"), None);
}
