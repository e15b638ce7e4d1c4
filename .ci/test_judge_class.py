"""Every pupil of a class has a row and a report."""

import json
import os
import shlex
import subprocess

import pytest
from judging import RIGHT, rows, run

METHOD = f"def flipgame(fronts, backs): return {RIGHT}"


def hand_in(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def test_a_class_gets_a_table_at_the_setters_size(tmp_path):
    quadratic = "min((x for x in f + b if x not in stuck), default=0)"
    files = {
        "1e5/linear.py": f"def flipgame(fronts, backs): return {RIGHT}",
        "=quadratic.py": "def flipgame(f, b):\n stuck = [x for x, y in zip(f, b) if x == y]\n"
        f" return {quadratic}",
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
    why = rows(ran)["class/=quadratic.py"]["why"]
    assert why.startswith("it was still running after 2 s; the case is outside the problem's own")
    assert ran.returncode == 1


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


def test_everyone_has_a_row_and_nothing_else_has(tmp_path):
    folder = tmp_path / "class"
    tools = [".git/a.py", "ann/env/pyvenv.cfg", "ann/env/bin/a.py", "ann/node_modules/a.js"]
    hand_in(folder, dict.fromkeys(["ann/a.py", "bo.c", "cy.py.txt", "di.md", *tools], METHOD))
    hand_in(tmp_path, {"elsewhere/a.py": METHOD})
    (folder / "ed").mkdir()
    for link, target in {"self": ".", "flo.py": "gone.py", "gus": "../elsewhere"}.items():
        (folder / link).symlink_to(target)
    os.mkfifo(folder / "hal.py")
    ran = run(tmp_path, {}, "class", "--cases", "3", "--format", "table")
    reasons = {
        "class/ann/a.py": "cases pass",
        "class/bo.c": "ends in one of py",
        "class/cy.py.txt": "doubled ending",
        "class/di.md": "ends in one of py",
        "class/ed": "no solution",
        "class/flo.py": "dangling link",
        "class/gus": "link to a folder",
        "class/hal.py": "not a regular file",
    }
    assert list(rows(ran)) == list(reasons)
    assert all(reasons[name] in row["why"] for name, row in rows(ran).items()), ran.stdout
    assert "class/.git, class/ann/env, class/ann/node_modules, class/self\n" in ran.stderr
    assert "1 of 8 files accepted" in ran.stderr and ran.returncode == 2


def test_a_pupil_whose_folder_is_a_virtual_environment_has_one_row(tmp_path):
    hand_in(tmp_path, dict.fromkeys(["ann/a.py", "ann/pyvenv.cfg", "ann/lib/b.py"], METHOD))
    ran = run(tmp_path, {}, "ann", "./ann/a.py", "--cases", "1", "--format", "table")
    assert (list(rows(ran)), ran.returncode) == (["ann/a.py"], 0)


FAULTS = ["return 0", "raise Exception", "exit()", "while True: pass", "b'x' * 10**9"]


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("is_method", [True, False])
def test_the_cases_after_a_failure_count(tmp_path, fault, is_method):
    text = f"def answer(back):\n if back % 2:\n  {fault}\n  return 0\n return 1\n"
    method, program = "def flipgame(f, b): return answer(b[0])", "print(answer(int([*open(0)][2])))"
    cases = " ".join(f"[1] [{back}]" for back in [2, 3, 4, 6, 5, 8, 10])
    flags = ["--case", cases, "--format", "table", "--time-limit", "1"]
    row = rows(run(tmp_path, {"a.py": text + (method if is_method else program)}, *flags))["a.py"]
    assert (row["case"], row["passed"], row["total"]) == ("given case 2", "5", "7"), row


def test_an_endless_loop_is_not_run_on_every_case(tmp_path):
    cases = " ".join(f"[1] [{back}]" for back in range(2, 42))
    flags = ["--case", cases, "--format", "table", "--time-limit", "0.1"]
    [row] = rows(run(tmp_path, {}, *flags, "--", "sh", "-c", "while :; do :; done")).values()
    assert row["passed"] == "0" and row["why"].endswith("not run on the 23 longest cases"), row


def test_each_pupil_gets_the_report_of_a_run_alone(tmp_path):
    files = {"ann/a.py": METHOD, "bo/a.py": "def flipgame(f, b): return 0", "cy.c": ""}
    hand_in(tmp_path / "class", files)
    flags = ["class", "--cases", "3", "--reports", "class/reports", "--format", "table"]
    assert len(rows(run(tmp_path, {}, *flags))) == 3
    reports = {name: (tmp_path / f"class/reports/{name}.txt").read_text() for name in files}
    for name in ["ann/a.py", "bo/a.py"]:
        assert run(tmp_path, {}, f"class/{name}", "--cases", "3").stdout in reports[name]
    assert "No verdict" in reports["cy.c"]
    again = run(tmp_path, {}, *flags)
    assert (again.returncode, again.stdout) == (2, "") and "--force" in again.stderr
    assert len(rows(run(tmp_path, {}, *flags, "--force"))) == 3
    assert "of their own" in run(tmp_path, {}, "class", "--reports", "class", "--force").stderr


def test_a_long_case_is_cut_short_and_saved(tmp_path):
    text = METHOD.replace("return", "return -1 if len(fronts) > 1500 else")
    ran = run(tmp_path, {"a.py": text}, "--size", "3000", "--shrink-limit", "0.5")
    assert "outside the problem's own limits" in ran.stdout and len(ran.stdout) < 3000
    replay = shlex.split(ran.stdout.splitlines()[-1])
    again = subprocess.run(replay, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert again.stdout.splitlines()[0] == ran.stdout.splitlines()[0]
    assert len(again.stdout) < 3000 and len(list(tmp_path.iterdir())) == 2
