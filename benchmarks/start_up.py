"""A game command on the command line, against a process that only imports Typer, msgspec and Fluent.

Each is a whole new process, and they take turns. The figure is the median of its user and system CPU time,
with bytecode already cached. Children's CPU time is read with `resource`, so this runs on Unix.

Target: at most 2 times the baseline.

    python -m benchmarks.start_up [--runs N]
"""

import argparse
import os
import resource
import statistics
import subprocess
import sys

BASELINE = "import typer, msgspec, fluent.runtime"
COMMANDS = [
    "vazhno move --words 3",
    "drd2 test --bonus 2",
    "drd2 clash --bonus 2 --against 1",
    "torg test --skill 10",
    "torg attack --skill 12 --damage 13 --toughness 9 --json",
    "roll 4d6kh3",
]


def cpu_seconds(arguments):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True, env=environment, timeout=60)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main(runs):
    processes = {BASELINE: ["-c", BASELINE], **{line: ["-m", "stolik", *line.split()] for line in COMMANDS}}
    _, *rounds = [
        {name: cpu_seconds(arguments) for name, arguments in processes.items()} for _ in range(runs + 1)
    ]
    medians = {name: statistics.median(times[name] for times in rounds) for name in processes}
    for name, seconds in medians.items():
        print(f"{name:58}{1000 * seconds:6.0f} ms{seconds / medians[BASELINE]:7.2f} times")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--runs", type=int, default=11)
    main(parser.parse_args().runs)
