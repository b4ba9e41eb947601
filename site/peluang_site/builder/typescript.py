"""Type-checks our JavaScript. `make lint` runs this module, with the tsconfig files as its arguments."""

import subprocess
import sys
from collections.abc import Sequence

from peluang_site.builder import npm
from peluang_site.builder.common import BuildError


def check(configs: Sequence[str]) -> bool:
    """Return whether `tsc` passes every one of these tsconfig files. It prints what it finds."""
    tsc = npm.packages() / "typescript/bin/tsc"
    passed = True
    for config in configs:
        command = [npm.node(), str(tsc), "--checkJs", "--noEmit", "--project", config]
        if subprocess.run(command, check=False).returncode != 0:
            passed = False
    return passed


if __name__ == "__main__":
    try:
        if not check(sys.argv[1:]):
            sys.exit(1)
    except BuildError as error:
        sys.exit(str(error))
