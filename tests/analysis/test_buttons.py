"""Every installed game's hints, held to what pressing their buttons really does."""

import random
from collections import Counter, defaultdict
from typing import NamedTuple

import pytest

from stolik.analysis import distribution, hint
from stolik.core import GM_SEAT, Actor, Answer, Command, Cup, Forecast, Game, OpenRoll, Seat, State, replace
from stolik.core.actions.dice import Chance
from stolik.core.commands.pieces import Conceal
from stolik.core.engine import apply
from stolik.core.game import game_ids, load_game
from stolik.games.drd2.actions.clash import Action
from stolik.games.drd2.actions.dice import keep_two
from stolik.testing import Sandbox
from stolik.testing.abilities import equip
from stolik.testing.players import kind_of, sensible_move
from tests.analysis.oracles import disagreements

SEEDS, STEPS = 6, 100
BUTTONS_OF_A_KIND, PRESSES = 4, 250


class Button(NamedTuple):
    game: Game
    state: State
    seat: Seat
    command: Command
    forecast: Forecast

    def press(self, chance, *, quiet=True):
        return apply(self.game, self.state, self.seat, self.command, chance, quiet=quiet)


@pytest.fixture(scope="module", params=game_ids())
def kinds(request):
    """The buttons with odds that random play meets, by command and step, each with a forecast of its own."""
    game, found = load_game(request.param), defaultdict(dict)
    for seed in range(SEEDS):
        table, rng = Sandbox(game, seed=seed), random.Random(seed)
        seats = [GM_SEAT, table.join(), table.join(), table.join()]
        for foe in [actor for actor in table.state.all(Actor) if not actor.playable]:
            table.do(Conceal(piece=foe.id, masked=seed % 3 == 0))
        if game.vocabulary and seed % 3 == 1:
            equip(table, rng, hidden=0)
        for step in range(STEPS):
            seat = rng.choice(seats)
            for shown in (*table.choices(seat), *(table.offers(seat) if step % 4 == 0 else ())):
                if forecast := shown.command.forecast(table.state, seat):
                    kind = kind_of(shown.command), forecast.step, bool(forecast.outcomes)
                    found[kind].setdefault(forecast, Button(game, table.state, seat, shown.command, forecast))
            seat, command = sensible_move(table, rng)
            table.do(command, seat)
    return [list(buttons.values()) for buttons in found.values()]


def some_of_each(kinds, *, named):
    rng = random.Random(1)
    chosen = [buttons for buttons in kinds if bool(buttons[0].forecast.outcomes) == named]
    return [
        button for buttons in chosen for button in rng.sample(buttons, min(len(buttons), BUTTONS_OF_A_KIND))
    ]


def after_counters(button, turn, chance):
    """The presser's sum in a clash of Dračí doupě II, whose hints suppose that each target counters."""
    while roll := next((r for r in turn.state.all(OpenRoll) if r.action == turn.action), None):
        if roll.stage != "counters":
            break
        first = next(option for option in roll.options(turn.state) if not option.chip_in)
        turn = apply(button.game, turn.state, GM_SEAT, Answer.to(roll, first), chance)
    who = button.command.who if isinstance(button.command, Answer) else button.command.actor
    name = turn.state.get(Actor, who).name
    reports = [roll.report(turn.state, GM_SEAT)] if roll else [note.report for note in turn.notes]
    return next(each for report in reports for each in report.workings if each.dice and each.title == name)


def with_new_hidden_dice(button, chance):
    """An action's dice lie hidden while its targets decide whether to counter, so no hint may use them."""
    action = button.state.maybe(Action, getattr(button.command, "roll", None))
    if action is None or action.stage != "counters":
        return button
    cup = Cup(chance.faces)
    side = replace(action.actor, pair=keep_two(cup, action.actor.edge), dice=tuple(cup.fallen))
    return button._replace(state=State([*button.state.records(), replace(action, actor=side)]))


def outcome_of(button, chance):
    turn = with_new_hidden_dice(button, chance).press(chance, quiet=button.game.id != "drd2")
    return turn.outcomes[0] if turn.outcomes else after_counters(button, turn, chance).outcome.key


def totals_shown(button, chance):
    """The totals on the cards that the press opened, changed or closed, by their place."""
    turn = button.press(chance, quiet=False)
    if not turn.outcomes:
        return {"own": after_counters(button, turn, chance).total}
    rolls = [roll for roll in turn.state.all(OpenRoll) if roll != button.state.maybe(OpenRoll, roll.id)]
    reports = [note.report for note in turn.notes] + [roll.report(turn.state, GM_SEAT) for roll in rolls]
    totals = {"reported": turn.outcomes[0]}
    for report in reports:
        for place, working in enumerate(report.workings):
            totals.setdefault((report.title[0], place), working.total)
    return totals


@pytest.mark.slow
def test_every_forecast_gives_a_hint_that_sums_to_one(kinds):
    assert {isinstance(buttons[0].command, Answer) for buttons in kinds} == {True, False}
    for buttons in kinds:
        for button in buttons:
            assert sum(part.chance for part in hint(button.forecast).likelihoods) == pytest.approx(1)


@pytest.mark.slow
def test_each_button_turns_out_as_its_hint_says(kinds):
    chance, wrong = Chance("presses"), []
    for button in some_of_each(kinds, named=True):
        seen = Counter(outcome_of(button, chance) for _ in range(PRESSES))
        chances = {part.outcome.key: part.chance for part in hint(button.forecast).likelihoods}
        if found := disagreements(seen, chances):
            wrong.append(f"{button.command} {button.forecast.args}: {found}")
    assert not wrong, "\n".join(wrong)


@pytest.mark.slow
def test_each_spread_is_that_of_a_total_that_its_button_rolls(kinds):
    chance, wrong = Chance("presses"), []
    for button in some_of_each(kinds, named=False):
        presses = [totals_shown(button, chance) for _ in range(PRESSES)]
        odds = distribution(button.forecast.step, *button.forecast.args)
        if all(disagreements(Counter(totals.get(place) for totals in presses), odds) for place in presses[0]):
            wrong.append(f"{button.command} {button.forecast.args}: {presses[:3]}")
    assert not wrong, "\n".join(wrong)
