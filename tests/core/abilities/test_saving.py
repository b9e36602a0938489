"""What is refused as rules are saved, by a command or in a pack."""

import random
from contextlib import suppress

import msgspec
import pytest

from stolik.content import BadFile, read_file, write_preparation
from stolik.core import (
    BadInput,
    Command,
    DeedKind,
    Forbidden,
    Moment,
    Refusal,
    TagKind,
    Vocabulary,
    rule_faults,
)
from stolik.core.abilities.commands import CoreWriteRules
from stolik.core.formats.codec import to_request
from stolik.core.play import request_kinds
from stolik.i18n import LANGUAGES, say_strictly
from stolik.testing.abilities import RandomRules, equip
from tests.core.abilities.duel import WORDS, Fighter, Gift, Strike, game
from tests.core.abilities.writing import fighter, give, rules

ADD = 'do = [{ deed = "add", amount = 1 }]'
PLUS = f'on = "strike", {ADD}'


@pytest.mark.parametrize(
    ("written", "place", "fault"),
    [
        (f'on = "strke", {ADD}', "on", "Did you mean “strike”"),
        (f'{PLUS}, when = {{ all = ["way:trust"] }}', "when.all[0]", "Did you mean “way:thrust”"),
        (f'{PLUS}, when = {{ any = ["way:cut", "way:feint"] }}', "when.any[1]", "Did you mean “way:Feint”"),
        (f'{PLUS}, when = {{ not = ["wounded"] }}', "when.not[0]", "Did you mean “self:wounded”"),
        (f'{PLUS}, when = {{ all = ["swich:Fog"] }}', "when.all[0]", "Did you mean “switch:Fog”"),
        (f'{PLUS}, when = {{ all = ["switch: "] }}', "when.all[0]", "cannot be blank"),
        (f'{PLUS}, when = {{ all = ["level:hit"] }}', "when.all[0]", "could never apply"),
        (f'{PLUS}, when = {{ all = ["way:cut", "way:thrust"] }}', "when.all[1]", "cannot both hold"),
        (
            f'{PLUS}, when = {{ all = ["self:wounded"], not = ["self:wounded"] }}',
            "when.all[0]",
            "cannot both",
        ),
        (f'{PLUS}, when = {{ all = ["way:cut"], any = ["way:thrust"] }}', "when.any", "cannot both hold"),
        ('on = "strike", do = [{ deed = "ad", amount = 1 }]', "do[0].deed", "Did you mean “add”"),
        ('on = "strike", do = [{ deed = "steel" }]', "do[0].deed", "could never apply"),
        ('on = "strike", do = [{ deed = "add" }]', "do[0].amount", "would do nothing"),
        ('on = "strike", do = [{ deed = "add", amount = 10 }]', "do[0].amount", "most allowed is 9"),
        ('on = "strike", do = [{ deed = "add", amounts = [1, 2] }]', "do[0].amounts", "no level of success"),
        ('on = "outcome", do = [{ deed = "wound", amounts = [1] }]', "do[0].amounts", "each of the 2 levels"),
        ('on = "strike", do = [{ deed = "add", amount = 1, what = "x" }]', "do[0].what", "takes no"),
        ('on = "strike", do = [{ deed = "remind" }]', "do[0].text", "cannot be blank"),
        ('on = "use", do = [{ deed = "effect", until = "dusc" }]', "do[0].until", "Did you mean “dusk”"),
        ('on = "use", do = [{ deed = "effect", amount = 3 }]', "do[0].amount", "takes no"),
        (
            'on = "use", do = [{ deed = "effect", rules = [{ ' * 3 + PLUS + " }] }]" * 3,
            "do[0].rules[0].do[0].rules[0].do[0].rules",
            "only two deep",
        ),
        (
            'on = "outcome", when = { all = ["level:miss"] }, do = [{ deed = "wound", amounts = [1, 2] }]',
            "when",
            "cannot both hold",
        ),
        (f'{PLUS}, to = "target"', "to", "could never apply"),
        (f"{PLUS}, optional = true", "optional", "cannot be optional"),
        (f"{PLUS}, cost = 1", "pay", "Choose one of: grit, blood"),
        (f'{PLUS}, per = "scene"', "uses", "least allowed is 1"),
        (f'{PLUS}, uses = 1, per = "act"', "per", "not known"),
    ],
)
def test_a_rule_that_cannot_apply_is_refused_with_its_place(table, written, place, fault):
    with pytest.raises(BadInput, match=fault) as refused:
        give(table, "ann", "Bad", PLUS, written)
    assert refused.value.field == f"rules[1].{place}"
    assert all(say_strictly(refused.value.message, language) for language in LANGUAGES)


FINE = Vocabulary(
    game="duel",
    moments=(
        Moment("roll", tags=("level", "skill"), deeds=("add", "remind")),
        Moment(
            "hit", tags=("level", "skill"), deeds=("remind",), given=("level:success",), never=("skill:ride",)
        ),
    ),
    tags=(
        TagKind(
            "level",
            {key: key for key in ("mishap", "failure", "success", "good")},
            rivals=(("failure", "success"),),
            implies={"mishap": ("failure",), "good": ("success",)},
        ),
        TagKind(
            "skill", {key: key for key in ("ride", "gun", "rifle")}, single=True, implies={"rifle": ("gun",)}
        ),
    ),
    deeds=(DeedKind("add", amount=(-9, 9), void_if=("level:mishap",)),),
)
REMIND = 'do = [{ deed = "remind", text = "!" }]'


@pytest.mark.parametrize(
    ("on", "when", "do", "clash"),
    [
        ("roll", 'all = ["level:mishap", "level:good"]', REMIND, "“level:good” and “level:mishap”"),
        (
            "roll",
            'all = ["level:good"], not = ["level:success"]',
            REMIND,
            "“level:good” and “not level:success”",
        ),
        ("roll", 'all = ["level:success"], not = ["level:good"]', REMIND, None),
        ("roll", 'all = ["level:success", "level:good"]', REMIND, None),
        ("roll", 'all = ["skill:ride", "skill:rifle"]', REMIND, "“skill:rifle” and “skill:ride”"),
        ("roll", 'all = ["skill:gun", "skill:rifle"]', REMIND, None),
        ("roll", 'all = ["level:mishap"]', ADD, "“level:mishap” and “add”"),
        ("roll", 'all = ["level:failure"]', ADD, None),
        ("roll", 'any = ["level:mishap", "level:good"]', ADD, None),
        ("hit", 'any = ["level:mishap", "level:failure"]', REMIND, "“level:mishap” and “hit”"),
        ("hit", 'not = ["level:success"]', REMIND, "“not level:success” and “hit”"),
        ("hit", 'not = ["level:good"]', REMIND, None),
        ("hit", 'all = ["skill:ride"]', REMIND, "“skill:ride” and “hit”"),
    ],
)
def test_conditions_are_held_to_what_the_vocabulary_says_of_its_tags(on, when, do, clash):
    faults = [
        say_strictly(what, "en")
        for _, what in rule_faults(FINE, rules(f'on = "{on}", when = {{ {when} }}, {do}'))
    ]
    assert faults == ([f"The rule could never apply: {clash} cannot both hold."] if clash else [])


def test_a_sheet_takes_two_hundred_rules_and_no_more(table):
    for number in range(5):
        give(table, "ann", str(number), *[PLUS] * 40)
    with pytest.raises(BadInput, match="the limit is 200"):
        give(table, "ann", "More", PLUS)


def test_a_player_writes_only_on_their_own_sheet(table):
    with pytest.raises(Forbidden):
        give(table, "ann", "Edge", PLUS, seat=table.players[1])


class Edit(Command):
    """Stands for a game's own way to edit a sheet."""

    tricks: tuple[str, ...] = ("Feint",)
    blades: tuple[Gift, ...] = ()

    def run(self, turn):
        ann = turn.state.get(Fighter, "ann")
        turn.set(ann, Fighter.tricks, self.tricks)
        turn.set(ann, Fighter.blades, self.blades)


def test_rules_are_checked_whichever_command_writes_them(table):
    with pytest.raises(BadInput, match=r"blades\[0\].rules\[0\].on.*could never apply"):
        table.do(Edit(blades=(Gift(name="Axe", rules=rules(f'on = "rolled", {ADD}')),)))


def test_a_rule_follows_the_line_that_it_names_and_keeps_it_from_being_erased(table):
    give(table, "ann", "Sly", f'{PLUS}, when = {{ all = ["way:Feint"] }}')
    with pytest.raises(Refusal, match="A rule of “Sly” names what this would take away"):
        table.do(Edit(tricks=()))
    table.do(Edit(tricks=("Bluff",)))
    assert fighter(table, "ann").gifts[0].rules[0].when.all == ("way:Bluff",)


def test_a_packs_faults_are_all_given_with_their_lines():
    pack = (
        '[pack]\nformat = 1\ngame = "duel"\n[[foe]]\nname = "Imp"\n[[foe.gifts]]\nname = "Sting"\n'
        '[[foe.gifts.rules]]\non = "strike"\nwhen = { not = ["way:cutt"] }\n'
        'do = [{ deed = "adds", amount = 1 }]\n'
    )
    with pytest.raises(BadFile) as refused:
        read_file(pack.encode(), "imp.toml", game)
    first, second = str(refused.value).splitlines()[-2:]
    assert all(part in first for part in ("10", "when.not[1]", "“way:cut”"))
    assert all(part in second for part in ("11", "do[1].deed", "“add”"))


def test_random_abilities_survive_a_pack(table):
    equip(table, random.Random(1), 10)
    read = read_file(write_preparation(game, table.state).data, "all.toml", game).pack
    assert [each.gifts for each in read.records if isinstance(each, Fighter)] == [
        each.gifts for each in table.state.all(Fighter)
    ]


ODD = [
    None,
    True,
    -1,
    0,
    1,
    99,
    10**30,
    1.5,
    "",
    " ",
    ":",
    "\u200b",
    "x" * 120,
    "x" * 700,
    [],
    [1],
    [{}],
    {},
    {"en": ""},
]


def mutated(value, rng, donors):
    """The value with one of its parts replaced, dropped or added."""
    if isinstance(value, dict) and value and rng.random() < 0.9:
        key = rng.choice([*value, *value, *value, *rng.sample(donors, 1)[0]])
        return value | {key: mutated(value.get(key), rng, donors)}
    if isinstance(value, list | tuple) and value and rng.random() < 0.9:
        return [*value[1:], mutated(value[0], rng, donors)]
    return rng.choice([*ODD, *rng.choice(donors).values(), *rng.choice(donors).values()])


def test_meddled_rules_are_refused_cleanly_or_can_be_played(table):
    rng, kinds, accepted = random.Random(1), request_kinds(game), 0
    draw = RandomRules(WORDS, rng, fighter(table, "ann"))
    sound = msgspec.to_builtins([draw.rule() for _ in range(60)])
    donors = [*sound, *(deed for rule in sound for deed in rule["do"])]
    write = msgspec.to_builtins(CoreWriteRules(piece="ann", home="gifts", name="Odd"))
    for _ in range(4000):
        fork = table.fork()
        try:
            fork.do(to_request(write | {"rules": [mutated(rng.choice(sound), rng, donors)]}, kinds))
        except BadInput as refused:
            say_strictly(refused.message, rng.choice(LANGUAGES))
            continue
        accepted += 1
        for command in (Strike(actor="ann", target="ogre"), Strike(actor="ogre", target="ann", high=True)):
            fork.do(command)
        for shown in (*fork.choices(), *fork.offers()[-6:-1]):
            with suppress(Refusal):
                fork.do(shown.command)
    assert 100 < accepted < 2000
