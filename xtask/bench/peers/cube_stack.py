"""General-purpose solvers on CubeStackingGame (pip install ortools python-sat pycryptosat).

Prints {"answer", "proved", "seconds"}. `seconds` is the CPU time, on one thread, of
modelling and solving. If `proved` is false, `answer` is only a lower bound.

The order of the prefix probes matters, so a fair baseline is the best `--search` of:
  bisect   the counting bound, then bisection
  descend  the counting bound, then one cube fewer at a time
  ascend   one incremental SAT solver, fed a cube at a time (not for CP-SAT)
"""

import argparse
import json
import multiprocessing
import signal
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import combinations
from pathlib import Path
from typing import Any, TypedDict

import pycryptosat
from ortools.sat.python import cp_model
from pysat.solvers import Cadical300

Cube = tuple[int, ...]
Clause = list[int]


class Result(TypedDict):
    answer: int
    proved: bool
    seconds: float


def orientations(cube: Cube) -> list[Cube]:
    return [ring[t:] + ring[:t] for ring in (cube, cube[::-1]) for t in range(4)]


def counting_bound(cubes: Sequence[Cube]) -> int:
    """Length of the longest prefix that shows no colour five times."""
    seen: Counter[int] = Counter()
    for height, cube in enumerate(cubes):
        seen.update(cube)
        if any(seen[colour] > 4 for colour in cube):
            return height
    return len(cubes)


class NaturalSat:
    """Eight variables a cube; at most one user of each (side, colour)."""

    def __init__(self, solver: Any) -> None:
        self.solver = solver
        self.users: dict[tuple[int, int], list[int]] = defaultdict(list)

    def add(self, index: int, cube: Cube) -> None:
        choices = range(8 * index + 1, 8 * index + 9)
        self.solver.add_clause(list(choices))
        clashes = set(combinations(choices, 2))
        for choice, shown in zip(choices, orientations(cube)):
            for slot in enumerate(shown):
                clashes.update((other, choice) for other in self.users[slot])
                self.users[slot].append(choice)
        for a, b in sorted(clashes):
            self.solver.add_clause([-a, -b])

    def solve(self) -> bool:
        return bool(self.solver.solve())


class ReducedSat:
    """One variable a cube; no three faces of a colour share an axis."""

    def __init__(self, solver: Any) -> None:
        self.solver = solver
        self.faces: dict[int, list[int]] = defaultdict(list)

    def add(self, index: int, cube: Cube) -> None:
        for face, colour in enumerate(cube):
            literal = -(index + 1) if face % 2 else index + 1
            literals = self.faces[colour]
            for a, b in combinations(literals, 2):
                self.solver.add_clause([a, b, literal])
                self.solver.add_clause([-a, -b, -literal])
            literals.append(literal)
            if len(literals) == 4:
                self.add_parity(literals)

    def add_parity(self, literals: Clause) -> None:
        """The clauses imply it; only a solver with native XORs is told."""

    def solve(self) -> bool:
        return bool(self.solver.solve())


class ReducedXorSat(ReducedSat):
    """The reduced model, plus: two of four literals true means their XOR is false."""

    def add_parity(self, literals: Clause) -> None:
        odd = [v for v, count in Counter(map(abs, literals)).items() if count % 2]
        if odd:
            self.solver.add_xor_clause(odd, sum(lit < 0 for lit in literals) % 2 == 1)

    def solve(self) -> bool:
        return bool(self.solver.solve()[0])


SatModel = NaturalSat | ReducedSat


def sat_probe(new_model: Callable[[], SatModel], cubes: Sequence[Cube]) -> bool:
    model = new_model()
    for index, cube in enumerate(cubes):
        model.add(index, cube)
    return model.solve()


def cpsat_solve(model: cp_model.CpModel) -> bool:
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.linearization_level = 0
    status = solver.solve(model)
    if status not in (cp_model.OPTIMAL, cp_model.INFEASIBLE):
        raise RuntimeError(f"CP-SAT answered {solver.status_name(status)}")
    return bool(status == cp_model.OPTIMAL)


def cpsat_natural(cubes: Sequence[Cube]) -> bool:
    model = cp_model.CpModel()
    users = defaultdict(list)
    for cube in cubes:
        choices = [model.new_bool_var("") for _ in range(8)]
        model.add_exactly_one(choices)
        for choice, shown in zip(choices, orientations(cube)):
            for slot in enumerate(shown):
                users[slot].append(choice)
    for rivals in users.values():
        model.add_at_most_one(rivals)
    return cpsat_solve(model)


def cpsat_reduced(cubes: Sequence[Cube]) -> bool:
    model = cp_model.CpModel()
    faces = defaultdict(list)
    for cube in cubes:
        axis = model.new_bool_var("")
        for face, colour in enumerate(cube):
            faces[colour].append(1 - axis if face % 2 else axis)
    for terms in faces.values():
        if len(terms) > 2:
            model.add_linear_constraint(sum(terms), len(terms) - 2, 2)
    return cpsat_solve(model)


SAT_MODELS: dict[str, Callable[[], SatModel]] = {
    "cadical": lambda: NaturalSat(Cadical300()),
    "cadical-reduced": lambda: ReducedSat(Cadical300()),
    "cryptominisat-reduced": lambda: ReducedXorSat(pycryptosat.Solver(threads=1)),
}
PROBES: dict[str, Callable[[Sequence[Cube]], bool]] = {
    "cpsat": cpsat_natural,
    "cpsat-reduced": cpsat_reduced,
    **{name: partial(sat_probe, new_model) for name, new_model in SAT_MODELS.items()},
}


def bisect(peer: str, cubes: Sequence[Cube]) -> Iterator[int]:
    """Yield ever greater stackable heights; the last is the answer."""
    low, high = 0, counting_bound(cubes)
    probe = high
    while low < high:
        if PROBES[peer](cubes[:probe]):
            low = probe
            yield low
        else:
            high = probe - 1
        probe = (low + high + 1) // 2


def descend(peer: str, cubes: Sequence[Cube]) -> Iterator[int]:
    """Like `bisect`, but never probes the harder prefixes below the answer."""
    yield next(k for k in range(counting_bound(cubes), -1, -1) if PROBES[peer](cubes[:k]))


def ascend(peer: str, cubes: Sequence[Cube]) -> Iterator[int]:
    """Like `bisect`, but keeps what the solver learnt and refutes only one prefix."""
    model = SAT_MODELS[peer]()
    for index, cube in enumerate(cubes[: counting_bound(cubes)]):
        model.add(index, cube)
        if not model.solve():
            return
        yield index + 1


SEARCHES: dict[str, Callable[[str, Sequence[Cube]], Iterator[int]]] = {
    "bisect": bisect,
    "descend": descend,
    "ascend": ascend,
}


def measure(heights: Iterable[int], timeout: float) -> Result:
    """Drain `heights` in a child that dies after `timeout` CPU seconds."""
    context = multiprocessing.get_context("fork")
    best, seconds = context.RawValue("q", 0), context.RawValue("d", timeout)

    def work() -> None:
        signal.setitimer(signal.ITIMER_PROF, timeout)
        start = time.process_time()
        for height in heights:
            best.value = height
        seconds.value = time.process_time() - start

    child = context.Process(target=work)
    child.start()
    child.join()
    if child.exitcode not in (0, -signal.SIGPROF):
        raise RuntimeError(f"the solver failed with exit code {child.exitcode}")
    return Result(answer=best.value, proved=child.exitcode == 0, seconds=round(seconds.value, 5))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("peer", choices=PROBES)
    parser.add_argument("file", type=Path)
    parser.add_argument("--timeout", type=float, default=20.0, help="CPU seconds")
    parser.add_argument("--search", choices=SEARCHES, default="bisect")
    args = parser.parse_args()
    if args.search == "ascend" and args.peer not in SAT_MODELS:
        parser.error("--search ascend needs an incremental SAT peer")
    if args.timeout <= 0:
        parser.error("--timeout must be positive")
    game = json.loads(args.file.read_text())
    cubes = list(zip(game["c1"], game["c2"], game["c3"], game["c4"], strict=True))
    print(json.dumps(measure(SEARCHES[args.search](args.peer, cubes), args.timeout)))


if __name__ == "__main__":
    main()
