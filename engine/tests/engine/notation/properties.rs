use fastrand::Rng;
use proptest::prelude::*;
use queens_engine::{
    board::{Position, Size, SquareSet},
    notation::{Format, preview, read, write},
};

use crate::support::*;

/// Positions from empty to full: plain, with one queen a row, or with given and blocked squares.
fn any_position(size: Size, rng: &mut Rng) -> Position {
    let mut some = || -> SquareSet {
        let density = [0, 5, 50, 95, 100][usize::from(rng.u8(..5))];
        some_of(rng, size.squares(), density)
    };
    let (queens, given, blocked) = (some(), some(), some());
    let columns = rng.u8(1..=size.get());
    let one_a_row = (0..size.get()).map(|row| size.square(row, rng.u8(..columns))).collect();
    match rng.u8(..3) {
        0 => Position::empty(size).with_queens(queens),
        1 => Position::empty(size).with_queens(one_a_row),
        _ => Position::new(size, given - blocked, blocked)
            .unwrap()
            .with_queens(queens - given - blocked),
    }
    .unwrap()
}

#[test]
fn what_is_written_reads_back_at_any_current_size() {
    let mut rng = Rng::with_seed(3);
    for board in Size::all() {
        for _ in 0..100 {
            let position = any_position(board, &mut rng);
            for format in Format::ALL {
                let Some(text) = write(&position, format) else { continue };
                let reading = read(&text, size(rng.u8(1..=26)));
                assert_eq!(
                    reading.map(|r| (r.format, r.positions)),
                    Ok((format, vec![position])),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn each_format_is_offered_only_where_it_loses_nothing() {
    let texts = |position| Format::ALL.map(|format| write(&position, format).unwrap_or_default());
    let solved = ["4×4: a3 b1 c4 d2", "2Q1/Q3/3Q/1Q2", "[2, 0, 3, 1]", "..Q.\nQ...\n...Q\n.Q.."];
    assert_eq!(texts(position(4, "a3 b1 c4 d2")), solved);
    assert_eq!(texts(position(2, "b1 b2")), ["2×2: b1 b2", "1Q/1Q", "", ".Q\n.Q"]);
    assert_eq!(texts(position(1, "")), ["1×1:", "", "", "."]);
    let puzzle = Position::new(size(2), squares("a2"), squares("b1")).unwrap();
    assert_eq!(texts(puzzle), ["", "", "", "G.\n.#"]);
}

#[test]
fn any_position_reads_back_in_any_marks_and_as_pairs() {
    let mut rng = Rng::with_seed(4);
    for board in Size::all().skip(3) {
        for _ in 0..20 {
            let queens = any_position(board, &mut rng).queens();
            let position = Position::empty(board).with_queens(queens).unwrap();
            let grid = write(&position, Format::Grid).unwrap();
            let marks =
                [("Q ", ". "), ("1", "0"), ("true,", "false,"), ("[♛]", "[ ]"), ("👑", "⬜")];
            let mut texts =
                marks.map(|(queen, empty)| grid.replace('.', empty).replace('Q', queen)).to_vec();
            let pairs: Vec<_> =
                queens.iter().map(|queen| (board.row_of(queen), queen.file())).collect();
            let shows_base = pairs.iter().any(|&(row, column)| row == 0 || column == 0);
            texts.extend((shows_base && pairs.len() > 2).then(|| format!("{board}: {pairs:?}")));
            for text in texts {
                assert_eq!(
                    read(&text, Size::CLASSIC).map(|read| read.positions),
                    Ok(vec![position]),
                    "{text}"
                );
            }
        }
    }
}

fn check_any_text(text: &str) {
    for way in preview(text, Size::CLASSIC, None).map_or(Vec::new(), |preview| preview.others) {
        let other = preview(text, Size::CLASSIC, Some(way));
        assert_eq!(other.map(|other| other.way.shape), Ok(way.shape), "{text}");
    }
    match read(text, Size::CLASSIC) {
        Ok(reading) => assert!(!reading.positions.is_empty()),
        Err(error) => assert!(error.to_string().chars().count() < 120, "{error}"),
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn any_text_gives_positions_or_a_short_error(
        text in r#"\PC{0,40}|[0-4Qx.#/ \n]{0,20}|([0-9]|[01Q.]{1,4}|[-_*#|,;:=/\t\n\[\]()'♛×é ]|b4|n|row |col |q1|->|-1|None|True|Total|4294967295){0,30}"#,
    ) {
        check_any_text(&text);
    }

    #[test]
    fn a_slip_in_a_position_gives_positions_or_a_short_error(
        seed: u64,
        slip in r"[0-9a-zQ.#/|,:\[\]\t\n♛ -]{0,2}",
    ) {
        let mut rng = Rng::with_seed(seed);
        let position = any_position(size(rng.u8(1..=5)), &mut rng);
        for text in Format::ALL.into_iter().filter_map(|format| write(&position, format)) {
            let mut chars: Vec<_> = text.chars().collect();
            let at = rng.u32(..chars.len() as u32) as usize;
            chars.splice(at..=at, slip.chars());
            check_any_text(&String::from_iter(chars));
        }
    }
}
