"""What the tests of the judge share."""

import os
import subprocess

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


def rows(ran):
    """The rows of a table, by the name of the file."""
    header, *lines = [line.split("\t") for line in ran.stdout.splitlines()]
    return {line[0]: dict(zip(header, line, strict=True)) for line in lines}
