//! Counts the solutions and families of one board on all cores:
//!
//! ```text
//! cargo run --profile fast -p queens-engine --example count -- 18
//! ```

use std::{env, num::NonZero, process::ExitCode, thread, time::Instant};

use queens_engine::count::{Batch, LARGEST, Tally, batches};

fn main() -> ExitCode {
    let size = env::args_os().nth(1).and_then(|text| text.to_str()?.parse().ok());
    let Some((size, batches)) = size.zip(size.and_then(batches)) else {
        eprintln!("usage: count N, where N is a board size from 1 to {}", LARGEST.get());
        return ExitCode::FAILURE;
    };
    let start = Instant::now();
    let tally = count_on_all_cores(&batches);
    let (solutions, families) = (tally.solutions(), tally.families());
    println!("{size}: {solutions} solutions, {families} families ({:.2?})", start.elapsed());
    ExitCode::SUCCESS
}

fn count_on_all_cores(batches: &[Batch]) -> Tally {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let share = |core| batches.iter().skip(core).step_by(cores).map(|batch| batch.count());
    thread::scope(|scope| {
        let threads: Vec<_> =
            (0..cores).map(|core| scope.spawn(move || share(core).sum::<Tally>())).collect();
        threads.into_iter().map(|thread| thread.join().expect("a batch panicked")).sum()
    })
}
