//! Finds the smallest row on which someone's program fails, and the likely cause.

mod cause;
mod languages;
mod report;
mod running;
mod search;
mod session;
mod time_limit;

pub use languages::Program;
pub use report::Report;
pub use running::{Workspace, guarded};
pub use search::search;
pub use session::Session;
pub use time_limit::TimeLimit;

/// One line of someone's text, with nothing in it that a terminal would obey.
fn printable(text: &str) -> String {
    text.chars()
        .map(|character| if character.is_control() && character != '\t' { '\u{fffd}' } else { character })
        .collect()
}
