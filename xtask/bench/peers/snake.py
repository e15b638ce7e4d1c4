"""Longest always-turning snake in a box, by three general-purpose solvers.

usage: snake.py {ilp|cpsat|sat} 5x5x5 [--closed] [--blocked JSON] [--timeout S]

  ilp    HiGHS; a dummy vertex joins the two ends; cycles are killed as they arise
  cpsat  OR-Tools CP-SAT with AddCircuit
  sat    CaDiCaL; cycles are merged by edge swaps (unless --no-merge), else killed

Prints one JSON object. `seconds` is CPU time for modelling and solving, without
imports. Needs: pip install highspy ortools python-sat
"""

from __future__ import annotations

import argparse
import importlib
import itertools
import json
import time
from collections.abc import Iterable

Edge = tuple[int, int]
Links = list[list[int]]  # for each cell, the cells it is joined to
Result = tuple[list[int], bool]  # the best snake seen; whether it is proved longest


class Box:
    """The grid graph. Cells are numbered in row-major order."""

    def __init__(self, sides: list[int], blocked: list[list[int]]) -> None:
        cells = itertools.product(*map(range, sides))
        self.coords = [cell for cell in cells if list(cell) not in blocked]
        self.size = len(self.coords)
        number = {c: v for v, c in enumerate(self.coords)}
        self.edges: list[Edge] = []
        self.incident: list[list[int]] = [[] for _ in self.coords]
        self.axis: dict[Edge, int] = {}
        for u, c in enumerate(self.coords):
            for k in range(len(sides)):
                v = number.get((*c[:k], c[k] + 1, *c[k + 1 :]))
                if v is not None:
                    self.incident[u].append(len(self.edges))
                    self.incident[v].append(len(self.edges))
                    self.edges.append((u, v))
                    self.axis[u, v] = self.axis[v, u] = k

    def by_axis(self, v: int) -> list[list[int]]:
        """The edges at v, grouped by axis. A snake uses at most one of each group."""
        groups: dict[int, list[int]] = {}
        for e in self.incident[v]:
            groups.setdefault(self.axis[self.edges[e]], []).append(e)
        return list(groups.values())

    def links(self, chosen: Iterable[int]) -> Links:
        links: Links = [[] for _ in self.coords]
        for u, v in (self.edges[e] for e in chosen):
            links[u].append(v)
            links[v].append(u)
        return links

    def is_snake(self, cells: list[int], closed: bool) -> bool:
        walk = cells + cells[:2] if closed else cells
        axes = [self.axis.get(step) for step in itertools.pairwise(walk)]
        turns = all(a != b for a, b in itertools.pairwise(axes))
        return len(set(cells)) == len(cells) and None not in axes and turns


def pieces(links: Links) -> list[list[int]]:
    """The path (if any) and the cycles, each in walking order."""
    seen: set[int] = set()
    found = []
    for start in sorted(range(len(links)), key=lambda v: len(links[v])):
        if links[start] and start not in seen:
            piece, ahead = [], [start]
            while ahead:
                piece.append(ahead[0])
                seen.add(ahead[0])
                ahead = [w for w in links[ahead[0]] if w not in seen]
            found.append(piece)
    return found


def merge(box: Box, links: Links) -> None:
    """Join pieces by swapping sides a-b, c-d of a unit square for a-c, b-d."""
    while True:
        owner = {v: i for i, piece in enumerate(pieces(links)) for v in piece}
        count = len(set(owner.values()))
        for a, c in box.edges:
            if a not in owner or c not in owner or owner[a] == owner[c]:
                continue
            for b, d in itertools.product(links[a], links[c]):
                swaps = [(a, b, c), (b, a, d), (c, d, a), (d, c, b)]
                if (b, d) in box.axis and all(
                    box.axis[v, kept] != box.axis[v, new]
                    for v, old, new in swaps
                    for kept in links[v]
                    if kept != old
                ):
                    for v, old, new in swaps:
                        links[v][links[v].index(old)] = new
                    gone, stays = owner[c], owner[a]
                    owner = {v: stays if i == gone else i for v, i in owner.items()}
                    break
        if len(set(owner.values())) == count:
            return


def solve_ilp(box: Box, args: argparse.Namespace, deadline: float) -> Result:
    import highspy

    model = highspy.Highs()
    model.silent()
    model.setOptionValue("threads", 1)
    model.setOptionValue("mip_rel_gap", 0.0)
    edge = [model.addBinary() for _ in box.edges]
    used = [model.addBinary(obj=-1) for _ in box.coords]
    dummy = [model.addBinary() for _ in box.coords]
    model.addConstr(model.qsum(dummy) == (0 if args.closed else 2))
    for v in range(box.size):
        degree = model.qsum(edge[e] for e in box.incident[v]) + dummy[v]
        model.addConstr(degree == 2 * used[v])
        for group in box.by_axis(v):
            model.addConstr(model.qsum(edge[e] for e in group) <= used[v])
    best: list[int] = []
    while (left := deadline - time.monotonic()) > 0:
        model.setOptionValue("time_limit", left)
        model.run()
        if model.getModelStatus() != highspy.HighsModelStatus.kOptimal:
            break
        links = box.links(e for e, x in enumerate(model.vals(edge)) if x > 0.5)
        found = pieces(links)
        best = max([best, *found], key=len)
        if len(best) >= sum(map(len, found)):
            return best, True
        for cycle in (set(piece) for piece in found if len(links[piece[0]]) == 2):
            inside = [x for x, e in zip(edge, box.edges) if cycle.issuperset(e)]
            model.addConstr(model.qsum(inside) <= len(cycle) - 1)
    return best, False


def solve_cpsat(box: Box, args: argparse.Namespace, deadline: float) -> Result:
    from ortools.sat.python import cp_model

    model = cp_model.CpModel()
    edge = [model.new_bool_var("") for _ in box.edges]
    used = [model.new_bool_var("") for _ in box.coords]
    arcs = [(v, v, ~used[v]) for v in range(box.size)]
    for x, (u, v) in zip(edge, box.edges):
        there, back = model.new_bool_var(""), model.new_bool_var("")
        model.add(there + back == x)
        arcs += [(u, v, there), (v, u, back)]
    for v in range(box.size):
        for group in box.by_axis(v):
            model.add(sum(edge[e] for e in group) <= used[v])
        if not args.closed:  # vertex number box.size is the dummy
            arcs.append((box.size, v, model.new_bool_var("")))
            arcs.append((v, box.size, model.new_bool_var("")))
    model.add_circuit(arcs)
    model.maximize(sum(used))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = args.workers
    solver.parameters.max_time_in_seconds = max(deadline - time.monotonic(), 0.0)
    status = solver.solve(model)
    if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return [], False
    links = box.links(e for e, x in enumerate(edge) if solver.value(x))
    return max([[], *pieces(links)], key=len), status == cp_model.OPTIMAL


def solve_sat(box: Box, args: argparse.Namespace, deadline: float) -> Result:
    """Try each length from the whole box downwards; loops have even length."""
    from pysat.card import CardEnc
    from pysat.formula import IDPool
    from pysat.solvers import Cadical195

    best: list[int] = []
    for target in range(box.size, 1, -1):
        if len(best) >= target:
            break
        if args.closed and target % 2:
            continue
        ids = IDPool()
        edge = [ids.id() for _ in box.edges]
        unused = [ids.id() for _ in box.coords]
        dummy = [ids.id() for _ in box.coords]
        clauses = CardEnc.atmost(unused, box.size - target, vpool=ids).clauses
        clauses += CardEnc.atmost(dummy, 0 if args.closed else 2, vpool=ids).clauses
        for v in range(box.size):
            at = [edge[e] for e in box.incident[v]] + [dummy[v]]
            clauses += [[-x for x in xs] for xs in itertools.combinations(at, 3)]
            clauses += [[unused[v], *(y for y in at if y != x)] for x in at]
            clauses += [[-unused[v], -x] for x in at]
            clauses += [[-edge[e] for e in g] for g in box.by_axis(v) if len(g) == 2]
        with Cadical195(bootstrap_with=clauses) as solver:
            while time.monotonic() < deadline:
                solver.conf_budget(10_000)  # come back to look at the clock
                satisfiable = solver.solve_limited()
                if satisfiable is None:
                    continue
                if not satisfiable:
                    break
                true = set(solver.get_model())
                links = box.links(e for e, x in enumerate(edge) if x in true)
                if not args.no_merge:
                    merge(box, links)
                found = pieces(links)
                best = max([best, *found], key=len)
                if len(best) >= target:
                    return best, True
                for piece in map(set, found):  # too short: the snake must leave it
                    near = {e for v in piece for e in box.incident[v]}
                    exits = [edge[e] for e in near if not piece >= set(box.edges[e])]
                    solver.add_clause([unused[min(piece)], *exits])
            else:
                return best, False
    return best, True


METHODS = {  # name: (solver, module to load before the clock starts)
    "ilp": (solve_ilp, "highspy"),
    "cpsat": (solve_cpsat, "ortools.sat.python.cp_model"),
    "sat": (solve_sat, "pysat.solvers"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Longest always-turning snake.")
    parser.add_argument("method", choices=METHODS)
    parser.add_argument("box", help="side lengths, like 5x5x5")
    parser.add_argument("--closed", action="store_true", help="look for a loop")
    parser.add_argument("--blocked", type=json.loads, default=[], help="[[0,1,2]]")
    parser.add_argument("--timeout", type=float, default=60, help="wall seconds")
    parser.add_argument("--no-merge", action="store_true", help="sat: only kill cycles")
    parser.add_argument("--workers", type=int, default=1, help="cpsat: threads")
    parser.add_argument("--cells", action="store_true", help="print the snake too")
    args = parser.parse_args()
    sides = [int(s) if s.isdecimal() else 0 for s in args.box.split("x")]
    if min(sides) < 1 or max(sides) < 2:
        parser.error("the box must look like 5x5x5 and have at least two cells")

    solve, module = METHODS[args.method]
    importlib.import_module(module)
    start = time.process_time()
    box = Box(sides, args.blocked)
    snake, proved = solve(box, args, time.monotonic() + args.timeout)
    seconds = round(time.process_time() - start, 3)
    if not box.is_snake(snake, args.closed):
        raise SystemExit("the solver returned something that is not a snake")
    report = {"answer": len(snake), "proved": proved, "seconds": seconds}
    cells = {"cells": [box.coords[v] for v in snake]} if args.cells else {}
    print(json.dumps({"method": args.method, "box": args.box, **report, **cells}))


if __name__ == "__main__":
    main()
