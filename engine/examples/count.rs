//! Counts the solutions and families of one board, on all cores or on so many threads:
//!
//! ```text
//! cargo run --profile fast -p queens-engine --example count -- 18
//! cargo run --profile fast -p queens-engine --example count -- 20 1
//! ```

use std::{env, num::NonZero, process::ExitCode, thread, time::Instant};

use queens_engine::{
    board::Size,
    count::{Batch, LARGEST, Tally, batches},
};

fn main() -> ExitCode {
    let Some((size, batches, threads)) = arguments() else {
        eprintln!("usage: count N [THREADS], where N is a board size from 1 to {}", LARGEST.get());
        return ExitCode::FAILURE;
    };
    let start = Instant::now();
    let tally = count(&batches, threads.get().min(batches.len()));
    let (solutions, families) = (tally.solutions(), tally.families());
    println!("{size}: {solutions} solutions, {families} families ({:.2?})", start.elapsed());
    ExitCode::SUCCESS
}

fn arguments() -> Option<(Size, Vec<Batch>, NonZero<usize>)> {
    let mut arguments = env::args_os().skip(1);
    let size = arguments.next()?.to_str()?.parse().ok()?;
    let threads = match arguments.next() {
        Some(threads) => threads.to_str()?.parse().ok()?,
        None => thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN),
    };
    Some((size, batches(size)?, threads))
}

fn count(batches: &[Batch], threads: usize) -> Tally {
    let share = |first| batches.iter().skip(first).step_by(threads).map(|batch| batch.count());
    thread::scope(|scope| {
        let threads: Vec<_> =
            (0..threads).map(|first| scope.spawn(move || share(first).sum::<Tally>())).collect();
        threads.into_iter().map(|thread| thread.join().expect("a batch panicked")).sum()
    })
}
