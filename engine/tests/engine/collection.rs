use proptest::prelude::*;
use queens_engine::{
    game::{Collection, Find},
    search::solutions_after,
};

use crate::support::*;

/// Read as a save is, so that it may hold a solution twice.
fn any_collection() -> impl Strategy<Value = Collection> {
    let solutions: Vec<_> = (4..=7).flat_map(|n| solutions_after(size(n), None)).collect();
    let find = (prop::sample::select(solutions), any::<bool>())
        .prop_map(|(solution, helped)| Find { solution, helped });
    prop::collection::vec(find, 0..40)
        .prop_map(|finds| serde_json::from_value(serde_json::json!(finds)).unwrap())
}

fn oldest_first(collection: &Collection) -> Vec<Find> {
    serde_json::from_value(serde_json::json!(collection)).unwrap()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn merging_is_adding_each_find_in_turn(ours in any_collection(), theirs in any_collection()) {
        // Each find alone too, since a whole collection nearly always changes something.
        let alone = oldest_first(&theirs).into_iter().map(|find| {
            let mut collection = Collection::default();
            collection.add(find);
            collection
        });
        for theirs in alone.chain([theirs]) {
            let (mut merged, mut added) = (ours.clone(), ours.clone());
            for find in oldest_first(&theirs) {
                added.add(find);
            }
            prop_assert_eq!(merged.merge(&theirs), added != ours);
            prop_assert_eq!(merged, added);
        }
    }

    #[test]
    fn families_come_once_each_and_in_order(collection in any_collection(), n in 4..=7_u8) {
        let found = |family: &_| collection.finds(size(n)).any(|find| find.solution.family() == *family);
        let expected: Vec<_> = solutions_after(size(n), None).filter(found).collect();
        prop_assert_eq!(collection.families(size(n)), expected);
    }
}
