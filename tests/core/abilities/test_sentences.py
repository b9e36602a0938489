"""Rules read back as sentences. The duel's own words are bare keys, so the frame's are what shows."""

import pytest

from stolik.core import GM_SEAT, ONLOOKER, rule_texts, without_hidden
from stolik.core.abilities.commands import CoreAddEffect, CoreUseAbility
from stolik.core.abilities.sentences import sentence
from stolik.i18n import say
from tests.core.abilities.duel import WORDS
from tests.core.abilities.writing import fighter, give, rules

ADD = 'do = [{ deed = "add", amount = 1 }]'


@pytest.mark.parametrize(
    ("written", "said"),
    [
        (f'on = "strike", {ADD}', "On strike: add."),
        (
            f'on = "strike", when = {{ any = ["way:cut", "way:thrust"], not = ["switch:Fog"] }}, {ADD}',
            "On strike, if way is cut or thrust and “Fog” is off: add.",
        ),
        (
            f'on = "strike", when = {{ all = ["way:cut"], any = ["self:wounded", "switch:Fog"] }}, {ADD}',
            "On strike, if way is cut and either self is wounded or “Fog” is on: add.",
        ),
        (
            f'on = "rolled", cost = 2, pay = "grit", uses = 1, per = "scene", hidden = true, {ADD}',
            "On rolled: add (costs 2 Grit, once a scene, secret).",
        ),
        (
            'on = "outcome", to = "target", do = [{ deed = "effect", until = "turn", amounts = [2, 4], '
            f'rules = [{{ on = "strike", {ADD} }}] }}]',
            "On outcome, for the target: an effect for 2/4 turns by success level — ‘On strike: add’.",
        ),
    ],
)
def test_a_rule_is_one_sentence(written, said):
    assert say(sentence(WORDS, *rules(written))) == said


def test_a_line_tells_its_uses_and_keeps_its_hidden_rules(table):
    twice = 'on = "use", uses = 2, per = "scene", do = [{ deed = "steel" }]'
    give(table, "ann", "Nerve", twice, f'on = "strike", hidden = true, {ADD}')
    table.do(CoreUseAbility(actor="ann", rule="gifts:Nerve:0"), GM_SEAT)
    ann = fighter(table, "ann")
    for seat, told in ((GM_SEAT, [(1, 2), (0, 0)]), (ONLOOKER, [(1, 2)])):
        assert [(text.left, text.uses) for text in rule_texts(table.state, seat, ann, ann.gifts[0])] == told


def test_a_hidden_rule_within_an_open_one_is_read_only_by_its_owner(table):
    laying = (
        'on = "use", do = [{ deed = "effect", rules = '
        f'[{{ on = "strike", {ADD} }}, {{ on = "rolled", hidden = true, {ADD} }}] }}]'
    )
    give(table, "ann", "Stance", laying)
    table.do(CoreAddEffect(piece="ann", name="Gift", rules=rules(laying)))
    ann = fighter(table, "ann")
    for seat, reads in zip((GM_SEAT, *table.players), (True, True, False), strict=True):
        [text] = rule_texts(table.state, seat, ann, ann.gifts[0])
        assert "On strike" in say(text.says)
        assert ("On rolled" in say(text.says)) == reads
        assert ("rolled" in repr(without_hidden(table.state, seat, ann).gifts)) == reads
    assert "rolled" not in repr(table.view(table.players[1]))
