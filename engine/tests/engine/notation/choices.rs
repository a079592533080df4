//! Where a text can be read in several ways, or only in part.

use queens_engine::{
    board::{Position, Size},
    notation::{HashMark, Preview, ReadError, Way, preview},
};

use crate::support::*;

#[track_caller]
fn best(text: &str) -> Preview {
    preview(text, Size::CLASSIC, None).unwrap()
}

/// The positions of the other reading that `is_wanted`, which must offer a way back.
#[track_caller]
fn other(text: &str, is_wanted: impl Fn(&Way) -> bool) -> Vec<Position> {
    let first = best(text);
    let way = first.others.iter().copied().find(is_wanted).expect("it is offered");
    let second = preview(text, Size::CLASSIC, Some(way)).unwrap();
    assert_eq!((second.way, second.doubt), (way, None));
    assert!(second.others.contains(&first.way), "{:?}", second.others);
    second.positions
}

#[test]
fn squares_that_fill_a_smaller_board_offer_it() {
    let text = "b6 d5 f4 a3 c2 e1";
    assert_eq!(best(text).positions, [position(8, text)]);
    assert_eq!(other(text, |way| way.size == Some(size(6))), [position(6, text)]);
    for text in ["8×8: b6 d5 f4 a3 c2 e1", "b6 d5 f4 a3 c2", "a1 b2"] {
        assert_eq!(best(text).others, []);
    }
}

#[test]
fn a_base_that_nothing_tells_is_a_doubt() {
    let text = "[1, 1, 2, 2]";
    assert_eq!(best(text).doubt, Some(ReadError::AmbiguousBase(4)));
    assert_eq!(best(text).positions, [position(4, "b4 b3 c2 c1")]);
    assert_eq!(other(text, |way| way.counted_from_one), [position(4, "a4 a3 b2 b1")]);
    assert_eq!(other("[2, 4, 0, 0]", |way| way.counted_from_one), [position(4, "b4 d3")]);
    assert_eq!(other("(1, 2) (3, 5)", |way| !way.counted_from_one), [position(8, "c7 f5")]);
}

#[test]
fn rows_and_columns_swap_unless_words_say_which_is_first() {
    for text in ["[1, 3, 0, 2]", "(0, 1) (1, 3) (2, 0) (3, 2)"] {
        assert_eq!(other(text, |way| way.by_columns), [position(4, "a3 b1 c4 d2")]);
    }
    let named = best("col 0, row 1\nrow 3, col 1");
    assert_eq!((named.positions, named.others), (vec![position(8, "a7 b5")], vec![]));
}

#[test]
fn a_hash_is_blocked_but_could_be_a_queen_or_a_dark_square() {
    let solved = [position(4, "a2 b4 c1 d3")];
    for (text, hash) in
        [(".#..\n...#\n#...\n..#.", HashMark::Queen), (".Q.#\n#.#Q\nQ#.#\n#.Q.", HashMark::Empty)]
    {
        assert_eq!(best(text).way.hash, Some(HashMark::Blocked));
        assert_eq!(other(text, |way| way.hash == Some(hash)), solved);
    }
}

#[test]
fn numbering_without_punctuation_is_told_by_its_counting() {
    let text = "1,2,0,3,1\n2,1,3,0,2";
    assert_eq!(best(text).positions, [position(4, "a3 b1 c4 d2"), position(4, "a2 b4 c1 d3")]);
    assert_eq!(other(text, |way| !way.numbered)[0].size(), size(5));
    let table = best("   0  1  2  3\n0  2  0  3  1\n1  1  3  0  2\n2  3  2  1  0");
    assert_eq!((table.positions.len(), table.way.size, table.doubt), (3, Some(size(4)), None));
}

#[test]
fn an_unused_slot_is_dropped_if_the_size_says_so_and_else_offered() {
    let both = [position(4, "a2 b4 c1 d3"), position(4, "a3 b1 c4 d2")];
    for slot in ["0", "-1", "None"] {
        let text = format!("[{slot}, 2, 4, 1, 3]\n[{slot}, 3, 1, 4, 2]");
        assert_eq!(best(&text).way.size, Some(size(5)));
        assert_eq!(other(&text, |way| way.has_unused_slot), both);
        let stated = best(&format!("n = 4\n{text}"));
        assert_eq!((stated.positions, stated.left_out), (both.to_vec(), None));
    }
    for text in ["[0, 2, 4, 1, 3]\n[1, 3, 0, 2, 4]", "[0, 2, 0, 1, 3]", "5x5: [0, 2, 4, 1, 3]"] {
        assert!(best(text).others.iter().all(|way| !way.has_unused_slot), "{text}");
    }
}

#[test]
fn boards_that_are_no_position_are_counted() {
    let Preview { positions, faulty, .. } = best("[1,3,0,2]\n[2,0,3,1]\n[0,1,2,4]");
    assert_eq!((positions.len(), faulty), (2, 1));
}

#[test]
fn sound_boards_are_kept_and_the_rest_is_named() {
    for (text, cause) in [
        ("[1, 3, 0, 2]\n[2, 0, 3", "line 2 has length 3"),
        ("[1, 3, 0, 2]\n[2, 0, 9, 1]", "column 9 on line 2"),
        ("[1, 3, 0, 2]\n[2, ?, three, 3, 1]", "line 2"),
        (".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...", "from line 6 is 4 wide but 2 high"),
        ("0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n0 0 1 0\n1 0", "row 2 has 2 squares"),
    ] {
        let Preview { positions, left_out, .. } = best(text);
        assert_eq!(positions, [position(4, "a2 b4 c1 d3")], "{text}");
        assert!(
            left_out.as_ref().is_some_and(|error| error.to_string().contains(cause)),
            "{left_out:?}"
        );
    }
}
