//! Times one solve of a row that is already in memory, for `scripts/bench.sh`.
//!
//! Takes a game and a file, and prints the margin and the best time in seconds.

use std::error::Error;
use std::fs::File;
use std::hint::black_box;
use std::time::{Duration, Instant};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, game, path] = &std::env::args().collect::<Vec<_>>()[..] else {
        println!("run scripts/bench.sh, which gives this its rows and its baselines");
        return Ok(());
    };
    let (rules, row) = (game.parse()?, candygame::Reader::new().count_line(false).read(File::open(path)?)?);
    let (start, mut best, mut margin) = (Instant::now(), Duration::MAX, 0);
    while start.elapsed() < Duration::from_millis(300) {
        let round = Instant::now();
        margin = candygame::solve(&rules, black_box(&row))?.margin();
        best = best.min(round.elapsed());
    }
    println!("{margin} {}", best.as_secs_f64());
    Ok(())
}
