use queens_engine::{
    board::SquareSet,
    make::{Drawing, Verdict, easier, grow, harder, make_unique, verdict},
    regions::Grade,
};

use super::{division, is_connected, is_puzzle, naive_grade};

const NONE: SquareSet = SquareSet::EMPTY;
const HEART: &str =
    "--------- --AA-AA-- -AAAAAAA- -AAAAAAA- --AAAAA-- ---AAA--- ----A---- --------- ---------";
const RING: &str = "------- -AAAA-- -A--A-- -A--A-- -AAAA-- ------- -------";

fn is_unique(drawing: &Drawing) -> bool {
    verdict(drawing).solutions() == Some(1)
}

#[test]
fn random_divisions_become_unique_with_few_changes() {
    for n in [7, 9, 11] {
        let mut changes = Vec::new();
        for seed in 0..200 {
            let drawing = division(n, seed);
            let Some(puzzle) = make_unique(&drawing, NONE) else { continue };
            assert!(is_unique(&puzzle) && is_connected(&puzzle), "{drawing}");
            assert!(seed >= 20 || is_puzzle(&puzzle), "{drawing}");
            changes.push(drawing.differences(&puzzle).len());
        }
        changes.sort_unstable();
        assert!(changes.len() >= 198 && changes[100] <= 2, "{n}: {changes:?}");
    }
}

#[test]
fn one_square_is_changed_where_one_will_do_and_none_where_none_will() {
    for seed in 0..60 {
        let drawing = division(5 + (seed % 4) as u8, seed);
        let repaint = |square: queens_engine::board::Square| {
            drawing.used().map(move |region| drawing.painted(square.into(), Some(region)))
        };
        let singles = drawing
            .size()
            .squares()
            .iter()
            .flat_map(repaint)
            .filter(|it| it.regions().is_some() && is_connected(it));
        let fewest = singles.filter(is_unique).map(|it| it.differences(&drawing).len()).min();
        let found = make_unique(&drawing, NONE).map(|it| it.differences(&drawing).len());
        assert_eq!(found.filter(|&changes| changes < 2), fewest, "{drawing}");
    }
}

#[test]
fn locked_regions_keep_their_shape() {
    let mut made = 0;
    for seed in 0..60 {
        let drawing = division(8, seed);
        let locked = drawing.squares(Some(0)) | drawing.squares(Some(1));
        let Some(puzzle) = make_unique(&drawing, locked) else { continue };
        let regraded = [easier, harder]
            .into_iter()
            .filter(|_| seed < 3)
            .filter_map(|help| help(&puzzle, locked, seed));
        for result in regraded.chain([puzzle]) {
            assert!(is_puzzle(&result), "{drawing}");
            assert!([0, 1].iter().all(|&it| result.squares(Some(it)) == drawing.squares(Some(it))));
        }
        made += 1;
    }
    assert!(made > 45, "{made}");
}

#[test]
fn stripes_and_regions_in_pieces_are_mended_too() {
    let stripes: String = ('A'..='K').map(|it| it.to_string().repeat(11)).collect();
    for text in [&stripes, "AAAAA BBBBB CCCCC DDDDD AEEEE", "ABCDE BCDEA CDEAB DEABC EABCD"] {
        assert!(is_puzzle(&make_unique(&text.parse().unwrap(), NONE).expect(text)), "{text}");
    }
}

#[test]
fn what_cannot_be_made_unique_is_refused() {
    let rows: Drawing = "AAAAA BBBBB CCCCC DDDDD EEEEE".parse().unwrap();
    assert_eq!(make_unique(&rows, rows.size().squares()), None);
    assert_eq!(make_unique(&HEART.parse().unwrap(), NONE), None);
    assert_eq!([easier(&rows, NONE, 1), harder(&rows, NONE, 1)], [None; 2]);
}

#[test]
fn growing_keeps_the_drawing_and_finishes_it() {
    for (text, seed) in [HEART, RING].into_iter().flat_map(|text| [(text, 1), (text, 2)]) {
        let drawing: Drawing = text.parse().unwrap();
        let grown = grow(&drawing, NONE, seed);
        assert_eq!(grown.squares(Some(0)), drawing.squares(Some(0)));
        assert!(is_puzzle(&make_unique(&grown, NONE).unwrap()), "{grown}");
    }
}

#[test]
fn painted_regions_grow_only_when_no_new_one_can() {
    let drawing: Drawing = "-ABCD AABCD EEEEE ----- -----".parse().unwrap();
    assert!(grow(&drawing, NONE, 1).regions().is_some());
    assert_eq!(grow(&drawing, drawing.squares(Some(0)), 1).squares(None).to_string(), "a5");
    let crowded: Drawing = "ABCDE FGHIJ K---- ----- -----".parse().unwrap();
    assert_eq!(verdict(&grow(&crowded, NONE, 1)), Verdict::TooMany(11));
}

#[test]
fn easier_and_harder_move_by_exactly_one_grade() {
    let rank =
        |drawing: &Drawing| Grade::all().take_while(|&it| Some(it) != naive_grade(drawing)).count();
    let mut moved = [0; 2];
    for seed in 0..10 {
        let puzzle = make_unique(&division(7, seed), NONE).unwrap();
        let before = rank(&puzzle);
        for (way, help) in [easier, harder].into_iter().enumerate() {
            let Some(result) = help(&puzzle, NONE, seed) else { continue };
            assert!(is_puzzle(&result) && result.differences(&puzzle).len() <= 14, "{puzzle}");
            assert_eq!(rank(&result) + 1, before + 2 * way, "{puzzle}");
            moved[way] += 1;
        }
    }
    assert!(moved.iter().all(|&count| count >= 3), "{moved:?}");
}
