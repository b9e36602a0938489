from collections import Counter
from pathlib import Path

from stolik.core import msg, replace
from stolik.games.torg import Torg, game
from stolik.games.torg.cards.skill_resolution import Task
from stolik.games.torg.characters.character import Character, Hero
from stolik.games.torg.characters.gear import Ammo, Armour, Weapon
from stolik.games.torg.characters.traits import POWER_SKILLS
from stolik.games.torg.combat.damage import Hit
from stolik.games.torg.combat.turns import ActorsRoll, acting_side
from stolik.games.torg.records import Destiny, Drama, clock_of
from stolik.games.torg.ui.offers import offers_for
from stolik.games.torg.upkeep import add_records
from stolik.testing import check_declarations, check_game, record_playthrough
from tests.games.torg.arms.armoury import GRENADES, RIFLE, STOKERS_APRON
from tests.games.torg.powers.caster import EVERY_KIND

HERE = Path(__file__).parent
ONLY_FROM_FORMS = {"edit-task", "set-trait", "set-axioms", "write-entry", "erase-entry"}
# The sample has no cosm cards, experience or money.
OF_A_CAMPAIGN = {f"{verb}-cosm-card" for verb in ("write", "erase", "play", "settle")} | {"deal-cosm-cards"}
OF_A_CAMPAIGN |= {"award-experience", "set-experience", "buy-trait", "buy-perk", "set-campaign", "set-race"}
OF_A_CAMPAIGN |= {"count-money", "count-item"}
WITH_GEAR = {"reload", "clear-jam", "set-prone"}
WITH_POWERS = {"prepare-power"}
ONLY_FROM_FORMS |= {"set-size", "set-weapon-state", "set-attack-numbers"}
COMMANDS = {command.__struct_config__.tag for command in game.commands}
IN_ROUNDS = {
    "attack",
    "interact",
    "multi-action",
    "group-attack",
    "defend",
    "end-turn",
    "recover",
    "reconnect",
}
IN_ROUNDS |= {
    "next-round",
    "skip-side",
    "end-rounds",
    "try-step",
    "pool-card",
    "play-card",
    "set-status",
    "deal-damage",
}


def each_card_is_in_one_place(state):
    held = Counter(card for hero in state.all(Hero) for card in hero.hand + hero.pool)
    designs = state.all(Destiny)
    assert held.keys() <= {card.id for card in designs}
    for card in designs:
        assert held[card.id] + card.discarded == card.drawn <= card.copies
    assert sum(card.copies for card in designs) == 60
    assert len(state.all(Drama)) == 40


def other_hands(state, seat):
    """Every hand that the seat does not hold, as other cards. A card on offer to it stays."""
    offered = {getattr(record, "card", None) for record in state.records() if hasattr(record, "partner")}
    for hero in state.all(Hero):
        if not hero.run_by(seat):
            yield replace(hero, hand=tuple(card if card in offered else "destiny-foil" for card in hero.hand))


def periods(state):
    """Acts are left out, because the GM can retype an act's number without ending it."""
    clock = clock_of(state)
    return {"round": clock.round or None, "conflict": clock.round > 0 or None}


def purse(state, seat):
    """What an open roll will take when it is accepted counts as taken. A blow's harm is no price."""
    mine = [one for one in state.present(Character) if one.seat == seat.id]
    if len(mine) != 1:
        return {}
    one, clock = mine[0], clock_of(state)
    rolls = [roll for roll in state.all(ActorsRoll) if roll.actor == one.id]
    held = {msg("torg-counter-possibilities"): one.possibilities}
    aimed = [part.target for roll in state.all(ActorsRoll) for part in roll.parts]
    if one.id not in aimed + [hit.target for hit in state.all(Hit)]:
        tired = clock.card.condition(one.side) == "fatigued"
        owed = sum(getattr(roll, "strain", 0) + 2 * (tired and bool(roll.turn_of)) for roll in rolls)
        held[msg("torg-counter-shock")] = -one.shock - owed
    all_out = any(getattr(roll, "all_out", False) for roll in rolls)
    return held | {msg("torg-counter-vulnerable"): -2 if all_out else -one.vulnerable}


CHECKS = {"invariant": each_card_is_in_one_place, "disguise": other_hands, "periods": periods, "purse": purse}


def test_it_declares_all_that_the_core_asks_for():
    check_declarations(game)


def mostly_fighting(self, state, seat):
    """Left alone, random play seldom stays in rounds. So this keeps only the offers that lead into them."""
    offers = [offer for offer in offers_for(state, seat) if offer.command.allowed(state, seat)]
    wanted = IN_ROUNDS if clock_of(state).round else {"next-round"}
    if acting_side(state) == "villains":
        wanted = {"attack", "interact", "group-attack", "skip-side"} if seat.is_gm else set()
    if not any(task.running for task in state.present(Task)):
        wanted = wanted | {"add-task"}
    return [offer for offer in offers if offer.command.__struct_config__.tag in wanted]


def test_random_play_of_the_sample_keeps_every_promise_and_reaches_every_command(monkeypatch):
    coverage = check_game(game, seeds=range(4), steps=200, **CHECKS)
    assert len({kind for kind in coverage if kind in COMMANDS}) >= 12
    monkeypatch.setattr(Torg, "offers", mostly_fighting)
    coverage += check_game(game, seeds=range(4), steps=250, languages=["en"], **CHECKS)
    assert COMMANDS - ONLY_FROM_FORMS - WITH_GEAR - WITH_POWERS - OF_A_CAMPAIGN - coverage.keys() == set()
    answers = {"possibility", "card", "soak", "take", "defend", "inflict", "roll", "swap"}
    assert {f"answer:{verb}" for verb in answers} - coverage.keys() == set()


def armed(record, place):
    """With gear that brings in every rule of attacks and gear."""
    if not isinstance(record, Character):
        return record
    rifle = replace(
        RIFLE, capacity=8, load=place % 9, jammed=place % 4 == 0, traits=("fire", "dazing", "fragile")
    )
    maul = Weapon(name="Maul", damage=3, min_strength=9, traits=("unwieldy", "non-lethal", "stagger"))
    return replace(
        record,
        weapons=(rifle, maul, GRENADES),
        ammo=(Ammo(name="Ball", count=12), Ammo(name="Barbed", count=5, damage=1, traits=("painful",))),
        armour=(STOKERS_APRON, Armour(name="Shield", form="shield")),
        prone=place % 2 == 0,
        size=("small", "normal", "large")[place % 3],
    )


def purse_with_rounds(state, seat):
    """Armour makes fatigue dearer than `purse` reckons, so this holds only rounds to their price."""
    mine = [one for one in state.present(Character) if one.seat == seat.id]
    rounds = [line.rounds for one in mine for line in one.weapons]
    return {msg("torg-rule-ammo"): sum(rounds) + sum(line.count for one in mine for line in one.ammo)}


def test_random_play_with_all_kinds_of_gear_keeps_every_promise(monkeypatch):
    def add_armed(turn, records):
        add_records(turn, [armed(record, place) for place, record in enumerate(records)])

    monkeypatch.setattr(Torg, "add_records", staticmethod(add_armed))
    checks = CHECKS | {"purse": purse_with_rounds}
    coverage = check_game(game, seeds=range(2), steps=150, **checks)
    assert {"attack", "reload"} <= coverage.keys()


def test_random_play_with_all_kinds_of_powers_keeps_every_promise(monkeypatch):
    def add_casters(turn, records):
        gifts = {"powers": EVERY_KIND, "skills": dict.fromkeys(POWER_SKILLS, 5)}
        add_records(turn, [replace(one, **gifts) if isinstance(one, Character) else one for one in records])

    def mostly_powers(_, state, seat):
        offers = list(offers_for(state, seat))
        return [each for each in offers if "power-" in str(getattr(each.command, "using", ""))] or offers

    monkeypatch.setattr(Torg, "add_records", staticmethod(add_casters))
    monkeypatch.setattr(Torg, "offers", mostly_powers)
    coverage = check_game(game, seeds=range(1), steps=60, languages=["en"], **CHECKS | {"purse": None})
    assert {"test", "attack"} <= coverage.keys()


def test_random_play_from_an_empty_table_reaches_a_fight():
    coverage = check_game(
        game,
        pack=None,
        seeds=range(3),
        languages=["en"],
        **CHECKS,
    )
    assert {"add-hero", "add-threat", "test", "attack"} <= coverage.keys()


def test_the_recorded_playthrough_is_unchanged(recorded):
    recorded(HERE / "playthrough.txt", record_playthrough(game))


def test_random_play_with_random_abilities_keeps_every_promise(monkeypatch):
    monkeypatch.setattr(Torg, "offers", mostly_fighting)
    checks = CHECKS | {"purse": None}
    coverage = check_game(
        game, pack="abilities", seeds=range(2), steps=100, languages=["en"], abilities=True, **checks
    )
    assert {"attack", "answer:ability", "core-use-ability"} <= coverage.keys()
