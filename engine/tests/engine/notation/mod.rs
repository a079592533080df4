mod choices;
mod pasted;
mod printed;
mod printers;
mod properties;
mod refused;

use queens_engine::{
    board::{Position, Size},
    notation::{Reading, preview, read},
};

use crate::support::*;

#[track_caller]
fn reading(text: &str) -> Reading {
    read(text, Size::CLASSIC).unwrap_or_else(|error| panic!("{error} in:\n{text}"))
}

#[test]
#[ignore = "needs the reference data"]
fn reference_positions_read_as_stated() {
    check_reference("positions.json");
}

#[test]
#[ignore = "needs the reference data"]
fn reference_outputs_read_as_stated() {
    check_reference("outputs.json");
}

fn check_reference(file: &str) {
    let path = format!("{}/{file}", std::env::var("QUEENS_REFERENCE").unwrap());
    let cases: Vec<serde_json::Value> =
        serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    assert!(!cases.is_empty());
    for case in cases {
        let text = case["text"].as_str().unwrap();
        if let Some(cause) = case["error"].as_str() {
            let message = read(text, Size::CLASSIC).unwrap_err().to_string();
            assert!(message.contains(cause.split(';').next().unwrap()), "{message}");
            continue;
        }
        let set = |key: &str| {
            let names = case[key].as_array().into_iter().flatten();
            names.map(|name| square(name.as_str().unwrap())).collect()
        };
        let size = size(case["size"].as_u64().unwrap() as u8);
        let board = Position::new(size, set("given"), set("blocked")).unwrap();
        let mut positions = reading(text).positions;
        if case["ambiguous"] == true {
            assert!(!positions[0].blocked().is_empty(), "{text}");
            let other = preview(text, Size::CLASSIC, None).unwrap().others[0];
            positions = preview(text, Size::CLASSIC, Some(other)).unwrap().positions;
        }
        assert_eq!(positions[0], board.with_queens(set("queens")).unwrap(), "{text}");
        assert_eq!(positions.len() as u64, case["positions"].as_u64().unwrap_or(1), "{text}");
    }
}
