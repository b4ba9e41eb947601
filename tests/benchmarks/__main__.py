"""Run every benchmark, or the ones named."""

import sys
from importlib import import_module

NAMES = ("startup", "memory", "dice", "formula", "league")

if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"No such benchmark: {', '.join(unknown)}. There are: {', '.join(NAMES)}.")
for name in sys.argv[1:] or NAMES:
    print(f"\n## {name}\n", flush=True)
    import_module(f"benchmarks.{name}").main()
