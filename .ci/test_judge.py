"""Judges files in each language.

Each file under `solutions/PUZZLE` is right, and awkward in the ways that real ones are. It ends in
`.txt` so that no linter mends it. The line marked RESULT is changed to make it wrong.

Each file under `verdicts/PUZZLE/VERDICT` must get that verdict as it is. They are model-written,
the wrong ones with no sight of the judge's cases.
"""

import json
import re
import shlex
import signal
import subprocess
import time
from pathlib import Path

import pytest
from judging import COUNTING, FIVE_CASES, run, with_stub

SOLUTIONS = sorted(Path(__file__).parent.glob("solutions/*/*.txt"))
each_solution = pytest.mark.parametrize(
    "solution", SOLUTIONS, ids=[f"{it.parent.name}/{it.stem}" for it in SOLUTIONS]
)
VERDICTS = sorted(Path(__file__).parent.glob("verdicts/*/*/*.txt"))


def judge(folder, solution, change=lambda line: line):
    lines = [change(it) if "RESULT" in it else it for it in solution.read_text().split("\n")]
    file, saved = folder / solution.stem, "\r\n".join(lines).encode()
    file.write_bytes(saved)
    flags = ["--cases", "20", "--time-limit", "20", "--shrink-limit", "1", "--format", "json"]
    command = ["puzzle", "judge", solution.parent.name, file.name, *flags]
    ran = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert list(folder.iterdir()) == [file] and file.read_bytes() == saved
    assert ran.stdout, ran.stderr
    return json.loads(ran.stdout)


@each_solution
def test_a_right_solution_passes(tmp_path, solution):
    report = judge(tmp_path, solution)
    assert report["verdict"] == "AC", report


@each_solution
def test_a_wrong_one_fails_and_can_be_replayed(tmp_path, solution):
    def add_one(line):
        return re.sub(r"return |print(ln)?\(|^ +(?=\*|tallest)", r"\g<0>1 + ", line, count=1)

    report = judge(tmp_path, solution, add_one)
    assert report["verdict"] == "WA", report
    replay = shlex.split(report["replay"])
    again = subprocess.run(replay, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert again.stdout.startswith(f"WA: {report['why']}"), again


@each_solution
def test_a_compiler_names_the_file_and_its_line(tmp_path, solution):
    report = judge(tmp_path, solution, lambda line: line.replace(line.strip(), "1 + ? 2"))
    line = solution.read_text().split("RESULT")[0].count("\n") + 1
    assert report["verdict"] == "CE", report
    assert re.search(rf'{re.escape(solution.stem)}(:|", line ){line}\b', report["stderr"]), report
    assert "/tmp" not in report["stderr"]


def test_prints_are_shown_and_never_count(tmp_path):
    solution = tmp_path.parent / "card-flip" / "mine.py.txt"
    solution.parent.mkdir()
    solution.write_text("def flipgame(fronts, backs):\n    print(2)  # RESULT\n")
    report = judge(tmp_path, solution)
    assert (report["verdict"], report["got"], report["stdout"]) == ("WA", "None", "2")
    report = judge(tmp_path, solution, lambda line: "    return fronts[5000]")
    assert report["verdict"] == "RE" and '"mine.py", line 2' in report["stderr"]
    assert "driver" not in report["stderr"]


def test_a_missing_brace_is_not_blamed_on_the_driver(tmp_path):
    solution = tmp_path.parent / "brace" / "card-flip" / "mine.js.txt"
    solution.parent.mkdir(parents=True)
    solution.write_text("function flipgame(fronts, backs) {\n  return 0;\n")
    assert judge(tmp_path, solution)["stderr"].startswith("mine.js:2: the file ends")


@pytest.mark.parametrize("file", VERDICTS, ids=[it.stem for it in VERDICTS])
def test_each_known_file_gets_its_verdict(tmp_path, file):
    verdict, puzzle = file.parent.name, file.parent.parent.name
    # A busy machine must not turn another verdict into TLE.
    flags = ["--shrink-limit", "0.1", "--time-limit", "2" if verdict == "TLE" else "20"]
    ran = run(tmp_path, {file.stem: file.read_text()}, *flags, puzzle=puzzle)
    assert ran.stdout.startswith(f"{verdict}: "), ran
    assert ("Python 2" in ran.stdout) == ("python2" in file.stem)
    assert ("the slowest was" in ran.stderr) == (verdict == "AC")


@pytest.mark.parametrize("name", COUNTING)
def test_state_carries_over_and_a_crash_is_laid_to_its_case(tmp_path, name):
    files = {name: COUNTING[name].replace("FAULT", "f[1].x" if name == "a.js" else "f[1]")}
    (tmp_path / "real").mkdir()
    (tmp_path / "link").symlink_to("real")
    flags = ["--case", FIVE_CASES, "--time-limit", "20", "--format", "json"]
    report = json.loads(run(tmp_path, files, *flags, TMPDIR=str(tmp_path / "link")).stdout)
    assert (report["verdict"], report["found"], len(report["before"])) == ("RE", "given case 3", 2)
    assert "state was left by an earlier case" in report["why"]
    assert re.search("index|overflow|undefined", report["why"], re.IGNORECASE), report
    assert re.search(rf'\b{name}(:|", line )4\b', report["stderr"]), report
    assert not re.search("(?i)driver|/tmp|real|node:|0x", report["stderr"]), report
    again = run(tmp_path, files, *shlex.split(report["replay"])[4:])
    assert again.stdout.startswith(f"RE: {report['why']}"), again


def test_each_case_of_one_process_has_the_whole_time_limit(tmp_path):
    slow = "import time\ndef flipgame(f, b):\n time.sleep(60 if b == [LAST] else 0.7)\n return 1"
    ran = run(tmp_path, {"a.py": slow.replace("LAST", "0")}, "--case", FIVE_CASES)
    assert ran.stdout.startswith("AC")
    ran = run(tmp_path, {"a.py": slow.replace("LAST", "3")}, "--case", FIVE_CASES)
    assert ran.stdout.startswith("TLE: it was still running after 6 s, though mostly waiting.")
    assert "Found on given case 2." in ran.stdout


def test_only_what_the_compiler_refuses_is_changed(tmp_path):
    text = """mod own { pub fn one() -> i32 { "fn main".len() as i32 - 6 } }
use crate::own::one;
use super::Solution;
impl Solution { fn flipgame(_: Vec<i32>, _: Vec<i32>) -> i32 { one() } }"""
    assert run(tmp_path, {"a.rs": text}, "--case", "[1] [2]").stdout.startswith("AC")


@pytest.mark.parametrize("tool", ["javac", "java"])
def test_a_stub_of_a_toolchain_gives_no_verdict(tmp_path, tool):
    path = with_stub(tmp_path, tool, "echo 'Unable to locate a Java Runtime.' >&2; exit 1")
    ran = run(tmp_path, {"a.java": COUNTING["a.java"].replace("FAULT", "1")}, PATH=path)
    assert (ran.returncode, ran.stdout) == (2, "")
    assert "trivial program" in ran.stderr and "Unable to locate" in ran.stderr


def test_a_toolchain_that_is_too_old_gives_no_verdict(tmp_path):
    path = with_stub(tmp_path, "node", '[ "$1" = --version ] && echo v18.1.0 || exec node "$@"')
    text = "delete Array.prototype.toSorted;\nconst flipgame = (f, b) => f.toSorted()[0];"
    ran = run(tmp_path, {"a.js": text}, PATH=path)
    assert (ran.returncode, ran.stdout) == (2, "")
    assert "node 18.1.0 is too old for a.js, which needs 20" in ran.stderr


def test_it_goes_on_without_a_sanitizer_that_cannot_start(tmp_path):
    path = with_stub(tmp_path, "g++", 'case "$*" in *sanitize*) exit 1;; esac; exec g++ "$@"')
    files = {"a.cpp": COUNTING["a.cpp"].replace("FAULT", "1")}
    ran = run(tmp_path, files, "--case", FIVE_CASES, PATH=path)
    assert ran.stdout.startswith("AC") and "AddressSanitizer cannot start" in ran.stderr


def test_ctrl_c_gives_no_verdict_even_if_the_solution_hears_it_first(tmp_path):
    heard = tmp_path / "heard"
    command = ["puzzle", "judge", "card-flip", "--", "sh", "-c", f"touch {heard}; kill -INT $$"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as judging:
        while not heard.exists():
            time.sleep(0.001)
        judging.send_signal(signal.SIGINT)
        assert (judging.communicate()[0], judging.returncode) == (b"", 3)


def test_test_files_catch_what_the_judge_catches(tmp_path):
    generate = ["puzzle", "generate", "cube-stack", "--cases", "3", "--out", tmp_path / "test"]
    subprocess.run(generate, check=True)
    text = (Path(__file__).parent / "verdicts/cube-stack/WA/node-limit-300.cpp.txt").read_text()
    ran = run(tmp_path, {"a.cpp": text}, "--case", "test", puzzle="cube-stack")
    assert ran.stdout.startswith("WA") and "Found on the given case cube-stack-" in ran.stdout, ran


@pytest.mark.parametrize("puzzle", ["card-flip", "cube-stack"])
@pytest.mark.parametrize("seed", ["1", "2", "3"])
def test_no_constant_passes_many_large_files(tmp_path, puzzle, seed):
    flags = ["--size", "5000", "--cases", "10", "--seed", seed, "--out", tmp_path]
    subprocess.run(["puzzle", "generate", puzzle, *flags], check=True)
    answers = [file.read_text() for file in tmp_path.glob("*.out")]
    assert len(answers) == 10 and max(map(answers.count, answers)) <= 3, answers
