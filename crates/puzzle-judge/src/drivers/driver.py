import os
import sys
import traceback
import types
from collections import deque
from pathlib import Path

# What the site has imported before a solution starts. Later lines win.
PRELUDE = """
from typing import *
from string import *
from re import *
from datetime import *
from collections import *
from heapq import *
from bisect import *
from copy import *
from math import *
from random import *
from statistics import *
from itertools import *
from functools import *
from operator import *
from io import *
from sys import *
from json import *
from builtins import *
import collections, functools, heapq, itertools, math, operator, re, string, sys, typing
import array, bisect, copy, datetime, io, json, random, statistics
"""
# Printing all of an endless recursion would outlast the time limit.
MOST_FRAMES = 30
# Python counts frames, so it gets one for so many bytes of stack, and more for each byte of a case.
BYTES_IN_A_FRAME = 1024
FRAMES_FOR_A_BYTE = 2


def main() -> None:
    folder, source = Path.cwd(), Path(__file__).with_name("solution.py")
    answers, sequence = Path("answers").resolve(), eval("{{sequence}}")
    sizes = [case.stat().st_size for case in folder.glob("case-*")]
    frames = int(os.environ["PUZZLE_JUDGE_STACK"]) // BYTES_IN_A_FRAME
    sys.setrecursionlimit(min(frames + FRAMES_FOR_A_BYTE * max(sizes), 2**31 - 1))
    module = sys.modules["solution"] = types.ModuleType("solution")
    names = vars(module)
    names["__file__"] = str(source)
    exec(PRELUDE, names)
    try:
        exec(compile(source.read_bytes(), source, "exec"), names)
    except SystemExit:
        pass  # The file's own tests have ended.
    classes = [it for it in [names.get("{{class}}"), *names.values()] if isinstance(it, type)]
    own = [it for it in classes if it.__module__ == module.__name__]
    owner = next((it for it in own if hasattr(it, "{{name}}")), None)
    arguments = compile("[{{arguments}}]", __file__, "eval")
    with answers.open("w", buffering=1) as file:
        print(file=file)
        for number in range(len(sizes)):
            case = (folder / f"case-{number}").read_text()
            lists = [sequence(map(int, numbers.split())) for numbers in case.split(";")]
            method = getattr(owner() if owner else module, "{{name}}")
            print(str(method(*eval(arguments, {"lists": lists}))).replace("\n", " "), file=file)


try:
    main()
except Exception as error:
    frames: "deque[types.TracebackType]" = deque(maxlen=MOST_FRAMES)
    frame = error.__traceback__
    while frame:
        if frame.tb_frame.f_code.co_filename != __file__:
            frames.append(frame)
        frame = frame.tb_next
    traceback.print_exception(type(error), error, frames[0] if frames else None, limit=MOST_FRAMES)
    sys.exit(1)
