use std::io::{self, BufWriter, Write};
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use candygame_judge::target::{self, Target};
use candygame_views::puzzles::{self, MAX_COUNT, MAX_LENGTH};
use clap::Args;

use crate::failure::{Outcome, Status};
use crate::{arguments, output, progress};

const EXAMPLES: &str = "\
Examples:
  candygame puzzles ends
  candygame puzzles front --count 20 --length 5..8 --seed 7 --json";

/// Find small rows with one best first move, which greedy play mostly misses
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Puzzles {
    #[arg(help = target::HELP)]
    game: Target,

    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = clap::value_parser!(u16).range(1..=MAX_COUNT as i64))]
    count: u16,

    /// How many values in each: from A to B, or exactly A. The default is 4..6, or longer if that has too few
    #[arg(long, value_name = "A..B", value_parser = parse_lengths)]
    length: Option<RangeInclusive<u32>>,

    /// The same seed gives the same puzzles. The default is a new one each time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Print one JSON object per puzzle
    #[arg(long)]
    json: bool,
}

impl Puzzles {
    pub fn run(self) -> Outcome {
        let (rules, count) = (self.game.rules(), usize::from(self.count));
        // A short seed is easier to note down.
        let seed = self.seed.unwrap_or_else(|| super::fresh_seed() % 1_000_000);
        let found = AtomicUsize::new(0);
        let puzzles = progress::showing(
            || progress::percent("searching", found.load(Relaxed) as f32 / count as f32),
            || puzzles::search(rules, count, self.length, seed, |so_far| found.store(so_far, Relaxed)),
        )?;
        let mut out = BufWriter::new(io::stdout());
        if self.json {
            puzzles.iter().try_for_each(|puzzle| output::json_line(&mut out, &puzzle.json()))?;
        } else {
            out.write_all(puzzles::text(rules, &puzzles)?.as_bytes())?;
        }
        out.flush()?;
        if self.seed.is_none() {
            output::note(format_args!("--seed {seed} gives these puzzles again"));
        }
        Ok(Status::Answered)
    }
}

fn parse_lengths(text: &str) -> Result<RangeInclusive<u32>, String> {
    let lengths = arguments::range(text).ok().filter(|it| *it.start() >= 1 && *it.end() <= MAX_LENGTH);
    lengths.ok_or(format!("write a length or a rising range from 1 to {MAX_LENGTH}, such as 5 or 4..6"))
}
