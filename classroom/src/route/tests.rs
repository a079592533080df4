use proptest::prelude::*;
use queens_shell::links;

use super::*;
use crate::{check, common::Mode};

fn written(route: Route) -> String {
    match route {
        Route::Watch(link, puzzle) => link.write(puzzle.as_deref()),
        Route::Race(link, puzzle) => link.write(puzzle.as_deref()),
        Route::Local(LocalLink::Run(run)) => run.to_string(),
        Route::Local(LocalLink::Large(board)) => board.to_string(),
        Route::Check(size) => check::link::to_check(size),
    }
}

#[test]
fn every_documented_link_reads_and_is_written_back() {
    for link in [
        "#/watch?n=8&order=rows&goal=first&step=40",
        "#/watch?n=6&given=a2&order=fewest&goal=all&step=0",
        "#/watch?n=8&given=g7&order=rows&goal=first&puzzle=puzzles%3Fclassic%3Dnauck&step=3",
        "#/watch?n=8&order=forward&goal=all&lang=cpp&labels=index&panel=tree&speed=2&quiz=9&step=3",
        "#/watch?n=22&race=rows,fewest&goal=first&step=0",
        "#/watch?n=8&queens=b4&race=fewest,forward,rows,columns&goal=all&labels=index&speed=60&step=900",
        "#/local?n=8&method=climb&seed=1&step=0",
        "#/local?n=4&method=sideways&seed=7&queens=a1,b2,c3,d4&restarts=5&panel=trials&step=3",
        "#/local?n=26&method=anneal&seed=0&temperature=2&halving=50&step=3",
        "#/local?n=8&method=genetic&seed=18446744073709551615&population=6&mutation=0&step=3",
        "#/local?n=1000000&method=conflicts&seed=1",
        "#/check",
        "#/check?n=8",
    ] {
        assert_eq!(written(Route::parse(link).unwrap()), link);
        assert!(links::SCREENS.contains(&queens_ui::link::split(link).0.as_str()), "{link}");
    }
}

#[test]
fn a_size_may_be_written_in_groups() {
    assert_eq!(Route::parse("#/local?n=1,000,000"), Route::parse("#/local?n=1000000&seed=1"));
}

#[test]
fn the_link_from_the_game_is_as_watch_writes_it() {
    let link = links::watch(&Position::empty(Size::CLASSIC), None);
    assert_eq!(link, written(Route::default()));
}

#[test]
fn the_race_has_a_first_screen_and_gives_way_to_the_table() {
    assert!(matches!(Route::parse(&Mode::Race.start()), Ok(Route::Race(..))));
    let table = Route::parse("#/watch?race=rows,fewest&panel=compare");
    assert_eq!(table, Route::parse("#/watch?panel=compare"));
}

#[test]
fn a_bad_link_names_its_cause() {
    for (link, cause) in [
        ("#/watch?order=random", "fewest"),
        ("#/watch?lang=cobol", "python, java, cpp, javascript"),
        ("#/watch?quiz=0", "from 1"),
        ("#/watch?race=rows", "two to four"),
        ("#/watch?race=rows,rows", "each once"),
        ("#/watch?race=rows,luck", "columns, rows, forward and fewest"),
        ("#/watch?step=-1", "whole number"),
        ("#/local?n=2", "2×2 has no solution"),
        ("#/local?n=3&method=anneal", "3×3 has no solution"),
        ("#/local?n=1", "starts at 4×4"),
        ("#/local?n=3000001&method=conflicts", "4 to 3,000,000"),
        ("#/local?n=99999999999999999999", "4 to 3,000,000"),
        ("#/local?n=27&method=climb", "the only method is conflicts"),
        ("#/local?method=luck", "anneal or genetic"),
        ("#/local?seed=-1", "whole number from 0"),
        ("#/local?n=4&queens=a1,b2,d4", "column c has 0"),
        ("#/local?n=4&queens=a1,b2,b3,d4", "column b has 2"),
        ("#/local?n=4&queens=a1,b2,c3,d5", "d5 is off the 4×4 board"),
        (
            "#/local?method=genetic&population=1",
            "population=1: it must be a whole number from 2 to 100",
        ),
        ("#/local?method=genetic&mutation=0.5", "from 0 to 100"),
        ("#/local?method=anneal&temperature=0", "from 1 to 100"),
        ("#/check?n=27", "1 to 26"),
    ] {
        let error = Route::parse(link).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(3000))]

    #[test]
    fn any_text_is_a_route_or_a_short_error(
        screen in "#/(watch|local|check|\\PC{0,9})",
        query in "((n|queens|given|blocked|order|goal|step|grade|date|classic|kind|level|regions|seed|method|restarts|race)=\
                  ([0-9]{1,25}|([a-j][0-9],?){1,4}|rows|fewest,rows|anneal|all|hard|regions|[ab]{4}|nauck|[0-9-]{10}|\\PC{0,40})&){0,3}",
    ) {
        match Route::parse(&format!("{screen}?{query}")) {
            Ok(route) => prop_assert_eq!(Route::parse(&written(route.clone())), Ok(route)),
            Err(cause) => prop_assert!(format!("{cause:?}").len() < 600, "it quotes too much"),
        }
    }
}
