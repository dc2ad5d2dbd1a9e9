//! The games. Each file has a game's rules, and its choice of algorithm. To add a game, write its
//! file and list it in [`FAMILIES`].

mod capped;
mod ends;
mod front;
mod greedy;
mod ring;
mod wide_ends;

pub(crate) mod guide;
pub(crate) mod solvable;

use std::sync::Arc;

use solvable::Solvable;

/// The first family to recognise a game string gets it.
pub(crate) const FAMILIES: &[Family] =
    &[front::FAMILY, ends::FAMILY, wide_ends::FAMILY, capped::FAMILY, ring::FAMILY, greedy::FAMILY];

/// Games that share a file.
pub(crate) struct Family {
    /// Game strings for lists, menus and the shared tests.
    pub examples: &'static [&'static str],
    /// Reads a game string in lower case, without its `+low`.
    pub parse: fn(&str) -> Parsed,
}

/// `None` for a string of another family, and the reason for one that makes no sense.
type Parsed = Option<Result<Arc<dyn Solvable>, String>>;

fn found(game: impl Solvable + 'static) -> Parsed {
    Some(Ok(Arc::new(game)))
}
