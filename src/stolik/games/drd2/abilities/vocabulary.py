"""The game's vocabulary of abilities: its moments, and the lines of a sheet that hold rules."""

from functools import lru_cache
from typing import Final

from stolik.core import Clause, Granted, Home, Moment, State, Vocabulary, Words, msg, replace
from stolik.games.drd2.abilities.deeds import DEEDS
from stolik.games.drd2.abilities.fees import CURRENCIES
from stolik.games.drd2.abilities.line_fields import OF_ACTIVITIES, OF_ITEMS
from stolik.games.drd2.abilities.patterns import PATTERNS
from stolik.games.drd2.abilities.tags import TAGS, Occasion, ask
from stolik.games.drd2.characters.abilities import rules_of_ability, rules_of_effect
from stolik.games.drd2.characters.presence import not_out, participants, seat_behind
from stolik.games.drd2.characters.sheet_lines import Ability, Activity, Item, Spell
from stolik.games.drd2.characters.sheets import Character, Creature, Hero
from stolik.games.drd2.magic.control import are_allies
from stolik.games.drd2.records import conflict_of, quick_game

_ALWAYS: Final = ("self", "odds", "time")
_FACING: Final = ("other", "sort", *_ALWAYS)
_WITHSTANDING: Final = ("against", "attack", "danger", *_FACING)
_ROLLING: Final = ("way", "about", "weapon", "attribute", "roll", "companion", *_WITHSTANDING)
_CASTING: Final = ("way", "about", "attribute", *_FACING)

_CHANGES: Final = ("advantage", "threat", "regain", "effect", "end-effect", "remind")
_EVENTS: Final = (*_CHANGES, "scar", "damage", "test", "challenge", "evade", "declare-fact")
_AROUND: Final = ("self", "allies", "group", "helpers", "foes")
_ANYBODY: Final = ("self", "target", *_AROUND[1:])

MOMENTS: Final = (
    Moment(
        "roll",
        tags=_ROLLING,
        deeds=(
            *("free", "mastery", "maneuvers", "free-broadly", "guard", "add", "allow", "ease", "ease-scars"),
            *("lighten", "counts-as", "pierce", "richer-scar", "richer-damage", "break-makeshift"),
            *("rally", "unstoppable", "penalty", "hamper", "dearer", "no-maneuvers", *_CHANGES),
        ),
        # Whoever acts withstands nothing until they have lost.
        lacks=dict.fromkeys(("roll:action", "roll:test"), ("against", "attack", "danger")),
        optional="may",
        spends=True,
    ),
    Moment(
        "use",
        tags=_FACING,
        deeds=(*_EVENTS, "assess", "force-action", "sacrifice"),
        to=_ANYBODY,
        optional="always",
    ),
    Moment(
        "casting",
        tags=_CASTING,
        deeds=("prolong", "strengthen", "enlarge", "through-symbol", "remind"),
        optional="may",
        spends=True,
    ),
    Moment(
        "cast",
        tags=_CASTING,
        deeds=(*_EVENTS, "assess", "control", "take-out", "force-action"),
        to=_ANYBODY,
        optional="may",
        spends=True,
    ),
    Moment(
        "crafting",
        tags=("product", "way", "about", *_ALWAYS),
        deeds=("add-property", "improvise", "save-materials", "remind"),
        optional="may",
        spends=True,
    ),
    Moment("exhaustion", tags=_ROLLING, deeds=("discount", "remind"), optional="may"),
    Moment(
        "outcome",
        tags=("outcome", "exhausted", "maneuver", *_ROLLING),
        deeds=(*_EVENTS, "assess"),
        to=_ANYBODY,
        optional="may",
        spends=True,
    ),
    Moment("attacked", tags=_WITHSTANDING, deeds=_CHANGES, to=_ANYBODY, optional="may", spends=True),
    Moment("hit", tags=_WITHSTANDING, deeds=_EVENTS, to=_ANYBODY, optional="may", spends=True),
    Moment("hurt", tags=_WITHSTANDING, deeds=_EVENTS, to=_ANYBODY, optional="may", spends=True),
    Moment("defending", tags=_WITHSTANDING, deeds=("resist", "guarded")),
    Moment("lending", tags=("cost", "attribute", "companion", *_ALWAYS), deeds=("lend",), optional="always"),
    Moment(
        "initiative",
        tags=_ALWAYS,
        deeds=("free-swiftly", "very-swiftly", "slowly"),
        spends=True,
        given=("time:conflict",),
        never=("self:acted",),
    ),
    Moment(
        "conflict",
        tags=("self", "odds"),
        deeds=_CHANGES,
        to=_AROUND,
        optional="may",
        spends=True,
        never=("self:acted",),
    ),
    Moment(
        "round",
        tags=_ALWAYS,
        deeds=(*_EVENTS, "force-action"),
        to=_AROUND,
        optional="may",
        spends=True,
        given=("time:conflict",),
    ),
    Moment(
        "treating", tags=("attribute", "danger", *_FACING), deeds=("cheaper-healing", "remind"), spends=True
    ),
    Moment("healing", tags=("attribute", "danger", "self"), deeds=("cheaper-healing",)),
    Moment("sigil", tags=("way", "about", "attribute"), deeds=("ward",)),
    Moment("helper", tags=("sort",), deeds=("teach",)),
    Moment("pool", tags=_ALWAYS, deeds=("full-sudba", "add-to-pool")),
)


def _not_in_quick_game(state: State, owner: object, line: object) -> Words | None:
    return msg("drd2-in-quick-game") if quick_game(state) else None


def _not_at_hand(state: State, owner: object, item: Item) -> Words | None:
    """A consumable's rules pass to whoever consumes it, until dusk or dawn."""
    if not item.works:
        return msg("drd2-ui-damaged" if item.damaged else "drd2-ui-makeshift")
    return msg("drd2-not-consumed") if item.kind == "consumable" else None


HOMES: Final = (
    Home(
        "abilities",
        implied=rules_of_ability,
        barred=_not_in_quick_game,
        barred_alike=True,
        new=lambda name: Ability(name=name),
        intangible=True,
    ),
    Home("items", barred=_not_at_hand, new=lambda name: Item(name=name), fields=OF_ITEMS),
    Home(
        "activities",
        in_use=("roll", "exhaustion", "outcome", "casting", "cast", "crafting"),
        new=lambda name: Activity(name=name, attribute="soul", spell=Spell()),
        fields=OF_ACTIVITIES,
    ),
    Home("effects", implied=rules_of_effect),
)


def _taught(state: State, piece: object) -> list[Granted] | None:
    """What a helper has from its hero's abilities."""
    if type(piece) is not Creature or not (master := state.maybe(Hero, piece.master)):
        return None
    found = ask(state, master, "helper", occasion=Occasion(other=piece), seat=seat_behind(piece))
    return [_lesson(applied.name, deed.rules, applied.hidden) for applied, deed in found.deeds("teach")]


@lru_cache(maxsize=512)
def _lesson(name: Words, rules: tuple[Clause, ...], hidden: bool) -> Granted:
    return Granted(name, tuple([replace(rule, hidden=rule.hidden or hidden) for rule in rules]))


def _group(state: State, owner: Character) -> list[Character]:
    return [each for each in participants(state) if are_allies(state, owner, each)]


VOCABULARY: Final = Vocabulary(
    game="drd2",
    moments=MOMENTS,
    tags=TAGS,
    deeds=DEEDS,
    currencies=CURRENCIES,
    periods=("round", "conflict", "scene", "dusk", "solstice"),
    homes=HOMES,
    patterns=PATTERNS,
    whom={
        "allies": lambda state, owner: [each for each in _group(state, owner) if each.id != owner.id],
        "group": _group,
        "helpers": lambda state, owner: [
            each for each in _group(state, owner) if isinstance(each, Creature) and each.master == owner.id
        ],
        "foes": lambda state, owner: [e for e in participants(state) if not are_allies(state, owner, e)],
    },
    granted=_taught,
    innate_fields=("master",),
    may_use=lambda state, actor: not_out(actor),
    in_rounds=lambda state: conflict_of(state).round > 0,
)
