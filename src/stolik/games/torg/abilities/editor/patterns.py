"""Rules to start from in the editor, with the places that it asks about."""

from typing import Final

from stolik.core import Clause, Deed, Pattern, Translations, When


def _all(*tags: str) -> When:
    return When(all=tags)


def _add(amount: int) -> tuple[Deed, ...]:
    return (Deed(deed="add", amount=amount),)


def _one(key: str, rule: Clause, *blanks: str, homes: tuple[str, ...] = ()) -> Pattern:
    return Pattern(key, (rule,), tuple(f"0.{blank}" for blank in blanks), homes)


_AMOUNT, _WHAT, _FIRST, _SECOND = "do.0.amount", "do.0.what", "when.all.0", "when.all.1"
_WORN: Final = ("perks", "armour")
_STYMIE: Final = (Deed(deed="condition", what="stymied"),)
_SHAKEN: Final = Clause(
    on="outcome", when=_all("outcome:no-success"), do=(Deed(deed="condition", what="very-stymied"),)
)
_BLESSING: Final = Deed(deed="effect", until="turn", amount=3, rules=(Clause(on="test", do=_add(1)),))
_QUESTION: Final = Translations(
    "The GM answers one question.",
    "Ведущий отвечает на один вопрос.",
    "Průvodce odpoví na jednu otázku.",
    "GMが質問に1つ答える。",
)

_BY_LEVEL: Final = (Deed(deed="add", amounts=(1, 2, 3)),)


def _result(deed: Deed) -> tuple[Clause, ...]:
    return (Clause(on="outcome", when=_all("outcome:success"), to="target", do=(deed,)),)


_POWERS: Final = ("powers",)
_WARD: Final = Clause(on="defense", when=_all("defense:dodge"), do=_BY_LEVEL)
_HARDENED: Final = Clause(on="numbers", do=(Deed(deed="raise", what="armour", amounts=(1, 2, 3)),))

PATTERNS: Final = (
    Pattern(
        "timed-spell",
        _result(Deed(deed="effect", rules=(_WARD,))),
        ("0.do.0.rules.0.when.all.0", "0.do.0.rules.0.do.0.amounts"),
        _POWERS,
        {"duration": "rounds"},
    ),
    Pattern(
        "armour-spell",
        _result(Deed(deed="effect", rules=(_HARDENED,))),
        ("0.do.0.rules.0.do.0.what", "0.do.0.rules.0.do.0.amounts"),
        _POWERS,
        {"duration": "rounds"},
    ),
    Pattern(
        "skill-spell",
        _result(Deed(deed="effect", rules=(Clause(on="test", when=_all("skill:stealth"), do=_BY_LEVEL),))),
        ("0.do.0.rules.0.when.all.0", "0.do.0.rules.0.do.0.amounts"),
        _POWERS,
        {"duration": "rounds"},
    ),
    Pattern(
        "healing-power",
        _result(Deed(deed="heal", amounts=(1, 2, 3))),
        ("0.do.0.deed", "0.do.0.amounts"),
        _POWERS,
        {"skill": "faith", "dn": 12},
    ),
    Pattern("attack-power", (), (), _POWERS, {"skill": "conjuration", "damage": 13}),
    Pattern(
        "hex",
        _result(Deed(deed="condition", what="stymied")),
        ("0.do.0.what",),
        _POWERS,
        {"against": "willpower"},
    ),
    Pattern("close-weapon", (), (), ("weapons",), {"damage": 3}),
    Pattern("gun", (), (), ("weapons",), {"skill": "fire-combat", "damage": 13}),
    Pattern("armour", (), (), ("armour",), {"bonus": 2}),
    Pattern("shield", (), (), ("armour",), {"form": "shield"}),
    Pattern("gear", (), (), ("items",)),
    Pattern(
        "potion",
        (
            Clause(
                on="use", optional=True, to="target", cost=1, pay="action", do=(Deed(deed="heal", amount=1),)
            ),
        ),
        ("0.do.0.deed", "0.do.0.amount"),
        ("items",),
        {"consumed": True},
    ),
    _one("bonus", Clause(on="test", when=_all("skill:find"), do=_add(2)), _AMOUNT, _FIRST, homes=_WORN),
    _one(
        "bonus-when",
        Clause(on="test", when=_all("skill:stealth", "zone:dramatic"), do=_add(2)),
        *(_AMOUNT, _FIRST, _SECOND),
        homes=_WORN,
    ),
    _one(
        "favored", Clause(on="test", when=_all("skill:find"), do=(Deed(deed="favor"),)), _FIRST, homes=_WORN
    ),
    _one("ignore", Clause(on="test", do=(Deed(deed="ignore", what="darkness", amount=4),)), _WHAT, _AMOUNT),
    _one("push", Clause(on="rolled", optional=True, cost=2, pay="shock", do=_add(2)), _AMOUNT, "cost", "pay"),
    _one(
        "reroll",
        Clause(
            on="rolled",
            optional=True,
            uses=1,
            per="scene",
            when=_all("outcome:failure"),
            do=(Deed(deed="reroll"),),
        ),
        *("uses", "per"),
    ),
    _one(
        "damage",
        Clause(on="dealt", when=_all("target:vulnerable"), do=(Deed(deed="damage", amount=2),)),
        *(_AMOUNT, _FIRST),
    ),
    _one(
        "on-hit",
        Clause(on="outcome", when=_all("outcome:success", "action:attack"), to="target", do=_STYMIE),
        *(_FIRST, _WHAT),
    ),
    _one("defense", Clause(on="defense", when=_all("defense:dodge"), do=_add(1)), _AMOUNT, _FIRST),
    _one(
        "number", Clause(on="numbers", do=(Deed(deed="raise", what="toughness", amount=1),)), _WHAT, _AMOUNT
    ),
    _one("immune", Clause(on="numbers", do=(Deed(deed="immune", what="shock"),)), _WHAT, homes=_WORN),
    _one(
        "weakness",
        Clause(on="taken", when=_all("damage:fire"), do=(Deed(deed="bonus-die", amount=1),)),
        *(_FIRST, _AMOUNT),
        homes=_WORN,
    ),
    _one(
        "fear",
        Clause(
            on="seen",
            to="target",
            do=(Deed(deed="ask-test", what="willpower-or-spirit", amount=10, rules=(_SHAKEN,)),),
        ),
        *(_WHAT, _AMOUNT),
        homes=("perks",),
    ),
    _one(
        "second-wind",
        Clause(on="use", optional=True, uses=1, per="scene", do=(Deed(deed="recover", amount=3),)),
        *(_AMOUNT, "uses", "per"),
    ),
    _one(
        "blessing",
        Clause(on="use", optional=True, uses=1, per="scene", to="target", do=(_BLESSING,)),
        *("do.0.rules.0.do.0.amount", _AMOUNT, "uses", "per"),
    ),
    _one(
        "question",
        Clause(
            on="use",
            optional=True,
            uses=1,
            per="act",
            do=(Deed(deed="remind", text=_QUESTION),),
        ),
        *("do.0.text", "uses", "per"),
    ),
)
