use queens_engine::{board::Position, review::Piece};
use queens_ui::board::model::Colour;
use yew::prelude::*;

use crate::table::words::pace;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub puzzle: Position,
    pub pieces: Vec<Piece>,
    /// The index of the piece that is being looked at.
    #[prop_or_default]
    pub current: Option<usize>,
}

/// A solve as one piece for each queen, in her region's colour and as long as she took.
#[component]
pub fn Strip(Props { puzzle, pieces, current }: &Props) -> Html {
    let colours = puzzle.regions().map(Colour::of).unwrap_or_default();
    let style = |piece: &Piece| {
        let region = puzzle.regions().and_then(|regions| regions.at(piece.queen));
        let colour = colours.iter().find(|(its, _)| Some(*its) == region);
        let colour = colour.map_or("gold", |(_, colour)| colour.name());
        format!("flex-grow:{};background:var(--{colour})", piece.milliseconds.max(1))
    };
    html! {
        <div class="strip" role="img" aria-label={pace::strip(pieces)}>
            for (index, piece) in pieces.iter().enumerate() {
                <i class={classes!(piece.had_hint.then_some("hinted"), (*current == Some(index)).then_some("in-hand"))} style={style(piece)} />
            }
        </div>
    }
}
