"""Pin what pyproject.toml asks for: `python scripts/refresh_pins.py [--upgrade]`. Needs uv.

Binder gets the kit's own needs and the extra `binder`.
The bootstrap script gets the same versions, and the tools.
"""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
COMPILE = "pip compile pyproject.toml --python-version 3.11 --no-header --no-annotate --quiet"
OUTPUTS = [
    "--python-platform linux -o binder/requirements.txt --extra binder",
    "--python-platform linux -o .ci/constraints.txt -c binder/requirements.txt"
    " --extra binder --extra test --extra lint",
]

if __name__ == "__main__":
    for output in OUTPUTS:
        command = ["uv", *COMPILE.split(), *output.split(), *sys.argv[1:]]
        subprocess.run(command, cwd=ROOT, check=True)
