use proptest::prelude::*;
use queens_engine::board::Size;
use queens_saves::Drafts;
use queens_worker::{Aim, Task};

use super::*;
use crate::make::link;

const LINKED: &str = "n=5&regions=AABBBAABCCADDCCDDDEEDDEEE";

struct Desk(Editor, Drafts);

impl Desk {
    fn new() -> Self {
        Self(
            Editor::open(&Drafts::default(), Draft::blank(Size::new(5).unwrap())),
            Drafts::default(),
        )
    }

    fn act(&mut self, actions: impl IntoIterator<Item = Action>) {
        actions.into_iter().for_each(|action| self.0.update(action, &mut self.1));
    }

    fn answer(&self) -> Option<Action> {
        let job = self.0.job.clone()?;
        Some(Action::Answer(job.clone().into(), job.run(&mut drop).map(Box::new)))
    }

    fn drawn(&self) -> String {
        self.0.draft.drawing.to_string()
    }
}

fn stroke(squares: &str) -> Action {
    Action::Stroke(squares.parse().unwrap())
}

#[test]
fn fill_stops_at_a_line_and_a_locked_region_takes_no_paint() {
    let mut desk = Desk::new();
    desk.act([
        stroke("a4 b4 b5"),
        Action::Choose(Some(1)),
        Action::Toggle(Tool::Fill),
        stroke("e1"),
    ]);
    assert_eq!(desk.drawn(), "-ABBBAABBBBBBBBBBBBBBBBBB");
    desk.act([Action::Toggle(Tool::Lock), stroke("a4"), Action::Choose(None), stroke("a4 a3")]);
    assert_eq!(
        (desk.drawn(), desk.0.note),
        ("-ABBBAABBB-BBBBBBBBBBBBBB".into(), Some(Note::Stopped(0)))
    );
}

#[test]
fn the_engine_s_work_is_one_step_and_a_late_answer_is_dropped() {
    let mut desk = Desk::new();
    desk.act([stroke("a1 a2"), Action::Ask(Aim::Unique, 1)]);
    let (before, answer) = (desk.drawn(), desk.answer());
    desk.act(answer.clone());
    assert!(link::shared(&desk.0.draft).is_some());
    desk.act([Action::Undo].into_iter().chain(answer));
    assert_eq!(desk.drawn(), before);
}

#[test]
fn the_engine_spares_what_was_drawn_by_hand() {
    for seed in 0..5 {
        let mut desk = Desk::new();
        let letter = "b3 b4 b5 b6 c6 d6 d5 e6 f6 f5 f4 f3";
        desk.act([Action::Start(Draft::default().into()), stroke(letter)]);
        for aim in [Aim::Grow, Aim::Unique, Aim::Harder, Aim::Easier] {
            desk.act([Action::Ask(aim, seed)]);
            desk.act(desk.answer());
        }
        assert_eq!(Ok(desk.0.draft.drawing.squares(Some(0))), letter.parse());
    }
}

#[test]
fn a_shared_link_letters_the_regions_from_a_and_keeps_their_colours() {
    let draft = link::saved("regions=AACCCAACDDAEEDDEEEKKEEKKK&colours=pink,red,blue,grey,white,green,yellow,purple,orange,brown,turquoise").unwrap();
    assert_eq!(
        link::shared(&draft).unwrap(),
        format!("#/shared?{LINKED}&colours=pink,blue,grey,white,turquoise")
    );
}

#[test]
fn the_frozen_drafts_read_and_are_written_back() {
    let sample = include_str!("../../../saves/samples/v1/drafts.json");
    let texts: Vec<_> = sample.split('"').filter(|it| it.starts_with("n=")).collect();
    assert_eq!(texts.len(), 2);
    texts.iter().for_each(|&text| assert_eq!(link::saved(text).unwrap().to_string(), text));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// Whatever is done after a link, the earlier draft stays until it is taken up again.
    #[test]
    fn the_draft_in_hand_is_saved_and_no_other_is_overwritten(picks in prop::collection::vec((0..10u8, 0..5u8), 1..30)) {
        let mut desk = Desk::new();
        desk.act([stroke("c3"), Action::Title("Mine".into())]);
        let own = desk.0.draft.to_string();
        desk.0 = Editor::open(&desk.1, link::saved(LINKED));
        for (pick, n) in picks {
            let is_own = desk.0.draft.to_string() == own;
            let action = match pick {
                0 => Action::Undo,
                1 => Action::Redo,
                2 => Action::Start(Draft::blank(Size::new(5 + n).unwrap()).unwrap().into()),
                3 => Action::Start(link::saved(LINKED).unwrap().into()),
                4 => Action::Choose(Some(n)),
                5 => Action::Toggle([Tool::Fill, Tool::Lock][usize::from(n % 2)]),
                6 => Action::Follow,
                _ if is_own => continue,
                7 => Action::Title(format!("No. {n}")),
                _ => stroke(&format!("a{0} b{0}", n + 1)),
            };
            desk.act([action]);
            prop_assert!(desk.1.latest_first().any(|text| *text == own));
            if !desk.0.is_visiting {
                prop_assert_eq!(Editor::open(&desk.1, None).draft.to_string(), desk.0.draft.to_string());
            }
        }
    }
}
