"""Judges files in each language.

Each file under `solutions/PUZZLE` is right, and awkward in the ways that real ones are. It ends in
`.txt` so that no linter mends it. The line marked RESULT is changed to make it wrong.
"""

import json
import re
import shlex
import subprocess
from pathlib import Path

import pytest

SOLUTIONS = sorted(Path(__file__).parent.glob("solutions/*/*.txt"))
each_solution = pytest.mark.parametrize(
    "solution", SOLUTIONS, ids=[f"{it.parent.name}/{it.stem}" for it in SOLUTIONS]
)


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
