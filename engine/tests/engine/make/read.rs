use proptest::prelude::*;
use queens_engine::make::{Drawing, DrawingError::*};

use super::division;
use crate::support::seeded;

const ROWS: &str = "AABBB\nAABCC\nADDCC\nDDDEE\nDDEEE";

#[test]
fn any_names_and_separators_give_the_same_drawing() {
    let names: [fn(u8) -> String; 3] =
        [|it| char::from(b'a' + it).into(), |it| it.to_string(), |it| (it + 1).to_string()];
    for size in Drawing::sizes() {
        let (drawing, n) = (division(size.get(), 1), size.get());
        for (name, between) in names
            .iter()
            .flat_map(|name| ["", " ", ", ", "\t", " | ", "-", ".", "\",\""].map(|it| (name, it)))
        {
            if between.is_empty() && name(n - 1).len() > 1 {
                continue;
            }
            let row = |row| {
                (0..n)
                    .map(|column| name(drawing.at(size.square(row, column)).unwrap()))
                    .collect::<Vec<_>>()
                    .join(between)
            };
            for after in ["\n", "\r\n\r\n", "/", "],\n [", " ", "-", "\n+---+---+\n"] {
                let text = format!("\u{feff}{}\n", (0..n).map(row).collect::<Vec<_>>().join(after));
                assert_eq!(Drawing::read(&text), Ok(drawing), "{text}");
            }
        }
    }
}

#[test]
fn marks_are_unpainted_squares_where_they_complete_the_grid() {
    let read = |text: &str| Drawing::read(text).unwrap().to_string();
    assert_eq!(
        read("c c . . .\n. c . . .\n. . . . .\n. . . . .\n. . . . k"),
        "CC----C-----------------K"
    );
    assert_eq!(
        read("10 10 - - -\n- 9 - - -\n- - - - -\n- - - - -\n- - - - 11"),
        "BB----A-----------------C"
    );
    let half = format!("{}{}", "A".repeat(25), "-".repeat(24));
    assert_eq!(read(&half), half);
}

#[test]
fn a_code_fence_and_full_width_letters_change_nothing() {
    let text = format!("```text\n{}\n```", ROWS.replacen('A', "Ａ", 1));
    assert_eq!(Drawing::read(&text).unwrap().to_string(), ROWS.replace('\n', ""));
}

#[test]
fn a_title_above_changes_nothing() {
    let numbers = "1 1 2 2 2\n1 1 2 3 3\n1 4 4 3 3\n4 4 4 10 10\n4 4 10 10 10";
    for title in ["My puzzle", "My pet", "Level 12 (5x5)\n", "For Ada\n=======\nregions:"] {
        for grid in [ROWS, numbers, &ROWS.replace('\n', "")] {
            assert_eq!(
                Drawing::read(&format!("{title}\n{grid}")),
                Drawing::read(ROWS),
                "{title} {grid}"
            );
        }
    }
}

#[test]
fn a_refusal_names_its_cause() {
    for (text, error) in [
        (" ,\n".into(), Empty),
        ("A".repeat(70_000), TooLong),
        ("AB\nCD".into(), Size(2)),
        ("A".repeat(144), Size(12)),
        ("A".repeat(26), Length(26)),
        (ROWS.replace("ADDCC", "ADDC"), Ragged { row: 3, found: 4, expected: 5 }),
        (format!("{ROWS}\nDDEEE"), Oblong { rows: 6, columns: 5 }),
        ("AAABBBCCC\n".repeat(4), Oblong { rows: 4, columns: 9 }),
        (format!("A title\n{ROWS}\nDDEEE"), Ragged { row: 1, found: 6, expected: 5 }),
        (('A'..='Y').collect::<String>(), TooMany(25)),
    ] {
        assert_eq!(Drawing::read(&text), Err(error), "{text:.40}");
    }
    assert_eq!("AA1".parse::<Drawing>(), Err(NotALetter('1')));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn whatever_is_read_can_be_written_and_read_again(picks in prop::collection::vec(0..12usize, 0..60)) {
        let text: String = picks.iter().map(|&it| ["A", "b", "z", "1", "10", "-", ".", " ", "\n", "ß", "🟥", "AABBC\n"][it]).collect();
        if let Ok(drawing) = Drawing::read(&text) {
            prop_assert_eq!(drawing.to_string().parse(), Ok(drawing));
        }
    }
}
