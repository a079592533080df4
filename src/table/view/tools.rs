//! The row of tools, and the menu at its end.

use queens_saves::FirstTap;
use queens_shell::{ThemeSelect, use_saved};
use queens_ui::{
    controls::{Button, Checkbox, Dialog, Menu, Select},
    hooks::{use_options, use_shortcuts},
};
use yew::prelude::*;

use super::{help::Help, settings::edit};
use crate::table::{
    TableHandle,
    model::{Action, LastEvent, Mode},
    words::gestures::FIRST_TAPS,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub handle: TableHandle,
    pub marking: bool,
    pub on_marking: Callback<bool>,
    pub hint_button: NodeRef,
    pub solve_button: NodeRef,
    /// The screen's own part of the menu.
    pub children: Html,
}

#[component]
pub fn Tools(props: &Props) -> Html {
    let &Props { ref handle, marking, ref on_marking, ref hint_button, ref solve_button, .. } =
        props;
    let (options, helping) = (use_options(), use_state(|| false));
    let set_helping = use_callback(helping.setter(), |open, helping| helping.set(open));
    use_shortcuts(|key| (key == "?").then_some(true), set_helping.clone());

    let (table, game) = (&handle.table, handle.table.game());
    let (is_paused, is_solving) = (*table.mode() == Mode::Paused, table.mode().is_solving());
    let is_open = table.is_open() && !is_paused;
    let is_hidden = is_paused || matches!(table.mode(), Mode::Teaching(_));
    let is_wiped = matches!(table.mode(), Mode::Playing(LastEvent::Wiped { .. }));
    let settings = use_saved(|store| store.puzzle_settings.get());
    let first_taps = FIRST_TAPS.map(|(tap, value, name)| (tap, value.into(), name.into())).to_vec();
    let mark = html! { <Button label="Mark" icon="cross" pressed={marking} on_press={on_marking.reform(move |()| !marking)} /> };
    let (is_free, has_pencil) = (table.session().is_free(), table.session().pencilled().is_some());
    let is_touched = !game.is_bare();
    html! {
        <>
            <div class="tools table-tools">
                <Button label="Undo" icon="undo" shortcut="U" repeats=true enabled={(game.can_undo() || is_solving || is_wiped) && !is_hidden} on_press={handle.send(Action::Undo)} />
                <Button label="Redo" icon="redo" shortcut="R" repeats=true enabled={game.can_redo() && !is_hidden} on_press={handle.send(Action::Redo)} />
                if is_free {
                    {mark.clone()}
                } else {
                    <Button
                        label="Pencil"
                        icon="pencil" enabled={is_open && !is_hidden}
                        pressed={has_pencil}
                        on_press={handle.send(if has_pencil { Action::KeepPencilled } else { Action::PickUpPencil })}
                    />
                }
                <Button label="Hint" icon="hint" shortcut="H" enabled={is_open} node={hint_button} on_press={handle.send(Action::Hint)} />
                if is_free {
                    <Button label="Solve" icon="solve" shortcut="S" enabled={is_open} node={solve_button} on_press={handle.send(Action::Solve)} />
                }
                <Menu>
                    <Button label="Clear" icon="clear" enabled={(is_touched || is_solving) && !is_hidden} on_press={handle.send(Action::Clear)} />
                    <Button label="Help" icon="help" shortcut="?" on_press={set_helping.reform(|()| true)} />
                    if !is_free { {mark} }
                    {props.children.clone()}
                    if !is_free {
                        <Select<FirstTap> label="First tap" options={first_taps} chosen={settings.first_tap} on_pick={edit(|settings, tap| settings.first_tap = tap)} />
                    }
                    if table.position().regions().is_some() {
                        <Checkbox label="Letters on the colours" checked={settings.letters} on_change={edit(|settings, is_on| settings.letters = is_on)} />
                    }

                    <Checkbox label="Shade attacked squares" checked={options.shade.is_on} on_change={options.shade.set} />
                    <Checkbox label="One-letter shortcuts" class="for-keys" checked={options.letter_keys.is_on} on_change={options.letter_keys.set} />
                    <ThemeSelect />
                </Menu>
            </div>
            if *helping {
                <Dialog title="How to play" on_close={set_helping.reform(|()| false)}><Help /></Dialog>
            }
        </>
    }
}
