"""The GM's moves besides the next step: asking for a roll, rest and time, traps, Sudba and rulings."""

from stolik.core import Adjust, Button, Part, Seat, State, Words, button, joined, msg, panel, replace, signed
from stolik.games.drd2.actions.challenges import AskRoll
from stolik.games.drd2.characters.heroes.experience import FOR_TAKING_PART, Award
from stolik.games.drd2.characters.sheets import Character, Creature, Hero
from stolik.games.drd2.conflict.rounds import EndConflict, Hold, SetHazard, StartConflict
from stolik.games.drd2.equipment.traps import Trap
from stolik.games.drd2.magic.spells import PassTime
from stolik.games.drd2.records import CONFLICT, conflict_of
from stolik.games.drd2.recovery.rest import Rest
from stolik.games.drd2.rulings import RecordRuling, Ruling, StrikeRuling
from stolik.games.drd2.terms import USUAL_THREAT
from stolik.games.drd2.ui.screens import rounds, traps
from stolik.games.drd2.ui.screens.fields import (
    ATTRIBUTE_CHIPS,
    PROFESSION_CHIPS,
    Chips,
    Refused,
    first_allowed,
    named,
)
from stolik.games.drd2.ui.view import round_of


class HoldButton(Part):
    """For whoever is due, so that the GM need not wait for them."""

    button: Button


class Moves(Part):
    """`traps` has the id and the name of each one's panel."""

    order: Part | None
    hold: HoldButton | None
    traps: tuple[tuple[str, Words], ...]
    panels: tuple[Part, ...]
    rulings: tuple[tuple[str, StrikeRuling], ...]


class Asking(Part):
    command: AskRoll
    test: Button | None
    cast: Chips
    creatures: bool
    attributes: Chips = ATTRIBUTE_CHIPS
    professions: Chips = PROFESSION_CHIPS


class Resting(Part):
    """While some hero cannot rest, `why` says so, and `rest` is for those who can."""

    heroes: Chips
    why: Refused | None
    rest: Rest | None
    poor_rest: Button | None
    awards: tuple[Button, ...]
    times: tuple[Button, ...]


class Situation(Part):
    sudba: tuple[Button, ...]
    start: StartConflict | None
    reset: Button | None
    hazard: SetHazard
    ruling: RecordRuling
    attributes: Chips = ATTRIBUTE_CHIPS


def moves(state: State, seat: Seat) -> Moves | None:
    if not seat.is_gm:
        return None
    set_traps = [(f"trap {trap.id}", trap) for trap in state.present(Trap)]
    return Moves(
        order=rounds.order(state, seat),
        hold=_hold(state, seat),
        traps=tuple([(key, trap.name) for key, trap in set_traps]),
        panels=(
            panel("ask", msg("drd2-ui-ask"), _asking),
            panel("downtime", msg("drd2-ui-downtime"), _resting),
            panel("situation", msg("drd2-ui-situation"), _situation),
            *[panel(key, trap.name, traps.springing, trap.id) for key, trap in set_traps],
        ),
        rulings=tuple([(each.text, StrikeRuling(ruling=each.id)) for each in state.all(Ruling)]),
    )


def _hold(state: State, seat: Seat) -> HoldButton | None:
    if (up := state.maybe(Character, round_of(state).up)) is None:
        return None
    held = button(state, seat, msg("about", name=up.name, what=msg("drd2-hold")), Hold(actor=up.id))
    return HoldButton(button=held) if held else None


def _asking(state: State, seat: Seat) -> Asking | Refused:
    """With no hero to ask, it starts on the first of the others."""
    cast = [each for each in state.present(Character) if not each.out]
    command = first_allowed(state, seat, [AskRoll(), *[AskRoll(who=(each.id,)) for each in cast[:1]]])
    if isinstance(command, Refused):
        return command
    return Asking(
        command=command,
        test=button(state, seat, msg("drd2-rule-test"), replace(command, challenge=False)),
        cast=named(cast),
        creatures=any(isinstance(each, Creature) for each in cast),
    )


def _resting(state: State, seat: Seat) -> Resting:
    heroes, for_all = state.present(Hero), first_allowed(state, seat, [Rest()])
    able = tuple([hero.id for hero in heroes if Rest(heroes=(hero.id,)).allowed(state, seat)])
    rest = for_all if isinstance(for_all, Rest) else Rest(heroes=able) if able else None
    awards = [
        button(
            state,
            seat,
            joined([msg("drd2-counter-experience"), signed(FOR_TAKING_PART + play)], " "),
            Award(play=play),
        )
        for play in range(3)
    ]
    times = [
        button(state, seat, msg("drd2-time-dusk"), PassTime(until="dusk")),
        button(state, seat, msg("drd2-time-solstice"), PassTime(until="solstice")),
    ]
    return Resting(
        heroes=named(heroes),
        why=for_all if isinstance(for_all, Refused) else None,
        rest=rest,
        poor_rest=button(state, seat, msg("drd2-poor-rest"), replace(rest, poor=True)) if rest else None,
        awards=tuple(filter(None, awards)),
        times=tuple(filter(None, times)),
    )


def _situation(state: State, seat: Seat) -> Situation:
    conflict, start = conflict_of(state), StartConflict(threat=USUAL_THREAT)
    sudba = [
        button(
            state,
            seat,
            joined([msg("drd2-ui-pool"), signed(by)], " "),
            Adjust(record=CONFLICT, counter="extra_sudba", by=by),
        )
        for by in (-1, 1)
    ]
    return Situation(
        sudba=tuple(filter(None, sudba)),
        start=start if start.allowed(state, seat) else None,
        reset=None if conflict.round else button(state, seat, msg("drd2-ui-reset"), EndConflict()),
        hazard=SetHazard(
            hazard=conflict.hazard,
            attribute=conflict.hazard_attribute,
            laden=conflict.hazard_laden,
            unprotected=conflict.hazard_unprotected,
        ),
        ruling=RecordRuling(text=""),
    )
