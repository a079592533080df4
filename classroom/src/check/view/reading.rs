//! The output with each block marked by how it was read, and the buttons that change its role.

use queens_engine::check::{Block, Content, Judgement, Role, TextLine};
use queens_ui::controls::{Button, text, verbatim};
use yew::prelude::*;

use crate::check::words::blocks as words;

/// `proof` is the line that the verdict names.
pub fn reading(judgement: &Judgement, proof: Option<u32>, on_role: &Callback<(u32, Role)>) -> Html {
    let Judgement { lines, blocks, .. } = judgement;
    let line = |(index, TextLine { number, text: content, block, .. }): (usize, &TextLine)| {
        let skipped = number - 1 - index.checked_sub(1).map_or(0, |above| lines[above].number);
        let class = classes!(
            "output-line",
            block.map(|it| role_class(blocks[it].role)),
            (proof == Some(*number)).then_some("proof")
        );
        html! {
            <>
                if skipped > 0 { <p class="skipped">{text(words::skipped(skipped))}</p> }
                {for blocks.iter().filter(|block| block.line == *number).map(|block| heading(block, on_role))}
                <p {class} data-line={number.to_string()}>{verbatim(content)}</p>
            </>
        }
    };
    html! {
        <section class="reading">
            <h2>{words::TITLE}</h2>
            <div class="output-lines" role="group" aria-label={words::LINES} tabindex="0">
                {for lines.iter().enumerate().map(line)}
            </div>
        </section>
    }
}

fn heading(
    &Block { id, content, role, reason, line, is_unclear, .. }: &Block,
    on_role: &Callback<(u32, Role)>,
) -> Html {
    let roles: &[Role] = match content {
        Content::Boards(..) => &[Role::Answer, Role::Working, Role::Ignored],
        Content::Moves(..) | Content::Steps(_) => &[Role::Working, Role::Ignored],
        _ => &[Role::Answer, Role::Ignored],
    };
    html! {
        <div class={classes!("block-heading", role_class(role))}>
            <p>{text(words::description(content, role, reason))}</p>
            <div role="group" aria-label={words::role_of(line)}>
                for &other in roles {
                    <Button label={words::role(other)} class="small" pressed={other == role && !is_unclear} on_press={on_role.reform(move |()| (id, other))} />
                }
            </div>
        </div>
    }
}

const fn role_class(role: Role) -> &'static str {
    match role {
        Role::Answer => "as-answer",
        Role::Working => "as-working",
        _ => "as-ignored",
    }
}
