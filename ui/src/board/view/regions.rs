//! A board's regions: soft colours inside thick borders.

use queens_engine::board::{Regions, Square, SquareSet};
use yew::prelude::*;

use super::geometry::{area, outline, path};

/// How many colours `board-theme.css` has, in the order of a colour wheel.
const HUES: usize = 13;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub regions: Regions,
}

#[component]
pub fn RegionMap(Props { regions }: &Props) -> Html {
    let areas: Vec<_> = regions.iter().map(|region| regions.squares(region)).collect();
    let side = areas.len() * 100;
    let rules = (100..side).step_by(100).map(|at| format!("M{at} 0v-{side}M0 -{at}h{side}"));
    let fill = |(&squares, place): (&SquareSet, usize)| {
        // With more regions than hues, the second to have a hue gets a paler tint of it.
        let hue = |place: usize| place * HUES / areas.len();
        let paler = place > 0 && hue(place - 1) == hue(place);
        html! {
            <path
                class={classes!("region", paler.then_some("paler"))}
                style={format!("--hue:var(--region-{})", hue(place))}
                d={area(squares)}
            />
        }
    };
    html! {
        <>
            {for areas.iter().zip(places_on_wheel(&areas)).map(fill)}
            {path("rules", rules.collect())}
            {path("borders", areas.iter().copied().map(outline).collect())}
            <rect class="rim" y="-100%" width="100%" height="100%" rx="16" />
        </>
    }
}

/// Gives each of N areas its own of N places round a wheel, as far from its neighbours' as is left.
fn places_on_wheel(areas: &[SquareSet]) -> Vec<usize> {
    let count = areas.len();
    let apart = |one: usize, other: usize| one.abs_diff(other).min(count - one.abs_diff(other));
    let mut places = Vec::new();
    for &area in areas {
        let around = with_surroundings(area);
        let beside = areas.iter().zip(&places).filter(|&(&other, _)| !(other & around).is_empty());
        let taken: Vec<usize> = beside.map(|(_, &place)| place).collect();
        let contrast = |&place: &usize| taken.iter().map(|&other| apart(place, other)).min();
        let free = (0..count).rev().filter(|place| !places.contains(place));
        places.extend(free.max_by_key(contrast));
    }
    places
}

fn with_surroundings(area: SquareSet) -> SquareSet {
    let beside = |square: Square| {
        let (x, y) = (square.file(), square.rank());
        [(x.saturating_sub(1), y), (x + 1, y), (x, y.saturating_sub(1)), (x, y + 1)]
    };
    area.iter().flat_map(beside).filter_map(|(file, rank)| Square::new(file, rank)).collect()
}

#[cfg(test)]
mod tests {
    use queens_engine::board::{Line, Size};

    use super::*;

    #[test]
    fn every_region_has_a_colour_of_its_own() {
        for size in Size::all() {
            let rows: Vec<_> = (0..size.get()).map(|rank| Line::Row(rank).squares(size)).collect();
            let mut places = places_on_wheel(&rows);
            assert_eq!(places.get(1).map_or(0, |&next| next.abs_diff(places[0])), rows.len() / 2);
            places.sort_unstable();
            assert!(places.into_iter().eq(0..rows.len()));
        }
    }
}
