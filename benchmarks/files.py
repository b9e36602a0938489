"""Reading, importing and writing 10,000 creatures, against 1,000.

The creatures are a game's sample ones, over and over under new names, and each file is one that Stolik
wrote. "import" puts what was read on an empty table as one action, without a store. "undo" takes it off
after another action, and "redo" puts it back.

The time is the least CPU time of a few runs, in turns. That for 1,000 rows is a tenth of the time for ten
separate sets: one alone would stay in the processor's cache, and end before the garbage collector's round.
The memory is the peak that `tracemalloc` sees in one more run.

Target: at most 12 times the time and the memory, for ten times the rows.

    python -m benchmarks.files [--game GAME] [--repeats N]
"""

import argparse
import gc
import tracemalloc
from functools import partial
from itertools import cycle, islice

from benchmarks.timing import best_seconds
from stolik.content import read_file, write_creatures, write_preparation
from stolik.core import LIBRARY, State, replace
from stolik.core.commands.scenes import PrepareScene
from stolik.core.game import game_ids, load_game
from stolik.core.play import Redo, Undo
from stolik.table.campaigns import AddFile
from stolik.testing import Sandbox

ROWS = 1_000
TIMES = 10


def state_of(game, rows):
    examples = Sandbox(game).state.all(game.files.creatures.kind)
    return State(
        replace(creature.as_new(), id=f"c{number}", name=f"Tvor č. {number}", scene=LIBRARY)
        for number, creature in enumerate(islice(cycle(examples), rows))
    )


def works_for(game, rows):
    state = state_of(game, rows)
    writers = {
        "csv": partial(write_creatures, game, state, "csv"),
        "xlsx": partial(write_creatures, game, state, "xlsx"),
        "pack": partial(write_preparation, game, state),
    }
    files = {kind: write().data for kind, write in writers.items()}
    adding = AddFile(pack=read_file(files["csv"]).pack, title="Creatures")
    filled = Sandbox(game, None)
    undo = Undo(action=filled.do(adding).entries[0].action)
    filled.do(PrepareScene(title="Later"))
    emptied = filled.fork()
    emptied.do(undo)
    return {
        **{f"read {kind}": partial(read_file, data) for kind, data in files.items()},
        "import": partial(Sandbox(game, None).attempt, adding),
        "undo": partial(filled.attempt, undo),
        "redo": partial(emptied.attempt, Redo()),
        **{f"write {kind}": write for kind, write in writers.items()},
    }


def do_all(works):
    return [work() for work in works]


def peak_bytes(work):
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main(game, repeats):
    print(f"{'':18}{'1,000':>10}{'10,000':>10}{'ratio':>7}{'1,000':>10}{'10,000':>10}{'ratio':>7}")
    few, many = [works_for(game, ROWS) for _ in range(TIMES)], works_for(game, TIMES * ROWS)
    gc.freeze()
    for name, work in many.items():
        apart = [works[name] for works in few]
        short, long = best_seconds(partial(do_all, apart), work, repeats=repeats, before=gc.collect)
        short /= TIMES
        small, large = peak_bytes(apart[0]) / 2**20, peak_bytes(work) / 2**20
        time = f"{1000 * short:7.0f} ms{1000 * long:7.0f} ms{long / short:7.1f}"
        print(f"{game.id:7}{name:11}{time}{small:7.1f} MB{large:7.1f} MB{large / small:7.1f}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--game", choices=game_ids(), default=game_ids()[0])
    parser.add_argument("--repeats", type=int, default=3)
    arguments = parser.parse_args()
    main(load_game(arguments.game), arguments.repeats)
