"""Traps and harmful substances: setting them, noticing them, and resisting them."""

from collections.abc import Mapping
from typing import ClassVar, Final, Self

from msgspec.structs import asdict

from stolik.core import (
    Bounds,
    Clause,
    Command,
    Data,
    Forbidden,
    GmCommand,
    Id,
    Name,
    Piece,
    Placing,
    Prose,
    Refusal,
    Report,
    Seat,
    State,
    Text,
    Translations,
    Turn,
    Words,
    carry_out,
    joined,
    msg,
    note_on,
    replace,
    set_given,
    translated,
)
from stolik.games.drd2.abilities.tags import Occasion
from stolik.games.drd2.actions import reports
from stolik.games.drd2.actions.challenges import RequestedRoll
from stolik.games.drd2.actions.costs.refunds import scar_levels_paid
from stolik.games.drd2.actions.reports import StoryLine
from stolik.games.drd2.actions.sides import ContestSide, waiting_side
from stolik.games.drd2.actions.threat import shift_threat
from stolik.games.drd2.characters.abilities import as_applied
from stolik.games.drd2.characters.presence import characters_among, check_target, names
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.equipment.trap_effects import Properties, TrapEffect, property_label
from stolik.games.drd2.terms import HIGHEST_LIMIT, Attribute, Ids, Strength, word

RESISTANCES: Final[Mapping[str, tuple[int, int]]] = {
    "paper": (1, 1),
    "canvas": (2, 3),
    "wattle": (4, 6),
    "logs": (7, 10),
    "palisade": (11, 15),
    "stone": (16, HIGHEST_LIMIT),
}


class Trap(Piece):
    """A trap or a harmful substance. If `exposed`, its weakness shows. One with a `maker` is used up.

    `laden`: load hampers resisting it. `unprotected`: protective gear is of no use against it.
    `strong` and `weak` tell of its effects, and `strong_does` and `weak_does` are what those do by the rules.
    """

    attribute: Attribute = "body"
    strength: Strength = 3
    many: bool = False
    strong: Prose | Translations = ""
    weak: Prose | Translations = ""
    weakness: Prose | Translations = ""
    exposed: bool = False
    laden: bool = False
    unprotected: bool = False
    maker: Id | None = None
    strong_does: TrapEffect = TrapEffect()
    weak_does: TrapEffect = TrapEffect()
    properties: Properties = ()

    @property
    def is_spent_when_sprung(self) -> bool:
        return self.maker is not None and "reusable" not in self.properties

    def bounds(self) -> Bounds:
        return {"strength": (1, HIGHEST_LIMIT)}

    def as_new(self) -> Self:
        return replace(self, maker=None)


class TrapDesign(Data):
    """A trap as its maker describes it."""

    name: Name | Translations
    attribute: Attribute = "body"
    strength: Strength = 3
    many: bool = False
    strong: Prose = ""
    weak: Prose = ""
    weakness: Prose = ""
    exposed: bool = False
    laden: bool = False
    unprotected: bool = False
    strong_does: TrapEffect = TrapEffect()
    weak_does: TrapEffect = TrapEffect()
    properties: Properties = ()

    def built(self, maker: str | None = None) -> Trap:
        return Trap(**asdict(self), maker=maker)


def _effect(text: Text, *, strong: bool) -> Words:
    which = msg("drd2-strong-effect") if strong else msg("drd2-weak-effect")
    return joined([which, text], " — ") if text else which


class NoticingTrap(RequestedRoll, tag="noticing"):
    slugs = ("challenge",)

    trap: Id

    def title(self, state: State, seat: Seat) -> Words:
        return msg("drd2-alertness", name=reports.name_of(state, self.actor.who, seat))

    def conclude(self, turn: Turn) -> Self:
        if not self.landed:
            return self
        trap = _uncover(turn, turn.state.get(Trap, self.trap))
        return self.with_story(StoryLine(who=self.actor.who, what=msg("drd2-trap-noticed", trap=trap.name)))

    def follow(self, turn: Turn) -> None:
        if not self.landed:
            trap = turn.state.get(Trap, self.trap)
            _strike(turn, trap, turn.state.get(Character, self.actor.who), alone=not trap.many)


class ResistingTrap(RequestedRoll, tag="resisting"):
    """A challenge against a trap. `limit` is the target's when it sprang, before any scar taken to pay."""

    resisting = True
    slugs = ("traps", "challenge")

    trap: Id
    limit: int | None = None
    used_up: bool = False
    """It is the one roll that a hero's trap was spent on."""

    def report(self, state: State, seat: Seat) -> Report:
        report, trap = super().report(state, seat), state.get(Trap, self.trap)
        if not (trap.properties and trap.shows_numbers_to(seat)):
            return report
        said = msg("about", name=trap.name, what=joined([property_label(each) for each in trap.properties]))
        return replace(report, lines=(said, *report.lines), rules=(*report.rules, "trap-properties"))

    def title(self, state: State, seat: Seat) -> Words:
        trap, name = state.get(Trap, self.trap), reports.name_of(state, self.actor.who, seat)
        return msg("drd2-resists", name=name, trap=trap.name_for(seat), attribute=word(trap.attribute))

    def occasion(self, state: State, side: ContestSide) -> Occasion:
        trap = state.get(Trap, self.trap)
        return Occasion(("challenge",), against=trap.attribute, dangers=(trap.name, trap.strong, trap.weak))

    def on_cancelled(self, turn: Turn) -> None:
        super().on_cancelled(turn)
        if self.used_up:
            trap = turn.set(turn.state.get(Trap, self.trap), Trap.gone, False)
            note_on(turn, trap, msg("given-back", what=trap.name))

    def conclude(self, turn: Turn) -> Self:
        trap, target = turn.state.get(Trap, self.trap), turn.state.get(Character, self.actor.who)
        if not (harm := self._harm(trap, target)):
            return self.with_story(StoryLine(who=target.id, what=msg("drd2-no-effect")))
        effect = _effect(trap.strong if harm == 2 else trap.weak, strong=harm == 2)
        return self.with_story(
            StoryLine(who=target.id, what=effect),
            shift_threat(turn, target, 1 + ("cunning" in trap.properties)),
        )

    def follow(self, turn: Turn) -> None:
        trap, target = turn.state.get(Trap, self.trap), turn.state.get(Character, self.actor.who)
        if harm := self._harm(trap, target):
            name = translated(msg("drd2-record-trap")) if trap.hidden else trap.name
            if deeds := (trap.strong_does if harm == 2 else trap.weak_does).deeds(trap.attribute, name):
                rule, which = Clause(on="hit", to="target", do=deeds), _effect("", strong=harm == 2)
                carry_out(turn, as_applied("trap:0", which, rule, trap.id, target.id))

    def _harm(self, trap: Trap, target: Character) -> int:
        """2 for the strong effect, 1 for the weak, and 0 for none."""
        limit = self.limit
        if limit is None:
            limit = target.limit(trap.attribute) + scar_levels_paid(self.story) * target.playable
        return (trap.strength >= limit) + (not self.landed)


def _uncover(turn: Turn, trap: Trap) -> Trap:
    return trap if turn.secret else turn.set(trap, Trap.hidden, False)


def _strike(turn: Turn, trap: Trap, target: Character, *, alone: bool) -> None:
    _use_up(turn, _uncover(turn, trap))
    resisting = ResistingTrap(
        actor=waiting_side(target, trap.attribute),
        trap=trap.id,
        limit=target.limit(trap.attribute),
        used_up=alone and trap.is_spent_when_sprung and not trap.gone,
        laden=trap.laden,
        unprotected=trap.unprotected,
        difficulty=int("stubborn" in trap.properties),
        penalties=("nepresne",) if "fast" in trap.properties else (),
    )
    turn.open(resisting)


def _use_up(turn: Turn, trap: Trap) -> None:
    if trap.is_spent_when_sprung:
        turn.set(trap, Trap.gone, True)


def may_spring(state: State, trap: Trap, seat: Seat) -> bool:
    maker = state.maybe(Character, trap.maker)
    return seat.is_gm or (maker is not None and maker.run_by(seat))


def _sprung(state: State, trap_id: str, seat: Seat) -> Trap:
    trap = state.target(Trap, trap_id, seat)
    if not may_spring(state, trap, seat):
        raise Forbidden(msg("error-not-yours", name=trap.name))
    return trap


class AddTrap(Placing):
    trap: TrapDesign
    hidden: bool = True

    def run(self, turn: Turn) -> None:
        self.place(turn, self.trap.built())


class SpringTrap(Command):
    """On some characters, or on all the heroes. Those who are `searching` get a chance to notice it first."""

    repeatable: ClassVar[bool] = True

    trap: Id
    targets: Ids = ()
    searching: bool = False

    def check(self, state: State, seat: Seat) -> None:
        trap = _sprung(state, self.trap, seat)
        if not (self.targets or seat.is_gm):
            raise Refusal(msg("error-nobody"), rule="traps")
        targets = characters_among(state, seat, self.targets)
        for target in targets:
            check_target(target, "traps")
        if len(targets) > 1 and not trap.many:
            raise Refusal(msg("drd2-error-one-target"), rule="traps")

    def run(self, turn: Turn) -> None:
        trap, targets = turn.state.get(Trap, self.trap), characters_among(turn.state, turn.seat, self.targets)
        turn.amendable("searching", msg("drd2-searching"), self.searching)
        for target in targets:
            if self.searching or trap.exposed:
                noticing = NoticingTrap(actor=waiting_side(target, "soul"), trap=trap.id)
                turn.open(
                    replace(noticing, penalties=("nepresne",)) if "concealed" in trap.properties else noticing
                )
            else:
                _strike(turn, trap, target, alone=len(targets) == 1)
        trap = turn.fresh(trap)

        def told(seat: Seat) -> Words | None:
            known = seat.is_gm or not trap.hidden
            return msg("drd2-trap-springs", trap=trap.name, names=names(targets, seat)) if known else None

        turn.note(told)


class TrapObject(Command):
    """Use a trap on a thing. A thing takes no challenge, so the strength against its `resistance` decides."""

    trap: Id
    resistance: Strength

    def check(self, state: State, seat: Seat) -> None:
        _sprung(state, self.trap, seat)

    def run(self, turn: Turn) -> None:
        trap = _uncover(turn, turn.state.get(Trap, self.trap))
        strong = trap.strength >= self.resistance
        (made_of,) = [key for key, (low, high) in RESISTANCES.items() if low <= self.resistance <= high]
        thing = msg(f"drd2-made-of-{made_of}")
        title = msg("drd2-trap-object", trap=trap.name, thing=thing, resistance=self.resistance)
        effect = _effect(trap.strong if strong else trap.weak, strong=strong)
        turn.note(Report(title=title, lines=(effect,), rules=("object-resistance",)))
        _use_up(turn, trap)


class EditTrap(GmCommand):
    """What is left out stays as it is."""

    trap: Id
    attribute: Attribute | None = None
    many: bool | None = None
    exposed: bool | None = None
    laden: bool | None = None
    unprotected: bool | None = None
    strong: Prose | None = None
    weak: Prose | None = None
    weakness: Prose | None = None
    strong_does: TrapEffect | None = None
    weak_does: TrapEffect | None = None
    properties: Properties | None = None

    def run(self, turn: Turn) -> None:
        trap = turn.state.find(Trap, self.trap, turn.seat)
        set_given(turn, trap, self, "attribute", "many", "exposed", "laden", "unprotected")
        set_given(turn, trap, self, "strong", "weak", "weakness", "strong_does", "weak_does", "properties")
        turn.note(msg("sheet-changed", name=trap.name), to=())
