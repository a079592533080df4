use fastrand::Rng;
use queens_engine::{
    board::{Position, PositionError, Regions, RegionsError, Shared, Size, SquareSet, Unit},
    notation::{Format, write},
};

use crate::{oracle, support::*};

#[test]
fn any_division_is_written_back_and_covers_the_board() {
    let mut rng = Rng::with_seed(1);
    for size in Size::all() {
        let regions = any_regions(&mut rng, size);
        let text = regions.to_string();
        assert_eq!(Regions::parse(size, &text.to_lowercase()), Ok(regions));
        for (index, region) in regions.iter().enumerate() {
            let named = |&(_, letter): &(usize, char)| letter == region.letter();
            let n = usize::from(size);
            let places = text.char_indices().filter(named);
            let expected = places.map(|(at, _)| size.square((at / n) as u8, (at % n) as u8));
            assert_eq!((region.index(), regions.squares(region)), (index, expected.collect()));
        }
    }
}

#[test]
fn regions_keep_their_letters_and_rows_may_be_set_apart() {
    for text in ["zzqq zzqq\nbbMM\r\nbbmm", "ZZQQ,ZZQQ,BBMM,BBMM", " zzqq/zzqq / bbmm/bbmm/"] {
        let regions: Regions = text.parse().unwrap();
        assert_eq!(regions.to_string(), "ZZQQZZQQBBMMBBMM");
        assert_eq!(regions.iter().map(|region| region.letter()).collect::<String>(), "BMQZ");
        assert_eq!(regions.at(square("e1")), None);
    }
}

#[test]
fn a_refusal_says_whether_the_length_or_the_number_is_wrong() {
    let refusal = |text| Regions::parse(size(2), text).unwrap_err();
    assert_eq!(refusal("AAB"), RegionsError::Length { found: 3, size: size(2) });
    assert_eq!(refusal("AABC"), RegionsError::Count { found: 3, size: size(2) });
    assert_eq!(refusal("AAAA").to_string(), "the number of regions is 1, where 2×2 needs 2");
    assert_eq!(refusal("").to_string(), "the regions have the wrong length: 0, where 2×2 needs 4");
    assert_eq!(refusal("AAé1"), RegionsError::NotALetter('é'));
    for length in [0, 5, 27 * 27] {
        assert_eq!("A".repeat(length).parse::<Regions>(), Err(RegionsError::NoSuchBoard(length)));
    }
    let misfit = position(4, "").with_regions("AABB".parse().unwrap());
    assert_eq!(misfit, Err(PositionError::RegionsMisfit(size(2), size(4))));
}

#[test]
fn a_queen_takes_her_whole_region() {
    let mut rng = Rng::with_seed(2);
    for size in Size::all() {
        let regions = any_regions(&mut rng, size);
        let queens = some_of(&mut rng, size.squares(), 4);
        let position = Position::from(regions).with_queens(queens).unwrap();
        let (list, safe): (Vec<_>, _) = (queens.iter().collect(), position.safe());
        let mut conflict_ends = 0;
        for square in size.squares().iter() {
            let mates = queens.iter().filter(|&queen| regions.at(queen) == regions.at(square));
            let expected =
                oracle::attackers(&list, square) | (mates.collect::<SquareSet>() - square.into());
            assert_eq!(position.attackers(square), expected);
            assert_eq!(safe.contains(square), expected.is_empty() && !queens.contains(square));
            conflict_ends += if queens.contains(square) { expected.len() } else { 0 };
        }
        assert_eq!(position.conflicts().len() * 2, conflict_ends);
        assert_eq!(position.cleared(), regions.into());
    }
}

#[test]
fn two_squares_share_a_line_before_a_region() {
    let board = divided("AAAB AAAB CCDD CCDD");
    let shared = |other| board.shared(square("a4"), square(other));
    let region = board.regions().unwrap().at(square("a4")).unwrap();
    let expected = [Shared::Row, Shared::Column, Shared::Diagonal, Shared::Region(region)];
    assert_eq!(["b4", "a1", "b3", "c3"].map(shared), expected.map(Some));
    assert_eq!(["a4", "d3"].map(shared), [None; 2]);
}

#[test]
fn a_region_with_no_queen_and_no_safe_square_is_dead() {
    let position = divided("AAAB AAAB CCDD CCDD").with_queens(squares("c4")).unwrap();
    let dead: Vec<_> = position.dead_units().iter().map(Unit::to_string).collect();
    assert_eq!(dead, ["row 3", "region B"]);
    assert_eq!(position.dead_lines().len(), 1);
}

#[test]
fn only_a_board_with_regions_stores_them() {
    let plain = position(2, "a1");
    let with_regions = plain.with_regions("AABB".parse().unwrap()).unwrap();
    for (position, json) in [
        (plain, r#"{"size":2,"queens":"a1","given":"","blocked":""}"#),
        (with_regions, r#"{"size":2,"queens":"a1","given":"","blocked":"","regions":"AABB"}"#),
    ] {
        assert_eq!(serde_json::to_string(&position).unwrap(), json);
        assert_eq!(serde_json::from_str::<Position>(json).unwrap(), position);
        let bytes = postcard::to_allocvec(&(position, 7u8)).unwrap();
        assert_eq!(postcard::from_bytes(&bytes), Ok((position, 7u8)));
    }
    let misfit = r#"{"size":4,"queens":"","given":"","blocked":"","regions":"AABB"}"#;
    assert!(serde_json::from_str::<Position>(misfit).is_err());
}

#[test]
fn no_notation_drops_regions() {
    let position = divided("AABB AABB CCDD CCDD").with_queens(squares("a2 b4 c1 d3")).unwrap();
    assert_eq!(Format::ALL.map(|format| write(&position, format)), [const { None }; 4]);
}
