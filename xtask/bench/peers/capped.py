"""Runs a peer's script with its memory and CPU time capped, in case its own timeout fails.

usage: capped.py SCRIPT [ARGUMENT...]
"""

import runpy
import sys

MOST_BYTES = 8 << 30
MOST_SECONDS = 3600

if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
        resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))
    del sys.argv[0]
    runpy.run_path(sys.argv[0], run_name="__main__")
