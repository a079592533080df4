//! The rules of `docs/architecture.md` that the crates alone do not enforce.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

/// Each app's folder, its features, and the folder that they share.
const APPS: [(&str, &[&str], &str); 2] = [
    ("src", &["make", "play", "practice", "puzzles", "review", "solutions"], "table"),
    ("classroom/src", &["watch", "local", "check"], "common"),
];
const CRATES: [&str; 4] = ["ui/src", "shell/src", "src", "classroom/src"];

/// Each file under `folder` that has this extension, with its text.
fn files(folder: impl AsRef<Path>, extension: &str) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| match path.extension() {
        None => files(path, extension),
        Some(its) if its == extension => vec![(path.clone(), fs::read_to_string(path).unwrap())],
        Some(_) => vec![],
    };
    paths.flat_map(read).collect()
}

/// Every path that `code` imports, in full: `use a::{b, c::d};` gives `a::b` and `a::c::d`.
fn imports(code: &str) -> Vec<String> {
    let mut paths = vec![];
    for line in code.split("\nuse ").skip(1) {
        let mut outer = vec![String::new()];
        for piece in line.split(';').next().unwrap().split_inclusive(['{', ',', '}']) {
            let path = outer.concat() + piece.trim_matches(['{', ',', '}', ' ', '\n']);
            match piece.chars().last() {
                Some('{') => outer.push(path[outer.concat().len()..].into()),
                _ if path != outer.concat() => paths.push(path),
                _ => {}
            }
            outer.pop_if(|_| piece.ends_with('}'));
        }
    }
    paths
}

#[test]
fn imports_are_read() {
    let code = "\nuse a::{b::{x, y}, c::z,\n d};\nuse other::f;";
    assert_eq!(imports(code), ["a::b::x", "a::b::y", "a::c::z", "a::d", "other::f"]);
}

#[test]
fn every_feature_has_the_same_parts() {
    for (app, features, _) in APPS {
        for entry in features.iter().flat_map(|it| fs::read_dir(format!("{app}/{it}")).unwrap()) {
            let path = entry.unwrap().path();
            let part = path.file_stem().unwrap().to_str().unwrap();
            assert!(
                ["mod", "link", "model", "words", "view", "styles"].contains(&part),
                "{path:?}"
            );
        }
    }
}

#[test]
fn a_feature_imports_only_itself_and_what_its_app_shares() {
    for (app, features, shared) in APPS {
        for folder in features.iter().chain([&shared]) {
            for (path, code) in files(format!("{app}/{folder}"), "rs") {
                for import in imports(&code) {
                    let own = import.strip_prefix("crate::").and_then(|it| it.split("::").next());
                    assert!(
                        own.is_none_or(|it| it == *folder || it == shared),
                        "{path:?}: {import}"
                    );
                    assert!(!import.starts_with("super::super::super"), "{path:?}: {import}");
                }
            }
        }
    }
}

#[test]
fn a_model_imports_neither_yew_nor_the_browser() {
    let is_model = |path: &Path| path.with_extension("").iter().any(|part| part == "model");
    let sources = CRATES.into_iter().flat_map(|folder| files(folder, "rs"));
    let models: Vec<_> = sources.filter(|(path, _)| is_model(path)).collect();
    assert!(models.len() > 20);
    for (path, code) in models {
        for import in imports(&code) {
            let parts: Vec<_> = import.split("::").collect();
            let is_headless = match parts[0] {
                "crate" | "queens_ui" => {
                    ["model", "link", "language"].iter().any(|it| parts.contains(it))
                }
                "super" => !(parts.contains(&"view") || parts.contains(&"words")),
                name => !["yew", "web_sys", "js_sys", "gloo", "queens_shell"].contains(&name),
            };
            assert!(is_headless, "{path:?}: {import}");
        }
    }
}

/// What a parent may set on a child that is not its own: where it stands, and its custom properties.
const PLACING: [&str; 16] = [
    "--",
    "grid-area",
    "grid-column",
    "align-self",
    "justify-self",
    "flex",
    "width",
    "min-",
    "height",
    "margin",
    "position",
    "top",
    "bottom",
    "z-index",
    "display",
    "order",
];

/// The classes of the elements that a rule styles: in `.a > .b, .c .d:hover`, `b` and `d`.
fn styled_classes(selectors: &str) -> Vec<String> {
    let (mut subjects, mut depth) = (vec![String::new()], 0);
    for c in selectors.chars() {
        depth += i32::from(c == '(') - i32::from(c == ')');
        match c {
            ',' if depth == 0 => subjects.push(String::new()),
            ' ' if depth == 0 => subjects.last_mut().unwrap().clear(),
            _ => subjects.last_mut().unwrap().push(c),
        }
    }
    let asserted =
        subjects.iter().map(|it| it.split(":not(").next().unwrap().split(":has(").next().unwrap());
    let name =
        |rest: &str| rest.chars().take_while(|&c| c.is_ascii_lowercase() || c == '-').collect();
    asserted
        .flat_map(|subject| subject.split('.').skip(1).map(name))
        .filter(|it: &String| !it.is_empty())
        .collect()
}

#[test]
fn the_look_of_a_class_has_one_owner() {
    assert_eq!(styled_classes(".a > .b:not(.x), .c :is(.d, .e):hover"), ["b", "d", "e"]);
    let mut owners = BTreeMap::<String, BTreeSet<PathBuf>>::new();
    for (path, sheet) in CRATES.into_iter().flat_map(|folder| files(folder, "css")) {
        let owner: PathBuf =
            path.iter().take_while(|&it| Path::new(it).file_stem().unwrap() != "styles").collect();
        let owner = if owner.starts_with("ui") { "ui".into() } else { owner };
        let code: String = sheet.split("/*").map(|it| it.rsplit("*/").next().unwrap()).collect();
        for (selectors, body) in code.split('}').filter_map(|rule| rule.rsplit_once('{')) {
            let selectors = selectors
                .rsplit('{')
                .next()
                .unwrap()
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" ");
            let mut properties = body.split(';').map(str::trim).filter(|it| !it.is_empty());
            if !(selectors.contains('>')
                && properties.all(|it| PLACING.iter().any(|name| it.starts_with(name))))
            {
                for class in styled_classes(&selectors) {
                    owners.entry(class).or_default().insert(owner.clone());
                }
            }
        }
    }
    assert!(owners.contains_key("heading") && owners.contains_key("figures"));
    owners.retain(|_, owners| owners.len() > 1);
    assert!(owners.is_empty(), "{owners:?}");
}
