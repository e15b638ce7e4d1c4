"""CaDiCaL on a DIMACS file. Prints SATISFIABLE, UNSATISFIABLE or UNKNOWN."""

import argparse
import time

from pysat.formula import CNF
from pysat.solvers import Cadical195


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file")
    parser.add_argument("--timeout", type=float, default=20.0, help="CPU seconds")
    args = parser.parse_args()
    verdict: bool | None = None
    with Cadical195(bootstrap_with=CNF(from_file=args.file).clauses) as solver:
        while verdict is None and time.process_time() < args.timeout:
            solver.conf_budget(100_000)  # come back to look at the clock
            verdict = solver.solve_limited()
    print({True: "SATISFIABLE", False: "UNSATISFIABLE", None: "UNKNOWN"}[verdict])


if __name__ == "__main__":
    main()
