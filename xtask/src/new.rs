//! Makes a small working puzzle from `xtask/template`, and adds it to `cargo xtask verify` and the program.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use puzzle_core::fixture::sets_under;

const TEMPLATE: &str = "xtask/template";
const LOCK: &str = "Cargo.lock";
const PUZZLES: &str = "crates/puzzle-harness/src/puzzles";
const LIST: &str = "crates/puzzle-harness/src/puzzles/mod.rs";

/// A line that goes into a file, before the first line that starts with a mark.
struct Insertion {
    file: &'static str,
    mark: &'static str,
    line: &'static str,
}

const DEPENDENCY: &str = "{{name}} = { workspace = true, features = [\"fixtures\"] }\n";
const INSERTIONS: [Insertion; 6] = [
    Insertion {
        file: "Cargo.toml",
        mark: "puzzle-core = ",
        line: "{{name}} = { version = \"0.1.0\", path = \"crates/{{name}}\" }\n",
    },
    Insertion { file: "xtask/Cargo.toml", mark: "puzzle-core = ", line: DEPENDENCY },
    Insertion {
        file: "crates/puzzle-harness/Cargo.toml",
        mark: "puzzle-core = ",
        line: DEPENDENCY,
    },
    Insertion {
        file: "xtask/src/puzzles.rs",
        mark: "];",
        line: "    Entry::of::<{{crate}}::{{Type}}>(),\n",
    },
    Insertion { file: LIST, mark: "mod ", line: "mod {{crate}};\n" },
    Insertion {
        file: LIST,
        mark: "        ]",
        line: "            $function::<::{{crate}}::{{Type}}>(),\n",
    },
];

/// What the template's `{{name}}`, `{{crate}}` and `{{Type}}` stand for.
struct Names {
    package: String,
    in_code: String,
    of_type: String,
}

impl Names {
    fn new(name: &str) -> Result<Self> {
        let is_word = |word: &str| {
            word.starts_with(|letter: char| letter.is_ascii_lowercase())
                && word.chars().all(|letter| letter.is_ascii_lowercase() || letter.is_ascii_digit())
        };
        ensure!(
            name.split('-').all(is_word),
            "a name is words in lower case with `-` between them, such as `tower-of-hanoi`"
        );
        let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
        let of_type = name.split('-').map(capitalised).collect();
        Ok(Self { package: name.to_owned(), in_code: name.replace('-', "_"), of_type })
    }

    fn fill_in(&self, text: &str) -> String {
        text.replace("{{name}}", &self.package)
            .replace("{{crate}}", &self.in_code)
            .replace("{{Type}}", &self.of_type)
    }
}

/// Makes the puzzle, in the current folder. If that fails, nothing is left of it.
pub(crate) fn run(name: &str) -> Result<()> {
    let names = Names::new(name)?;
    let program = Path::new(PUZZLES).join(&names.in_code).with_extension("rs");
    let made = [Path::new("crates").join(name), Path::new("fixtures").join(name), program];
    for path in &made {
        ensure!(!path.exists(), "{} exists already", path.display());
    }
    let is_taken = fs::read_to_string(LOCK)?.contains(&format!("name = \"{name}\""));
    ensure!(!is_taken, "a crate that this workspace uses has the name `{name}`");
    let edited = Vec::from_iter(INSERTIONS.iter().map(|it| it.file).chain([LOCK]));
    let before: Vec<String> = edited.iter().map(fs::read_to_string).collect::<Result<_, _>>()?;
    if let Err(error) = make(&names, &made) {
        for (path, text) in edited.iter().zip(before) {
            fs::write(path, text)?;
        }
        for path in made.iter().filter(|path| path.exists()) {
            if path.is_dir() { fs::remove_dir_all(path)? } else { fs::remove_file(path)? }
        }
        return Err(error);
    }
    let [package, fixtures, program] = made.each_ref().map(|path| path.display());
    println!(
        "Made a sample puzzle to rewrite, as CONTRIBUTING.md shows:\n  {package}\n  {fixtures}\n  {program}\n\
         Try it: cargo run -- help {name}"
    );
    Ok(())
}

fn make(names: &Names, [package, fixtures, program]: &[PathBuf; 3]) -> Result<()> {
    let name = &names.package;
    copy_template("crate", package, names)?;
    copy_template("fixtures", fixtures, names)?;
    fs::write(
        program,
        names.fill_in(&fs::read_to_string(Path::new(TEMPLATE).join("program.rs.in"))?),
    )?;
    link(&format!("../../fixtures/{name}/published.jsonl"), &package.join("published.jsonl"))?;
    link("../../LICENSE", &package.join("LICENSE"))?;
    for Insertion { file, mark, line } in INSERTIONS {
        let mut text = fs::read_to_string(file)?;
        let at =
            text.find(&format!("\n{mark}")).with_context(|| format!("{file} has no `{mark}`"))?;
        text.insert_str(at + 1, &names.fill_in(line));
        fs::write(file, text)?;
    }
    // This updates the lock file too. It fails on a name that Rust or the sample has a use for.
    let check = ["check", "--quiet", "--package", "xtask", "--package", "puzzle-harness"];
    ensure!(
        crate::cargo().args(check).status()?.success(),
        "a crate named `{name}` does not build; choose another name"
    );
    // How lines wrap and imports sort depends on the name. Not every toolchain has rustfmt.
    _ = crate::cargo().args(["fmt", "--package", name, "--package", "puzzle-harness"]).output();
    Ok(())
}

/// Copies a folder of the template, less the ending `.in` of each file.
fn copy_template(part: &str, to: &Path, names: &Names) -> Result<()> {
    let from = Path::new(TEMPLATE).join(part);
    for file in sets_under(&from)? {
        let path = to.join(file.strip_prefix(&from)?).with_extension("");
        fs::create_dir_all(path.parent().expect("it lies in a folder"))?;
        fs::write(path, names.fill_in(&fs::read_to_string(&file)?))?;
    }
    Ok(())
}

#[cfg(unix)]
fn link(target: &str, path: &Path) -> Result<()> {
    Ok(std::os::unix::fs::symlink(target, path)?)
}

/// Writes what git does for a link where there are none.
#[cfg(not(unix))]
fn link(target: &str, path: &Path) -> Result<()> {
    Ok(fs::write(path, target)?)
}
