"""The judge charges the time and the memory that a program has used, and leaves nothing behind."""

import contextlib
import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from judging import COUNTING, FIVE_CASES, rows, run, with_stub

METER = Path(__file__).parent / "meter"
SAMPLES = json.loads((METER / "expected.json").read_text())
ONE_CASE = ["--case", "[1] [2]"]


def row(folder, name, text, *flags, **variables):
    return rows(run(folder, {name: text}, "--format", "table", *flags, **variables))[name]


@pytest.mark.parametrize("sample", SAMPLES, ids=[it["file"] for it in SAMPLES])
def test_each_sample_gets_its_verdict(tmp_path, sample):
    text = (METER / (sample["file"] + ".txt")).read_text()
    found = row(tmp_path, sample["file"], text, *sample["flags"])
    assert found["verdict"] == sample["verdict"], found


HOG = "[sys.executable, '-c', 'import time; kept = b\"x\" * 10**8; time.sleep(60)']"
# Each has 100 MB in use somewhere, and then waits.
HIDING = {
    "child": f"subprocess.Popen({HOG})",
    "child of a thread": f"threading.Thread(target=subprocess.run, args=[{HOG}]).start()",
    "daemon": f"os.fork() or (os.setsid(), subprocess.Popen({HOG}), os._exit(0))",
    "bare orphan": f"os.fork() or (subprocess.Popen({HOG}, env={{}}), os._exit(0))",
    "shared memory": "kept = mmap.mmap(-1, 10**8)\nfor _ in range(100): kept.write(b'x' * 10**6)",
    "last thread": "threading.Timer(0.2, lambda: (b'x' * 10**8, time.sleep(60))).start()\n"
    "ctypes.CDLL(None).pthread_exit(0)",
}
IMPORTS = "import ctypes, mmap, os, subprocess, sys, threading, time\n"


@pytest.mark.parametrize("place", HIDING)
def test_memory_counts_wherever_it_is(tmp_path, place):
    text = f"{IMPORTS}{HIDING[place]}\ntime.sleep(60)"
    found = row(tmp_path, "a.py", text, *ONE_CASE, "--memory-limit", "64", "--time-limit", "5")
    assert found["verdict"] == "MLE" and float(found["MB"]) >= 64, found


SHARING = {
    "fork": "for _ in range(60): os.fork() or (time.sleep(0.02), os._exit(0))\ntime.sleep(0.3)",
    "vfork": "for _ in range(200): subprocess.run('true')",
    "file": "file = open('big', 'w+b')\nfile.truncate(10**8)\n"
    "mapped = mmap.mmap(file.fileno(), 0)\nmapped[::4096], time.sleep(0.1)",
}


@pytest.mark.parametrize("way", SHARING)
def test_a_page_counts_once_and_a_files_not_at_all(tmp_path, way):
    text = f"{IMPORTS}kept = b'x' * 10**8\n{SHARING[way]}\nprint(1)"
    found = row(tmp_path, "a.py", text, *ONE_CASE, "--memory-limit", "170", "--time-limit", "20")
    assert found["verdict"] == "AC" and float(found["MB"]) > 90, found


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


ARRAYS = {
    "a.java": "class Solution { int flipgame(int[] f, int[] b) { long[] a = new long[SIZE << 17];\n"
    "long sum = 0; for (int i = 0; i < 20; i++) for (long it : a) sum += it; return 1 + (int) sum; } }",
    "a.js": "function flipgame(f, b) { const a = new Array(SIZE << 17).fill(1); return a[5]; }",
}


@pytest.mark.parametrize("name", ARRAYS)
@pytest.mark.parametrize("size", [44, 54, 100, 9000])
def test_a_runtimes_heap_decides_nothing(tmp_path, name, size):
    text = ARRAYS[name].replace("SIZE", str(size))
    found = row(tmp_path, name, text, *ONE_CASE, "--memory-limit", "64", "--time-limit", "20")
    assert found["verdict"] == ("AC" if size < 64 else "MLE"), found
    if found["why"] != "it asked for more than 64 MB":
        assert float(found["MB"]) >= min(size - 5, 64), found
    else:
        assert (size, found["MB"]) == (9000, "")


TEMPORARY = {
    "a.java": ARRAYS["a.java"].replace("SIZE", "48"),
    "a.js": "function flipgame(f, b) { return new Int32Array(48 << 18).fill(1)[5]; }",
    "a.go": "func flipgame(f, b []int) int { all := make([]int, 48<<17)\n"
    "for at := range all { all[at] = 1 }\nreturn all[5] }",
}


@pytest.mark.parametrize("name", TEMPORARY)
def test_no_case_is_charged_for_the_garbage_of_another(tmp_path, name):
    flags = ["--case", FIVE_CASES, "--memory-limit", "64", "--time-limit", "20"]
    assert row(tmp_path, name, TEMPORARY[name], *flags)["verdict"] == "AC"


@pytest.mark.parametrize("name", COUNTING)
def test_every_runtime_fits_in_the_least_limit(tmp_path, name):
    text = COUNTING[name].replace("FAULT", "1")
    assert row(tmp_path, name, text, *ONE_CASE, "--memory-limit", "16")["verdict"] == "AC"


def test_what_a_runtime_prints_is_no_answer(tmp_path):
    text = (METER / "Plain.java.txt").read_text()
    found = row(tmp_path, "Plain.java", text, *ONE_CASE, _JAVA_OPTIONS="-verbose:gc")
    assert found["verdict"] == "AC", found
    path = with_stub(tmp_path, "python3", 'echo Welcome; exec python3 "$@"')
    ran = run(tmp_path, {"a.py": "print(1)"}, *ONE_CASE, PATH=path)
    assert (ran.returncode, ran.stdout) == (2, "") and "Welcome" in ran.stderr


ENDLESS = {name: text.replace("FAULT", "1 + flipgame(f, b)") for name, text in COUNTING.items()} | {
    # Each of these frames makes garbage, or takes its time.
    "b.java": "class Solution { int flipgame(int[] f, int[] b) {\n"
    "return new int[99].clone()[0] + flipgame(f.clone(), b) + f[0]; } }",
    "b.js": "function flipgame(f, b) { return new Array(99).fill(0)[0] + flipgame([...f], b); }",
    "c.py": "import sys\nsys.setrecursionlimit(10**6)\ndef flipgame(f, b): return flipgame(f, b)",
    "b.py": "def flipgame(f, b): return sum(range(999)) + flipgame(f, b)",
}


@pytest.mark.parametrize("name", ENDLESS)
def test_an_endless_recursion_never_gets_tle(tmp_path, name):
    ran = run(tmp_path, {name: ENDLESS[name]}, "--case", FIVE_CASES, "--shrink-limit", "0.1")
    assert re.match("(?i)MLE|RE: .*(recursion|stack)", ran.stdout), ran


def test_an_endless_loop_is_not_taken_for_a_recursion(tmp_path):
    deep = "def deep(depth):\n while not depth: pass\n deep(depth - 1)\n"
    files = {"a.py": deep + "def flipgame(f, b): deep(2000)"}
    ran = run(tmp_path, files, *ONE_CASE, "--time-limit", "0.5")
    assert ran.stdout.startswith("TLE"), ran


def test_the_stack_is_charged(tmp_path):
    text = 'int main() { volatile char all[100 << 20]; for (auto& it : all) it = 1; puts("1"); }'
    found = row(tmp_path, "a.cpp", "#include <cstdio>\n" + text, *ONE_CASE, "--memory-limit", "64")
    assert found["verdict"] == "MLE", found


def test_waiting_is_not_charged_up_to_three_times_the_limit(tmp_path):
    flags = ["--case", "[1] [2]", "--time-limit", "1", "--", "sh", "-c"]
    assert run(tmp_path, {}, *flags, "sleep 1.3; echo 1").stdout.startswith("AC")
    assert run(tmp_path, {}, *flags, "sleep 4; echo 1").stdout.startswith("TLE")


@pytest.mark.parametrize("prefix", [[], ["sh", "-c", '"$@"; sleep 0.05', "sh"]])
def test_a_starved_program_passes(tmp_path, prefix):
    pinned = ["taskset", "--cpu-list", str(min(os.sched_getaffinity(0)))]
    work = "import time\nwhile time.process_time() < 0.25: pass\nprint(1)"
    with contextlib.ExitStack() as hogs:
        for _ in range(16):
            hog = subprocess.Popen([*pinned, "timeout", "60", "sh", "-c", "while :; do :; done"])
            hogs.enter_context(hog), hogs.callback(hog.terminate)
        command = [*prefix, *pinned, sys.executable, "-c", work]
        ran = run(tmp_path, {}, *ONE_CASE, "--time-limit", "0.5", "--", *command)
    assert ran.stdout.startswith("AC"), ran


def wait_until(is_done):
    deadline = time.monotonic() + 30
    while not is_done():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def names_under(folder):
    return [name for _, folders, files in os.walk(folder) for name in folders + files]


def has_ended(process):
    with contextlib.suppress(OSError):
        return " Z " in Path(f"/proc/{process}/stat").read_text()
    return True


@pytest.mark.parametrize("then", ["echo 1", "sleep 0.5; kill -KILL $PPID; sleep 60"])
def test_a_daemon_ends_with_the_program_or_the_judge(tmp_path, then):
    script = f"(setsid sleep 60 & echo $! > daemon); {then}"
    run(tmp_path, {}, *ONE_CASE, "--", "sh", "-c", script)
    wait_until(lambda: has_ended((tmp_path / "daemon").read_text().strip()))


@pytest.mark.parametrize("name", ["a.cpp", "a.go"])
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGHUP, signal.SIGKILL])
def test_a_signal_during_a_build_leaves_no_file(tmp_path, name, stop):
    (tmp_path / name).write_text(COUNTING[name].replace("FAULT", "1"))
    (scratch := tmp_path / "scratch").mkdir()
    command, env = ["puzzle", "judge", "card-flip", name], os.environ | {"TMPDIR": str(scratch)}
    # A test runner may have left the signal ignored.
    command = ["env", "--default-signal", *command]
    with subprocess.Popen(command, cwd=tmp_path, env=env) as judging:
        wait_until(lambda: any(it.startswith(("cc", "go-build")) for it in names_under(scratch)))
        judging.send_signal(stop)
    assert judging.returncode != 3 or not any(scratch.iterdir())
    wait_until(lambda: not any(scratch.iterdir()))
