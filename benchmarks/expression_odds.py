"""Cold exact odds of dice expressions, against the faster of icepool and dyce, case by case.

Each measurement is a new process. It imports one library, has it work out a lone d2 so that whatever loads
lazily has loaded, and then times one case, once, in CPU time. Stolik's time includes parsing; the peers are
handed their own objects. Each library gives whole counts over one denominator, which must agree. The best of
`--runs` is reported.

Two more columns show the ratio when Stolik alone also reduces every probability to a `Fraction`, and when
each library's imports and first use are counted too.

Targets: each case 2 times faster, and 70 times by geometric mean.

    python -m benchmarks.expression_odds [--runs N]
"""

import argparse
import hashlib
import json
import statistics
import subprocess
import sys
import time
from fractions import Fraction

# For each expression, how icepool's `d` and dyce's `H` and `P` say it.
CASES = {
    "d2": (lambda d: d(2), lambda H, P: H(2)),
    "5d6kh2": (lambda d: d(6).highest(5, 2), lambda H, P: (5 @ P(6)).at(slice(-2, None))),
    "100d6kh10": (lambda d: d(6).highest(100, 10), lambda H, P: (100 @ P(6)).at(slice(-10, None))),
    "100d6": (lambda d: 100 @ d(6), lambda H, P: 100 @ H(6)),
    "300d6": (lambda d: 300 @ d(6), lambda H, P: 300 @ H(6)),
    "30d100": (lambda d: 30 @ d(100), lambda H, P: 30 @ H(100)),
    "(2d6+3)-(3d6kh2+2)": (
        lambda d: (2 @ d(6) + 3) - (d(6).highest(3, 2) + 2),
        lambda H, P: (2 @ H(6) + 3) - ((3 @ P(6)).at(slice(-2, None)) + 2),
    ),
}
WARM_UP, *MEASURED = CASES


def load(library):
    if library == "icepool":
        from icepool import d

        return lambda case: CASES[case][0](d)
    if library == "dyce":
        from dyce import H, P

        return lambda case: CASES[case][1](H, P)
    import stolik

    return lambda case: stolik.odds(case).counts


def measure(library, case):
    started = time.process_time()
    work_out = load(library)
    work_out(WARM_UP)
    loaded = time.process_time()
    counts = work_out(case)
    counted = time.process_time()
    ways = sum(counts.values())
    chances = sorted((total, Fraction(count, ways)) for total, count in counts.items() if count)
    return {
        "work": counted - loaded,
        "with_fractions": time.process_time() - loaded,
        "with_imports": counted - started,
        "digest": hashlib.sha256(repr(chances).encode()).hexdigest(),
    }


def best_of(runs, library, case):
    command = [sys.executable, "-m", "benchmarks.expression_odds", "--measure", library, case]
    results = [json.loads(subprocess.check_output(command, timeout=600)) for _ in range(runs)]
    return {key: min(result[key] for result in results) for key in results[0]}


def compare(runs):
    print(f"{'ms':20}{'stolik':>9}{'icepool':>9}{'dyce':>9}{'ratio':>9}{'fractions':>11}{'imports':>9}")
    ratios = []
    for case in MEASURED:
        ours, *peers = (best_of(runs, library, case) for library in ("stolik", "icepool", "dyce"))
        if any(peer["digest"] != ours["digest"] for peer in peers):
            sys.exit(f"The odds of {case} differ.")
        faster = min(peer["work"] for peer in peers)
        whole = min(peer["with_imports"] for peer in peers) / ours["with_imports"]
        ratios.append((faster / ours["work"], faster / ours["with_fractions"], whole))
        times = "".join(f"{1000 * result['work']:9.2f}" for result in (ours, *peers))
        print(f"{case:20}{times}" + "{:9.1f}{:11.1f}{:9.1f}".format(*ratios[-1]))
    means = map(statistics.geometric_mean, zip(*ratios, strict=True))
    print(f"{'geometric mean':47}" + "{:9.1f}{:11.1f}{:9.1f}".format(*means))


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--measure", nargs=2, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.measure:
        print(json.dumps(measure(*arguments.measure)))
    else:
        compare(arguments.runs)
