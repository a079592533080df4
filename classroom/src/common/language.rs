//! The languages that programs are shown in.

use queens_ui::link::Named;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Language {
    #[default]
    Python,
    Java,
    Cpp,
    JavaScript,
}

impl Named for Language {
    const NAMES: &[(Self, &str)] = &[
        (Self::Python, "python"),
        (Self::Java, "java"),
        (Self::Cpp, "cpp"),
        (Self::JavaScript, "javascript"),
    ];
}

pub const fn language_name(language: Language) -> &'static str {
    match language {
        Language::Python => "Python",
        Language::Java => "Java",
        Language::Cpp => "C++",
        Language::JavaScript => "JavaScript",
    }
}

pub const fn boolean(value: bool, language: Language) -> &'static str {
    match (value, language) {
        (true, Language::Python) => "True",
        (false, Language::Python) => "False",
        (true, _) => "true",
        (false, _) => "false",
    }
}
