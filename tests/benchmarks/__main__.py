"""Run every benchmark, or the ones named."""

import sys
from importlib import import_module

NAMES = (
    "startup",
    "memory",
    "presses",
    "dice",
    "names",
    "teams",
    "prizes",
    "tournament",
    "gifts",
    "formula",
    "league",
    "league_limits",
)

chosen = sys.argv[1:] or NAMES
unknown = set(chosen) - set(NAMES)
if unknown:
    sys.exit(f"No such benchmark: {', '.join(unknown)}. There are: {', '.join(NAMES)}.")
for name in chosen:
    print(f"\n## {name}\n", flush=True)
    import_module(f"benchmarks.{name}").main()
