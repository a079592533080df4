use proptest::prelude::*;

use super::*;

#[test]
fn every_documented_link_reads_and_is_written_back() {
    for link in [
        "#/play",
        "#/play?n=8&queens=b4,d5&given=a7&blocked=c3,e7",
        "#/watch?n=8&order=rows&goal=first&step=40",
        "#/watch?n=6&given=a2&order=fewest&goal=all&step=0",
        "#/watch?n=8&given=g7&order=rows&goal=first&puzzle=puzzles%3Fclassic%3Dnauck&step=3",
        "#/watch?n=8&order=forward&goal=all&lang=cpp&labels=index&panel=tree&speed=2&quiz=9&step=3",
        "#/local?n=8&method=climb&seed=1&step=0",
        "#/local?n=4&method=sideways&seed=7&queens=a1,b2,c3,d4&restarts=5&panel=trials&step=3",
        "#/local?n=26&method=anneal&seed=0&temperature=2&halving=50&step=3",
        "#/local?n=8&method=genetic&seed=18446744073709551615&population=6&mutation=0&step=3",
        "#/local?n=1000000&method=conflicts&seed=1",
        "#/check",
        "#/check?n=8",
        "#/puzzles",
        "#/puzzles?n=8&grade=hard",
        "#/puzzles?classic=nauck",
        "#/daily",
        "#/daily?date=2026-12-25",
        "#/play?n=4&queens=b4&regions=AABBAABBCCDDCCDD",
        "#/today",
        "#/puzzles?kind=regions&n=8&grade=expert",
        "#/puzzles?n=6&grade=easy&new=yes",
        "#/daily?kind=regions",
        "#/archive",
        "#/archive?kind=regions&date=2026-12-24",
        "#/journey",
        "#/journey?level=7",
        "#/solutions?n=8",
    ] {
        assert_eq!(Route::parse(link).unwrap().to_string(), link);
    }
}

#[test]
fn untidy_links_read_as_clean_ones() {
    let clean = Route::parse("#/play?n=8&queens=b4,d5");
    for link in [
        "#/Play/?QUEENS=B4%2CD5",
        "#play?queens=d5+b4&given=&from=mail",
        "#/?queens=b4;d5,",
        "#/play?queens=b4,d5.",
        "#/play?queens=b4,d5&n=8).",
    ] {
        assert_eq!(Route::parse(link), clean, "{link}");
    }
    assert_eq!(Route::parse("#/daily)"), Route::parse("#/daily"));
    assert_eq!(Route::parse("#/local?n=1,000,000"), Route::parse("#/local?n=1000000&seed=1"));
    assert_eq!(Route::parse(""), Ok(Route::Play(None)));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(3000))]

    #[test]
    fn any_text_is_a_route_or_a_short_error(
        screen in "#/(play|watch|local|check|puzzles|daily|archive|journey|solutions|\\PC{0,9})",
        query in "((n|queens|given|blocked|order|goal|step|grade|date|classic|kind|level|regions|seed|method|restarts)=\
                  ([0-9]{1,25}|([a-j][0-9],?){1,4}|rows|anneal|all|hard|regions|[ab]{4}|nauck|[0-9-]{10}|\\PC{0,40})&){0,3}",
    ) {
        match Route::parse(&format!("{screen}?{query}")) {
            Ok(route) => prop_assert_eq!(Route::parse(&route.to_string()), Ok(route)),
            Err(cause) => prop_assert!(format!("{cause:?}").len() < 600, "it quotes too much"),
        }
    }
}
