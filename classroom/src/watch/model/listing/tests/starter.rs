//! The starter is filled in, rightly and with each fault, and Check reads what it prints.

use queens_engine::check::{Cause, Ground, Options, Verdict, judge};

use super::*;

/// A fault as the edits that make it, in whichever language they apply.
type Edits = &'static [(&'static str, &'static str)];

const FAULTS: [(Edits, Goal, Cause); 8] = [
    (
        &[
            ("return False  # on a d", "pass  # on a d"),
            ("return false; // on a d", "{} // on a d"),
        ],
        Goal::All,
        Cause::BothDiagonals,
    ),
    (
        &[("return False  # on one", "pass  # on one"), (" col) return false;", " col) {}")],
        Goal::First,
        Cause::Columns,
    ),
    (
        &[("remove(row, col)  # back", "# back"), ("remove(row, col); // back", "// back")],
        Goal::First,
        Cause::NeverTakenBack,
    ),
    (
        &[("col in range(N):", "col in range(N - 1):"), ("col < N;", "col < N - 1;")],
        Goal::All,
        Cause::OffByOne,
    ),
    (&[("row == N", "row == N - 1"), ("row === N", "row === N - 1")], Goal::First, Cause::BaseCase),
    (&[("found += ", "found = ")], Goal::All, Cause::CountOverwritten),
    (
        &[
            ("                return True", "                pass"),
            ("(row + 1)) return true;", "(row + 1)) {}"),
        ],
        Goal::First,
        Cause::SuccessLost,
    ),
    (&[("solve(row + 1)", "solve(row)")], Goal::All, Cause::DoesNotAdvance),
];

fn written(search: &Search, language: Language, edits: Edits) -> Listing {
    let listing = Listing::new(search, language, ["check", "body"]);
    let text = edits.iter().fold(listing.text.clone(), |text, (from, to)| text.replace(from, to));
    assert_eq!(text == listing.text, edits.is_empty(), "{edits:?}");
    Listing { text, ..listing }
}

fn assert_round_trip(language: Language) {
    let start = Position::empty(Size::CLASSIC);
    let by_rows = |goal| Search { start, order: Algorithm::Rows, goal };
    let traced: Edits = &[("TRACE = False", "TRACE = True"), ("TRACE = false", "TRACE = true")];
    let right = searches(start, language).map(|search| {
        let edits = if search.order == Algorithm::Rows { &[] } else { traced };
        (written(&search, language, edits), Verdict::Right, None)
    });
    let blank =
        Goal::ALL.map(|goal| (Listing::starter(&by_rows(goal), language), Verdict::Wrong, None));
    let faulty = FAULTS.map(|(edits, goal, cause)| {
        (written(&by_rows(goal), language, edits), Verdict::Wrong, Some(cause))
    });
    let cases: Vec<_> = right.chain(blank).chain(faulty).collect();
    let listings: Vec<_> = cases.iter().map(|case| case.0.clone()).collect();
    for ((listing, verdict, cause), [printed, _]) in cases.iter().zip(run(&listings, language)) {
        let judgement = judge(&printed, &Options::default(), &[]).unwrap();
        let (part, last) = (&judgement.parts[judgement.lead()], printed.lines().last().unwrap());
        assert_eq!(
            judgement.verdict(),
            *verdict,
            "{:?} for {printed:.400}\n{}",
            part.ground,
            listing.text
        );
        assert_eq!(
            [last.contains("PASS"), last.contains("FAIL")],
            [*verdict == Verdict::Right, *verdict == Verdict::Wrong]
        );
        let named: Vec<_> = part.suspects.iter().map(|suspect| suspect.cause).collect();
        assert!(
            cause.is_none_or(|cause| named.contains(&cause)),
            "{cause:?} is not in {named:?} for {printed:.600}"
        );
        assert_ne!(
            part.ground,
            Ground::Failed,
            "the text shows no more than that it failed: {printed:.400}"
        );
    }
}

#[test]
fn python() {
    assert_round_trip(Language::Python);
}

#[test]
fn java() {
    assert_round_trip(Language::Java);
}

#[test]
fn cpp() {
    assert_round_trip(Language::Cpp);
}

#[test]
fn javascript() {
    assert_round_trip(Language::JavaScript);
}
