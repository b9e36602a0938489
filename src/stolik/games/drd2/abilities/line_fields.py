"""What the editor of abilities asks of a spell or a piece of gear, beside its rules."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, Final, get_args

from stolik.core import LineField, Words, joined, msg
from stolik.games.drd2.abilities.tags import ATTRIBUTE_LABELS, labels
from stolik.games.drd2.characters.sheet_lines import (
    LENGTHS,
    WITH_AMOUNT,
    WITH_ATTRIBUTE,
    WITH_LENGTH,
    ItemKind,
    Spell,
)
from stolik.games.drd2.characters.sheets import Character, Hero
from stolik.games.drd2.magic.scope import scope_of
from stolik.games.drd2.terms import word

_CASTER: Final = "zarikavac"


def _professions(owner: Character) -> dict[str | None, Words]:
    held = [each for each, level in owner.professions.items() if level] if isinstance(owner, Hero) else []
    named = [activity.profession for activity in owner.activities if activity.profession]
    return {None: word("none"), **{each: word(each) for each in (*held, *named, _CASTER)}}


def _spells(owner: Character) -> dict[Spell | None, Words]:
    """The plain kinds, and those that the sheet's own form has made."""
    plain: dict[Spell | None, Words] = {
        None: msg("drd2-ui-no-spell"),
        Spell(): msg("drd2-ui-spell-on-one"),
        Spell(many=True): msg("drd2-ui-spell-on-many"),
    }
    for activity in owner.activities:
        if (spell := activity.spell) and spell not in plain:
            plain[spell] = joined([activity.name, word(spell.duration), *scope_of(spell)], " · ")
    return plain


def _one_of(kinds: Collection[str]) -> Callable[[Mapping[str, Any]], bool]:
    return lambda values: values["kind"] in kinds


OF_ACTIVITIES: Final = (
    LineField("spell", msg("drd2-ui-kind"), _spells),
    LineField("attribute", msg("drd2-ui-attribute"), lambda owner: ATTRIBUTE_LABELS),
    LineField("profession", msg("drd2-ui-profession"), _professions, suggested=_CASTER),
)
OF_ITEMS: Final = (
    LineField("kind", msg("drd2-ui-kind"), lambda owner: labels("kind", get_args(ItemKind))),
    LineField("length", msg("drd2-rule-weapon-length"), lambda owner: LENGTHS, matters=_one_of(WITH_LENGTH)),
    LineField("amount", msg("drd2-ui-amount"), matters=_one_of(WITH_AMOUNT)),
    LineField(
        "attribute", msg("drd2-ui-attribute"), lambda owner: ATTRIBUTE_LABELS, matters=_one_of(WITH_ATTRIBUTE)
    ),
    LineField("quality", msg("drd2-rule-quality"), matters=lambda values: values["kind"] != "plain"),
)
