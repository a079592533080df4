//! The genetic algorithm's boards, and where the youngest came from.

use queens_engine::local::{Birth, Columns, Run};
use queens_ui::{
    board::Thumbnail,
    controls::{text, verbatim},
};
use yew::prelude::*;

use crate::local::{model::scene::position, words::panels};

/// Each child leads to the step that bred it.
pub fn population(run: &Run, on_step: &Callback<u64>) -> Html {
    let Some(population) = run.population() else { return html! {} };
    let (parents, children) = (population.parents(), population.children());
    let youngest = children.last();
    let first_step = run.step() + 1 - children.len() as u64;
    html! {
        <>
            if let Some(birth) = youngest {
                {lineage(birth, parents)}
            } else {
                <p class="lineage muted">{panels::NO_CHILD_YET}</p>
            }
            <h2>{text(panels::generation(population.generation()))}</h2>
            <div class="boards">
                for (index, board) in parents.iter().enumerate() {
                    <div
                        role="img"
                        aria-label={panels::member(index, board.fitness())}
                        class={youngest.is_some_and(|birth| birth.parents.contains(&index)).then_some("chosen")}
                    >
                        {member(index, board)}
                    </div>
                }
            </div>
            <h2>{text(panels::children(children.len(), parents.len()))}</h2>
            <div class="boards">
                for (index, Birth { child, .. }) in children.iter().enumerate() {
                    <button
                        class={(index + 1 == children.len()).then_some("chosen")}
                        onclick={on_step.reform(move |_| first_step + index as u64)}
                    >
                        {member(index, child)}
                        <span class="unseen">{text(panels::child(index, child.fitness()))}</span>
                    </button>
                }
            </div>
        </>
    }
}

fn member(index: usize, board: &Columns) -> Html {
    html! {
        <>
            <Thumbnail position={position(board)} />
            <small aria-hidden="true">{verbatim(index + 1)}<b>{verbatim(board.fitness())}</b></small>
        </>
    }
}

/// The step's sentence says the same in words.
fn lineage(birth: &Birth, boards: &[Columns]) -> Html {
    let [first, second] = birth.parents;
    let figure = |class: &'static str, board: &Columns, caption: String, ring: Html| {
        html! {
            <figure {class}>
                <div><Thumbnail position={position(board)} />{ring}</div>
                <figcaption>{text(caption)}</figcaption>
            </figure>
        }
    };
    let ring = birth.mutation.map(|mutation| {
        html! { <i style={format!("--file:{};--rank:{}", mutation.to.file(), mutation.to.rank())} /> }
    });
    let style = format!("--n:{};--cut:{}", birth.child.size().get(), birth.cut);
    html! {
        <div class="lineage" {style} aria-hidden="true">
            {figure("left", &boards[first], panels::board(first), html! {})}
            <b>{"+"}</b>
            {figure("right", &boards[second], panels::board(second), html! {})}
            <b>{"="}</b>
            {figure("child", &birth.child, panels::CHILD.into(), ring.unwrap_or_default())}
        </div>
    }
}
