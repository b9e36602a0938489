"""What a rule can do. The deeds that change the table are done here, and a roll reads the others."""

from typing import Final

from stolik.core import (
    ONLOOKER,
    Clause,
    CoreEffect,
    Deed,
    DeedKind,
    Doing,
    Report,
    Turn,
    Words,
    effects_on,
    joined,
    lay_effect_if_room,
    msg,
    note_about,
    rule_sentence,
    translated,
    without_hidden,
)
from stolik.games.drd2.abilities.facts import Stating
from stolik.games.drd2.abilities.tags import ATTRIBUTE_LABELS, labels
from stolik.games.drd2.abilities.triggers import CALLS
from stolik.games.drd2.actions.challenges import TestOrChallenge
from stolik.games.drd2.actions.consequences import take_out, wound
from stolik.games.drd2.actions.forced import force_action
from stolik.games.drd2.actions.sides import waiting_side
from stolik.games.drd2.actions.threat import shift_threat
from stolik.games.drd2.characters.presence import can_act, can_be_target, seat_behind
from stolik.games.drd2.characters.resources import reserve_name
from stolik.games.drd2.characters.sheet_lines import WEAPON_MANEUVERS, Scar
from stolik.games.drd2.characters.sheets import Character, Creature, Hero
from stolik.games.drd2.equipment.damage import damage_item
from stolik.games.drd2.equipment.trap_effects import PROPERTIES
from stolik.games.drd2.magic.control import CONTROL_ENDS, take_control
from stolik.games.drd2.terms import ATTRIBUTES, FORBIDDEN_BY, KNACKS, Attribute


def _attribute(doing: Doing) -> Attribute:
    return next(each for each in ATTRIBUTES if each == doing.deed.what)


def _is_open(doing: Doing) -> bool:
    """Whether all may know of the ability."""
    return not (doing.applied.hidden or doing.owner.masked or doing.owner.hidden)


def _threat(turn: Turn, doing: Doing) -> None:
    note_about(turn, doing.to, shift_threat(turn, doing.to, doing.deed.amount).what, numbers=True)


def _advantage(turn: Turn, doing: Doing) -> None:
    turn.add(doing.to, Character.advantage, doing.deed.amount)
    note_about(turn, doing.to, msg("drd2-offer-advantage", size=doing.deed.amount), numbers=True)


def _regain(turn: Turn, doing: Doing) -> None:
    character, attribute, amount = doing.to, _attribute(doing), doing.deed.amount
    if isinstance(character, Hero):
        turn.add_named(character.id, f"{attribute}_left", amount)
    elif character.with_party:
        turn.add(character, Creature.bond, amount)
    else:
        turn.add(character, Creature.spent, -amount)
    said = msg("drd2-regains", amount=amount, attribute=reserve_name(character, attribute))
    note_about(turn, character, said, numbers=True)


def _scar(turn: Turn, doing: Doing) -> None:
    scar = Scar(attribute=_attribute(doing), level=doing.deed.amount)
    taken, *fallen = wound(turn, doing.to, scar)
    note_about(turn, doing.to, taken.what, numbers=True)
    if fallen and not doing.to.out:
        note_about(turn, doing.to, fallen[0].what)


def _damage(turn: Turn, doing: Doing) -> None:
    """The first piece of gear that still works."""
    for place, item in enumerate(doing.to.items):
        if item.works and item.kind != "consumable":
            note_about(turn, doing.to, damage_item(turn, doing.to, place), numbers=True)
            return


def _sacrifice(turn: Turn, doing: Doing) -> None:
    """Each that is cut down in a round adds 1 to the price of its slayer's obrana."""
    if not doing.owner.out:
        note_about(turn, doing.owner, take_out(turn, doing.owner.id).what)
    if doing.to.id != doing.owner.id:
        name = translated(msg("drd2-busy-slaying"))
        earlier = [effect for effect in effects_on(turn.state, doing.to.id) if effect.name == name]
        count = sum([deed.amount for effect in earlier for rule in effect.rules for deed in rule.do]) + 1
        dearer = Clause(on="roll", do=(Deed(deed="dearer", what="obrana", amount=min(count, 9)),))
        lay_effect_if_room(turn, CoreEffect(bearer=doing.to.id, name=name, rules=(dearer,), until="round"))


def _cause(doing: Doing) -> Words:
    """What all may read on the roll that a deed calls for."""
    return "" if doing.applied.hidden else doing.deed.text or (doing.applied.name if _is_open(doing) else "")


def _call_for_roll(turn: Turn, doing: Doing) -> None:
    deed, applied = doing.deed, doing.applied
    if can_act(turn.state, doing.to):
        trial = TestOrChallenge(
            actor=waiting_side(doing.to, _attribute(doing)),
            challenge=deed.deed != "test",
            difficulty=deed.amount,
            cause=_cause(doing),
            sequel=deed.rules,
            other=applied.other if doing.to.id == doing.owner.id else doing.owner.id,
            echo=applied.rule.on == "outcome",
            takes_turn=deed.deed == "evade",
        )
        secret, turn.secret = turn.secret, turn.secret or (doing.to.hidden and doing.to.seat is None)
        turn.open(trial)
        turn.secret = secret


def _force_action(turn: Turn, doing: Doing) -> None:
    force_action(turn, doing.to, _attribute(doing), _cause(doing))


def _take_out(turn: Turn, doing: Doing) -> None:
    if can_be_target(doing.to):
        note_about(turn, doing.to, take_out(turn, doing.to.id).what)


def _control(turn: Turn, doing: Doing) -> None:
    take_control(turn, doing.owner, doing.to, doing.deed.what)


def _declare_fact(turn: Turn, doing: Doing) -> None:
    if can_act(turn.state, doing.to) and not doing.to.hidden:
        turn.open(Stating(who=doing.to.id, subject=doing.deed.text if _is_open(doing) else ""))


def _assess(turn: Turn, doing: Doing) -> None:
    """Only the assessor's player learns of them. What is hidden stays so."""
    target: Character = without_hidden(turn.state, ONLOOKER, doing.to)
    lines: list[Words] = []
    for each in target.abilities:
        told = [each.text] if each.text else [rule_sentence(turn.state, rule) for rule in each.rules]
        lines.append(msg("about", name=each.name, what=joined(told, " ")) if told else each.name)
    if isinstance(target, Creature):
        natures = {"drd2-ui-vulnerable": target.vulnerable, "drd2-ui-invulnerable": target.invulnerable}
        lines += [msg("about", name=msg(label), what=listed) for label, listed in natures.items() if listed]
    seat = seat_behind(doing.owner)
    title = msg("drd2-assesses", name=doing.owner.name, target=target.name_for(seat))
    report = Report(title=title, lines=tuple(lines) or (msg("drd2-no-abilities"),), rules=("abilities",))
    turn.note(report, to=() if seat.is_gm else [seat.id])


_KNACKS: Final = labels("word", KNACKS)
_ANY_ATTRIBUTE: Final = {**ATTRIBUTE_LABELS, "any": msg("drd2-any-attribute")}
_TAUGHT: Final = (
    "roll",
    "exhaustion",
    "initiative",
    "outcome",
    "attacked",
    "hit",
    "hurt",
    "defending",
    "use",
    "lending",
)
_NO_COUNTER: Final = ("roll:action", "roll:test", "roll:challenge")
_UNAIMED: Final = ("roll:counter", "roll:test", "roll:challenge")

DEEDS: Final = (
    DeedKind("free", what=labels("word", (*KNACKS, "obrana")), void_if={"obrana": _NO_COUNTER}),
    DeedKind("mastery", what=_KNACKS),
    DeedKind("maneuvers", amount=(2, 5)),
    DeedKind("free-broadly", amount=(0, 99), void_if=_UNAIMED),
    DeedKind("guard", void_if=_NO_COUNTER),
    DeedKind("guarded"),
    DeedKind("resist"),
    DeedKind("rally", void_if=("roll:counter", "roll:challenge")),
    DeedKind("unstoppable", void_if=("roll:challenge",)),
    DeedKind("add", amount=(-9, 9)),
    DeedKind("allow"),
    DeedKind("ease", amount=(1, 9)),
    DeedKind("ease-scars", amount=(1, 9), what=_ANY_ATTRIBUTE),
    DeedKind("lighten", amount=(1, 2)),
    DeedKind("counts-as", what=labels("cell", (*WEAPON_MANEUVERS, "shield"))),
    DeedKind("pierce", amount=(1, 9), void_if=("roll:challenge",)),
    DeedKind("richer-scar", amount=(1, 9), what=_ANY_ATTRIBUTE),
    DeedKind("richer-damage", amount=(1, 9)),
    DeedKind("break-makeshift", amount=(1, 9)),
    DeedKind("penalty", what=labels("word", [FORBIDDEN_BY[knack] for knack in KNACKS])),
    DeedKind("hamper", amount=(1, 9)),
    DeedKind(
        "dearer",
        amount=(1, 9),
        what=labels("word", (*KNACKS, "rozsahle", "obrana")),
        void_if={"obrana": _NO_COUNTER},
    ),
    DeedKind("no-maneuvers"),
    DeedKind("discount", amount=(1, 9)),
    DeedKind("free-swiftly"),
    DeedKind("very-swiftly"),
    DeedKind("slowly"),
    DeedKind("lend", what=ATTRIBUTE_LABELS),
    DeedKind("cheaper-healing", amount=(1, 4)),
    DeedKind("ward"),
    DeedKind("prolong", amount=(1, 2)),
    DeedKind("strengthen", amount=(1, 9)),
    DeedKind("enlarge", amount=(1, 3)),
    DeedKind("through-symbol"),
    DeedKind("improvise"),
    DeedKind("add-property", what=labels("property", ("quality", "many", *PROPERTIES))),
    DeedKind("save-materials", amount=(1, 40)),
    DeedKind("teach", holds=_TAUGHT),
    DeedKind("full-sudba"),
    DeedKind("add-to-pool", amount=(1, 99)),
    DeedKind("advantage", amount=(1, 9), run=_advantage),
    DeedKind("threat", amount=(-9, 9), run=_threat),
    DeedKind("regain", amount=(1, 40), what=ATTRIBUTE_LABELS, run=_regain),
    DeedKind("scar", amount=(1, 9), what=ATTRIBUTE_LABELS, run=_scar),
    DeedKind("damage", run=_damage),
    DeedKind("sacrifice", run=_sacrifice),
    DeedKind("assess", run=_assess),
    DeedKind("control", what=labels("until", CONTROL_ENDS), run=_control),
    DeedKind("take-out", run=_take_out),
    DeedKind("force-action", what=ATTRIBUTE_LABELS, text="optional", run=_force_action),
    DeedKind("declare-fact", text="optional", run=_declare_fact),
    *(
        DeedKind(
            key, amount=(0, 9), what=ATTRIBUTE_LABELS, text="optional", holds=("outcome",), run=_call_for_roll
        )
        for key in CALLS
    ),
)
