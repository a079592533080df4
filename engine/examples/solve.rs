//! Completes the position in a file: `cargo run --release -p queens-engine --example solve -- FILE`.

use std::{env, error::Error, fs, process::ExitCode};

use queens_engine::{board::Size, notation, search};

fn solve() -> Result<(), Box<dyn Error>> {
    let path = env::args_os().nth(1).ok_or("usage: solve FILE")?;
    for position in notation::read(&fs::read_to_string(path)?, Size::CLASSIC)?.positions {
        match search::complete(&position) {
            Some(solution) => println!("{}: {}", solution.size(), solution.queens()),
            None => println!("no solution"),
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    solve()
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
