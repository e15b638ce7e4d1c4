//! Builds the page: the engine with cargo, its binding with wasm-bindgen, and the rest with npm.
//!
//! It runs at the top of the checkout, and takes the file to write.

use std::env;
use std::path::{Path, PathBuf, absolute};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
const SCRIPTS: &str = "crates/puzzle-web/page";
/// As much as a program's main thread has.
const STACK_BYTES: usize = 8 << 20;

fn main() -> Result<()> {
    let page = absolute(env::args_os().nth(1).context("name the file to write")?)?;
    let generated = Path::new(SCRIPTS).join("generated");
    let (engine, messages) = build_engine()?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(engine).out_name("engine").web(true)?.typescript(true);
    bindgen.omit_default_module_path(true).remove_name_section(true).remove_producers_section(true);
    bindgen.generate(&generated)?;
    std::fs::write(generated.join("build.jsonl"), messages)?;

    let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
    run(Command::new(npm)
        .args(["ci", "--ignore-scripts", "--no-audit", "--no-fund"])
        .current_dir(SCRIPTS))?;
    print!("{}", run(Command::new("node").arg("build.js").arg(page).current_dir(SCRIPTS))?);
    Ok(())
}

/// The engine, and cargo's messages, which name every crate that it is built from.
fn build_engine() -> Result<(PathBuf, String)> {
    let mut flags = vec![
        "-Ctarget-feature=+simd128".to_owned(),
        format!("-Clink-arg=-zstack-size={STACK_BYTES}"),
    ];
    // A panic's message has the path of its source, which should say nothing of this machine.
    let home = env::var_os("CARGO_HOME").context("cargo has not said where its home is")?;
    for registry in Path::new(&home).join("registry/src").read_dir().into_iter().flatten() {
        flags.push(format!("--remap-path-prefix={}=", registry?.path().display()));
    }
    let sysroot = run(Command::new("rustc").arg("--print=sysroot"))?;
    flags.push(format!("--remap-path-prefix={}=", sysroot.trim_end()));

    let mut build = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    build.args([
        "rustc",
        "--locked",
        "--package=puzzle-web",
        "--target",
        TARGET,
        "--crate-type=cdylib",
    ]);
    build.args(["--profile=web", "--message-format=json-render-diagnostics"]);
    let messages = run(build.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\u{1f}")))?;
    let target = PathBuf::from(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
    Ok((target.join(TARGET).join("web/puzzle_web.wasm"), messages))
}

/// What a command prints. Its remarks go to the terminal.
fn run(command: &mut Command) -> Result<String> {
    let name = command.get_program().to_owned();
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot start {}", name.display()))?;
    ensure!(output.status.success(), "{} failed", name.display());
    Ok(String::from_utf8(output.stdout)?)
}
