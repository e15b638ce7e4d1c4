"""Judges files in each language.

Each file under `solutions/PUZZLE` is right, and awkward in the ways that real ones are. It ends in
`.txt` so that no linter mends it. The line marked RESULT is changed to make it wrong.

Each file under `verdicts/PUZZLE/VERDICT` must get that verdict as it is. They are model-written,
the wrong ones with no sight of the judge's cases.
"""

import json
import os
import re
import shlex
import signal
import subprocess
import time
from pathlib import Path

import pytest

SOLUTIONS = sorted(Path(__file__).parent.glob("solutions/*/*.txt"))
each_solution = pytest.mark.parametrize(
    "solution", SOLUTIONS, ids=[f"{it.parent.name}/{it.stem}" for it in SOLUTIONS]
)
VERDICTS = sorted(Path(__file__).parent.glob("verdicts/*/*/*.txt"))
RIGHT = "min({*fronts, *backs} - {a for a, b in zip(fronts, backs) if a == b}, default=0)"


def run(folder, files, *flags, puzzle="card-flip", **variables):
    for name, text in files.items():
        (folder / name).write_text(text)
    command, env = ["puzzle", "judge", puzzle, *files, *flags], os.environ | variables
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, check=False)


def with_stub(folder, name, script):
    """A PATH on which the program `name` is a shell script."""
    stub = folder / "bin" / name
    stub.parent.mkdir()
    stub.write_text(f"#!/bin/sh\nPATH='{os.environ['PATH']}'\n{script}\n")
    stub.chmod(0o755)
    return f"{stub.parent}:{os.environ['PATH']}"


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


# Each file counts its calls in static state, and FAULT happens from the third on.
COUNTING = {
    "a.py": "calls = []\ndef flipgame(f, b):\n calls.append(0)\n return 1 if len(calls) < 3 else FAULT",
    "a.cpp": "int calls;\nint flipgame(vector<int> f, vector<int> b) {\n"
    "++calls;\nreturn calls < 3 ? 1 : FAULT; }",
    "a.java": "class Solution { static int calls;\nint flipgame(int[] f, int[] b) {\n"
    "++calls;\nreturn calls < 3 ? 1 : FAULT; } }",
    "a.rs": "static mut CALLS: i32 = 0;\nfn flipgame(f: Vec<i32>, b: Vec<i32>) -> i32 { unsafe {\n"
    "CALLS += 1;\nif CALLS < 3 { 1 } else { FAULT } } }",
    "a.js": "let calls = 0;\nfunction flipgame(f, b) {\n++calls;\nreturn calls < 3 ? 1 : FAULT; }",
    "a.go": "var calls int\nfunc flipgame(f, b []int) int {\n"
    "if calls++; calls < 3 { return 1 }\nreturn FAULT }",
}
FIVE_CASES = "[1] [2] [1] [3] [1] [4] [1] [5] [1] [6]"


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


def test_several_files_get_a_line_each(tmp_path):
    files = {
        "right.py": f"def flipgame(fronts, backs): return {RIGHT}",
        "wrong.py": "def flipgame(fronts, backs): return 0",
        "broken.py": "def flipgame(fronts, backs): print 0",
    }
    ran = run(tmp_path, files)
    verdicts = [line.split()[:2] for line in ran.stdout.splitlines()[:3]]
    assert verdicts == [["right.py:", "AC:"], ["wrong.py:", "WA"], ["broken.py:", "CE:"]]
    assert ran.stdout.endswith("as Python 3.\n\n1 of 3 files accepted.\n") and ran.returncode == 1
    ran = run(tmp_path, {"notes.txt": "", **files}, "--format", "json")
    verdicts = [json.loads(line)["verdict"] for line in ran.stdout.splitlines()]
    assert (verdicts, ran.returncode) == ([None, "AC", "WA", "CE"], 2)


@pytest.mark.parametrize("name", ["a.py", "a.cpp", "a.java", "a.js", "a.go"])
def test_an_endless_recursion_is_named(tmp_path, name):
    files = {name: COUNTING[name].replace("FAULT", "1 + flipgame(f, b)")}
    flags = ["--time-limit", "4", "--memory-limit", "256", "--shrink-limit", "0.1"]
    ran = run(tmp_path, files, "--case", FIVE_CASES, *flags)
    assert re.match("(?i)RE: .*(recursion|stack)", ran.stdout), ran


# Each file makes and drops 1 GB of garbage, and then fills SIZE megabytes.
FILLING = {
    "a.py": "def flipgame(f, b):\n for _ in range(100): junk = b'x' * 10**7\n"
    " kept = [b'x' * 2**20 + bytes(1) for _ in range(SIZE)]\n sum(range(10**6))\n return 1",
    "a.cpp": "int flipgame(vector<int> f, vector<int> b) { list<string> kept;\n"
    "for (int i = 0; i < 1000; i++) kept = {string(1 << 20, 'x')};\n"
    "for (int i = 0; i < SIZE * 1024; i++) kept.emplace_back(960, 'x');\n"
    "return kept.back()[5] == 'x'; }",
    "a.java": "class Solution { static Object junk; int flipgame(int[] f, int[] b) {\n"
    "for (int i = 0; i < 1000000; i++) junk = new byte[1000];\n"
    "byte[][] kept = new byte[SIZE][1 << 20]; return 1 + kept[0][0]; } }",
    "a.rs": "fn flipgame(f: Vec<i32>, b: Vec<i32>) -> i32 {\n"
    "std::hint::black_box(vec![1u8; SIZE << 20]).iter().all(|&it| it == 1) as i32 }",
    "a.js": "function flipgame(f, b) { let kept = [];\n"
    "for (let i = 0; i < 100000; i++) kept = [new Array(1250).fill(0.5)];\n"
    "for (let i = 0; i < SIZE * 128; i++) kept.push(new Array(1024).fill(0.5));\nreturn 1; }",
    "a.go": "var kept [][]byte\nfunc filled() []byte { all := make([]byte, 1<<20)\n"
    "for at := range all { all[at] = 1 }\nreturn all }\nfunc flipgame(f, b []int) int {\n"
    "for i := 0; i < 1000; i++ { kept = [][]byte{filled()} }\n"
    "for i := 0; i < SIZE; i++ { kept = append(kept, filled()) }\nreturn 1 }",
}


@pytest.mark.parametrize("name", FILLING)
def test_a_solution_is_charged_for_what_it_keeps(tmp_path, name):
    sizes = {f"{size}/{name}": FILLING[name].replace("SIZE", str(size)) for size in (160, 240)}
    for file in sizes:
        (tmp_path / file).parent.mkdir()
    flags = ["--case", "[1] [2]", "--time-limit", "30", "--memory-limit", "200"]
    table = run(tmp_path, sizes, *flags, "--format", "table").stdout
    _, within, beyond = [line.split("\t") for line in table.splitlines()]
    assert (within[1], beyond[1]) == ("AC", "MLE"), table
    assert 120 < float(within[4]) and float(beyond[4]) < 260, table


def test_the_memory_of_a_child_counts(tmp_path):
    hog = "python3 -c 'import time; kept = b\"x\" * 10**8; time.sleep(1)'; echo 1"
    ran = run(tmp_path, {}, "--case", "[1] [2]", "--memory-limit", "64", "--", "sh", "-c", hog)
    assert ran.stdout.startswith("MLE: it took more than 64 MB."), ran


def test_waiting_is_not_charged_up_to_three_times_the_limit(tmp_path):
    flags = ["--case", "[1] [2]", "--time-limit", "1", "--", "sh", "-c"]
    assert run(tmp_path, {}, *flags, "sleep 1.3; echo 1").stdout.startswith("AC")
    assert run(tmp_path, {}, *flags, "sleep 4; echo 1").stdout.startswith("TLE")


def test_a_class_gets_a_table_at_the_setters_size(tmp_path):
    quadratic = "min((x for x in f + b if x not in stuck), default=0)"
    files = {
        "1e5/linear.py": f"def flipgame(fronts, backs): return {RIGHT}",
        "=quadratic.py": "def flipgame(f, b):\n stuck = [x for x, y in zip(f, b) if x == y]\n"
        f" return {quadratic}",
        "notes.txt": "",
    }
    (tmp_path / "class/1e5").mkdir(parents=True)
    for name, text in files.items():
        (tmp_path / "class" / name).write_text(text)
    ran = run(tmp_path, {}, "class", "--size", "100000", "--cases", "4", "--format", "table")
    assert [line.split("\t")[:3] for line in ran.stdout.splitlines()] == [
        ["file", "verdict", "case"],
        ["class/1e5/linear.py", "AC", ""],
        ["class/=quadratic.py", "TLE", "generated case 1 of seed 1"],
    ]
    assert "notes.txt" in ran.stderr and ran.returncode == 1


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
