"""A benchmark on this checkout and on an earlier commit, in turns.

    python -m benchmarks.side_by_side 5cd2d37 club --tables 200 --rate 100

The commit is unpacked into a temporary folder, and runs its own copy of the benchmark on its own source,
with the packages that are installed now. Each side runs `--rounds` times, since a machine's speed drifts.
"""

import argparse
import io
import os
import subprocess
import sys
import tarfile
import tempfile
from contextlib import contextmanager
from pathlib import Path

HERE = Path(__file__).parents[1]


@contextmanager
def unpacked(commit):
    archive = subprocess.run(["git", "archive", commit], cwd=HERE, capture_output=True, check=True)
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
        yield Path(folder)


def run(tree, benchmark, arguments):
    command = [sys.executable, "-m", f"benchmarks.{benchmark}", *arguments]
    subprocess.run(command, cwd=tree, env=os.environ | {"PYTHONPATH": str(tree / "src")}, check=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("commit")
    parser.add_argument("benchmark")
    parser.add_argument("arguments", nargs=argparse.REMAINDER)
    options = parser.parse_args()
    with unpacked(options.commit) as folder:
        for _ in range(options.rounds):
            for name, tree in ((options.commit, folder), ("This checkout", HERE)):
                print(f"--- {name}", flush=True)
                run(tree, options.benchmark, options.arguments)


if __name__ == "__main__":
    main()
