"""CP-SAT on Instant Insanity: a pair for each axis, and every colour at most twice an axis.

Prints {"answer", "proved", "seconds"}, with the CPU time of modelling and solving.
"""

import argparse
import json
import time
from collections import defaultdict
from pathlib import Path
from typing import Any

from ortools.sat.python import cp_model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--timeout", type=float, default=20.0)
    args = parser.parse_args()
    cubes = json.loads(args.file.read_text())["cubes"]

    start = time.process_time()
    model = cp_model.CpModel()
    uses: dict[tuple[int, Any], list[Any]] = defaultdict(list)
    for cube in cubes:
        on_axis = [[model.new_bool_var("") for _ in cube] for _ in range(2)]
        for axis, choices in enumerate(on_axis):
            model.add_exactly_one(choices)
            for choice, pair in zip(choices, cube):
                for colour in pair:
                    uses[axis, colour].append(choice)
        for both in zip(*on_axis):
            model.add_at_most_one(both)
    for choices in uses.values():
        model.add(sum(choices) <= 2)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = args.timeout
    status = solver.solve(model)
    seconds = time.process_time() - start

    stacks = status in (cp_model.OPTIMAL, cp_model.FEASIBLE)
    proved = stacks or status == cp_model.INFEASIBLE
    print(json.dumps({"answer": stacks, "proved": proved, "seconds": seconds}))


if __name__ == "__main__":
    main()
