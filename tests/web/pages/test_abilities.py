"""The editor of abilities, driven as its page drives it, and effects and switches on the screens."""

import random

import msgspec
import pytest

from stolik.core import (
    LIBRARY,
    Actor,
    BadInput,
    CoreEffect,
    Forbidden,
    OpenRoll,
    Piece,
    StolikError,
    groups_of,
)
from stolik.core.abilities.copying import examples, lines_of
from stolik.core.abilities.index import line_name
from stolik.core.actions.dice import Chance
from stolik.core.formats.decoding import convert
from stolik.core.game import installed_games
from stolik.i18n import LANGUAGES, say
from stolik.storage.sqlite import SqliteStore
from stolik.table.service import Tables
from stolik.web.pages.parts.abilities.draft import MODES, Change, Draft
from stolik.web.pages.parts.abilities.writing import Editor
from stolik.web.pages.render.drawing import draw
from stolik.web.pages.render.templating import environment
from tests.web.pages.reading import commands_of, parsed, with_every_panel_open

each_game = pytest.mark.parametrize("game", [game.id for game in installed_games() if game.vocabulary])


class Table:
    def __init__(self, game, pack="abilities"):
        self.tables = Tables(SqliteStore.in_memory(), chance=Chance(1))
        opened = self.tables.create(game, "A table", pack)
        self.id, self.gm = opened.id, opened.gm_token
        self.ann, self.bob = (self.tables.join(self.id, opened.invite, name).token for name in ("Ann", "Bob"))
        self.tv = self.seated(self.gm).screen_token
        self.words, self.hero = self.seated(self.gm).game.vocabulary, self.hero_of(self.ann)

    def seated(self, token):
        return self.tables.seated(self.id, token)

    def hero_of(self, token):
        seated = self.seated(token)
        return next(one.id for one in seated.state.all(Actor) if one.seat == seated.seat.id and one.playable)

    def piece(self, piece):
        return self.seated(self.gm).state.get(Piece, piece)

    def do(self, token, **command):
        self.tables.send(self.id, token, command)

    def page(self, token, **query):
        return with_every_panel_open(self.seated(token), query)


class Writer:
    """The dialog of one page. Like its script, it knows only the HTML that it was last sent."""

    def __init__(self, table, token, piece, view="start", language="en", **draft):
        self.table, self.token, self.language = table, token, language
        self.draft = Draft(piece=piece, view=view, **draft)
        self.change()

    def change(self, path=None, value=None):
        seated = self.table.seated(self.token)
        editor = Editor(seated.state, seated.seat, self.language, self.draft)
        if path:
            editor.change(Change(path=path, value=value))
        drawing = draw(environment(seated.game, self.language), editor.part())
        self.html = drawing.start + drawing.rest
        self.page = parsed(self.html)
        self.draft = convert(self.page.children[0].json("data-draft"), Draft)
        return self

    def field(self, name):
        return next((each for each in self.page.all() if each.attributes.get("name") == name), None)

    def options(self, name):
        return [value for each in self.field(name).children if (value := each.json("value")) is not None]

    def faults(self):
        return [each.text for each in self.page.all() if each.attributes.get("class") == "fault"]

    def commands(self):
        return [command for _, command in commands_of(self.page)]

    def save(self):
        assert self.commands(), self.faults()
        self.table.do(self.token, **self.commands()[0])


def _write_rules(editor, path, rules, there):
    """Through the changes that the form offers alone. `there` rules are to be taken out first."""
    for _ in range(there):
        editor.change(Change(path=f"{path}.0"))
    for place, rule in enumerate(rules):
        editor.change(Change(path=path))
        _write_rule(editor, f"{path}.{place}", rule)


def _write_condition(editor, path, mode, place, tag):
    """A new switch always goes to the end of `all`."""
    kind, _, value = tag.partition(":")
    at = f"{path}.{mode}.{place}"
    editor.change(Change(path=path, value="switch"))
    if mode != "all":
        editor.change(Change(path=f"{path}.all.0.mode", value=mode))
    editor.change(Change(path=f"{at}.kind", value=kind))
    choice = editor.fields().get(f"{at}.value")
    listed = choice and value in dict(choice.options)
    if choice and not listed:
        editor.change(Change(path=choice.path, value=""))
    editor.change(Change(path=f"{at}.{'value' if listed else 'typed'}", value=value))


def _write_rule(editor, path, rule):
    def put(field, value=None):
        editor.change(Change(path=f"{path}.{field}", value=value))

    def offered(field):
        return f"{path}.{field}" in editor.fields()

    put("on", rule.on)
    for mode in ("not", "any", "all"):
        for place, tag in enumerate(getattr(rule.when, MODES[mode])):
            _write_condition(editor, f"{path}.when", mode, place, tag)
    for place, deed in enumerate(rule.do):
        put("do" if place else "do.0.deed", deed.deed)
        if offered(f"do.{place}.until"):
            put(f"do.{place}.until", deed.until)
        if deed.amounts:
            put(f"do.{place}.levels", True)
        amounts = {f"amounts.{level}": amount for level, amount in enumerate(deed.amounts)}
        for field, value in {
            "what": deed.what,
            "text": say(deed.text),
            "amount": deed.amount,
            **amounts,
        }.items():
            if offered(f"do.{place}.{field}") and (value or field != "amount" or deed.deed != "effect"):
                put(f"do.{place}.{field}", value)
        if offered(f"do.{place}.rules"):
            _write_rules(editor, f"{path}.do.{place}.rules", deed.rules, 1)
    for field in ("to", "optional", "pay", "cost", "per", "uses", "hidden"):
        if offered(field):
            put(field, getattr(rule, field))


def _as_typed(words, rule):
    """In one language, and without what goes without saying."""
    deeds = [
        msgspec.structs.replace(
            deed,
            text=say(deed.text),
            amount=max(1, deed.amount) if deed.until and not deed.amounts else deed.amount,
            rules=tuple([_as_typed(words, inner) for inner in deed.rules]),
        )
        for deed in rule.do
    ]
    optional = rule.optional and words._moment[rule.on].optional == "may"
    return msgspec.structs.replace(rule, do=tuple(deeds), optional=optional)


@each_game
@pytest.mark.slow
def test_every_example_can_be_written_from_nothing_with_what_the_form_offers(game):
    table = Table(game)
    gm, written = table.seated(table.gm), 0
    for piece in gm.state.all(Piece):
        for home, line in lines_of(table.words, piece):
            editor = Editor(gm.state, gm.seat, "en", Draft(piece=piece.id, view="form", home=home))
            _write_rules(editor, "rules", line.rules, 0)
            got, wanted = (
                [_as_typed(table.words, rule) for rule in it.rules] for it in (editor.part().draft, line)
            )
            assert got == wanted, say(line_name(line))
            written += bool(line.rules)
    assert written >= 10


@each_game
def test_every_pattern_opens_on_its_blanks_and_is_saved_once_it_has_a_name(game):
    table = Table(game)
    gm = table.seated(table.gm)
    for pattern in table.words.patterns:
        home = next(key for key in pattern.homes or table.words._home if table.words._home[key].new)
        editor = Editor(gm.state, gm.seat, "en", Draft(piece=table.hero, view="start", home=home))
        editor.change(Change(path="pattern", value=pattern.key))
        assert editor.part().save is None
        editor.change(Change(path="name", value="Mine"))
        form = editor.part()
        assert form.save.command.rules == pattern.rules, pattern.key
        for blank in pattern.blanks:
            assert any(field.path.startswith(f"rules.{blank}") for field in form.blanks), (pattern.key, blank)


def _some_change(page, rng):
    controls = [each for each in page.all() if "name" in each or "data-change" in each]
    control = rng.choice(
        [each for each in controls if "discard" not in each.attributes.get("data-change", "")]
    )
    given = control.attributes
    if "data-change" in control:
        return control.json("data-change")
    if control.tag == "select":
        value = rng.choice([value for each in control.children if (value := each.json("value")) is not None])
    elif given.get("data-as") == "number":
        value = rng.randint(int(given["data-low"]), int(given["data-high"]))
    else:
        value = "checked" not in control if given.get("data-as") == "boolean" else "<b>Fog</b>"
    return {"path": given["name"], "value": value}


@each_game
@pytest.mark.slow
def test_whatever_is_chosen_the_form_either_saves_or_says_what_is_missing(game):
    table, rng, saved = Table(game), random.Random(1), 0
    for language in LANGUAGES:
        writer = (
            Writer(table, table.ann, table.hero, language=language).change("scratch").change("name", "Mine")
        )
        for _ in range(12):
            writer.change(**_some_change(writer.page, rng))
            assert "<b>Fog" not in writer.html
            blank = [
                it
                for it in writer.page.all()
                if "required" in it and not (it.attributes.get("value") or it.text.strip())
            ]
            assert bool(writer.commands()) != bool(writer.faults() or blank)
            if writer.commands():
                writer.save()
                table.do(table.gm, type="undo")
                saved += 1
    assert saved > 15


@pytest.fixture
def torg():
    return Table("torg", "sample")


def bonus(torg, name="Sharp Eyes"):
    return Writer(torg, torg.ann, torg.hero).change("pattern", "bonus").change("name", name)


def test_a_second_skill_is_another_choice_and_a_new_moment_keeps_only_what_fits(torg):
    writer = bonus(torg).change("more").change("rules.0.when", "skill")
    (rule,) = writer.draft.rules
    assert (rule.when.all, rule.when.any[0], len(set(rule.when.any))) == ((), "skill:find", 2)
    assert "find" not in writer.options("rules.0.when.any.1.value")
    (rule,) = writer.change("rules.0.per", "scene").change("rules.0.on", "numbers").draft.rules
    assert (rule.when.any, rule.do[0].deed, rule.uses) == ((), "raise", 0)
    assert writer.field("rules.0.per") is None
    assert "skill" not in writer.options("rules.0.when")


def test_a_fault_is_told_at_its_field_by_its_label(torg):
    writer = bonus(torg).change("rules.0.do.0.amount", 0)
    assert (writer.faults(), writer.commands()) == (["How much: An amount of 0 would do nothing."], [])
    with pytest.raises(StolikError, match=r"^How much: "):
        writer.change("rules.0.do.0.amount", 100)
    for path, value in (("rules.7.on", "test"), ("rules.0.on", "never"), ("name", 3), ("piece", "other")):
        with pytest.raises(StolikError, match="That choice is gone"):
            writer.change(path, value)


def test_a_line_is_followed_by_its_name_while_it_is_open(torg):
    place = len(torg.piece(torg.hero).perks)
    for name in ("First", "Second"):
        bonus(torg, name).save()
    writer = (
        Writer(torg, torg.ann, torg.hero).change("line.perks", place + 1).change("rules.0.do.0.amount", 3)
    )
    torg.do(torg.ann, type="core-write-rules", piece=torg.hero, home="perks", line=place, name="Second")
    torg.do(torg.ann, type="core-write-rules", piece=torg.hero, home="perks", line=place + 1, name="Third")
    writer.change().save()
    written = [
        (perk.name, [rule.do[0].amount for rule in perk.rules]) for perk in torg.piece(torg.hero).perks
    ]
    assert written[place:] == [("Second", [3]), ("Third", [])]


def test_a_power_takes_its_skill_and_difficulty_in_the_same_form(torg):
    writer = (
        Writer(torg, torg.ann, torg.hero).change("home", "powers").change("scratch").change("name", "Step")
    )
    writer.change("values.skill", '"alteration"').change("values.dn", 12).save()
    power = torg.piece(torg.hero).powers[-1]
    assert (power.name, power.skill, power.dn) == ("Step", "alteration", 12)
    for values in ({"dn": 100}, {"skill": "juggling"}, {"stowed": True}):
        with pytest.raises(BadInput):
            torg.do(torg.ann, **writer.commands()[0] | {"values": values})


def test_only_whoever_runs_a_piece_opens_its_editor(torg):
    for token in (torg.bob, torg.tv):
        with pytest.raises(Forbidden):
            Writer(torg, token, torg.hero)


@each_game
@pytest.mark.parametrize("language", ["en", "cs"])
def test_an_example_is_found_by_a_few_letters_and_added_whole(game, language):
    table = Table(game, "sample")
    home, line = next(each for each in examples(table.words) if each[1].rules)
    typed = say(line_name(line), language)[:6].upper()
    Writer(table, table.ann, table.hero, "ready", language).change("find", typed).save()
    assert getattr(table.piece(table.hero), home)[-1] == line


def test_what_the_gm_writes_in_the_library_is_ready_for_the_gm_alone(torg):
    foe = next(one.id for one in torg.seated(torg.gm).state.all(Actor) if not one.playable)
    torg.do(torg.gm, type="copy", piece=foe, scene=LIBRARY)
    (kept,) = torg.seated(torg.gm).state.placed(Piece, LIBRARY)
    assert "data-ability" in torg.page(torg.gm, me=kept.id, scene=LIBRARY)
    Writer(torg, torg.gm, kept.id).change("pattern", "bonus").change("name", "Zephyr").save()
    found = [Writer(torg, token, torg.hero, "ready").change("find", "zeph") for token in (torg.gm, torg.ann)]
    assert [[command["source"] for command in each.commands()] for each in found] == [[kept.id], []]


def test_a_player_copies_no_hidden_rule_and_nothing_of_a_foe(torg):
    foe = next(one.id for one in torg.seated(torg.gm).state.all(Actor) if not one.playable)
    bonus(torg, "Zephyr").change("more").change("rules").change("rules.1.hidden", True).save()
    Writer(torg, torg.gm, foe).change("pattern", "bonus").change("name", "Zephyr of the Foe").save()
    bob = torg.hero_of(torg.bob)
    assert len(Writer(torg, torg.gm, bob, "ready").change("find", "zephyr").commands()) == 2
    writer = Writer(torg, torg.bob, bob, "ready").change("find", "zephyr")
    assert (len(writer.commands()), writer.html.count("On a test")) == (1, 1)
    writer.save()
    assert torg.piece(bob).perks[-1].rules == torg.piece(torg.hero).perks[-1].rules[:1]
    with pytest.raises(StolikError):
        torg.do(
            torg.bob, type="core-copy-ability", piece=bob, home="perks", name="Zephyr of the Foe", source=foe
        )


def test_an_effect_shows_on_every_screen_and_a_hidden_one_on_the_desk_alone(torg):
    for name, hidden in (("Warded", False), ("Hexed", True)):
        writer = Writer(torg, torg.gm, torg.hero, "effects").change("write").change("name", name)
        writer.change("count", 3).change("hidden", hidden).save()
    for token in (torg.gm, torg.ann, torg.tv):
        page = torg.page(token)
        assert "<b>Warded</b> for 3 turns" in page
        assert ("Hexed" in page) == (token == torg.gm)
    assert "Hexed" not in Writer(torg, torg.ann, torg.hero, "effects").html
    assert "Hexed" not in bonus(torg).change("more").change("rules.0.when", "effect").html
    Writer(torg, torg.gm, torg.hero_of(torg.bob), "effects").change("find", "warded").save()
    assert "<b>Warded</b> for 3 turns" in torg.page(torg.bob)

    def endings(token):
        buttons = commands_of(parsed(torg.page(token, me=torg.hero)))
        return [command for _, command in buttons if command["type"] == "core-end-effect"]

    assert (len(endings(torg.gm)), endings(torg.ann)) == (2, [])


def test_an_effect_on_a_whole_group_is_ended_in_one_tap(torg):
    state = torg.seated(torg.gm).state
    group = next(each for each in groups_of(state.present(Actor)) if each.members[1:])
    ids = [one.id for one in group.members]
    (lay,) = Writer(torg, torg.gm, ids[0], "effects").change("write").change("name", "Mired").commands()
    torg.do(torg.gm, type="core-together", pieces=ids, command=lay)
    assert len(torg.seated(torg.gm).state.all(CoreEffect)) == len(ids)
    buttons = commands_of(parsed(torg.page(torg.gm, group=ids[0])))
    (end,) = [command for _, command in buttons if command["type"] == "core-end-effect"]
    torg.do(torg.gm, **end)
    assert torg.seated(torg.gm).state.all(CoreEffect) == []
    assert f"{say(group.name)} ×{len(ids)}: “Mired” ends" in torg.page(torg.gm)


def test_an_effect_of_the_scene_is_one_tap_on_the_picked_piece():
    def layings(table, **query):
        buttons = commands_of(parsed(table.page(table.gm, **query)))
        return [command for _, command in buttons if command["type"] == "core-add-effect"]

    torg = Table("torg")
    bob = torg.hero_of(torg.bob)
    torg.do(torg.gm, type="core-add-effect", piece=torg.hero, name="Mired", until="round", count=2)
    torg.do(torg.gm, type="sit-out", actor="wren", away=False)
    first, spell = layings(torg, me=bob)
    assert (first["name"], first["piece"], spell["name"]["en"]) == ("Mired", bob, "Heron’s Step")
    torg.do(torg.gm, **spell)
    torg.do(torg.gm, **first)
    assert "<b>Mired</b> for 2 rounds" in torg.page(torg.bob)
    assert layings(torg, me=bob) == []
    plain = Table("torg", "sample")
    assert layings(plain, me=plain.hero) == []


def test_a_switch_shows_only_once_a_rule_names_it(torg):
    def switches(token):
        buttons = commands_of(parsed(torg.page(token)))
        return [command for _, command in buttons if command["type"] == "core-set-switch"]

    assert switches(torg.gm) == []
    writer = bonus(torg).change("more").change("rules.0.when", "switch")
    writer.change("rules.0.when.all.1.typed", "In fog").save()
    on = {"type": "core-set-switch", "name": "In fog"}
    assert [switches(token) for token in (torg.gm, torg.ann, torg.bob)] == [[on], [on], []]
    torg.do(torg.gm, **on)
    assert switches(torg.gm) == [on | {"on": False}]


def test_a_game_without_abilities_shows_nothing_of_them():
    table = Table("vazhno", "sample")
    for token in (table.gm, table.ann):
        assert "ability" not in table.page(token, me=table.hero)


def test_a_pattern_fills_a_lines_fields_and_only_those_that_matter_are_asked(torg):
    writer = Writer(torg, torg.ann, torg.hero).change("home", "powers").change("pattern", "attack-power")
    assert (writer.field("values.dn"), writer.field("values.lasts")) == (None, None)
    writer.change("values.traits.fire", True).change("values.ignores_armour", True)
    writer.change("name", "Ember").save()
    power = torg.piece(torg.hero).powers[-1]
    assert (power.skill, power.damage, power.traits) == ("conjuration", 13, ("fire",))
    assert (power.ignores_armour, power.backlash) == (True, "2-shock")


def test_a_gun_and_armour_are_written_whole_with_no_rule_and_read_back(torg):
    gun = Writer(torg, torg.ann, torg.hero).change("home", "weapons").change("pattern", "gun")
    gun.change("name", "Nailer").change("values.capacity", 8).change("values.range.short", 5)
    for part, wanted in (("traits.dazing", True), ("traits.ice", True), ("traits.dazing", False)):
        gun.change(f"values.{part}", wanted)
    gun.change("values.bursts.long", True).save()
    assert "Fire Combat · Damage 13 · range 5/–/– m · Load 8/8 · long burst · ice" in gun.html
    assert gun.change("values.skill", '"melee-weapons"').field("values.capacity") is None
    coat = Writer(torg, torg.ann, torg.hero).change("home", "armour").change("pattern", "armour")
    coat.change("name", "Furs").change("values.armour_against.ice", 3).change("values.max_dex", 8).save()
    weapon, armour = torg.piece(torg.hero).weapons[-1], torg.piece(torg.hero).armour[-1]
    assert (weapon.rules, weapon.capacity, weapon.bursts, weapon.traits) == ((), 8, ("long",), ("ice",))
    assert (armour.bonus, armour.armour_against.given, armour.max_dex) == (2, (("ice", 3),), 8)


def test_the_skills_are_in_the_readers_alphabet_and_tell_which_cannot_be_tried(torg):
    writer = Writer(torg, torg.ann, torg.hero).change("home", "powers").change("pattern", "attack-power")
    labels = [each.text for each in writer.field("values.skill").children]
    assert labels[:3] == ["Air Vehicles", "Alteration (needs adds)", "Apportation (needs adds)"]
    assert labels[-1] == "Willpower"
    czech = Writer(torg, torg.ann, torg.hero, language="cs").change("pattern", "bonus")
    assert czech.options("rules.0.when.all.0.value")[:2] == ["unarmed-combat", "melee-weapons"]


def test_conditions_that_exclude_each_other_are_named_as_the_form_names_them(torg):
    writer = bonus(torg).change("more").change("rules.0.when", "attribute")
    (fault,) = writer.change("rules.0.when.all.1.value", "strength").faults()
    assert "“the test rests on Strength” and “the test is of Find” cannot both hold" in fault


def test_a_spells_result_is_refused_on_what_is_no_spell():
    table = Table("drd2")
    writer = Writer(table, table.ann, table.hero).change("home", "activities")
    (command,) = writer.change("pattern", "felling-spell").change("name", "Sleep").commands()
    assert "could never apply" in writer.change("values.spell", "null").faults()[0]
    with pytest.raises(BadInput, match="could never apply"):
        table.do(table.ann, **command | {"values": {"spell": None}})


def test_a_rule_for_oneself_that_depends_on_the_other_asks_for_a_target_and_shows_its_price(torg):
    writer = Writer(torg, torg.ann, torg.hero).change("pattern", "second-wind").change("name", "Gloat")
    writer.change("more").change("rules.0.when", "target").change("rules.0.when.all.0.value", "enemy").save()
    page = parsed(torg.page(torg.ann))
    uses = [command for _, command in commands_of(page) if command["type"] == "core-use-ability"]
    assert uses
    assert not any(torg.piece(use["target"]).playable for use in uses)
    (opener,) = [each for each in page.all() if "Gloat" in each.attributes.get("data-opens", "")]
    assert "1 of 1 left" in [each.text for each in opener.all()]


def test_a_line_that_has_only_a_name_is_filled_from_patterns_one_after_another(torg):
    place = len(torg.piece(torg.hero).powers)
    torg.do(
        torg.ann,
        type="core-write-rules",
        piece=torg.hero,
        home="powers",
        name="Balm",
        values={"skill": "medicine"},
    )
    writer = Writer(torg, torg.ann, torg.hero).change("line.powers", place).change("pattern", "healing-power")
    writer.change("rules.0.do.0.amounts.0", 2).change("more").change("pattern", "hex")
    assert writer.field("rules.0.do.0.amounts.0") is None
    writer.change("rules.1.do.0.what", "prone").save()
    (power,) = torg.piece(torg.hero).powers[place:]
    assert (power.name, power.skill, power.dn) == ("Balm", "medicine", 12)
    assert [(rule.do[0].amounts, rule.do[0].what) for rule in power.rules] == [((2, 2, 3), ""), ((), "prone")]


def test_a_pattern_takes_the_place_of_a_new_effects_bare_rule(torg):
    writer = Writer(torg, torg.gm, torg.hero, "effects").change("write").change("pattern", "immune")
    assert [rule.do[0].deed for rule in writer.draft.rules] == ["immune"]


def test_a_concentration_is_not_offered_as_an_effect_to_add(torg):
    writer = Writer(torg, torg.ann, torg.hero).change("home", "powers").change("pattern", "skill-spell")
    writer.change("values.skill", '"find"').change("values.duration", '"concentration"')
    writer.change("values.dn", 1).change("name", "Veil").save()
    place = len(torg.piece(torg.hero).powers) - 1
    torg.do(torg.ann, type="test", actor=torg.hero, using=f"power-{place}", targets=[torg.hero])
    while rolls := torg.seated(torg.gm).state.all(OpenRoll):
        torg.do(torg.ann, type="answer", roll=rolls[0].id, who=torg.hero, option="accept", step=0)
    bob = torg.hero_of(torg.bob)
    assert "Concentration: Veil" in torg.page(torg.ann)
    on_the_desk = [command for _, command in commands_of(parsed(torg.page(torg.gm, me=bob)))]
    for commands in (on_the_desk, Writer(torg, torg.gm, bob, "effects").change("find", "veil").commands()):
        assert {str(each["name"]) for each in commands if each["type"] == "core-add-effect"} == {"Veil"}


def test_a_perk_that_only_favors_is_not_said_to_add_nothing(torg):
    html = Writer(torg, torg.gm, torg.hero, "ready").change("find", "night watch").html
    assert "if the test is of Find: the test is favored." in html


def test_what_a_knack_is_about_is_one_tap_unless_an_activity_names_it():
    def intents():
        chips = [
            each for each in parsed(table.page(table.ann)).all() if each.attributes.get("type") == "radio"
        ]
        return [each.json("value") for each in chips if each.attributes["name"] == "intent"]

    table = Table("drd2")
    assert intents() == []
    writer = Writer(table, table.ann, table.hero).change("pattern", "knack").change("name", "Goat")
    writer.change("rules.0.when.all.0.kind", "about").change("rules.0.when.all.0.value", "climbing").save()
    assert intents() == ["", "climbing"]
    table.do(table.ann, type="core-write-rules", piece=table.hero, home="activities", name="Climb a mast")
    assert intents() == []


def test_an_empty_list_says_nothing_found_only_after_a_search():
    table = Table("drd2", "sample")
    writer = Writer(table, table.gm, table.hero, "effects")
    assert "There are no ready ones yet" in writer.html
    assert "Nothing found" in writer.change("find", "zephyr").html
