use std::collections::HashSet;

use queens_engine::{
    board::SquareSet,
    journey::{level, levels},
    reason::{Hint, Technique},
};

use crate::regions::{
    hint::follow,
    naive::{self, CROSSING, Notes},
};

#[test]
fn each_level_has_one_solution_and_needs_its_technique_and_no_later_one() {
    for level in levels() {
        let notes = Notes::new(&level.position(), SquareSet::EMPTY);
        let taught: Vec<_> = CROSSING.into_iter().filter(|&one| one <= level.technique()).collect();
        assert_eq!(notes.completions().len(), 1, "{level:?}");
        assert!(notes.is_solved_by(&taught), "{level:?}");
        match taught.split_last() {
            Some((_, earlier)) => assert!(!notes.is_solved_by(earlier), "{level:?}"),
            None => assert!(!notes.groups.is_empty(), "{level:?}"),
        }
        assert!(naive::regions(&level.position()).iter().all(|one| naive::is_connected(one)));
    }
}

#[test]
fn the_hints_keep_to_what_was_taught_and_soon_reach_the_worked_step() {
    for level in levels() {
        let mut path = follow(level.position(), SquareSet::EMPTY);
        assert_eq!(path.pop().unwrap().2, Hint::Solved);
        let steps = path.into_iter().map(|(position, crosses, hint)| match hint {
            Hint::Deduced { deduction, .. } => (position, crosses, deduction),
            _ => panic!("{hint:?} is no deduction, in {level:?}"),
        });
        let steps: Vec<_> = steps.collect();
        assert!(steps.iter().all(|step| step.2.technique() <= level.technique()), "{level:?}");
        let first = steps.iter().take(5).find(|step| step.2.technique() == level.technique());
        let worked = level.worked_step();
        assert_eq!(first, Some(&(worked.position, worked.crosses, worked.deduction)), "{level:?}");
    }
}

#[test]
fn each_technique_has_one_chapter_which_opens_with_its_worked_step() {
    let mut openers: Vec<_> = levels().collect();
    openers.dedup_by_key(|level| level.technique());
    let all = [Technique::OnlySquare].into_iter().chain(CROSSING);
    assert!(openers.iter().map(|level| level.technique()).eq(all));
    for opener in openers {
        let worked = opener.worked_step();
        assert_eq!((worked.position, worked.crosses), (opener.position(), SquareSet::EMPTY));
    }
}

#[test]
fn levels_count_from_one_and_differ() {
    assert!(levels().eq((1..=40).filter_map(level)));
    assert_eq!([level(0), level(41)], [None; 2]);
    assert_eq!(levels().map(|level| level.id()).collect::<HashSet<_>>().len(), 40);
    assert_eq!(levels().map(|level| level.position()).collect::<HashSet<_>>().len(), 40);
}
