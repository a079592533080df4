//! Any boards, printed in any shape with anything around them, read back.

use fastrand::Rng;
use queens_engine::{
    board::{Position, Size},
    notation::{Shape, preview},
};

use super::printers::{self, Columns, Printer, SESSIONS, TITLES};
use crate::support::*;

/// One queen a row. Only the first board is sure to reach both edges, and so to tell the base.
fn any_boards(rng: &mut Rng) -> Vec<Vec<u8>> {
    let n = if rng.bool() { rng.u8(4..=9) } else { rng.u8(4..=26) };
    let board = |index| {
        let mut columns: Vec<_> = (0..n).collect();
        rng.shuffle(&mut columns);
        if index > 0 && rng.bool() {
            columns[usize::from(rng.u8(..n))] = rng.u8(..n);
        }
        columns
    };
    let count = [1, 1, 2, 3, 7][usize::from(n) % 5];
    (0..count).map(board).collect()
}

fn placed(columns: &Columns) -> Position {
    let size = size(columns.len() as u8);
    let queens = (0..).zip(columns).map(|(row, &column)| size.square(row, column));
    Position::empty(size).with_queens(queens.collect()).unwrap()
}

fn assert_read_back(shape: Shape, printers: Vec<Printer>) {
    let mut rng = Rng::with_seed(15);
    let mut failures = Vec::new();
    for print in printers {
        for _ in 0..60 {
            let boards = any_boards(&mut rng);
            let (title, (before, after)) =
                (rng.choice(TITLES).unwrap(), rng.choice(SESSIONS).unwrap());
            let entry = |(number, columns): (u8, &Vec<u8>)| {
                title.replace('@', &number.to_string()) + &print(columns) + "\n"
            };
            let text =
                format!("{before}{}{after}", (1..).zip(&boards).map(entry).collect::<String>());
            let text = text.replace('\n', rng.choice(["\n", "\r\n", " \n"]).unwrap());

            let expected: Vec<_> = boards.iter().map(|columns| placed(columns)).collect();
            let read = preview(&text, Size::CLASSIC, None);
            let read = read.map(|read| {
                (read.way.shape, read.positions == expected, read.left_out.or(read.doubt))
            });
            if read != Ok((shape, true, None)) {
                failures.push(format!("{read:?} from {text:?}"));
            }
        }
    }
    failures.sort_by_key(String::len);
    assert!(
        failures.is_empty(),
        "{} failures:\n{}",
        failures.len(),
        failures[..failures.len().min(14)].join("\n")
    );
}

#[test]
fn lists_read_back() {
    assert_read_back(Shape::Lists, printers::lists());
}

#[test]
fn pairs_read_back() {
    assert_read_back(Shape::Pairs, printers::pairs());
}

#[test]
fn grids_read_back() {
    assert_read_back(Shape::Grids, printers::grids());
}
