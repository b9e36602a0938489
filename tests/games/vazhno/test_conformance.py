from itertools import product
from pathlib import Path

import pytest

from stolik.core import GM_SEAT, replace
from stolik.core.commands.pieces import Adjust
from stolik.games.vazhno import game
from stolik.games.vazhno.characters.negative_lines import AddNegativeLine
from stolik.games.vazhno.characters.sheet import Hero, Mover
from stolik.games.vazhno.gm_moves.rewards import AddReward, GiveReward, Goods
from stolik.games.vazhno.gm_moves.threats import Threat
from stolik.games.vazhno.gm_moves.trade import OfferTrade, Trade
from stolik.games.vazhno.records import TableOptions
from stolik.testing import Sandbox, check_declarations, check_game, record_playthrough

HERE = Path(__file__).parent
COMMANDS = {command.__struct_config__.tag for command in game.commands}


def invariant(state):
    for mover in state.all(Mover):
        assert all(line.bond != mover.id for line in mover.lines)
        assert all(len(line.words) == 1 for line in mover.lines if line.owed)
    assert all(threat.serious for threat in state.all(Threat) if threat.scene is None)


def disguise(state, seat):
    """A fact on sale is unknown until it is bought."""
    for trade in state.all(Trade):
        if trade.gives.fact:
            yield replace(trade, gives=replace(trade.gives, fact="?"))


def periods(state):
    """The game has no rounds, conflicts or acts, and scenes are held to by default."""
    return {}


def purse(state, seat):
    heroes = [hero for hero in state.all(Hero) if hero.seat == seat.id]
    # With `reset`, a gain that earns a word can leave fewer tokens. That is the option, and no price.
    resets = state.one(TableOptions).advancement == "reset"
    counters = ("money", "earned_words") if resets else ("money", "earned_words", "tokens")
    return {
        game.counter_label(name): sum(getattr(hero, name) for hero in heroes) for name in counters if heroes
    }


def test_what_the_game_declares_is_sound():
    check_declarations(game)


@pytest.mark.parametrize(("pack", "seeds"), [("sample", [0, 1]), (None, [2])])
def test_random_play_keeps_every_promise(pack, seeds):
    coverage = check_game(
        game, pack=pack, seeds=seeds, invariant=invariant, disguise=disguise, periods=periods, purse=purse
    )
    assert len(COMMANDS & coverage.keys()) >= 12


def test_every_command_but_the_editing_ones_is_offered_accepted_and_undone():
    table = Sandbox(game)
    player = table.join("borun")
    table.join("ilva")
    table.do(GiveReward(gives=Goods(tokens=7, thing="Rope")))
    table.do(AddNegativeLine(text="Cold"))
    table.do(AddReward(name="Purse"))
    table.do(OfferTrade(name="Tea"))
    fallen = table.fork()
    for hero in ("borun", "ilva"):
        fallen.do(Adjust(record=hero, counter="tokens", to=0))
    taken = set()
    for stage, seat in product((table, fallen, Sandbox(game, pack=None)), (GM_SEAT, player)):
        for offer in stage.offers(seat):
            fork = stage.fork()
            fork.do(offer.command, seat)
            fork.undo()
            assert fork.state == stage.state
            taken.add(offer.command.__struct_config__.tag)
    # These have no sensible default: somebody has to type what is to be written.
    editing = {"describe", "write-line", "rate-opponent", "speak", "drop-from-setting", "start-setting"}
    assert COMMANDS - taken == editing


def test_the_recorded_playthrough(recorded):
    recorded(HERE / "playthrough.txt", record_playthrough(game))
