//! A program, with the line that is running.

mod syntax;

use queens_ui::browser::page;
use syntax::TokenKind;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub program: AttrValue,
    /// What starts a comment.
    pub comment: &'static str,
    pub running: Option<usize>,
}

#[component]
pub fn Code(&Props { ref label, ref program, comment, running }: &Props) -> Html {
    let (scroller, marked, solve) = (use_node_ref(), use_node_ref(), use_node_ref());
    let lines = use_memo(program.clone(), |program| {
        program.lines().map(|line| coloured(line, comment)).collect::<Vec<_>>()
    });
    // With `solve` at the top, as much of it as can be is in view, and it need not scroll again.
    use_effect_with((program.clone(), running), {
        let (scroller, marked, solve) = (scroller.clone(), marked.clone(), solve.clone());
        move |_| {
            page::align_top(&scroller, &solve);
            page::reveal(&scroller, &marked);
        }
    });
    let heading = program.lines().position(|line| line.contains(" solve("));
    let line = |(number, line): (usize, &Html)| match Some(number) {
        number if number == running => html! { <mark ref={&marked}>{line.clone()}</mark> },
        number if number == heading => html! { <b ref={&solve}>{line.clone()}</b> },
        _ => html! { <span>{line.clone()}</span> },
    };
    html! {
        <pre ref={scroller} role="region" aria-label={label} tabindex="0">
            <code translate="no">{for lines.iter().enumerate().map(line)}</code>
        </pre>
    }
}

fn coloured(line: &str, comment: &str) -> Html {
    let token = |(kind, token)| {
        let class = match kind {
            TokenKind::Plain => return html! { {token} },
            TokenKind::Keyword => "keyword",
            TokenKind::Literal => "literal",
            TokenKind::Function => "function",
            TokenKind::Comment => "comment",
        };
        html! { <span {class}>{token}</span> }
    };
    html! { <>{for syntax::tokens(line, comment).into_iter().map(token)}{"\n"}</> }
}
