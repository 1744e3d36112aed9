"""Print the tables behind docs/speed.md. Usage: nox -s bench [-- group ...]"""

import os
import sys

# One thread each, here and in the processes that are started. This must precede NumPy's import.
os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1")
os.environ.update(MPLBACKEND="agg", PERCEPTRON_NOTES_PROGRESS="0")

import build_time
import growth
import in_page
import peers
import verdicts

GROUPS = {
    "train": peers.train,
    "limit": peers.limit,
    "forms": peers.forms,
    "pocket": peers.pocket,
    "separability": peers.separability,
    "max_margin": peers.max_margin,
    "structured": verdicts.structured,
    "awkward": verdicts.awkward,
    "start": peers.start,
    "growth": growth.growth,
    "shapes": peers.shapes,
    "page": in_page.first_result,
    "build": build_time.build,
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(GROUPS):
        sys.exit(f"No group {', '.join(unknown)}. The groups are: {', '.join(GROUPS)}.")
    for name in sys.argv[1:] or GROUPS:
        print(f"\n## {name}\n")
        for k, row in enumerate(GROUPS[name]()):
            print("|", " | ".join(row), "|", flush=True)
            if k == 0:
                print("|---" + "|--:" * (len(row) - 1) + "|")
