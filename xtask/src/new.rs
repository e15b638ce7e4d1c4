//! Makes a small working puzzle crate from `xtask/template`, and adds it to `cargo xtask verify`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use puzzle_core::fixture::sets_under;

const TEMPLATE: &str = "xtask/template";
const MANIFEST: &str = "xtask/Cargo.toml";
const LIST: &str = "xtask/src/puzzles.rs";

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
    let folders = ["crates", "fixtures"].map(|parent| Path::new(parent).join(name));
    for folder in &folders {
        ensure!(!folder.exists(), "{} exists already", folder.display());
    }
    let edited = [MANIFEST, LIST, "Cargo.lock"];
    let before: Vec<String> = edited.iter().map(fs::read_to_string).collect::<Result<_, _>>()?;
    ensure!(
        !before[2].contains(&format!("name = \"{name}\"")),
        "a crate that this workspace uses has the name `{name}`"
    );
    if let Err(error) = make(&names, &folders) {
        for (path, text) in edited.iter().zip(before) {
            fs::write(path, text)?;
        }
        for folder in folders.iter().filter(|folder| folder.exists()) {
            fs::remove_dir_all(folder)?;
        }
        return Err(error);
    }
    println!(
        "Made crates/{name} and fixtures/{name}, with a sample puzzle to rewrite. Try:\n  \
         cargo xtask verify {name}\n  cargo test -p {name}\n\
         CONTRIBUTING.md says how to add it to the program and the page."
    );
    Ok(())
}

fn make(names: &Names, [package, fixtures]: &[impl AsRef<Path>; 2]) -> Result<()> {
    let Names { package: name, in_code, of_type } = names;
    let package = package.as_ref();
    copy_template("crate", package, names)?;
    copy_template("fixtures", fixtures.as_ref(), names)?;
    link(&format!("../../fixtures/{name}/published.jsonl"), &package.join("published.jsonl"))?;
    link("../../LICENSE", &package.join("LICENSE"))?;
    let dependency =
        format!("{name} = {{ path = \"../crates/{name}\", features = [\"fixtures\"] }}\n");
    insert_before("\n[dev-dependencies]", &dependency, MANIFEST)?;
    insert_before("];", &format!("    Entry::of::<{in_code}::{of_type}>(),\n"), LIST)?;
    // This updates the lock file too. It fails on a name that Rust or the sample has a use for.
    let is_built =
        crate::cargo().args(["check", "--quiet", "--package", "xtask"]).status()?.success();
    ensure!(is_built, "a crate named `{name}` does not build; choose another name");
    // How lines wrap and imports sort depends on the name. Not every toolchain has rustfmt.
    _ = crate::cargo().args(["fmt", "--package", name]).output();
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

fn insert_before(mark: &str, line: &str, path: &str) -> Result<()> {
    let mut text = fs::read_to_string(path)?;
    let at = text.find(mark).with_context(|| format!("{path} has no `{}`", mark.trim()))?;
    text.insert_str(at, line);
    Ok(fs::write(path, text)?)
}
