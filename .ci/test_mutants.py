"""Every single-edit mutant of a right solution fails the judge's cases, or is shown to be right.

The mutants run in this process, on the files that `generate --out` writes. Those are the judge's hard
and seeded cases. A mutant that passes them must agree with the original on every small case, and on
many random ones that the judge has never seen.
"""

import ast
import copy
import itertools
import random
import signal
import subprocess

import pytest

CARDS = """
def solve(fronts, backs):
    stuck = [False] * 2001
    for card in range(0, len(fronts)):
        if fronts[card] == backs[card]:
            stuck[fronts[card]] = True
    best = 2001
    for card in range(0, len(fronts)):
        if not stuck[fronts[card]] and fronts[card] < best:
            best = fronts[card]
        if not stuck[backs[card]] and backs[card] < best:
            best = backs[card]
    if best > 2000:
        return 0
    return best
"""

CUBES = """
def solve(c1, c2, c3, c4):
    n = len(c1)
    used, seen = [0] * 4, set()
    def tallest(cube):
        if cube >= n:
            return n
        if tuple(used) in seen:
            return cube
        seen.add(tuple(used))
        best, ring = cube, [c1[cube], c2[cube], c3[cube], c4[cube]]
        for way in range(0, 8 if cube > 0 else 1):
            step = 1 if way < 4 else 3
            shown = [1 << ring[(way + step * side) % 4] for side in range(0, 4)]
            if all(used[side] & shown[side] == 0 for side in range(0, 4)):
                for side in range(0, 4):
                    used[side] += shown[side]
                best = max(best, tallest(cube + 1))
                for side in range(0, 4):
                    used[side] -= shown[side]
            if best == n:
                break
        return best
    return tallest(0)
"""

COMPARISONS = [ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE]
OPPOSITES = {ast.Add: ast.Sub, ast.Sub: ast.Add, ast.And: ast.Or, ast.In: ast.NotIn}
SWAPPED_NAMES = [["fronts", "backs"], ["c1", "c2", "c3", "c4"], ["max", "min"], ["all", "any"]]
# No mutant may run for ever.
CPU_SECONDS_FOR_A_CASE = 5


def changed(node, **fields):
    return type(node)(**(dict(ast.iter_fields(node)) | fields))


def replacements(node):
    """What one edit can make of this node."""
    if isinstance(node, ast.Constant):
        values = (
            [not node.value] if isinstance(node.value, bool) else [node.value + 1, node.value - 1]
        )
        yield from map(ast.Constant, values)
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
        others = [it for names in SWAPPED_NAMES if node.id in names for it in names]
        yield from (changed(node, id=it) for it in others if it != node.id)
    is_read = isinstance(node, ast.expr) and not isinstance(getattr(node, "ctx", None), ast.Store)
    if is_read and ast.unparse(node) in ["n", "cube", "len(fronts)"]:
        yield from (ast.BinOp(node, op(), ast.Constant(1)) for op in [ast.Add, ast.Sub])
    if isinstance(node, ast.Compare):
        kind = type(node.ops[0])
        others = COMPARISONS if kind in COMPARISONS else [OPPOSITES[kind]]
        yield from (changed(node, ops=[op()]) for op in others if op != kind)
    if type(getattr(node, "op", None)) in OPPOSITES:
        yield changed(node, op=OPPOSITES[type(node.op)]())
    if isinstance(node, ast.UnaryOp):
        yield node.operand
    if isinstance(node, ast.BoolOp):
        yield from node.values
    if isinstance(node, ast.stmt):
        yield ast.Pass()


def mutants(source):
    """The source of each."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        for replacement in replacements(node):
            # A copy takes whatever its memo has for a node.
            mutant = copy.deepcopy(tree, {id(node): replacement})
            yield ast.unparse(ast.fix_missing_locations(mutant))


def first_failure(source, cases):
    """The first of `cases` that it gets wrong or that takes too long, if any."""

    def stop(*_):
        raise TimeoutError

    names = {}
    exec(source, names)  # noqa: S102
    signal.signal(signal.SIGVTALRM, stop)
    for arguments, answer in cases:
        signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS_FOR_A_CASE)
        try:
            is_right = names["solve"](*arguments) == answer
        except Exception:  # noqa: BLE001
            is_right = False
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        if not is_right:
            return arguments
    return None


def unseen_decks(rng):
    numbers = [1, 2, 3, 1999, 2000]
    for count in (1, 2, 3):
        for sides in itertools.product(numbers, repeat=2 * count):
            yield sides[:count], sides[count:]
    for _ in range(2000):
        count, top = rng.randint(1, 30), rng.choice([3, 10, 2000])
        yield [rng.choices(range(1, top + 1), k=count) for _ in range(2)]


def unseen_cubes(rng):
    for faces in itertools.product([1, 2], repeat=8):
        yield [faces[side::4] for side in range(4)]
    for _ in range(700):
        count = rng.randint(3, 7)
        faces = rng.sample(4 * list(range(1, count + 1)), 4 * count)
        yield [faces[side::4] for side in range(4)]


@pytest.mark.parametrize(
    ("puzzle", "source", "unseen"),
    [("card-flip", CARDS, unseen_decks), ("cube-stack", CUBES, unseen_cubes)],
    ids=["card-flip", "cube-stack"],
)
def test_each_mutant_fails_or_is_right(tmp_path, puzzle, source, unseen):
    subprocess.run(["puzzle", "generate", puzzle, "--cases", "200", "--out", tmp_path], check=True)
    cases = []
    for file in sorted(tmp_path.glob("*.in")):
        lists = [list(map(int, line.split())) for line in file.read_text().splitlines()[1:]]
        cases.append((lists, int(file.with_suffix(".out").read_text())))
    assert first_failure(source, cases) is None

    names = {}
    exec(source, names)  # noqa: S102
    others = [(arguments, names["solve"](*arguments)) for arguments in unseen(random.Random(1))]
    everything = list(mutants(source))
    passing = [mutant for mutant in everything if first_failure(mutant, cases) is None]
    assert len(everything) > 60 and len(passing) < len(everything) / 4
    for mutant in passing:
        assert first_failure(mutant, others) is None, mutant
    print(f"{len(everything)} mutants, of which {len(passing)} are right")
