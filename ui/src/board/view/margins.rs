//! The names of rows, columns and regions, written inside their squares. The name of one that has
//! nothing left becomes a flag.

use std::rc::Rc;

use queens_engine::board::{Line, Region, Square, Unit};
use yew::prelude::*;

use super::geometry::{centre, placement};
use crate::board::model::{Colour, Scene};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Rc<Scene>,
}

#[component]
pub fn Margins(Props { scene }: &Props) -> Html {
    let (position, dark, flagged) = (&scene.position, scene.floor().dark, scene.flagged());
    let size = position.size();
    let coordinate = |line: Line, square: Option<Square>| {
        let name = match (line, scene.indexed) {
            (Line::Row(rank), false) => (rank + 1).to_string(),
            (Line::Row(rank), true) => (size.get() - 1 - rank).to_string(),
            (Line::Column(file), false) => char::from(b'a' + file).into(),
            (Line::Column(file), true) => file.to_string(),
        };
        let class = match square {
            _ if flagged.contains(&line.into()) => Some("dead"),
            Some(square) if dark.contains(square) => Some("on-shade"),
            _ => None,
        };
        html! { <div><span {class}>{name}</span></div> }
    };
    let rank = |rank| coordinate(Line::Row(rank), Square::new(0, rank));
    let file = |file| coordinate(Line::Column(file), Square::new(file, 0));

    let is_lettered = Colour::needs_letters(position, scene.lettered);
    let letter = |region: Region| {
        let unit = Unit::Region(region);
        let dead = flagged.contains(&unit);

        let top_right = |square: &Square| (square.rank(), square.file());
        let corner = position.squares_of(unit).iter().max_by_key(top_right)?;
        (dead || is_lettered).then(|| {
            html! {
                <span class={classes!("letter", dead.then_some("dead"))} style={placement(centre(corner))}>
                    {if is_lettered { region.letter() } else { '!' }}
                </span>
            }
        })
    };
    let regions = position.regions().into_iter().flat_map(|regions| regions.iter());
    html! {
        <div class="margins" translate="no">
            <div class="ranks">{for (0..size.get()).rev().map(rank)}</div>
            <div class="files">{for (0..size.get()).map(file)}</div>
            {for regions.filter_map(letter)}
        </div>
    }
}
