//! The languages that a file can be judged in: a row each, and a template under `drivers/`.
//!
//! A driver reads the file `case`, which has a line of numbers for each parameter, calls the method, and
//! writes the file `answer`. So nothing that the solution prints or reads can get in its way. A template
//! with `{{source}}` takes the solution in; any other is a file `driver` beside the file `solution`.

use std::path::Path;

use puzzle_core::prose::joined;

use crate::error::{Error, shown};

pub(crate) struct Language {
    /// The first is that of the files that are built.
    pub(crate) endings: &'static [&'static str],
    /// What is no code: comments and strings.
    pub(crate) prose: &'static str,
    pub(crate) driver: &'static str,
    /// Replacements that let a file stand alone, more for a file that a driver calls, and more for a
    /// method that is in no class.
    pub(crate) edits: &'static [Edit],
    pub(crate) edits_for_driver: &'static [Edit],
    pub(crate) edits_for_bare: &'static [Edit],
    /// Packages for `{{imports}}`, where the code uses one without importing it.
    pub(crate) implied_imports: &'static [&'static str],
    /// What parts the names of nested classes in `{{owner}}`.
    pub(crate) separator: &'static str,
    /// `{{call}}` for a method of a class, and for one that also names `self`.
    pub(crate) calls: [&'static str; 2],
    /// Each of `{{arguments}}`, as a number and as a list, with `#` for its place.
    pub(crate) arguments: [&'static str; 2],
    /// Words of a command. `{{main}}` is the file to start from, and `{{entry}}` its class.
    pub(crate) build: &'static str,
    pub(crate) run: &'static str,
}

/// A pattern and what replaces it. No line break is lost, so that line numbers hold.
pub(crate) type Edit = (&'static str, &'static str);

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

const LIKE_C: Language = Language {
    endings: &[],
    prose: r#"//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'"#,
    driver: "",
    edits: &[],
    edits_for_driver: &[],
    edits_for_bare: &[],
    implied_imports: &[],
    separator: "::",
    calls: ["", ""],
    arguments: ["lists[#][0]", "lists[#]"],
    build: "",
    run: "{{program}}",
};

static LANGUAGES: [Language; 6] = [
    Language {
        endings: &["py"],
        prose: r#"#.*|"""(?s:.*?)"""|'''(?s:.*?)'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#,
        driver: include_str!("drivers/driver.py"),
        edits: &[(r"(?m)^#.*coding[:=].*", "")],
        build: "{{python}} -m py_compile solution.py",
        run: "{{python}} -u -X utf8 {{main}}",
        ..LIKE_C
    },
    Language {
        endings: &["cpp", "cc", "cxx", "c++", "hpp", "h"],
        driver: include_str!("drivers/driver.cpp"),
        edits_for_driver: &[
            (r#"(?m)^[ \t]*#[ \t]*include[ \t]*(".*"|<bits/stdc\+\+\.h>)"#, ""),
            (r"(?m)^main\b", "int main"),
        ],
        calls: ["(new {{owner}}())->{{name}}"; 2],
        build: "g++ -std=gnu++20 -O2 -w -o {{program}} {{main}}",
        ..LIKE_C
    },
    Language {
        endings: &["java"],
        driver: include_str!("drivers/driver.java"),
        edits: &[
            (r"(?m)^[ \t]*package[ \t][^;\n]*;", ""),
            // A public class would have to be in a file of its own name.
            (
                r"\bpublic([ \t]+((final|abstract)[ \t]+)?(class|interface|enum|record)\b)",
                "      $1",
            ),
        ],
        // The project's other packages, which are seldom used.
        edits_for_driver: &[(r"(?m)^import (static [^j]|[^js]|javafx)[^;\n]*;", "")],
        edits_for_bare: &[(
            r"^((?:\s|import[^;]*;|//.*|/\*(?s:.*?)\*/)*)((?s:.*))",
            "${1}class JudgeBare { $2\n}",
        )],
        separator: "$",
        build: "javac -encoding UTF-8 -nowarn -d . solution.java",
        run: "java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xss64m -cp {{folder}} {{entry}}",
        ..LIKE_C
    },
    Language {
        endings: &["rs"],
        driver: include_str!("drivers/driver.rs.in"),
        edits_for_driver: &[
            (r"(?m)^use (super|crate)::[^;\n]*;", ""),
            (r"\bfn main\b", "fn own_main"),
        ],
        calls: ["{{owner}}::{{name}}", "({{owner}} {}).{{name}}"],
        arguments: ["JudgeArgument::from_list(&lists[#])"; 2],
        build: "rustc --edition 2021 -O --cap-lints allow -o {{program}} solution.rs",
        ..LIKE_C
    },
    Language {
        endings: &["cjs", "js", "mjs"],
        prose: r#"//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`"#,
        driver: include_str!("drivers/driver.js"),
        edits: &[
            (r"^#!.*", ""),
            (r"(?m)^export[ \t]+(default[ \t]+)?", ""),
            (r#"(?m)^import (\* as )?(.+) from (["'].+["'])"#, "const $2 = require($3)"),
            (r"(\w) as (\w+ *[,}].* = require\()", "$1: $2"),
        ],
        separator: ".",
        calls: ["({{owner}}.{{name}} ? {{owner}} : new {{owner}}()).{{name}}"; 2],
        build: "node --check solution.cjs",
        run: "node {{main}}",
        ..LIKE_C
    },
    Language {
        endings: &["go"],
        driver: include_str!("drivers/driver.go"),
        edits_for_driver: &[
            (r"(?m)^(package |//go:build ).*", ""),
            (r"\bfunc main\b", "func ownMain"),
        ],
        implied_imports: &[
            "fmt",
            "maps",
            "math",
            "math/bits",
            "slices",
            "sort",
            "strconv",
            "strings",
        ],
        calls: ["new({{owner}}).{{name}}"; 2],
        build: "go build -o {{program}} solution.go",
        ..LIKE_C
    },
];

impl Language {
    /// The language of a file's ending.
    pub(crate) fn of(file: &Path) -> Result<&'static Self, Error> {
        let ending = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        LANGUAGES.iter().find(|language| language.endings.contains(&ending.as_str())).ok_or_else(|| {
            let endings = joined(LANGUAGES.iter().flat_map(|language| language.endings), ", ");
            Error::Usage(format!("{}: expected source code that ends in one of {endings}; to judge any other program, put its command after `--`", shown(file)))
        })
    }
}

/// Refuses a file whose ending is that of no language.
pub fn check_ending(file: &Path) -> Result<(), Error> {
    Language::of(file).map(drop)
}

/// `template` with each `{{key}}` replaced, in one pass, so that no value is taken for a template.
pub(crate) fn filled(template: &str, values: &[(&str, &str)]) -> String {
    let value = |found: &regex_lite::Captures| {
        let key = &found[1];
        let given = values.iter().find(|(name, _)| *name == key).map(|&(_, value)| value);
        given.or((key == "python").then_some(PYTHON)).unwrap_or(&found[0]).to_owned()
    };
    pattern(r"\{\{(\w+)\}\}").replace_all(template, value).into_owned()
}

pub(crate) fn pattern(text: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(text).expect("our own patterns are valid")
}
