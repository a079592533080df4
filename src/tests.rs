//! The architecture's rules, and what all property tests share.

use std::{fs, path::Path};

const LAYERS: [&str; 12] = [
    "origin",
    "module",
    "presenter",
    "route",
    "store",
    "model",
    "words",
    "runner",
    "components",
    "screens",
    "annex",
    "app",
];

/// Each source file of a folder or a module, with its text.
fn sources(module: &Path) -> Vec<(String, String)> {
    match fs::read_dir(module) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => {
            let text = fs::read_to_string(module.with_extension("rs")).ok();
            text.map(|text| (module.display().to_string(), text)).into_iter().collect()
        }
    }
}

/// The first name of each path that follows `root` in `code`, as in `root::a` or `root::{a, b::c}`.
fn imported(code: &str, root: &str) -> Vec<String> {
    let mut names = vec![];
    for rest in code.split(&format!("{root}::")).skip(1) {
        let (mut depth, mut outermost) = (0, String::new());
        for c in rest.chars() {
            depth += i32::from(c == '{') - i32::from(c == '}');
            match depth {
                0 if !(c.is_alphanumeric() || c == '_') => break,
                0 | 1 => outermost.push(c),
                _ => {}
            }
        }
        let first =
            |path: &str| path.split("::").next().unwrap().trim_matches(['{', ' ', '\n']).into();
        names.extend(outermost.split(',').map(first));
    }
    names
}

fn assert_never_imports(module: &str, banned: &[&str]) {
    let files = sources(&Path::new("src").join(module));
    assert!(!files.is_empty(), "{module}");
    for (path, code) in files {
        for name in imported(&code, "crate") {
            assert!(!banned.contains(&name.as_str()), "{path} imports {name}");
        }
    }
}

#[test]
fn imports_are_read() {
    let code = "use crate::{a::{x, y}, b::z,\n c};\n crate::d::e(); use other::f;";
    assert_eq!(imported(code, "crate"), ["a", "b", "c", "d"]);
}

#[test]
fn imports_point_up_the_layers() {
    for (index, layer) in LAYERS.iter().enumerate() {
        assert_never_imports(layer, &LAYERS[index + 1..]);
    }

    assert_never_imports("store", &["route"]);
    assert_never_imports("components", &["route", "store"]);
    assert_never_imports("screens", &["screens"]);
}

#[test]
fn the_model_is_headless() {
    for (path, code) in sources(Path::new("src/model")) {
        for library in ["yew", "web_sys", "js_sys", "gloo"] {
            assert!(imported(&code, library).is_empty(), "{path} imports {library}");
        }
    }
}
